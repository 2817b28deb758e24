//! The command line.

use clap::Parser;
use numbers_count::LeadingZeros;
use patharg::InputArg;

use super::judge::Judge;

const FORMAT: &str = "\
Input:
  The number of pairs, then each pair: a bound, and a pattern of digits and \"?\".

Examples:
  $ numbers-count --check mine.py
  $ echo '2  25 3?  1491 ?38?' | numbers-count
  10
  80";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 3] = ["file", "explain", "pattern_first"];

/// Counts the ways to put a digit in each "?" of a pattern so that it reaches a bound.
#[derive(Parser)]
#[command(bin_name = "numbers-count", version, after_help = FORMAT)]
#[command(mut_group("judge", |group| group.conflicts_with_all(SOLVING)))]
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
    #[arg(long, conflicts_with = "check")]
    no_leading_zeros: bool,

    #[command(flatten)]
    pub(crate) judge: Judge,
}

impl Arguments {
    pub(crate) fn leading_zeros(&self) -> LeadingZeros {
        if self.no_leading_zeros { LeadingZeros::Forbidden } else { LeadingZeros::Allowed }
    }
}
