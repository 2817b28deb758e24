//! The command line.

use clap::Parser;
use patharg::InputArg;

use super::judge::Judge;

const FORMAT: &str = r#"Input:
  Any number of maps of "+" bombs, "x" bombs and empty cells "0". A "+" sets off its orthogonal
  neighbours, an "x" its diagonal ones. A map is a list of rows, or plain rows such as "++0x",
  one a line, with a blank line between maps.

Examples:
  $ bomb-chain --check mine.py
  $ echo '[["+", "+", "x"]]  [["+", "0", "x"]]' | bomb-chain
  True
  False"#;

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 2] = ["file", "explain"];

/// Prints True for each map whose top-left bomb sets off all the others, else False.
#[derive(Parser)]
#[command(bin_name = "bomb-chain", version, after_help = FORMAT)]
#[command(mut_group("judge", |group| group.conflicts_with_all(SOLVING)))]
pub(crate) struct Arguments {
    /// The maps; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show the wave in which each bomb explodes
    #[arg(long)]
    pub(crate) explain: bool,

    #[command(flatten)]
    pub(crate) judge: Judge,
}
