//! Whether a chain reaction from the top-left cell sets off every bomb on a map.
//!
//! [`parse`] turns text into maps, each a [`Grid`] of [`Cell`]s. [`all_explode`] gives a map's
//! answer, and [`waves`] the order in which its bombs go off.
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
mod solver;

pub use common::{Grid, Point, Size};
pub use parser::{ParseError, parse};
pub use solver::{Cell, Waves, all_explode, waves};
