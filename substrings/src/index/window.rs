//! A sliding window over the ranks of a suffix array.
//!
//! The window is kept as short as it can be while it has suffixes of enough different strings. The
//! smallest LCP inside the window is then the length of a substring that all those strings hold.

use std::collections::VecDeque;

use crate::text::{Layout, Span};

/// Each string has about this many blocks, so most blocks lie inside one string.
const BLOCKS_PER_STRING: usize = 64;
const SHORTEST_BLOCK: usize = 64;

/// A range of ranks, and the strings that its suffixes belong to.
pub(crate) struct Window<'a> {
    owners: Owners<'a>,
    needed: usize,
    ranks: Span,
    /// The string of the first rank.
    oldest: usize,
    /// For each string, how many of its suffixes are in the window. All are 0 until the window has
    /// two ranks.
    counts: Vec<u32>,
    strings: usize,
    /// A monotonic queue: the LCPs that may still become the window's minimum, smallest first.
    minima: VecDeque<Link>,
}

/// The LCP of the suffix at `rank` and the suffix before.
struct Link {
    rank: u32,
    lcp: u32,
}

impl<'a> Window<'a> {
    /// A window that looks for `needed` strings, which is at least two.
    pub(crate) fn new(strings: &'a Layout, suffix_array: &'a [i32], needed: usize) -> Self {
        let owners = Owners::new(strings, suffix_array);
        let counts = vec![0; strings.count()];
        let minima = VecDeque::new();
        Self { owners, needed, ranks: 0..0, oldest: 0, counts, strings: 0, minima }
    }

    /// Forgets every rank so far.
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        if self.strings > 0 {
            self.ranks.clone().for_each(|rank| self.counts[self.owners.of(rank)] = 0);
            self.strings = 0;
            self.minima.clear();
        }
    }

    /// Adds the next `rank`, whose LCP is `lcp`. If the window then has enough strings, returns the
    /// length of their common prefix.
    #[inline(always)]
    pub(crate) fn extend(&mut self, rank: usize, lcp: u32) -> Option<u32> {
        if self.strings == 0 {
            (self.ranks.start, self.oldest) = (rank - 1, self.owners.of(rank - 1));
            (self.counts[self.oldest], self.strings) = (1, 1);
        }
        let newest = self.owners.of(rank);
        if self.strings == 1 && newest == self.oldest {
            self.ranks = rank..rank + 1;
            return None;
        }
        self.strings += usize::from(self.counts[newest] == 0);
        self.counts[newest] += 1;
        self.ranks.end = rank + 1;
        while self.minima.back().is_some_and(|link| link.lcp >= lcp) {
            self.minima.pop_back();
        }
        self.minima.push_back(Link { rank: rank as u32, lcp });

        while self.strings > self.needed || self.counts[self.oldest] > 1 {
            self.counts[self.oldest] -= 1;
            self.strings -= usize::from(self.counts[self.oldest] == 0);
            self.ranks.start += 1;
            self.oldest = self.owners.of(self.ranks.start);
            if self.minima[0].rank as usize == self.ranks.start {
                self.minima.pop_front();
            }
        }
        (self.strings == self.needed).then(|| self.minima[0].lcp)
    }
}

/// Tells which string the suffix at a rank belongs to. Its table is small enough for the cache.
pub(crate) struct Owners<'a> {
    suffix_array: &'a [i32],
    ends: &'a [u32],
    /// The string at the start of each block of 2^`shift` positions.
    by_block: Vec<u32>,
    shift: u32,
}

impl<'a> Owners<'a> {
    pub(crate) fn new(strings: &'a Layout, suffix_array: &'a [i32]) -> Self {
        let shift = (suffix_array.len() / (BLOCKS_PER_STRING * strings.count().max(1)))
            .max(SHORTEST_BLOCK)
            .ilog2();
        let by_block = (0..suffix_array.len())
            .step_by(1 << shift)
            .map(|at| strings.owner(at) as u32)
            .collect();
        Self { suffix_array, ends: &strings.ends, by_block, shift }
    }

    #[inline]
    pub(crate) fn of(&self, rank: usize) -> usize {
        let position = self.suffix_array[rank].cast_unsigned();
        let mut owner = self.by_block[position as usize >> self.shift] as usize;
        while self.ends[owner] < position {
            owner += 1;
        }
        owner
    }
}
