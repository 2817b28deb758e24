//! Reads a minefield from a file or standard input, and prints its board.

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use encoding_rs_io::DecodeReaderBytesBuilder;
use minesweeper::{explain, parse, solve};
use patharg::InputArg;

const INPUT_LIMIT: u64 = 256 << 20;
const BUFFER: usize = 64 << 10;

const FORMAT: &str = "\
Input:
  The numbers of rows and columns, the number of bombs, then each bomb's row and column, from 1.

Example:
  $ echo '2 3  1  1 3' | minesweeper
  0 1 *
  0 1 1";

/// Prints a minesweeper board: "*" for a bomb, else the number of bombs around the cell.
#[derive(Parser)]
#[command(version, after_help = FORMAT)]
struct Arguments {
    /// The minefield; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show the board after each bomb
    #[arg(long)]
    explain: bool,
}

fn main() -> ExitCode {
    let Err(error) = run(&Arguments::parse()) else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "minesweeper: {error:#}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments) -> Result<()> {
    let name = || format!("{:#}", arguments.file).replace(char::is_control, "?");
    let minefield = parse(&read(&arguments.file).with_context(name)?).with_context(name)?;

    let mut out = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    let written = if arguments.explain {
        explain(&minefield, &mut out)
    } else {
        solve(&minefield).write_to(&mut out)
    };
    written.and_then(|()| out.flush()).context("cannot write the board")
}

fn read(file: &InputArg) -> Result<Vec<u8>> {
    if file.is_stdin() && io::stdin().is_terminal() {
        _ = writeln!(
            io::stderr(),
            "Type the minefield, then Ctrl-D (on Windows, Ctrl-Z and Enter)."
        );
    }
    let (mut raw, mut text) = (file.open()?.take(INPUT_LIMIT + 1), Vec::new());
    let mut utf8 =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&mut raw);
    // One long `read_to_end` would touch up to twice the memory that the text needs.
    while utf8.by_ref().take(BUFFER as u64).read_to_end(&mut text)? == BUFFER {}
    ensure!(raw.limit() > 0, "larger than the limit of 256 MiB");
    Ok(text)
}
