//! Reads sets of strings from files or standard input, and prints a length for each.

mod input;
mod progress;
mod suite;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use patharg::InputArg;
use substrings::{Record, parse, parse_fasta, parse_lines, parse_whole, solve_with_progress};

use crate::input::Input;
use crate::progress::Spinner;

const BUFFER: usize = 64 << 10;
const WRITING: &str = "cannot write the answers";

const FORMAT: &str = "\
Input:
  Each set is a count and then that many strings, one a line. 0 ends the input.
  If more text follows a count on its line, the strings are the next words instead.

Example:
  $ echo 3 abcd cdadcb bbacd 0 | substrings
  2";

/// Prints the length, in code points, of the longest substring common to each set of strings.
#[derive(Parser)]
#[command(bin_name = "substrings", version, after_help = FORMAT)]
struct Arguments {
    /// The strings; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show the substring, and where it first occurs in each string
    #[arg(long)]
    explain: bool,

    /// Print a line of JSON for each set, with the substring and its offsets
    #[arg(long, conflicts_with = "explain")]
    json: bool,

    /// Read one set: every line that is not blank, or every FASTA record
    #[arg(long)]
    format: Option<Format>,

    /// Read one set: the whole text of each file
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["file", "format"])]
    files: Vec<InputArg>,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain", "json", "format", "files"])]
    tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain", "json", "format", "files"])]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Lines,
    Fasta,
}

fn main() -> ExitCode {
    let (arguments, spinner) = (Arguments::parse(), Spinner::start());
    let mut out = BufWriter::with_capacity(BUFFER, &spinner);
    let outcome = run(&arguments, &spinner, &mut out);
    let Err(error) = out.flush().context(WRITING).and(outcome) else { return ExitCode::SUCCESS };
    drop(out);
    drop(spinner);
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let message = format!("{error:#}").replace(char::is_control, "?");
    _ = writeln!(io::stderr(), "substrings: {message}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments, spinner: &Spinner, out: &mut impl Write) -> Result<()> {
    if let Some(folder) = &arguments.tests {
        let name = || folder.display().to_string();
        let count = suite::write(folder, arguments.seed).with_context(name)?;
        return writeln!(out, "Wrote {count} tests").context(WRITING);
    }
    let files = if arguments.files.is_empty() {
        std::slice::from_ref(&arguments.file)
    } else {
        &arguments.files
    };
    let names: Vec<_> = files.iter().map(|file| format!("{file:#}")).collect();
    let (mut input, mut texts) = (Input::default(), Vec::new());
    for (file, name) in files.iter().zip(&names) {
        texts.push(input.read(file).with_context(|| name.clone())?);
    }

    Printer { arguments, spinner, out, sets: 0 }.answer_all(&texts, &names)
}

struct Printer<'a> {
    arguments: &'a Arguments,
    spinner: &'a Spinner,
    out: &'a mut dyn Write,
    sets: usize,
}

impl Printer<'_> {
    fn answer_all(&mut self, texts: &[Vec<u8>], names: &[String]) -> Result<()> {
        let (text, name) = (&texts[0], || names[0].clone());
        match self.arguments.format {
            Some(Format::Lines) => self.answer(&parse_lines(text).with_context(name)?, &[]),
            Some(Format::Fasta) => {
                let records = parse_fasta(text).with_context(name)?;
                let sequences: Vec<_> = records.iter().map(Record::sequence).collect();
                self.answer(&sequences, &records.iter().map(Record::name).collect::<Vec<_>>())
            }
            None if self.arguments.files.is_empty() => {
                parse(text).try_for_each(|strings| self.answer(&strings.with_context(name)?, &[]))
            }
            None => {
                let wholes = texts
                    .iter()
                    .zip(names)
                    .map(|(text, name)| parse_whole(text).with_context(|| name.clone()));
                let names: Vec<_> = names.iter().map(String::as_str).collect();
                self.answer(&wholes.collect::<Result<Vec<_>>>()?, &names)
            }
        }
    }

    fn answer(&mut self, strings: &[&str], names: &[&str]) -> Result<()> {
        self.sets += 1;
        let answer =
            solve_with_progress(strings, |progress| self.spinner.report(self.sets, progress));
        let written = if self.arguments.explain {
            write!(self.out, "{}{}", if self.sets > 1 { "\n" } else { "" }, answer.explain(names))
        } else if self.arguments.json {
            writeln!(self.out, "{}", answer.to_json())
        } else {
            writeln!(self.out, "{answer}")
        };
        written.context(WRITING)
    }
}
