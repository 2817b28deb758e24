//! The command line.

use clap::Parser;
use patharg::InputArg;

use super::judge::Judge;

const FORMAT: &str = "\
Input:
  Numbers of any length, separated by white space. 0 ends the input.
  Counting positions from 1 at the left, A is the sum of the odd digits at odd positions,
  and B the sum of all digits at even positions.

Examples:
  $ pseudo-prime --check mine.py
  $ echo 125641 56712 0 | pseudo-prime
  NO
  YES";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 2] = ["file", "explain"];

/// Prints YES for each number with exactly one prime among its digit sums A and B, else NO.
#[derive(Parser)]
#[command(bin_name = "pseudo-prime", version, after_help = FORMAT)]
#[command(mut_group("judge", |group| group.conflicts_with_all(SOLVING)))]
pub(crate) struct Arguments {
    /// The numbers; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show both sums and their digits
    #[arg(long)]
    pub(crate) explain: bool,

    #[command(flatten)]
    pub(crate) judge: Judge,
}
