//! What the maximal matches of a text with itself say about its strings.

use std::collections::BTreeSet;
use std::iter;

use memchr::memchr;

use super::query::Goal;
use crate::index::{MatchSearch, MaximalMatch};
use crate::memory::{OutOfMemory, room_for};
use crate::text::{Layout, Span, Symbol, Text};

const FREE: u8 = 0;
const EXCLUDED: u8 = 1;

pub(crate) struct Repeats {
    /// Each match is here from both sides, and each unbroken span matches itself. None involves
    /// the starter.
    pub(crate) matches: Vec<MaximalMatch>,
    /// A byte for each symbol, so that `memchr` can search them.
    exclusions: Vec<u8>,
}

impl Repeats {
    /// `None` if the search gives up. What the `goal` leaves out is already excluded.
    pub(crate) fn find<S: Symbol>(
        text: &Text<S>,
        search: MatchSearch,
        goal: Goal,
    ) -> Result<Option<Self>, OutOfMemory> {
        let Some(matches) = search.run(&text.symbols, &text.symbols)? else { return Ok(None) };
        // The exclusions, two lists of spans, and the sweep's entry for each string.
        room_for(text.symbols.len() + 64 * matches.len() + 16 * text.strings.count())?;
        let mut repeats = Self { matches, exclusions: vec![FREE; text.symbols.len()] };
        let strings = &text.strings;
        let too_common = goal.at_most.map(|most| repeats.shared_spans(strings, most));
        let mut left_out = too_common.unwrap_or_default();
        if goal.has_starter {
            let starter = strings.span(strings.count() - 1).start as u32;
            let given = repeats.matches.iter().filter(|one| one.target_start >= starter);
            left_out.extend(given.map(|one| one.in_query()));
            repeats.matches.retain(|one| one.query_start.max(one.target_start) < starter);
        }
        left_out.retain(|span| span.len() >= goal.min_length);
        left_out.into_iter().for_each(|span| repeats.exclude(span));
        Ok(Some(repeats))
    }

    /// The maximal spans that occur in at least `others` strings besides their own.
    ///
    /// The matches are swept by their start. The text from there occurs in another string as far as
    /// the farthest end of the matches with that string so far.
    pub(super) fn shared_spans(&self, strings: &Layout, others: usize) -> Vec<Span> {
        let mut ends = vec![0; strings.count()];
        let mut farthest = BTreeSet::new();
        let mut spans = Vec::<Span>::new();
        for one in &self.matches {
            let Span { start, end } = one.in_query();
            let other = strings.owner(one.target_start as usize);
            if end <= ends[other] || strings.span(other).contains(&start) {
                continue;
            }
            farthest.remove(&(ends[other], other));
            ends[other] = end;
            farthest.insert((end, other));
            if farthest.len() > others {
                farthest.pop_first();
            }
            let reached = spans.last().map_or(0, |span| span.end).max(start);
            let shared =
                farthest.first().filter(|&&(end, _)| farthest.len() == others && end > reached);
            spans.extend(shared.map(|&(end, _)| start..end));
        }
        spans
    }

    pub(super) fn exclude(&mut self, span: Span) {
        self.exclusions[span].fill(EXCLUDED);
    }

    pub(super) fn clear_exclusions(&mut self) {
        self.exclusions.fill(FREE);
    }

    /// The parts of `span` between its excluded symbols.
    pub(crate) fn free_parts(&self, mut span: Span) -> impl Iterator<Item = Span> {
        iter::from_fn(move || {
            let start = span.start + memchr(FREE, &self.exclusions[span.clone()])?;
            let length = memchr(EXCLUDED, &self.exclusions[start..span.end]);
            span.start = length.map_or(span.end, |length| start + length);
            Some(start..span.start)
        })
    }
}
