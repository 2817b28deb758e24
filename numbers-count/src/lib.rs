//! How many ways of putting a digit in each `?` of a pattern give a number that reaches a bound.
//!
//! [`parse`] turns text into [`Pair`]s and [`solve`] turns each into an [`Answer`].
//!
//! ```
//! use numbers_count::{LeadingZeros, Order, parse, solve};
//!
//! let mut counts = Vec::new();
//! for pair in parse(b"2\n25 3?\n1491 ?38?\n", Order::BoundFirst) {
//!     counts.push(solve(&pair?, LeadingZeros::Allowed).to_string());
//! }
//!
//! assert_eq!(counts, ["10", "80"]);
//! # Ok::<(), numbers_count::ParseError>(())
//! ```

mod explain;
mod parser;
mod reader;
mod solver;

pub use parser::{Order, parse};
pub use reader::ParseError;
pub use solver::{Answer, LeadingZeros, Pair, solve};
