//! The command line.

use clap::Parser;
use patharg::InputArg;

use super::judge::Judge;

const FORMAT: &str = "\
Input:
  The numbers of rows and columns, the number of bombs, then each bomb's row and column, from 1.

Examples:
  $ minesweeper --check mine.py
  $ echo '2 3  1  1 3' | minesweeper
  0 1 *
  0 1 1";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 2] = ["file", "explain"];

/// Prints a minesweeper board: "*" for a bomb, else the number of bombs around the cell.
#[derive(Parser)]
#[command(bin_name = "minesweeper", version, after_help = FORMAT)]
#[command(mut_group("judge", |group| group.conflicts_with_all(SOLVING)))]
pub(crate) struct Arguments {
    /// The minefield; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show the board after each bomb
    #[arg(long)]
    pub(crate) explain: bool,

    #[command(flatten)]
    pub(crate) judge: Judge,
}
