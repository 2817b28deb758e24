//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Parser};
use patharg::InputArg;

use super::program::seconds;

const FORMAT: &str = "\
Input:
  One time a line, as \"hour minute\" or \"hour:minute\", with hours 0-23, or as \"4:20 PM\".
  \"0 0\" ends the input.

Examples:
  $ clock --check python3 mine.py
  $ echo 10 10 3 15 0 0 | clock
  115
  352.5";

const TESTING: &str = "Test your own solution";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 2] = ["file", "explain"];

/// Prints the angle in degrees clockwise from the hour hand to the minute hand.
#[derive(Parser)]
#[command(bin_name = "clock", version, after_help = FORMAT)]
#[command(group = ArgGroup::new("suite").args(["check", "tests"]).conflicts_with_all(SOLVING))]
pub(crate) struct Arguments {
    /// The times; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show where each hand stands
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
