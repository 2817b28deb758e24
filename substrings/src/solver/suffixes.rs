//! A suffix array lists a text's suffixes in sorted order, where each has a *rank*. Suffixes that
//! start alike are then neighbours: a run of ranks shares a prefix as long as the least that any
//! two neighbours in it share.
//!
//! ```text
//! rank  suffix  string  shares with the one before
//!    0  abcd       1    0
//!    1  bcd        1    0  ┐ a window with both strings,
//!    2  bcy        2    2  ┘ so "bc" is common
//! ```
//!
//! So a window slides down the ranks, always as short as it can be while it holds enough strings.
//! Time and memory are linear, and hardly depend on what the text is.

use std::collections::VecDeque;

use super::text::{Piece, Sorted, Symbol, Text};

/// Lengths are fetched this many at a time, so that their cache misses overlap.
const BATCH: usize = 4096;

/// One string is remembered for each block of this many positions.
const BLOCK: usize = 64;

/// Sorts the suffixes, and cuts what they share at the first break and at `longest`.
pub(crate) fn sort<S: Symbol>(text: &mut Text<S>, longest: usize) -> Sorted {
    let (mut sorted, mut room) = (S::sort(&mut text.symbols), 0);
    for (shared, &symbol) in sorted.shared.iter_mut().zip(&text.symbols).rev() {
        room = if symbol == S::BREAK { 0 } else { room + 1 };
        *shared = room.min(*shared).min(longest as i32);
    }
    sorted
}

/// The longest stretch that is in every string, of two or more; of several, the first.
pub(super) fn longest_common<S: Symbol>(text: &mut Text<S>) -> Piece {
    let Sorted { starts, shared } = sort(text, text.string(text.shortest()).len());
    let shared_at = |start: &i32| shared[*start as usize] as u32;
    let lengths =
        starts.chunks(BATCH).flat_map(|batch| Vec::from_iter(batch.iter().map(shared_at)));

    let (mut best, mut best_since, mut has_best) = (0, 0, vec![false; starts.len()]);
    let mut window = Window::new(text, &starts, text.count());
    lengths.enumerate().for_each(|(rank, length)| {
        if length < best.max(1) {
            window.restart(rank);
        } else if let Some(common) = window.extend(rank, length)
            && common >= best
        {
            (best_since, best) = (if common > best { rank } else { best_since }, common);
            has_best[rank] = true;
        }
    });
    if best == 0 {
        return 0..0;
    }

    // Each best stretch has a run of ranks, one for each of its occurrences.
    let is_joined = |rank: &usize| starts.get(*rank).is_some_and(|start| shared_at(start) >= best);
    let (mut first, mut unseen) = (i32::MAX, best_since);
    while let Some(rank) = (unseen..starts.len()).find(|&rank| has_best[rank]) {
        let run_start = rank - (0..=rank).rev().take_while(is_joined).count();
        unseen = rank + (rank..).take_while(is_joined).count();
        first = starts[run_start..unseen].iter().copied().fold(first, i32::min);
    }
    first as usize..first as usize + best as usize
}

/// A run of ranks, and which strings its suffixes belong to.
pub(crate) struct Window<'a, S> {
    text: &'a Text<S>,
    starts: &'a [i32],
    /// The string at the start of each block.
    owners: Vec<u32>,
    needed: usize,
    ranks: Piece,
    /// For each string, its suffixes in the window; all 0 while the window has a single rank.
    counts: Vec<u32>,
    strings: usize,
    /// The lengths that could yet be the least, so they rise from front to back.
    minima: VecDeque<Link>,
}

/// What a suffix shares with the one before it.
struct Link {
    rank: u32,
    length: u32,
}

impl<'a, S: Symbol> Window<'a, S> {
    /// A window that looks for `needed` strings, which is at least two.
    pub(crate) fn new(text: &'a Text<S>, starts: &'a [i32], needed: usize) -> Self {
        let owners = (0..starts.len()).step_by(BLOCK).map(|at| text.owner(at) as u32).collect();
        let (counts, minima) = (vec![0; text.count()], VecDeque::new());
        Self { text, starts, owners, needed, ranks: 0..0, counts, strings: 0, minima }
    }

    /// Forgets every rank before `rank`.
    #[inline]
    pub(crate) fn restart(&mut self, rank: usize) {
        if self.strings > 0 {
            self.ranks.clone().for_each(|rank| *self.count(rank) = 0);
            self.strings = 0;
            self.minima.clear();
        }
        self.ranks = rank..rank;
    }

    /// Takes in the next `rank`, which shares `length` with the one before. If the window then has
    /// enough strings, returns the length that they share.
    #[inline]
    pub(crate) fn extend(&mut self, rank: usize, length: u32) -> Option<u32> {
        for new in self.ranks.end..=rank {
            *self.count(new) += 1;
            self.strings += usize::from(*self.count(new) == 1);
        }
        self.ranks.end = rank + 1;
        while self.minima.back().is_some_and(|link| link.length >= length) {
            self.minima.pop_back();
        }
        self.minima.push_back(Link { rank: rank as u32, length });

        while self.strings > self.needed || *self.count(self.ranks.start) > 1 {
            *self.count(self.ranks.start) -= 1;
            self.strings -= usize::from(*self.count(self.ranks.start) == 0);
            self.ranks.start += 1;
            if self.minima[0].rank as usize == self.ranks.start {
                self.minima.pop_front();
            }
        }
        (self.strings == self.needed).then(|| self.minima[0].length)
    }

    #[inline]
    fn count(&mut self, rank: usize) -> &mut u32 {
        let position = self.starts[rank] as usize;
        let mut owner = self.owners[position / BLOCK] as usize;
        while self.text.string(owner).end < position {
            owner += 1;
        }
        &mut self.counts[owner]
    }
}
