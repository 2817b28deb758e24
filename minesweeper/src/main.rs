//! Reads a minefield from a file or standard input, and prints its board.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod check;
    pub(crate) mod input;
    pub(crate) mod program;
    pub(crate) mod suite;
    pub(crate) mod test;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use minesweeper::{explain, parse, solve};

use crate::cli::arguments::Arguments;
use crate::cli::{check, input, suite, test};

const BUFFER: usize = 64 << 10;
const WRITING: &str = "cannot write the answers";

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if !arguments.check.is_empty() {
        let tests = suite::tests(arguments.seed);
        return check::run(&arguments.check, arguments.time_limit, &tests, arguments.seed);
    }
    let mut out = BufWriter::with_capacity(BUFFER, io::stdout());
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
        let tests = suite::tests(arguments.seed);
        test::write(folder, &tests).with_context(|| folder.display().to_string())?;
        return writeln!(out, "Wrote {} tests", tests.len()).context(WRITING);
    }
    let name = || format!("{:#}", arguments.file);
    let minefield = parse(&input::read(&arguments.file).with_context(name)?).with_context(name)?;
    if arguments.explain {
        explain(&minefield, out).context(WRITING)
    } else {
        solve(&minefield).write_to(out).context(WRITING)
    }
}
