//! What `--matches` does: reads two FASTA files, and prints each of their matches as PAF.

use std::io::Write;

use anyhow::{Context, Result, anyhow, ensure};
use patharg::InputArg;
use substrings::{File, MatchError, QueryError, Set, matches, parse_fasta};

use super::arguments::Arguments;
use super::console::{WRITING, tell};
use super::input::{Input, Reading};
use super::lists;
use super::spinner::Spinner;

const DEFAULT_LENGTH: usize = 50;

pub(crate) fn run(arguments: &Arguments, spinner: &Spinner, mut out: impl Write) -> Result<()> {
    let (query_file, target_file) = (&arguments.matches[0], &arguments.matches[1]);
    ensure!(!(query_file.is_stdin() && target_file.is_stdin()), "cannot read standard input twice");
    let mut input = Input::new(Reading::AsText);
    let mut read = |file| genome(file, &mut input).with_context(|| format!("{file:#}"));
    let query = read(query_file)?;
    let target = (target_file != query_file).then(|| read(target_file)).transpose()?;

    let length = arguments.min_length.unwrap_or(DEFAULT_LENGTH);
    let found = matches(&query, target.as_ref().unwrap_or(&query), length, |at| spinner.report(at));
    let mut found = found.map(Iterator::peekable).map_err(|error| match error {
        MatchError::Repeats => {
            anyhow!("{error}; give a larger --min-length, or mask the repeats with N")
        }
        _ => error.into(),
    })?;
    spinner.clear();
    if found.peek().is_none() {
        tell(&format!("no match of {length} bases or more"));
    }
    found.try_for_each(|one| writeln!(out, "{one}")).context(WRITING)
}

fn genome(file: &InputArg, input: &mut Input) -> Result<Set<'static>> {
    let records = lists::collect(parse_fasta(&input.read(file)?))?;
    ensure!(records.iter().all(|record| !record.id.is_empty()), "a record has no ID after its `>`");
    lists::note_repeated_id([File { name: &format!("{file:#}"), content: &records[..] }])?;
    let set = Set::records(records);
    ensure!(!set.is_protein(), QueryError::Protein);
    Ok(set)
}
