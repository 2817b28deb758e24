//! The minesweeper board for a list of bombs.
//!
//! [`parse`] turns text into a [`Minefield`] and [`solve`] turns that into a [`Board`].
//!
//! ```
//! let minefield = minesweeper::parse(b"2 3\n1\n1 3\n")?;
//! let mut text = Vec::new();
//! minesweeper::solve(&minefield).write_to(&mut text)?;
//!
//! assert_eq!(text, b"0 1 *\n0 1 1\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod explain;
mod parser;
mod reader;
mod solver;

pub use common::{Point, Size};
pub use explain::explain;
pub use parser::parse;
pub use reader::ParseError;
pub use solver::{Board, Minefield, solve};
