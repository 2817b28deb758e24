//! The questions that are asked of a suffix array and its LCP array.
//!
//! A *run* for a length L is a range of ranks whose suffixes all start with the same L symbols. So
//! a run lists all the occurrences of one substring. Inside a run, every LCP is at least L.

use crate::index::{Owners, Window};
use crate::text::{Layout, Span, Symbol};

/// Both arrays are indexed by rank.
pub(super) struct SortedSuffixes {
    pub(super) suffix_array: Vec<i32>,
    /// The LCP of each suffix and the suffix before. It does not count past a break.
    pub(super) lcp: Vec<i32>,
}

impl SortedSuffixes {
    /// For each position, whether the `length` symbols from there occur in the `starter`, or in
    /// more than `at_most` strings.
    pub(super) fn left_out(
        &self,
        strings: &Layout,
        length: usize,
        starter: Option<usize>,
        at_most: usize,
    ) -> Vec<bool> {
        let owners = Owners::new(strings, &self.suffix_array);
        let mut is_left_out = vec![false; self.suffix_array.len()];
        let mut last_run = vec![usize::MAX; strings.count()];
        let mut next = 0;
        while next < self.suffix_array.len() {
            let run = self.run_around(next, length);
            next = run.end;
            if run.len() == 1 {
                continue;
            }
            let is_new =
                |&owner: &usize| std::mem::replace(&mut last_run[owner], run.start) != run.start;
            let mut holders = run.clone().map(|rank| owners.of(rank)).filter(is_new).enumerate();
            if holders.any(|(others, holder)| others == at_most || Some(holder) == starter) {
                self.suffix_array[run].iter().for_each(|&start| is_left_out[start as usize] = true);
            }
        }
        is_left_out
    }

    /// Drops the suffixes that start at `end` or later.
    pub(super) fn truncate(&mut self, end: usize) {
        let mut kept = 0;
        let mut least = i32::MAX;
        for rank in 0..self.suffix_array.len() {
            least = least.min(self.lcp[rank]);
            if (self.suffix_array[rank] as usize) < end {
                self.suffix_array[kept] = self.suffix_array[rank];
                self.lcp[kept] = std::mem::replace(&mut least, i32::MAX);
                kept += 1;
            }
        }
        self.suffix_array.truncate(kept);
        self.lcp.truncate(kept);
    }

    /// For each rank, the length of the longest prefix of its suffix that occurs in `needed`
    /// strings. `needed` must be at least 2.
    ///
    /// The sliding window gives a length for the last rank in the window. That length also holds
    /// for the neighbouring ranks, as far as their LCP allows. One pass forwards and one pass
    /// backwards carry the lengths to those neighbours.
    pub(super) fn reaches(&self, strings: &Layout, needed: usize) -> Vec<i32> {
        let mut window = Window::new(strings, &self.suffix_array, needed);
        let mut carried = 0;
        let forwards = self.lcp.iter().enumerate().map(|(rank, &lcp)| {
            if lcp == 0 {
                window.clear();
            }
            let own = if lcp == 0 { None } else { window.extend(rank, lcp as u32) };
            carried = lcp.min(carried).max(own.unwrap_or(0) as i32);
            carried
        });
        let mut reaches = Vec::from_iter(forwards);
        carried = 0;
        for (&lcp, reach) in self.lcp.iter().zip(&mut reaches).rev() {
            *reach = carried.max(*reach);
            carried = lcp.min(*reach);
        }
        reaches
    }

    /// Like [`SortedSuffixes::reaches`], for a set of one string. Each suffix reaches to its next
    /// break.
    pub(super) fn reaches_alone<S: Symbol>(&self, symbols: &[S]) -> Vec<i32> {
        let is_break = |&position: &i32| symbols[position as usize] == S::BREAK;
        let breaks = Vec::from_iter((0..symbols.len() as i32).filter(is_break));
        let next_break = |start| breaks[breaks.partition_point(|&position| position < start)];
        self.suffix_array.iter().map(|&start| next_break(start) - start).collect()
    }

    /// The positions of all suffixes in the runs, for `length`, around the `seeds`.
    pub(super) fn sharing(&self, seeds: &[i32], length: usize) -> Vec<i32> {
        let runs = || {
            let mut covered = 0;
            seeds.iter().filter_map(move |&seed| {
                let run =
                    (seed as usize >= covered).then(|| self.run_around(seed as usize, length))?;
                covered = run.end;
                Some(run)
            })
        };
        let mut starts = Vec::with_capacity(runs().map(|run| run.len()).sum());
        runs().for_each(|run| starts.extend(&self.suffix_array[run]));
        starts
    }

    /// Visits the near copies, of `shortest` symbols or more, of the passage that ends at `end`.
    /// The longest near copy at each position is visited, and perhaps a shorter one too.
    pub(super) fn near_copies(
        &self,
        mut seeds: Vec<i32>,
        end: usize,
        shortest: usize,
        mut visit: impl FnMut(Span),
    ) {
        let rest_of_passage = |rank: i32| end - self.suffix_array[rank as usize] as usize;
        // Walk down the ranks from each seed, and then up. The match shrinks to each LCP on the
        // way.
        for step in [1, -1] {
            let mut ahead = seeds.iter().copied().peekable();
            while let Some(mut rank) = ahead.next() {
                let mut length = rest_of_passage(rank);
                while length >= shortest {
                    let start = self.suffix_array[rank as usize] as usize;
                    visit(start..start + length);
                    let lcp = self.lcp.get(rank.max(rank + step) as usize);
                    length = length.min(lcp.map_or(0, |&lcp| lcp as usize));
                    rank += step;
                    length = length.max(ahead.next_if_eq(&rank).map_or(0, rest_of_passage));
                }
            }
            seeds.reverse();
        }
    }

    /// The run, for `length`, that contains `rank`. `length` must be at least 1.
    fn run_around(&self, rank: usize, length: usize) -> Span {
        let is_joined = |lcp: &&i32| **lcp as usize >= length;
        let before = self.lcp[..=rank].iter().rev().take_while(is_joined).count();
        rank - before..rank + 1 + self.lcp[rank + 1..].iter().take_while(is_joined).count()
    }
}
