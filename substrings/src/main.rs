//! Reads sets of strings from files or standard input, and prints a length for each.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod input;
    pub(crate) mod printer;
    pub(crate) mod spinner;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use clap::Parser;
use substrings::{
    File, Query, Set, parse, parse_fasta, parse_lines, parse_whole, passages, solve_with_progress,
};

use crate::cli::arguments::{Arguments, Strings};
use crate::cli::input::{Input, Reading};
use crate::cli::printer::{Printer, Style, WRITING};
use crate::cli::spinner::Spinner;
use crate::cli::suite;

const BUFFER: usize = 64 << 10;

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let spinner = Spinner::start();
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
    let strings = arguments.strings();
    let paths = if arguments.files.is_empty() {
        std::slice::from_ref(&arguments.file)
    } else {
        &arguments.files
    };
    let names: Vec<_> = paths.iter().map(|path| format!("{path:#}")).collect();
    let mut input = Input::default();
    let mut contents = Vec::new();
    for (path, name) in paths.iter().zip(&names) {
        let reading = if strings == Strings::Bytes { Reading::AsTheyAre } else { Reading::AsText };
        contents.push(input.read(path, reading).with_context(|| name.clone())?);
    }
    let files: Vec<_> = names
        .iter()
        .zip(&contents)
        .map(|(name, content)| File { name, content: &content[..] })
        .collect();

    let File { name, content } = files[0];
    let query = arguments.query();
    let name = || name.to_owned();
    let mut printer = Printer::new(out, arguments.style());
    let mut answer = |number, strings: Vec<&str>| {
        printer.print(&solve_with_progress(&strings, |progress| spinner.report(number, progress)))
    };
    let set = match strings {
        Strings::Statement => {
            return (1..)
                .zip(parse(content))
                .try_for_each(|(number, set)| answer(number, set.with_context(name)?));
        }
        // Millions of short lines are cheaper without their places.
        Strings::Lines if query == Query::default() && arguments.style() == Style::Length => {
            return answer(1, parse_lines(content).with_context(name)?);
        }
        Strings::Lines => Set::lines(files[0]).with_context(name)?,
        Strings::Records => Set::records(parse_fasta(content).with_context(name)?),
        Strings::Genomes => Set::genomes(parse_each(&files, |text| Ok(parse_fasta(text)?))?),
        Strings::Bytes => Set::bytes(files),
        Strings::Texts => Set::texts(parse_each(&files, |text| {
            parse_whole(text).map_err(|error| anyhow!("{error}; --bytes compares any files"))
        })?),
    };
    let found = passages(&set, query, |progress| spinner.report(1, progress))?;
    found.iter().try_for_each(|passage| printer.print(passage))
}

fn parse_each<'a, T>(
    files: &[File<'a, &'a [u8]>],
    parse: impl Fn(&'a [u8]) -> Result<T>,
) -> Result<Vec<File<'a, T>>> {
    let parsed = |&File { name, content }| {
        Ok(File { name, content: parse(content).with_context(|| name.to_owned())? })
    };
    files.iter().map(parsed).collect()
}
