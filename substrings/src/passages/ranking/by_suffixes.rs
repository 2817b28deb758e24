//! Ranks the passages from one suffix array.
//!
//! The *reach* of a position is the length of the longest passage that could start there. The next
//! passage starts at the greatest reach. Then its near copies are excluded in every string, which
//! lowers the reaches in and before them. For passages of two strings:
//!
//! ```text
//! string 1   s t o n e , r e d       string 2   r e d s t o n e      string 3   t o n
//! reach      5 4 3 2 1 0 3 2 1                  3 2 1 5 4 3 2 1                 3 2 1
//! then       0 0 0 0 0 0 3 2 1                  3 2 1 0 0 0 0 0                 0 0 0
//! ```

use super::reaches::Reaches;
use super::{Ranking, over_half};
use crate::index::{Progress, Reporter};
use crate::memory::{OutOfMemory, Stage};
use crate::passages::query::Goal;
use crate::passages::runs::SortedSuffixes;
use crate::text::{Layout, Mirrored, Occurrence, Span, Symbol, Text};

pub(in crate::passages) struct BySuffixes {
    strings: Layout,
    suffixes: SortedSuffixes,
    /// The inverse suffix array.
    rank_of_position: Vec<i32>,
    reaches: Reaches,
    min_length: usize,
}

impl BySuffixes {
    /// To save memory, each step reuses an array that the step before has finished with.
    pub(in crate::passages) fn new<S: Symbol>(
        mut text: Text<S>,
        goal: Goal,
        queue_block: usize,
        report: Reporter<'_>,
    ) -> Result<Self, OutOfMemory> {
        Stage::Ranking { symbols: text.symbols.len() }.check_memory()?;
        report(Progress::SORTING);
        let (mut suffixes, mut by_position) = SortedSuffixes::new(&mut text);
        let Text { symbols, mut strings, .. } = text;

        report(Progress::MEASURING);
        let is_left_out = goal.leaves_out.then(|| suffixes.left_out(&strings, goal));
        if goal.has_starter {
            suffixes.truncate(strings.span(strings.count() - 1).start);
            strings.ends.pop();
            by_position.truncate(suffixes.suffix_array.len());
        }

        let by_rank = match goal.needed {
            ..2 => suffixes.reaches_alone(&symbols),
            needed => suffixes.reaches(&strings, needed),
        };
        drop(symbols);
        for (&start, &reach) in suffixes.suffix_array.iter().zip(&by_rank) {
            by_position[start as usize] = reach;
        }
        let mut rank_of_position = by_rank;
        for (rank, &start) in (0..).zip(&suffixes.suffix_array) {
            rank_of_position[start as usize] = rank;
        }
        // A passage never starts on the reverse complement, only on the strand that was given.
        for string in 0..strings.count() {
            by_position[strings.forward(string).end..strings.span(string).end].fill(0);
        }

        let mut reaches = Reaches::new(by_position, queue_block);
        if let Some(is_left_out) = is_left_out {
            reaches.exclude(
                (0..rank_of_position.len()).filter(|&start| is_left_out[start]),
                goal.min_length,
            );
        }
        Ok(Self { strings, suffixes, rank_of_position, reaches, min_length: goal.min_length })
    }

    /// The *seeds* are the ranks of the suffixes that start inside `passage`, at least `shortest`
    /// symbols before its end. They are returned in rising order.
    fn seeds(&self, passage: &Span, shortest: usize) -> Vec<i32> {
        let mut seeds = self.rank_of_position[passage.start..=passage.end - shortest].to_vec();
        seeds.sort_unstable();
        seeds
    }
}

impl Ranking for BySuffixes {
    fn strings(&self) -> &Layout {
        &self.strings
    }

    fn longest_left(&mut self) -> Option<Span> {
        Some(self.reaches.longest()).filter(|span| span.len() >= self.min_length)
    }

    fn near_copies(&self, passage: &Span, shortest: usize, visit: &mut dyn FnMut(Occurrence)) {
        self.suffixes.near_copies(self.seeds(passage, shortest), passage.end, shortest, |span| {
            visit(self.strings.occurrence(span));
        });
    }

    /// Every longer near copy is covered by near copies of the shortest length, so only those are
    /// looked up.
    fn exclude_near_copies(&mut self, passage: &Span) {
        let shortest = over_half(passage.len());
        let seeds = self.seeds(passage, shortest);
        let mut starts = self.suffixes.take_runs(&seeds, shortest, &self.strings);
        if self.strings.mirrored != Mirrored::None {
            for start in &mut starts {
                let copy = self.strings.occurrence(*start as usize..*start as usize + shortest);
                *start = (self.strings.span(copy.string).start + copy.start) as i32;
            }
        }
        starts.sort_unstable();
        self.reaches.exclude(starts.into_iter().map(|start| start as usize), shortest);
    }
}
