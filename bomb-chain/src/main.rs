//! Reads maps from a file or standard input, and prints a verdict for each.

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
use bomb_chain::{parse, solve, waves};
use clap::Parser;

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
    let text = input::read(&arguments.file).with_context(name)?;
    let mut gap = "";
    for map in parse(&text) {
        let map = map.with_context(name)?;
        if arguments.explain {
            write!(out, "{gap}").and_then(|()| waves(&map).explain(out)).context(WRITING)?;
            gap = "\n";
        } else {
            writeln!(out, "{}", solve(&map)).context(WRITING)?;
        }
    }
    Ok(())
}
