//! Whether exactly one of a number's two digit sums is prime.
//!
//! Counting positions from 1 at the left, A adds up the odd digits at odd positions and B all the
//! digits at even positions. [`Parser`] turns text into [`Number`]s and [`solve`] turns each into
//! an [`Answer`].
//!
//! ```
//! use pseudo_prime::{Parser, solve};
//!
//! let mut parser = Parser::default();
//! let mut verdicts = Vec::new();
//! for number in parser.feed("124573\n۱۷\n0\n".as_bytes()) {
//!     verdicts.push(solve(&number?).is_pseudo_prime());
//! }
//! parser.finish()?;
//!
//! assert_eq!(verdicts, [false, true]);
//! # Ok::<(), pseudo_prime::ParseError>(())
//! ```

mod explain;
mod parser;
mod reader;
mod solver;

pub use parser::Parser;
pub use reader::ParseError;
pub use solver::{Answer, Number, solve};
