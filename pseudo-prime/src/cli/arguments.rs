//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Parser};
use patharg::InputArg;

use super::program::seconds;

const FORMAT: &str = "\
Input:
  Numbers of any length, separated by white space. 0 ends the input.
  Counting positions from 1 at the left, A is the sum of the odd digits at odd positions,
  and B the sum of all digits at even positions.

Examples:
  $ pseudo-prime --check python3 mine.py
  $ echo 125641 56712 0 | pseudo-prime
  NO
  YES";

const TESTING: &str = "Test your own solution";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 2] = ["file", "explain"];

/// Prints YES for each number with exactly one prime among its digit sums A and B, else NO.
#[derive(Parser)]
#[command(bin_name = "pseudo-prime", version, after_help = FORMAT)]
#[command(group = ArgGroup::new("suite").args(["check", "tests"]).conflicts_with_all(SOLVING))]
pub(crate) struct Arguments {
    /// The numbers; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show both sums and their digits
    #[arg(long)]
    pub(crate) explain: bool,

    /// Run your program on every test, and show its first mistake; this option comes last
    #[arg(long, value_name = "PROGRAM", num_args = 1.., allow_hyphen_values = true, help_heading = TESTING)]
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
