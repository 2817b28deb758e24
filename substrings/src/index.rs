//! The tools that both the solver and the passages search with.
//!
//! | Tool | Job |
//! |---|---|
//! | [`sort`] | Builds the suffix array and the LCP array. Read `suffix_array` first. |
//! | [`Window`] | Slides along the suffix array, to find what enough strings share. |
//! | [`sieve`], [`census`] | Discard the text that cannot be shared, so that less has to be sorted. |
//! | [`Tuning`] | The thresholds that choose between these tools. |

mod progress;
mod sieve;
mod suffix_array;
mod tuning;
mod window;

pub use self::progress::Progress;
pub(crate) use self::progress::Reporter;
pub(crate) use self::sieve::{Mesh, Origins, Quorum, Survivors, census, sieve};
pub(crate) use self::suffix_array::{Sorted, sort};
pub(crate) use self::tuning::{RankingTuning, SearchTuning, Tuning};
pub(crate) use self::window::{Owners, Window};
