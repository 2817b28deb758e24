//! Reads pairs from a file or standard input, and prints a count for each.

mod cli {
    pub(crate) mod input;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use numbers_count::{LeadingZeros, Order, parse, solve};
use patharg::InputArg;

use crate::cli::{input, suite};

const BUFFER: usize = 64 << 10;
const WRITING: &str = "cannot write the answers";

const FORMAT: &str = "\
Input:
  The number of pairs, then each pair: a bound, and a pattern of digits and \"?\".

Example:
  $ echo '2  25 3?  1491 ?38?' | numbers-count
  10
  80";

/// Counts the ways to put a digit in each "?" of a pattern so that it reaches a bound.
#[derive(Parser)]
#[command(bin_name = "numbers-count", version, after_help = FORMAT)]
struct Arguments {
    /// The pairs; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show how many fillings there are, and the smallest that reaches the bound
    #[arg(long)]
    explain: bool,

    /// Read each pair as a pattern and then its bound
    #[arg(long)]
    pattern_first: bool,

    /// Put only 1-9 in a "?" that starts a longer pattern
    #[arg(long)]
    no_leading_zeros: bool,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain", "pattern_first"])]
    tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain", "pattern_first"])]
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
    _ = writeln!(io::stderr(), "numbers-count: {message}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    let order = if arguments.pattern_first { Order::PatternFirst } else { Order::BoundFirst };
    let leading_zeros =
        if arguments.no_leading_zeros { LeadingZeros::Forbidden } else { LeadingZeros::Allowed };

    if let Some(folder) = &arguments.tests {
        let name = || folder.display().to_string();
        let count = suite::write(folder, arguments.seed, leading_zeros).with_context(name)?;
        return writeln!(out, "Wrote {count} tests").context(WRITING);
    }
    let name = || format!("{:#}", arguments.file);
    let text = input::read(&arguments.file).with_context(name)?;
    let (mut line, mut gap) = (Vec::new(), "");
    for pair in parse(&text, order) {
        let pair = pair.with_context(name)?;
        let answer = solve(&pair, leading_zeros);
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
