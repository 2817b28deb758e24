//! The command line.

use std::path::PathBuf;

use clap::Parser;
use patharg::InputArg;

const FORMAT: &str = "\
Input:
  The number of pairs, then each pair: a bound, and a pattern of digits and \"?\".

Example:
  $ echo '2  25 3?  1491 ?38?' | numbers-count
  10
  80";

/// Counts the ways to put a digit in each "?" of a pattern so that it reaches a bound.
#[derive(Parser)]
#[command(bin_name = "numbers-count", version, after_help = FORMAT)]
pub(crate) struct Arguments {
    /// The pairs; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show how many fillings there are, and the smallest that reaches the bound
    #[arg(long)]
    pub(crate) explain: bool,

    /// Read each pair as a pattern and then its bound
    #[arg(long)]
    pub(crate) pattern_first: bool,

    /// Put only 1-9 in a "?" that starts a longer pattern
    #[arg(long)]
    pub(crate) no_leading_zeros: bool,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain", "pattern_first"])]
    pub(crate) tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain", "pattern_first"])]
    pub(crate) seed: u64,
}
