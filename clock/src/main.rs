//! Streams times from a file or standard input, and prints an angle for each.

mod cli {
    pub(crate) mod input;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser as _;
use clock::{Parser, solve};
use patharg::InputArg;

use crate::cli::input::{Input, is_typed};
use crate::cli::suite;

const BUFFER: usize = 64 << 10;
const WRITING: &str = "cannot write the answers";

const FORMAT: &str = "\
Input:
  One time a line, as \"hour minute\" or \"hour:minute\", with hours 0-23, or as \"4:20 PM\".
  \"0 0\" ends the input.

Example:
  $ echo 10 10 3 15 0 0 | clock
  115
  352.5";

/// Prints the angle in degrees clockwise from the hour hand to the minute hand.
#[derive(clap::Parser)]
#[command(bin_name = "clock", version, after_help = FORMAT)]
struct Arguments {
    /// The times; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show where each hand stands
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
    _ = writeln!(io::stderr(), "clock: {message}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    if let Some(folder) = &arguments.tests {
        let name = || folder.display().to_string();
        let count = suite::write(folder, arguments.seed).with_context(name)?;
        return writeln!(out, "Wrote {count} tests").context(WRITING);
    }
    let name = || format!("{:#}", arguments.file);
    let mut input = Input::open(&arguments.file).with_context(name)?;
    let (mut parser, mut gap) = (Parser::default(), "");
    while let Some(lines) =
        input.read().with_context(|| format!("{}: line {}", name(), parser.line()))?
    {
        for time in parser.feed(lines) {
            let answer = solve(time.with_context(name)?);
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
