//! Reads maps from a file or standard input, and prints a verdict for each.

use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use bomb_chain::{all_explode, parse, waves};
use clap::Parser;
use encoding_rs_io::DecodeReaderBytesBuilder;
use memmap2::MmapMut;
use patharg::InputArg;

const INPUT_LIMIT: usize = 256 << 20;
const SMALL_INPUT: usize = 1 << 20;
const WRITING: &str = "cannot write the verdicts";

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
#[command(version, after_help = FORMAT)]
struct Arguments {
    /// The maps; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show the wave in which each bomb explodes
    #[arg(long)]
    explain: bool,
}

fn main() -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = run(&Arguments::parse(), &mut out);
    let Err(error) = out.flush().context(WRITING).and(outcome) else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "bomb-chain: {error:#}");
    ExitCode::FAILURE
}

fn run(Arguments { file, explain }: &Arguments, out: &mut impl Write) -> Result<()> {
    let name = || format!("{file:#}").replace(char::is_control, "?");
    let Text { bytes, length } = read(file).with_context(name)?;
    for (index, map) in parse(&bytes[..length]).enumerate() {
        let map = map.with_context(name)?;
        if *explain {
            if index > 0 {
                writeln!(out).context(WRITING)?;
            }
            waves(&map).explain(out).context(WRITING)?;
        } else {
            writeln!(out, "{}", if all_explode(&map) { "True" } else { "False" })
                .context(WRITING)?;
        }
    }
    Ok(())
}

struct Text {
    bytes: MmapMut,
    length: usize,
}

fn read(file: &InputArg) -> Result<Text> {
    if file.is_stdin() && io::stdin().is_terminal() {
        _ = writeln!(io::stderr(), "Type the maps, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let mut raw = file.open()?.take(INPUT_LIMIT as u64 + 1);
    let mut utf8 =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&mut raw);
    let (mut bytes, mut length) = (MmapMut::map_anon(SMALL_INPUT)?, 0);
    while let read @ 1.. = utf8.read(&mut bytes[length..])? {
        length += read;
        if length == SMALL_INPUT {
            bytes = enlarge(&bytes)?;
        }
    }
    ensure!(raw.limit() > 0, "larger than the limit of 256 MiB");
    Ok(Text { bytes, length })
}

/// Makes room for any input, even UTF-16 that grows by half; unused pages cost nothing. Huge pages
/// spare a large map the page faults that take two fifths of its time in a `Vec`.
fn enlarge(start: &[u8]) -> io::Result<MmapMut> {
    let mut bytes = MmapMut::map_anon(INPUT_LIMIT / 2 * 3 + 16)?;
    #[cfg(target_os = "linux")]
    let _ = bytes.advise(memmap2::Advice::HugePage);
    bytes[..start.len()].copy_from_slice(start);
    Ok(bytes)
}
