//! Reads the strings, searches them, and prints each result in the style that was asked for.

use std::fmt::Display;
use std::io::Write;

use anyhow::{Context, Result, anyhow, ensure};
use substrings::{
    File, MOST_PAIRED, Query, QueryError, Search, Set, pairs, parse, parse_fasta, parse_lines,
    try_solve,
};

use super::arguments::{Arguments, Strings, Style};
use super::console::{WRITING, tell};
use super::input::{Input, Reading};
use super::spinner::Spinner;
use super::{files, lists};

pub(crate) fn run(arguments: &Arguments, spinner: &Spinner, out: impl Write) -> Result<()> {
    let mut job = Job { arguments, spinner, out, gap: "" };
    let strings = arguments.strings();
    if let Strings::Files(content) = strings {
        job.refuse_too_many(arguments.files.iter())?;
        return files::with_set(arguments, content, |set| job.search(set));
    }
    let name = &format!("{:#}", arguments.file);
    let in_file = || name.clone();
    let content = &Input::new(Reading::AsText).read(&arguments.file).with_context(in_file)?;
    match strings {
        Strings::Records => {
            let mut unread = parse_fasta(content);
            let most = if arguments.pairs { MOST_PAIRED } else { usize::MAX };
            let records = lists::collect(unread.by_ref().take(most)).with_context(in_file)?;
            ensure!(unread.next().is_none(), QueryError::TooManyPairs);
            if arguments.shows_names() {
                lists::note_repeated_id([File { name, content: &records[..] }])?;
            }
            job.search(&Set::records(records))
        }
        // Millions of short lines are cheaper without their places.
        Strings::Lines
            if arguments.query() == Query::default() && arguments.style() == Style::Length =>
        {
            job.solve(&lists::collect(parse_lines(content)).with_context(in_file)?)
        }
        Strings::Lines => {
            job.refuse_too_many(parse_lines(content))?;
            job.search(&Set::lines(File { name, content }).with_context(in_file)?)
        }
        _ => parse(content).try_for_each(|set| job.solve(&set.with_context(in_file)?)),
    }
}

struct Job<'a, W> {
    arguments: &'a Arguments,
    spinner: &'a Spinner,
    out: W,
    /// What comes before the next explanation.
    gap: &'static str,
}

impl<W: Write> Job<'_, W> {
    /// For `--pairs`, this stops at the first string too many, and keeps none of them.
    fn refuse_too_many(&self, mut strings: impl Iterator) -> Result<()> {
        ensure!(
            !self.arguments.pairs || strings.nth(MOST_PAIRED).is_none(),
            QueryError::TooManyPairs
        );
        Ok(())
    }

    fn solve(&mut self, strings: &[&str]) -> Result<()> {
        let answer = try_solve(strings, |progress| self.spinner.report(progress))?;
        match self.arguments.style() {
            Style::Length => self.print(answer),
            Style::Json => self.print(answer.to_json()),
            Style::Explanation => self.print_explanation(&answer.explain()),
        }
    }

    fn search(&mut self, set: &Set<'_>) -> Result<()> {
        let printed =
            if self.arguments.pairs { self.print_pairs(set) } else { self.print_passages(set) };
        printed.map_err(|error| match error.downcast_ref() {
            Some(QueryError::Protein) => anyhow!("{error}; use --format fasta instead of --dna"),
            _ => error,
        })
    }

    fn print_pairs(&mut self, set: &Set<'_>) -> Result<()> {
        let report = |progress| self.spinner.report(progress);
        let mut pairs = pairs(set, self.arguments.query(), report)?.peekable();
        if pairs.peek().is_none() {
            self.spinner.clear();
            tell("no pair shares a passage of that length; a lower --min-length may find some");
        }
        pairs.take(self.arguments.top()).try_for_each(|pair| match self.arguments.style() {
            Style::Json => self.print(pair.to_json()),
            _ => self.print(pair),
        })
    }

    fn print_passages(&mut self, set: &Set<'_>) -> Result<()> {
        let report = |progress| self.spinner.report(progress);
        let search = Search::new(set, self.arguments.query(), report)?;
        if search.longest() == 0 && set.count() > 2 && self.arguments.needs_all_by_default() {
            self.spinner.clear();
            tell(&format!(
                "no passage of that length is in all {} strings; to find what any two share, add \
                 --at-least 2 or --pairs",
                set.count()
            ));
        }
        match self.arguments.style() {
            Style::Length => search.lengths().try_for_each(|length| self.print(length)),
            Style::Json => search.passages()?.try_for_each(|passage| self.print(passage.to_json())),
            Style::Explanation => search
                .passages()?
                .try_for_each(|passage| self.print_explanation(&passage.explain())),
        }
    }

    fn print(&mut self, line: impl Display) -> Result<()> {
        writeln!(self.out, "{line}").context(WRITING)
    }

    fn print_explanation(&mut self, lines: &str) -> Result<()> {
        write!(self.out, "{}{lines}", std::mem::replace(&mut self.gap, "\n")).context(WRITING)
    }
}
