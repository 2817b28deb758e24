//! Reads pairs from a file or standard input, and prints a count for each.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod console;
    pub(crate) mod input;
    pub(crate) mod judge;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use numbers_count::{Order, ParseError, parse, solve};

use crate::cli::arguments::Arguments;
use crate::cli::console::{WRITING, tell};
use crate::cli::{input, judge, suite};

const BUFFER: usize = 64 << 10;

fn main() -> ExitCode {
    // On Windows, the shell leaves wildcards to the program.
    let arguments = Arguments::parse_from(wild::args_os());
    let outcome = arguments
        .judge
        .run(&suite::PROBLEM, |seed| suite::tests(seed, arguments.leading_zeros()))
        .unwrap_or_else(|| {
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
    let order = if arguments.pattern_first { Order::PatternFirst } else { Order::BoundFirst };
    let name = || format!("{:#}", arguments.file);
    let text = input::read(&arguments.file).with_context(name)?;
    let mut line = Vec::new();
    let mut gap = "";
    for pair in parse(&text, order) {
        let pair = pair.map_err(|error| with_advice(&error, order)).with_context(name)?;
        let answer = solve(&pair, arguments.leading_zeros());
        if arguments.explain {
            write!(out, "{gap}{}", answer.explain()).context(WRITING)?;
            gap = "\n";
        } else {
            line.clear();
            answer.push_line(&mut line);
            out.write_all(&line).context(WRITING)?;
        }
    }
    Ok(())
}

fn with_advice(error: &ParseError, order: Order) -> anyhow::Error {
    match (error.suggests_other_order(), order) {
        (false, _) => anyhow!("{error}"),
        (true, Order::BoundFirst) => {
            anyhow!("{error}; if patterns come first, use --pattern-first")
        }
        (true, Order::PatternFirst) => {
            anyhow!("{error}; if bounds come first, drop --pattern-first")
        }
    }
}
