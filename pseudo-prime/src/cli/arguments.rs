//! The command line.

use std::path::PathBuf;

use clap::Parser;
use patharg::InputArg;

const FORMAT: &str = "\
Input:
  Numbers of any length, separated by white space. 0 ends the input.
  Counting positions from 1 at the left, A is the sum of the odd digits at odd positions,
  and B the sum of all digits at even positions.

Example:
  $ echo 125641 56712 0 | pseudo-prime
  NO
  YES";

/// Prints YES for each number with exactly one prime among its digit sums A and B, else NO.
#[derive(Parser)]
#[command(bin_name = "pseudo-prime", version, after_help = FORMAT)]
pub(crate) struct Arguments {
    /// The numbers; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show both sums and their digits
    #[arg(long)]
    pub(crate) explain: bool,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain"])]
    pub(crate) tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain"])]
    pub(crate) seed: u64,
}
