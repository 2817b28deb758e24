//! The questions that are asked of a suffix array and its LCP array.
//!
//! A *run* for a length L is a range of ranks whose suffixes all start with the same L symbols. So
//! a run lists all the occurrences of one substring. Inside a run, every LCP is at least L.

use std::iter;

use super::query::Goal;
use crate::index::{Owners, Sorted, Window, sort};
use crate::text::{Layout, Span, Symbol, Text};

/// A run is shrunk if it has more suffixes than this for each string.
const LONG_RUN: usize = 4;

/// Both arrays are indexed by rank.
pub(crate) struct SortedSuffixes {
    /// A negative entry is an end of a gap that [`SortedSuffixes::shrink`] has left.
    pub(crate) suffix_array: Vec<i32>,
    /// The LCP of each suffix and the suffix before. It does not count past a break.
    pub(super) lcp: Vec<i32>,
}

impl SortedSuffixes {
    /// Also returns a spare array as long as the text, which the caller can reuse.
    pub(crate) fn new<S: Symbol>(text: &mut Text<S>) -> (Self, Vec<i32>) {
        let Sorted { suffix_array, lcp_by_position } = sort(text, text.symbols.len());
        let lcp = suffix_array.iter().map(|&start| lcp_by_position[start as usize]).collect();
        (Self { suffix_array, lcp }, lcp_by_position)
    }

    /// Every run for `length` that has two suffixes or more.
    pub(crate) fn runs(&self, length: usize) -> impl Iterator<Item = Span> {
        let run_from = move |rank: usize| {
            let offset = self.lcp[rank..].iter().position(|&lcp| lcp as usize >= length)?;
            Some(self.run_around(rank + offset, length))
        };
        iter::successors(run_from(0), move |run| run_from(run.end))
    }

    /// For each position, whether the `goal.min_length` symbols from there occur in the starter, or
    /// in more than `goal.at_most` strings.
    pub(crate) fn left_out(&self, strings: &Layout, goal: Goal) -> Vec<bool> {
        let mut is_left_out = vec![false; self.suffix_array.len()];
        let starter = goal.has_starter.then(|| strings.count() - 1);
        let owners = Owners::new(strings, &self.suffix_array);
        let mut last_run = vec![usize::MAX; strings.count()];
        for run in self.runs(goal.min_length) {
            let is_new =
                |&owner: &usize| std::mem::replace(&mut last_run[owner], run.start) != run.start;
            let mut holders = run.clone().map(|rank| owners.of(rank)).filter(is_new).enumerate();
            if holders
                .any(|(others, holder)| Some(others) == goal.at_most || Some(holder) == starter)
            {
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

    /// The positions of the suffixes in the runs, for `length`, around the `seeds`. The caller must
    /// exclude them, and no later call may have a greater `length`.
    pub(super) fn take_runs(&mut self, seeds: &[i32], length: usize, strings: &Layout) -> Vec<i32> {
        let mut end = 0;
        let mut most = 0;
        for seed in seeds.iter().map(|&seed| seed as usize) {
            if seed >= end {
                let run = self.run_around(seed, length);
                most += run.len();
                end = run.end;
            }
        }
        // Counting first keeps the vector from growing to twice the memory that it needs.
        let mut positions = Vec::with_capacity(most);
        let mut seeds = seeds.iter().map(|&seed| seed as usize);
        end = 0;
        while let Some(seed) = seeds.find(|&seed| seed >= end) {
            let run = self.run_around(seed, length);
            end = run.end;
            let before = positions.len();
            positions.extend(self.positions(&run));
            if positions.len() - before > LONG_RUN * strings.count() {
                self.shrink(run, &positions[before..], strings);
            }
        }
        positions
    }

    /// Keeps only the first and the last of the `positions` of each string, at the start of `run`.
    /// The rest of the run becomes a gap, which later searches jump over.
    ///
    /// Without this, each of many passages that end in zeros would visit a million suffixes of a
    /// file's zero padding. It is exact because the run is excluded: no later passage starts in it,
    /// so all its suffixes match a later passage equally far. Of equal near copies only the first
    /// is reported, and on the reverse strand that is the last position.
    fn shrink(&mut self, run: Span, positions: &[i32], strings: &Layout) {
        let mut extremes = vec![None; strings.count()];
        for &position in positions {
            let [first, last] =
                extremes[strings.owner(position as usize)].get_or_insert([position; 2]);
            (*first, *last) = (position.min(*first), position.max(*last));
        }
        let kept = Vec::from_iter(extremes.into_iter().flatten().flatten());
        let gap = run.start + kept.len()..run.end;
        self.suffix_array[run.start..gap.start].copy_from_slice(&kept);
        self.suffix_array[gap.start] = -(gap.len() as i32);
        self.suffix_array[gap.end - 1] = -(gap.len() as i32);
    }

    /// The positions of the suffixes in `run`, without its gaps.
    fn positions(&self, run: &Span) -> impl Iterator<Item = i32> {
        let next = |&rank: &usize| Some(rank + self.width(rank)).filter(|&next| next < run.end);
        let entries = iter::successors(Some(run.start), next).map(|rank| self.suffix_array[rank]);
        entries.filter(|&position| position >= 0)
    }

    /// How many ranks the entry at `rank` takes: 1, or the length of the gap that starts or ends
    /// there.
    fn width(&self, rank: usize) -> usize {
        self.suffix_array[rank].min(-1).unsigned_abs() as usize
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
                    match usize::try_from(self.suffix_array[rank as usize]) {
                        Ok(start) => visit(start..start + length),
                        Err(_) => rank += step * (self.width(rank as usize) as i32 - 1),
                    }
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
        let mut run = rank..rank + 1;
        while self.lcp[run.start] as usize >= length {
            run.start -= self.width(run.start - 1);
        }
        while self.lcp.get(run.end).is_some_and(|&lcp| lcp as usize >= length) {
            run.end += self.width(run.end);
        }
        run
    }
}
