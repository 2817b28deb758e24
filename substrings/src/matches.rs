//! Lists every maximal exact match of two genomes.

use std::fmt;

use crate::index::{MatchSearch, Progress, Tuning};
use crate::input::{Origin, Set};
use crate::memory::OutOfMemory;
use crate::passages::Query;
use crate::text::{Layout, Mirrored, Strand};

const MOST_MATCHES: usize = 10_000_000;
const MOST_STEPS: usize = 4_000_000_000;
const MORE_STEPS_PER_BASE: usize = 1000;

/// Two equal stretches of DNA that cannot be extended. It displays as a line of PAF.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Match<'a> {
    /// Where the query has it.
    pub query: Locus<'a>,
    /// Where the target has it.
    pub target: Locus<'a>,
    /// Whether the target has it as the query does, or as the reverse complement.
    pub strand: Strand,
    /// In bases.
    pub length: usize,
}

/// Where a [`Match`] starts.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Locus<'a> {
    /// The record's ID.
    pub record: &'a str,
    /// The number of bases in the record.
    pub record_length: usize,
    /// From 0, on the strand that was given.
    pub start: usize,
}

/// Why the matches cannot be listed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// Repeats can have quadratically many matches.
    #[error("there are too many repeats to list every match")]
    Repeats,
    /// The same search may succeed with more memory.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
}

/// The matches of `min_length` bases or more, on both strands, between two sets of
/// [records](Set::records). They are in the order of the query, and then of the target.
///
/// # Errors
///
/// If there are over 10 million, or they would take too long to find; or there is not enough memory.
pub fn matches<'a>(
    query: &'a Set<'a>,
    target: &'a Set<'a>,
    min_length: usize,
    mut report: impl FnMut(Progress),
) -> Result<impl Iterator<Item = Match<'a>>, MatchError> {
    query.memory.and(target.memory)?;
    report(Progress::MATCHING);
    let bases = Query::default().dna().alphabet(query, &[]);
    let query_text = query.encode::<u8>(&bases, Mirrored::None)?;
    let target_text = target.encode::<u8>(&bases, Mirrored::None)?;
    let search = MatchSearch {
        min_length: min_length.max(1),
        shortest_gram: Tuning::FASTEST.matches.shortest_gram,
        has_two_strands: true,
        most_steps: MOST_STEPS.saturating_add(MORE_STEPS_PER_BASE * (query.size() + target.size())),
        most_matches: MOST_MATCHES,
    };
    let found =
        search.run(&query_text.symbols, &target_text.symbols)?.ok_or(MatchError::Repeats)?;
    Ok(found.into_iter().map(move |one| Match {
        query: locus(query, &query_text.strings, one.query_start as usize),
        target: locus(target, &target_text.strings, one.target_start as usize),
        strand: one.strand,
        length: one.length as usize,
    }))
}

fn locus<'a>(set: &'a Set<'a>, records: &Layout, position: usize) -> Locus<'a> {
    let number = records.owner(position);
    let span = records.span(number);
    let record = if let Origin::Record(id) = &set.parts_of(number)[0].origin { id } else { "" };
    Locus { record, record_length: span.len(), start: position - span.start }
}

impl fmt::Display for Match<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { strand, length, .. } = self;
        let [query, target] =
            [&self.query, &self.target].map(|Locus { record, record_length, start }| {
                format!("{record}\t{record_length}\t{start}\t{}", start + length)
            });
        // The last field is the mapping quality, and 255 means that there is none.
        write!(f, "{query}\t{strand}\t{target}\t{length}\t{length}\t255")
    }
}
