//! Ranks the passages from the maximal matches of the text with itself.
//!
//! A passage of length 100 and all its near copies lie in matches of at least 51 symbols. So the
//! matches of 51 and more give exactly the passages of 100 and more.
//!
//! If the query asks for the top 10, nobody knows yet how long the tenth passage is. So long
//! matches are tried first. If they give ten passages, the result is proved.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Ranking, over_half};
use crate::index::{MatchTuning, MaximalMatch};
use crate::memory::OutOfMemory;
use crate::passages::query::Goal;
use crate::passages::repeats::Repeats;
use crate::text::{Layout, Occurrence, Span, Strand, Symbol, Text};

pub(in crate::passages) struct ByMatches {
    strings: Layout,
    /// Its matches are sorted by [`length_class`], and then by their start.
    repeats: Repeats,
    /// A span here may hold symbols that were excluded since. It is cut when it comes to the top.
    queue: BinaryHeap<Candidate>,
    min_length: usize,
}

/// The queue gives the longest first. Of equal ones, the earliest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    length: usize,
    start: Reverse<usize>,
}

impl From<Span> for Candidate {
    fn from(span: Span) -> Self {
        Self { length: span.len(), start: Reverse(span.start) }
    }
}

impl ByMatches {
    /// `None` if the passages are too short for this method, or the text has too many repeats.
    pub(in crate::passages) fn new<S: Symbol>(
        text: &Text<S>,
        goal: Goal,
        tuning: &MatchTuning,
    ) -> Result<Option<Self>, OutOfMemory> {
        let certain = over_half(goal.min_length);
        let mut lengths = match goal.needs_every_length() {
            true => vec![certain],
            false => vec![tuning.first_try.max(certain), tuning.shortest_match.max(certain)],
        };
        lengths.retain(|&length| length >= tuning.shortest_match && goal.needed >= 2);
        lengths.dedup();
        for length in lengths {
            let search =
                goal.match_search(length, tuning.steps_for_passages * text.symbols.len(), tuning);
            let Some(mut repeats) = Repeats::find(text, search, goal)? else { break };
            let min_length = goal.min_length.max(2 * length - 2);
            let spans = repeats.shared_spans(&text.strings, goal.needed - 1).into_iter();
            let queue = spans.filter(|span| span.len() >= min_length).map(Into::into).collect();
            repeats.matches.sort_unstable_by_key(|one| (length_class(one), one.query_start));
            let mut ranking = Self { strings: text.strings.clone(), repeats, queue, min_length };
            if length == certain || ranking.has_passages(goal.top) {
                return Ok(Some(ranking));
            }
        }
        Ok(None)
    }

    /// Nothing may be excluded before this is called.
    fn has_passages(&mut self, count: usize) -> bool {
        let queue = self.queue.clone();
        let has_them = (0..count).all(|_| self.next_length().is_some());
        self.queue = queue;
        self.repeats.clear_exclusions();
        has_them
    }

    /// Where the matches have `shortest` symbols of `passage` or more.
    fn copies_of(&self, passage: &Span, shortest: usize) -> Vec<(Span, Strand)> {
        let mut copies = Vec::new();
        let matches = &self.repeats.matches;
        // Within a class no match is very long, so only those that start nearby can overlap.
        for class in shortest.ilog2()..=matches.last().map_or(0, length_class) {
            let from = |start: usize| {
                matches.partition_point(|one| {
                    (length_class(one), one.in_query().start) < (class, start)
                })
            };
            for one in &matches[from(passage.start.saturating_sub(2 << class))..from(passage.end)] {
                let span = one.in_query();
                let overlap = span.start.max(passage.start)..span.end.min(passage.end);
                if overlap.len() >= shortest {
                    copies.push((one.in_target(&overlap), one.strand));
                }
            }
        }
        copies
    }
}

fn length_class(one: &MaximalMatch) -> u32 {
    one.length.ilog2()
}

impl Ranking for ByMatches {
    fn strings(&self) -> &Layout {
        &self.strings
    }

    fn longest_left(&mut self) -> Option<Span> {
        loop {
            let Candidate { length, start: Reverse(start) } = *self.queue.peek()?;
            let mut parts = self.repeats.free_parts(start..start + length).peekable();
            if let Some(whole) = parts.next_if(|part| part.len() == length) {
                return Some(whole);
            }
            self.queue.pop();
            self.queue
                .extend(parts.filter(|part| part.len() >= self.min_length).map(Candidate::from));
        }
    }

    fn near_copies(&self, passage: &Span, shortest: usize, visit: &mut dyn FnMut(Occurrence)) {
        for (span, strand) in self.copies_of(passage, shortest) {
            visit(Occurrence { strand, ..self.strings.occurrence(span) });
        }
    }

    fn exclude_near_copies(&mut self, passage: &Span) {
        for (span, _) in self.copies_of(passage, over_half(passage.len())) {
            self.repeats.exclude(span);
        }
    }
}
