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
//! So a `window` slides down the ranks, always as short as it can be while it holds enough strings.
//! Time and memory are linear, and hardly depend on what the text is.

use crate::index::{Window, sort};
use crate::text::{Sorted, Span, Symbol, Text};

/// Lengths are fetched this many at a time, so that their cache misses overlap.
const BATCH: usize = 4096;

/// The longest stretch that is in every string, of two or more; of several, the first.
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

    // Each best stretch has a run of ranks, one for each of its occurrences.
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
