//! The command line.

use clap::Parser;
use patharg::InputArg;

use super::judge::Judge;

const FORMAT: &str = "\
Input:
  One time a line, as \"hour minute\" or \"hour:minute\", with hours 0-23, or as \"4:20 PM\".
  \"0 0\" ends the input.

Examples:
  $ clock --check mine.py
  $ echo 10 10 3 15 0 0 | clock
  115
  352.5";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 2] = ["file", "explain"];

/// Prints the angle in degrees clockwise from the hour hand to the minute hand.
#[derive(Parser)]
#[command(bin_name = "clock", version, after_help = FORMAT)]
#[command(mut_group("judge", |group| group.conflicts_with_all(SOLVING)))]
pub(crate) struct Arguments {
    /// The times; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show where each hand stands
    #[arg(long)]
    pub(crate) explain: bool,

    #[command(flatten)]
    pub(crate) judge: Judge,
}
