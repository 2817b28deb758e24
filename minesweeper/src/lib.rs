//! The minesweeper board for a list of bombs.
//!
//! [`parse`] turns text into a [`Minefield`] and [`solve`] turns that into a [`Board`].
//!
//! ```
//! use minesweeper::{Cell, Point, parse, solve};
//!
//! let board = solve(&parse(b"2 3\n1\n1 3\n")?);
//!
//! assert_eq!(board.to_string(), "0 1 *\n0 1 1");
//! assert_eq!(board.cell(Point::new(2, 1)), Some(Cell::Count(1)));
//! # Ok::<(), minesweeper::ParseError>(())
//! ```

mod explain;
mod parser;
mod reader;
mod solver;

pub use common::{Point, Size};
pub use explain::explain;
pub use parser::parse;
pub use reader::ParseError;
pub use solver::{Board, Cell, Minefield, solve};
