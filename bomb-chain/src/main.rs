//! Reads maps from a file or standard input, and prints a verdict for each.

mod cli {
    pub(crate) mod input;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use bomb_chain::{parse, solve, waves};
use clap::Parser;
use patharg::InputArg;

use crate::cli::{input, suite};

const BUFFER: usize = 64 << 10;
const WRITING: &str = "cannot write the answers";

const FORMAT: &str = r#"Input:
  Any number of maps of "+" bombs, "x" bombs and empty cells "0". A "+" sets off its orthogonal
  neighbours, an "x" its diagonal ones. A map is a list of rows, or plain rows such as "++0x",
  one a line, with a blank line between maps.

Example:
  $ echo '[["+", "+", "x"]]  [["+", "0", "x"]]' | bomb-chain
  True
  False"#;

/// Prints True for each map whose top-left bomb sets off all the others, else False.
#[derive(Parser)]
#[command(bin_name = "bomb-chain", version, after_help = FORMAT)]
struct Arguments {
    /// The maps; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show the wave in which each bomb explodes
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
    _ = writeln!(io::stderr(), "bomb-chain: {message}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    if let Some(folder) = &arguments.tests {
        let name = || folder.display().to_string();
        let count = suite::write(folder, arguments.seed).with_context(name)?;
        return writeln!(out, "Wrote {count} tests").context(WRITING);
    }
    let name = || format!("{:#}", arguments.file);
    let (text, mut gap) = (input::read(&arguments.file).with_context(name)?, "");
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
