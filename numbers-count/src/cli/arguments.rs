//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Parser};
use patharg::InputArg;

use super::program::seconds;

const FORMAT: &str = "\
Input:
  The number of pairs, then each pair: a bound, and a pattern of digits and \"?\".

Examples:
  $ numbers-count --check python3 mine.py
  $ echo '2  25 3?  1491 ?38?' | numbers-count
  10
  80";

const TESTING: &str = "Test your own solution";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 3] = ["file", "explain", "pattern_first"];

/// Counts the ways to put a digit in each "?" of a pattern so that it reaches a bound.
#[derive(Parser)]
#[command(bin_name = "numbers-count", version, after_help = FORMAT)]
#[command(group = ArgGroup::new("suite").args(["check", "tests"]).conflicts_with_all(SOLVING))]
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

    /// Run your program on every test, and show its first mistake; this option comes last
    #[arg(long, value_name = "PROGRAM", num_args = 1.., allow_hyphen_values = true, conflicts_with = "no_leading_zeros", help_heading = TESTING)]
    pub(crate) check: Vec<OsString>,

    /// With --check: stop the program after this time on one test
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "check", conflicts_with = "tests", conflicts_with_all = SOLVING, help_heading = TESTING)]
    pub(crate) time_limit: Duration,

    /// Write the tests and their answers into the new folder DIR
    #[arg(long, value_name = "DIR", help_heading = TESTING)]
    pub(crate) tests: Option<PathBuf>,

    /// With --check or --tests: draw other random tests
    #[arg(long, value_name = "N", default_value_t, requires = "suite", conflicts_with_all = SOLVING, help_heading = TESTING)]
    pub(crate) seed: u64,
}
