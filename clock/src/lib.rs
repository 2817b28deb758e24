//! The angle clockwise from a clock's hour hand to its minute hand.
//!
//! [`Parser`] turns text into [`Time`]s and [`solve`] turns each into an [`Answer`].
//!
//! ```
//! use clock::{Parser, solve};
//!
//! let mut parser = Parser::default();
//! let mut angles = Vec::new();
//! for time in parser.feed(b"3 15\n9:30\n0 0\n") {
//!     angles.push(solve(time?).clockwise().to_string());
//! }
//! parser.finish()?;
//!
//! assert_eq!(angles, ["352.5", "255"]);
//! # Ok::<(), clock::ParseError>(())
//! ```

mod explain;
mod parser;
mod reader;
mod solver;

pub use parser::Parser;
pub use reader::ParseError;
pub use solver::{Angle, Answer, Time, solve};
