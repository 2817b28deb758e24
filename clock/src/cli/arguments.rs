//! The command line.

use std::path::PathBuf;

use clap::Parser;
use patharg::InputArg;

const FORMAT: &str = "\
Input:
  One time a line, as \"hour minute\" or \"hour:minute\", with hours 0-23, or as \"4:20 PM\".
  \"0 0\" ends the input.

Example:
  $ echo 10 10 3 15 0 0 | clock
  115
  352.5";

/// Prints the angle in degrees clockwise from the hour hand to the minute hand.
#[derive(Parser)]
#[command(bin_name = "clock", version, after_help = FORMAT)]
pub(crate) struct Arguments {
    /// The times; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show where each hand stands
    #[arg(long)]
    pub(crate) explain: bool,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain"])]
    pub(crate) tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain"])]
    pub(crate) seed: u64,
}
