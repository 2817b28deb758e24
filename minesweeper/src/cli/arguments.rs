//! The command line.

use std::path::PathBuf;

use clap::Parser;
use patharg::InputArg;

const FORMAT: &str = "\
Input:
  The numbers of rows and columns, the number of bombs, then each bomb's row and column, from 1.

Example:
  $ echo '2 3  1  1 3' | minesweeper
  0 1 *
  0 1 1";

/// Prints a minesweeper board: "*" for a bomb, else the number of bombs around the cell.
#[derive(Parser)]
#[command(bin_name = "minesweeper", version, after_help = FORMAT)]
pub(crate) struct Arguments {
    /// The minefield; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show the board after each bomb
    #[arg(long)]
    pub(crate) explain: bool,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain"])]
    pub(crate) tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain"])]
    pub(crate) seed: u64,
}
