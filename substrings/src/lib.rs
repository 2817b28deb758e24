//! The longest substring that any number of strings have in common, measured in code points.
//!
//! [`parse`], [`parse_lines`] and [`parse_fasta`] turn text into sets of strings, and [`solve`]
//! turns a set into an [`Answer`]. For real files, [`passages`] searches a [`Set`], and also says
//! where each passage is; a [`Search`] hands them out one at a time.
//! [`pairs`] tells which two strings of a set share the most, and [`class`] who copied from whom.
//! [`matches()`] lists every exact match of two genomes.
//!
//! ```
//! let strings = substrings::parse(b"3\nabcd\ncdadcb\nbbacd\n0\n").next().unwrap()?;
//! let answer = substrings::solve(&strings);
//!
//! assert_eq!((answer.length(), answer.substring()), (2, "cd"));
//! assert_eq!(answer.offsets(), [2, 0, 3]);
//! # Ok::<(), substrings::InputError>(())
//! ```

pub mod class;
#[cfg(test)]
mod definitions;
mod fraction;
mod index;
mod input;
mod matches;
mod memory;
mod pairs;
mod parser;
mod passages;
mod reader;
mod report;
mod solver;
mod text;

pub use fraction::Fraction;
pub use index::Progress;
pub use input::{File, Folder, Record, Set, parse_fasta};
pub use matches::{Locus, Match, MatchError, matches};
pub use memory::OutOfMemory;
pub use pairs::{Pair, Side, pairs};
pub use parser::{parse, parse_lines, parse_whole};
pub use passages::{MOST_PAIRED, Passage, Place, Query, QueryError, Search, passages};
pub use reader::{InputError, ParseError};
pub use solver::{Answer, solve, try_solve};
pub use text::Strand;
