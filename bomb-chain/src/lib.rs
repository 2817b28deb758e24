//! Whether a chain reaction from the top-left cell sets off every bomb on a map.
//!
//! [`parse`] turns text into maps, each a [`Grid`] of [`Cell`]s. [`solve`] turns each into an
//! [`Answer`], [`all_explode`] is the statement's function, and [`waves`] gives the order in which
//! the bombs go off.
//!
//! ```
//! use bomb_chain::{all_explode, parse};
//!
//! let mut answers = Vec::new();
//! for map in parse(br#"[["+", "+", "x"]]  [["+", "0", "x"]]"#) {
//!     answers.push(all_explode(&map?));
//! }
//!
//! assert_eq!(answers, [true, false]);
//! # Ok::<(), bomb_chain::ParseError>(())
//! ```

mod explain;
mod parser;
mod reader;
mod solver;

pub use common::{Grid, Point, Size};
pub use parser::parse;
pub use reader::ParseError;
pub use solver::{Answer, Cell, Waves, all_explode, solve, waves};
