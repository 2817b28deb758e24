//! Sorts the suffixes of a text.

use crate::text::{Sorted, Symbol, Text};

/// Two numbers and a flag; and for each string, what a window counts.
pub(crate) const BYTES_PER_SYMBOL: usize = 9;
pub(crate) const BYTES_PER_STRING: usize = 32;

/// Sorts the suffixes, and cuts what they share at the first break and at `longest`.
pub(crate) fn sort<S: Symbol>(text: &mut Text<S>, longest: usize) -> Sorted {
    let mut sorted = S::sort(&mut text.symbols);
    let mut room = 0;
    for (lcp, &symbol) in sorted.lcp_by_position.iter_mut().zip(&text.symbols).rev() {
        room = if symbol == S::BREAK { 0 } else { room + 1 };
        *lcp = room.min(*lcp).min(longest as i32);
    }
    sorted
}
