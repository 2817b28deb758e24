//! The tools that both the solver and the passages search with.
//!
//! | Tool | Job |
//! |---|---|
//! | [`sort`] | Builds the suffix array and the LCP array. Read `suffix_array` first. |
//! | [`Window`] | Slides along the suffix array, to find what enough strings share. |
//! | [`sieve`] | Discards the text that cannot be in all strings, so that less has to be sorted. |
//! | [`MatchSearch`] | Lists the long matches without sorting, if the text has few repeats. |
//! | [`Tuning`] | The thresholds that choose between these tools. |

mod bits;
mod hash;
mod matches;
mod progress;
mod sieve;
mod suffix_array;
mod tuning;
mod window;

pub(crate) use self::matches::{MatchSearch, MaximalMatch};
pub use self::progress::Progress;
pub(crate) use self::progress::Reporter;
pub(crate) use self::sieve::{Mesh, Survivors, sieve};
pub(crate) use self::suffix_array::{Sorted, sort};
pub(crate) use self::tuning::{MatchTuning, SearchTuning, Tuning};
pub(crate) use self::window::{Owners, Window};
