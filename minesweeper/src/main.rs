//! Reads a minefield from a file or standard input, and prints its board.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod console;
    pub(crate) mod input;
    pub(crate) mod judge;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use minesweeper::{explain, parse, solve};

use crate::cli::arguments::Arguments;
use crate::cli::console::{WRITING, tell};
use crate::cli::{input, judge, suite};

const BUFFER: usize = 64 << 10;

fn main() -> ExitCode {
    // On Windows, the shell leaves wildcards to the program.
    let arguments = Arguments::parse_from(wild::args_os());
    let outcome = arguments.judge.run(&suite::PROBLEM, suite::tests).unwrap_or_else(|| {
        let mut out = BufWriter::with_capacity(BUFFER, io::stdout());
        let outcome = run(&arguments, &mut out);
        out.flush().context(WRITING).and(outcome).map(|()| ExitCode::SUCCESS)
    });
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell(&format!("{error:#}{}", judge::advice_on(&arguments.file)));
        ExitCode::FAILURE
    })
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let name = || format!("{:#}", arguments.file);
    let minefield = parse(&input::read(&arguments.file).with_context(name)?).with_context(name)?;
    if arguments.explain {
        explain(&minefield, out).context(WRITING)
    } else {
        solve(&minefield).write_to(out).context(WRITING)
    }
}
