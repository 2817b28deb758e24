//! Streams numbers from a file or standard input, and prints a verdict for each.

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
use clap::Parser as _;
use pseudo_prime::{Parser, solve};

use crate::cli::arguments::Arguments;
use crate::cli::console::{WRITING, tell};
use crate::cli::input::{Input, is_typed};
use crate::cli::{judge, suite};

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
    let mut input = Input::open(&arguments.file).with_context(name)?;
    let mut parser = Parser::default();
    let mut gap = "";
    while let Some(lines) =
        input.read().with_context(|| format!("{}: line {}", name(), parser.line()))?
    {
        for number in parser.feed(lines) {
            let number = number.with_context(name)?;
            let answer = solve(&number);
            if arguments.explain {
                write!(out, "{gap}{}", answer.explain()).context(WRITING)?;
                gap = "\n";
            } else {
                answer.write_to(out).context(WRITING)?;
            }
        }
        out.flush().context(WRITING)?;
        if parser.is_terminated() && is_typed(&arguments.file) {
            break;
        }
    }
    parser.finish().with_context(name)
}
