//! Reads pairs from a file or standard input, and prints a count for each.

use std::io::{self, IsTerminal, Read, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use encoding_rs_io::DecodeReaderBytesBuilder;
use numbers_count::{LeadingZeros, Order, parse, solve};
use patharg::InputArg;

const INPUT_LIMIT: u64 = 256 << 20;
const BUFFER: usize = 64 << 10;

const FORMAT: &str = "\
Input:
  The number of pairs, then each pair: a bound, and a pattern of digits and \"?\".

Example:
  $ echo '2  25 3?  1491 ?38?' | numbers-count
  10
  80";

/// Counts the ways to put a digit in each "?" of a pattern so that it reaches a bound.
#[derive(Parser)]
#[command(version, after_help = FORMAT)]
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
}

fn main() -> ExitCode {
    let mut out = Vec::new();
    let outcome = run(&Arguments::parse(), &mut out);
    let Err(error) = print(&mut out).and(outcome) else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "numbers-count: {error:#}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments, out: &mut Vec<u8>) -> Result<()> {
    let name = || format!("{:#}", arguments.file).replace(char::is_control, "?");
    let order = if arguments.pattern_first { Order::PatternFirst } else { Order::BoundFirst };
    let leading_zeros =
        if arguments.no_leading_zeros { LeadingZeros::Forbidden } else { LeadingZeros::Allowed };

    let text = read(&arguments.file).with_context(name)?;
    let mut gap = "";
    for pair in parse(&text, order) {
        let answer = solve(pair.as_ref().map_err(Clone::clone).with_context(name)?, leading_zeros);
        if arguments.explain {
            write!(out, "{gap}{}", answer.explain())?;
            gap = "\n";
        } else {
            answer.push_line(out);
        }
        if out.len() >= BUFFER {
            print(out)?;
        }
    }
    Ok(())
}

/// Moves `out` to standard output.
fn print(out: &mut Vec<u8>) -> Result<()> {
    io::stdout().write_all(out.drain(..).as_slice()).context("cannot write the counts")
}

fn read(file: &InputArg) -> Result<Vec<u8>> {
    if file.is_stdin() && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "Type the pairs, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let (mut raw, mut text) = (file.open()?.take(INPUT_LIMIT + 1), Vec::new());
    let mut utf8 =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&mut raw);
    // One long `read_to_end` would touch up to twice the memory that the text needs.
    while utf8.by_ref().take(BUFFER as u64).read_to_end(&mut text)? == BUFFER {}
    ensure!(raw.limit() > 0, "larger than the limit of 256 MiB");
    Ok(text)
}
