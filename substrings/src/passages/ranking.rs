//! Finds the passages one after another, longest first, from one suffix array.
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
//!
//! The first passage is `stone`. `ton` is more than half of `stone`, so it is a near copy, and is
//! excluded too. The second passage is `red`.
//!
//! The starter's code, and whatever too many strings share, is excluded before the first passage.

mod reaches;

use std::cmp::Reverse;
use std::collections::VecDeque;

use foldhash::HashMap;

use self::reaches::Reaches;
use super::query::Goal;
use super::runs::SortedSuffixes;
use crate::index::{Origins, Progress, RankingTuning, Reporter};
use crate::memory::{OutOfMemory, Stage};
use crate::text::{Layout, Mirrored, Occurrence, Span, Strand, Symbol, Text};

/// The length of the shortest near copy of a passage.
pub(super) fn over_half(length: usize) -> usize {
    length / 2 + 1
}

/// The occurrence of a passage, and the longest near copy in each string that has one.
pub(super) struct Copies {
    pub(super) own: Occurrence,
    pub(super) best: Vec<Occurrence>,
}

pub(super) struct Ranking {
    strings: Layout,
    origins: Origins,
    suffixes: SortedSuffixes,
    /// The inverse suffix array.
    rank_of_position: Vec<i32>,
    reaches: Reaches,
    min_length: usize,
    /// Passages that were found before they were asked for.
    ahead: VecDeque<Copies>,
}

impl Ranking {
    /// To save memory, each step reuses an array that the step before has finished with.
    pub(super) fn new<S: Symbol>(
        mut text: Text<S>,
        origins: Origins,
        goal: Goal,
        tuning: &RankingTuning,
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

        let mut reaches = Reaches::new(by_position, tuning.block);
        if let Some(is_left_out) = is_left_out {
            reaches.exclude(
                (0..rank_of_position.len()).filter(|&start| is_left_out[start]),
                goal.min_length,
            );
        }
        Ok(Self {
            strings,
            origins,
            suffixes,
            rank_of_position,
            reaches,
            min_length: goal.min_length,
            ahead: VecDeque::new(),
        })
    }

    /// The length of the next passage, or 0 if there is none.
    pub(super) fn peek_length(&mut self) -> usize {
        match self.ahead.front() {
            Some(copies) => copies.own.length,
            None => self.longest_left().map_or(0, |passage| passage.len()),
        }
    }

    /// Like [`Ranking::next_copies`], but much cheaper.
    pub(super) fn next_length(&mut self) -> Option<usize> {
        self.ahead.pop_front().map(|copies| copies.own.length).or_else(|| {
            let passage = self.longest_left()?;
            self.exclude_near_copies(&passage);
            Some(passage.len())
        })
    }

    pub(super) fn next_copies(&mut self) -> Option<Copies> {
        self.ahead.pop_front().or_else(|| self.find_copies())
    }

    /// The length of the `count`-th of the passages to come, or 0 if there are fewer.
    pub(super) fn look_ahead(&mut self, count: usize) -> usize {
        while self.ahead.len() < count {
            let Some(copies) = self.find_copies() else { return 0 };
            self.ahead.push_back(copies);
        }
        self.ahead[count - 1].own.length
    }

    fn longest_left(&mut self) -> Option<Span> {
        Some(self.reaches.longest()).filter(|span| span.len() >= self.min_length)
    }

    fn find_copies(&mut self) -> Option<Copies> {
        let passage = self.longest_left()?;
        // Excluding may shrink the runs of this passage, so its copies are found first.
        let copies = self.copies(passage.clone());
        self.exclude_near_copies(&passage);
        Some(copies)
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

    /// The longest near copy of `passage` in each string. Of equal ones, the first.
    fn copies(&self, passage: Span) -> Copies {
        let shortest = over_half(passage.len()).max(self.min_length);
        let order =
            |copy: &Occurrence| (Reverse(copy.length), copy.start, copy.strand == Strand::Minus);
        let mut by_string = HashMap::default();
        self.suffixes.near_copies(self.seeds(&passage, shortest), passage.end, shortest, |span| {
            let copy = self.strings.occurrence(span);
            let best = by_string.entry(copy.string).or_insert(copy);
            *best = std::cmp::min_by_key(*best, copy, order);
        });
        let own = self.strings.occurrence(passage);
        by_string.insert(own.string, own);
        let mut best =
            Vec::from_iter(by_string.into_values().map(|copy| self.origins.restore(copy)));
        best.sort_unstable_by_key(|copy| copy.string);
        Copies { own: self.origins.restore(own), best }
    }

    /// The *seeds* are the ranks of the suffixes that start inside `passage`, at least `shortest`
    /// symbols before its end. They are returned in rising order.
    fn seeds(&self, passage: &Span, shortest: usize) -> Vec<i32> {
        let mut seeds = self.rank_of_position[passage.start..=passage.end - shortest].to_vec();
        seeds.sort_unstable();
        seeds
    }
}
