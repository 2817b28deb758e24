//! Reads a minefield from a file or standard input, and prints its board.

mod cli {
    pub(crate) mod input;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use minesweeper::{explain, parse, solve};
use patharg::InputArg;

use crate::cli::{input, suite};

const BUFFER: usize = 64 << 10;
const WRITING: &str = "cannot write the answers";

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
struct Arguments {
    /// The minefield; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show the board after each bomb
    #[arg(long)]
    explain: bool,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain"])]
    tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain"])]
    seed: u64,
}

fn main() -> ExitCode {
    let (arguments, mut out) = (Arguments::parse(), BufWriter::with_capacity(BUFFER, io::stdout()));
    let outcome = run(&arguments, &mut out);
    let Err(error) = out.flush().context(WRITING).and(outcome) else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = format!("{error:#}").replace(char::is_control, "?");
    _ = writeln!(io::stderr(), "minesweeper: {message}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    if let Some(folder) = &arguments.tests {
        let name = || folder.display().to_string();
        let count = suite::write(folder, arguments.seed).with_context(name)?;
        return writeln!(out, "Wrote {count} tests").context(WRITING);
    }
    let name = || format!("{:#}", arguments.file);
    let minefield = parse(&input::read(&arguments.file).with_context(name)?).with_context(name)?;
    if arguments.explain {
        explain(&minefield, out).context(WRITING)
    } else {
        solve(&minefield).write_to(out).context(WRITING)
    }
}
