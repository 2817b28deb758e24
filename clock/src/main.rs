//! Streams times from a file or standard input, and prints an angle for each.

use std::io::{self, BufRead, BufReader, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use bstr::ByteSlice;
use clap::Parser as _;
use clock::{Parser, solve};
use encoding_rs_io::DecodeReaderBytesBuilder;
use patharg::InputArg;

const LINE_LIMIT: usize = 256 << 20;
const BUFFER: usize = 64 << 10;

const FORMAT: &str = "\
Input:
  One time a line, as \"hour minute\" or \"hour:minute\", with hours 0-23. \"0 0\" ends the input.

Example:
  $ echo 10 10 3 15 0 0 | clock
  115
  352.5";

/// Prints the angle in degrees clockwise from the hour hand to the minute hand.
#[derive(clap::Parser)]
#[command(version, after_help = FORMAT)]
struct Arguments {
    /// The times; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show where each hand stands
    #[arg(long)]
    explain: bool,
}

fn main() -> ExitCode {
    let mut out = Vec::new();
    let outcome = run(&Arguments::parse(), &mut out);
    let Err(error) = print(&mut out).and(outcome) else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "clock: {error:#}");
    ExitCode::FAILURE
}

fn run(Arguments { file, explain }: &Arguments, out: &mut Vec<u8>) -> Result<()> {
    let name = || format!("{file:#}").replace(char::is_control, "?");
    let is_typed = file.is_stdin() && io::stdin().is_terminal();
    let mut reader = open(file).with_context(name)?;
    let (mut parser, mut lines, mut gap) = (Parser::default(), Vec::new(), "");

    while !(is_typed && parser.is_terminated()) {
        read_lines(&mut reader, &mut lines)
            .with_context(|| format!("{}: line {}", name(), parser.line()))?;
        if lines.is_empty() {
            break;
        }
        for time in parser.feed(&lines) {
            let answer = solve(time.map_err(|error| anyhow!(error).context(name()))?);
            if *explain {
                write!(out, "{gap}{}", answer.explain())?;
                gap = "\n";
            } else {
                answer.clockwise().push_line(out);
            }
            if out.len() >= BUFFER {
                print(out)?;
            }
        }
        print(out)?;
    }
    parser.finish().with_context(name)
}

/// Moves `out` to standard output.
fn print(out: &mut Vec<u8>) -> Result<()> {
    io::stdout().write_all(out.drain(..).as_slice()).context("cannot write the angles")
}

fn open(file: &InputArg) -> io::Result<Box<dyn BufRead>> {
    let mut raw = BufReader::with_capacity(BUFFER, file.open()?);
    Ok(match raw.fill_buf()? {
        [] => Box::new(io::empty()),
        // The decoder waits for three bytes, so it gets only what may start with a BOM.
        [0xEF | 0xFE | 0xFF, ..] => Box::new(BufReader::new(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(raw),
        )),
        _ => Box::new(raw),
    })
}

/// Replaces `lines` with the whole lines that have arrived: none at the end of the input.
fn read_lines(reader: &mut dyn BufRead, lines: &mut Vec<u8>) -> Result<()> {
    lines.clear();
    loop {
        let block = reader.fill_buf()?;
        let rest_of_line = block.find_byteset(b"\r\n").unwrap_or(block.len());
        ensure!(lines.len() + rest_of_line <= LINE_LIMIT, "longer than the limit of 256 MiB");
        let last_end = block.rfind_byteset(b"\r\n");
        let taken = last_end.map_or(block.len(), |end| end + 1);
        lines.extend_from_slice(&block[..taken]);
        reader.consume(taken);
        if last_end.is_some() || taken == 0 {
            return Ok(());
        }
    }
}
