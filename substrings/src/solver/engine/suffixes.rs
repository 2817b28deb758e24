//! The longest common substring, from a suffix array and its LCP array.
//!
//! A window slides down the ranks. Whenever the window has a suffix of every string, the smallest
//! LCP inside it is the length of a common substring. For `abcd` and `xbcy`:
//!
//! ```text
//! suffix  string  LCP
//! abcd       1      0
//! bcd        1      0  ┐ a window with both strings,
//! bcy        2      2  ┘ so "bc" is common
//! ```
//!
//! The best window gives the answer, in linear time.

use crate::index::{Sorted, Window, sort};
use crate::text::{Span, Symbol, Text};

/// LCPs are fetched in batches, so that the processor waits for many cache misses at once.
const BATCH: usize = 4096;

/// The longest substring of all strings, which must be two or more. Of equal ones, the first.
pub(crate) fn longest_common<S: Symbol>(text: &mut Text<S>) -> Span {
    let Sorted { suffix_array, lcp_by_position } = sort(text, text.shortest_string().len());
    let lcp_at = |start: &i32| lcp_by_position[*start as usize] as u32;
    let lcps =
        suffix_array.chunks(BATCH).flat_map(|batch| Vec::from_iter(batch.iter().map(lcp_at)));

    let mut best = 0;
    let mut best_since = 0;
    let mut has_best = vec![false; suffix_array.len()];
    let mut window = Window::new(&text.strings, &suffix_array, text.strings.count());
    lcps.enumerate().for_each(|(rank, lcp)| {
        if lcp < best.max(1) {
            window.clear();
        } else if let Some(common) = window.extend(rank, lcp)
            && common >= best
        {
            (best_since, best) = (if common > best { rank } else { best_since }, common);
            has_best[rank] = true;
        }
    });
    if best == 0 {
        return 0..0;
    }

    // Several substrings may have the best length. Each has a run of ranks, one rank for each
    // occurrence. Find the earliest position in any of those runs.
    let is_joined =
        |rank: &usize| suffix_array.get(*rank).is_some_and(|start| lcp_at(start) >= best);
    let mut first = i32::MAX;
    let mut unseen = best_since;
    while let Some(rank) = (unseen..suffix_array.len()).find(|&rank| has_best[rank]) {
        let run_start = rank - (0..=rank).rev().take_while(is_joined).count();
        unseen = rank + (rank..).take_while(is_joined).count();
        first = suffix_array[run_start..unseen].iter().copied().fold(first, i32::min);
    }
    first as usize..first as usize + best as usize
}
