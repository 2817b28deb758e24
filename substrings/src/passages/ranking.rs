//! Finds the passages one after another, longest first.
//!
//! The next passage is the longest span that enough strings share and that holds no excluded
//! symbol. Then its near copies are excluded in every string. Of `stone,red`, `redstone` and `ton`,
//! the first passage of two strings is `stone`. `ton` is more than half of `stone`, so it is a near
//! copy, and is excluded too. The second passage is `red`.
//!
//! The starter's code, and whatever too many strings share, is excluded before the first passage.
//!
//! There are two methods, with the same result. `by_matches` is fast and small, but only for long
//! passages of a text with few repeats. `by_suffixes` takes any text.

mod by_matches;
mod by_suffixes;
mod reaches;

use std::cmp::Reverse;

use foldhash::HashMap;

pub(super) use self::by_matches::ByMatches;
pub(super) use self::by_suffixes::BySuffixes;
use crate::text::{Layout, Occurrence, Span};

/// The length of the shortest near copy of a passage.
fn over_half(length: usize) -> usize {
    length / 2 + 1
}

/// The occurrence of a passage, and the longest near copy in each string that has one.
pub(super) struct Copies {
    pub(super) own: Occurrence,
    pub(super) best: Vec<Occurrence>,
}

/// `Send` and `Sync` let a library's user hand a search to another thread.
pub(super) trait Ranking: Send + Sync {
    fn strings(&self) -> &Layout;

    /// The next passage, if there is one of the minimum length.
    fn longest_left(&mut self) -> Option<Span>;

    /// Visits at least the longest near copies in each string, of `shortest` symbols or more.
    fn near_copies(&self, passage: &Span, shortest: usize, visit: &mut dyn FnMut(Occurrence));

    fn exclude_near_copies(&mut self, passage: &Span);

    /// Like [`Ranking::next_copies`], but much cheaper.
    fn next_length(&mut self) -> Option<usize> {
        let passage = self.longest_left()?;
        self.exclude_near_copies(&passage);
        Some(passage.len())
    }

    /// Of equally long near copies in one string, the first is taken.
    fn next_copies(&mut self, min_length: usize) -> Option<Copies> {
        let passage = self.longest_left()?;
        let order = |copy: &Occurrence| (Reverse(copy.length), copy.start, copy.strand);
        let mut by_string = HashMap::default();
        self.near_copies(&passage, over_half(passage.len()).max(min_length), &mut |copy| {
            let best = by_string.entry(copy.string).or_insert(copy);
            *best = std::cmp::min_by_key(*best, copy, order);
        });
        self.exclude_near_copies(&passage);
        let own = self.strings().occurrence(passage);
        by_string.insert(own.string, own);
        let mut best = Vec::from_iter(by_string.into_values());
        best.sort_unstable_by_key(|copy| copy.string);
        Some(Copies { own, best })
    }
}
