//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{ArgGroup, Parser};
use patharg::InputArg;

use super::program::seconds;

const FORMAT: &str = "\
Input:
  The numbers of rows and columns, the number of bombs, then each bomb's row and column, from 1.

Examples:
  $ minesweeper --check python3 mine.py
  $ echo '2 3  1  1 3' | minesweeper
  0 1 *
  0 1 1";

const TESTING: &str = "Test your own solution";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 2] = ["file", "explain"];

/// Prints a minesweeper board: "*" for a bomb, else the number of bombs around the cell.
#[derive(Parser)]
#[command(bin_name = "minesweeper", version, after_help = FORMAT)]
#[command(group = ArgGroup::new("suite").args(["check", "tests"]).conflicts_with_all(SOLVING))]
pub(crate) struct Arguments {
    /// The minefield; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show the board after each bomb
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
