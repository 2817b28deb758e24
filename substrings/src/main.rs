//! Reads sets of strings from files or standard input, and prints a length for each.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod files;
    pub(crate) mod input;
    pub(crate) mod judge;
    pub(crate) mod notes;
    pub(crate) mod printer;
    pub(crate) mod spinner;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use substrings::{File, Query, Search, Set, pairs, parse, parse_fasta, parse_lines, try_solve};

use crate::cli::arguments::{Arguments, Strings};
use crate::cli::files::Files;
use crate::cli::input::{Input, Loaded, Reading};
use crate::cli::printer::{Printer, Style, WRITING};
use crate::cli::spinner::Spinner;
use crate::cli::{notes, suite};

const BUFFER: usize = 64 << 10;

fn main() -> ExitCode {
    let arguments = Arguments::read();
    let outcome = arguments.judge.run(suite::tests).unwrap_or_else(|| {
        let spinner = Spinner::start();
        let mut out = BufWriter::with_capacity(BUFFER, &spinner);
        let outcome = run(&arguments, &spinner, &mut out);
        out.flush().context(WRITING).and(outcome).map(|()| ExitCode::SUCCESS)
    });
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        notes::tell(&format!("{error:#}"));
        ExitCode::FAILURE
    })
}

fn run(arguments: &Arguments, spinner: &Spinner, out: &mut impl Write) -> Result<()> {
    let mut job = Job { arguments, spinner, printer: Printer::new(out, arguments.style()) };
    let strings = arguments.strings();
    if let Strings::Files(content) = strings {
        return job.search(&Files::read(arguments, content)?.set()?);
    }
    let Loaded { name, content } = &Input::default().load(&arguments.file, Reading::AsText)?;
    let in_file = || name.clone();
    match strings {
        Strings::Records => {
            let records = parse_fasta(content).with_context(in_file)?;
            if arguments.shows_names() {
                notes::name_repeated_id([File { name, content: &records[..] }])?;
            }
            job.search(&Set::records(records))
        }
        // Millions of short lines are cheaper without their places.
        Strings::Lines
            if arguments.query() == Query::default() && arguments.style() == Style::Length =>
        {
            job.solve(1, &parse_lines(content).with_context(in_file)?)
        }
        Strings::Lines => job.search(&Set::lines(File { name, content }).with_context(in_file)?),
        _ => (1..)
            .zip(parse(content))
            .try_for_each(|(number, set)| job.solve(number, &set.with_context(in_file)?)),
    }
}

struct Job<'a, W> {
    arguments: &'a Arguments,
    spinner: &'a Spinner,
    printer: Printer<W>,
}

impl<W: Write> Job<'_, W> {
    fn solve(&mut self, number: usize, strings: &[&str]) -> Result<()> {
        self.printer.print(&try_solve(strings, |progress| self.spinner.report(number, progress))?)
    }

    fn search(&mut self, set: &Set<'_>) -> Result<()> {
        if self.arguments.pairs { self.print_pairs(set) } else { self.print_passages(set) }
    }

    fn print_pairs(&mut self, set: &Set<'_>) -> Result<()> {
        let report = |progress| self.spinner.report(1, progress);
        let mut pairs = pairs(set, self.arguments.query(), report)?.peekable();
        if pairs.peek().is_none() {
            notes::tell(
                "no pair shares a passage of that length; a lower --min-length may find some",
            );
        }
        pairs.take(self.arguments.top()).try_for_each(|pair| self.printer.print_pair(&pair))
    }

    fn print_passages(&mut self, set: &Set<'_>) -> Result<()> {
        let report = |progress| self.spinner.report(1, progress);
        let search = Search::new(set, self.arguments.query(), report)?;
        if search.longest() == 0 && set.count() > 2 && self.arguments.needs_all_by_default() {
            notes::tell(&format!(
                "no passage of that length is in all {} strings; to find what any two share, add \
                 --at-least 2 or --pairs",
                set.count()
            ));
        }
        match self.printer.style {
            Style::Length => {
                search.lengths().try_for_each(|length| self.printer.print_length(length))
            }
            _ => search.passages()?.try_for_each(|passage| self.printer.print(&passage)),
        }
    }
}
