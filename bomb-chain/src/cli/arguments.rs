//! The command line.

use std::path::PathBuf;

use clap::Parser;
use patharg::InputArg;

const FORMAT: &str = r#"Input:
  Any number of maps of "+" bombs, "x" bombs and empty cells "0". A "+" sets off its orthogonal
  neighbours, an "x" its diagonal ones. A map is a list of rows, or plain rows such as "++0x",
  one a line, with a blank line between maps.

Example:
  $ echo '[["+", "+", "x"]]  [["+", "0", "x"]]' | bomb-chain
  True
  False"#;

/// Prints True for each map whose top-left bomb sets off all the others, else False.
#[derive(Parser)]
#[command(bin_name = "bomb-chain", version, after_help = FORMAT)]
pub(crate) struct Arguments {
    /// The maps; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show the wave in which each bomb explodes
    #[arg(long)]
    pub(crate) explain: bool,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain"])]
    pub(crate) tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain"])]
    pub(crate) seed: u64,
}
