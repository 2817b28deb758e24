//! The engine for a small set whose shortest string has at most 64 symbols.
//!
//! Each position of the text gets a bit mask. Bit i is set if the next few symbols also stand at
//! position i of the shortest string. If the shortest string is `abab`, then `ab` has bits 0 and 2.
//! A bit that is set somewhere in every string marks a common substring. To try a length one
//! greater takes one shift and one AND for each position, as in the bitap search.

use crate::text::{Span, Symbol, Text};

pub(crate) const BITS: usize = u64::BITS as usize;

/// The longest substring of all strings. Of equal ones, the first.
pub(crate) fn longest_common<S: Symbol>(text: &Text<S>) -> Span {
    let mut by_letter = vec![0_u64; text.letters + 1];
    for (place, &symbol) in text.shortest_string().iter().enumerate() {
        by_letter[symbol.number() as usize] |= u64::from(symbol != S::BREAK) << place;
    }
    let singles: Vec<_> =
        text.symbols.iter().map(|symbol| by_letter[symbol.number() as usize]).collect();

    let mut masks = vec![u64::MAX; singles.len()];
    let mut best = 0..0;
    for shift in 0..BITS.min(singles.len()) {
        for (mask, next) in masks.iter_mut().zip(&singles[shift..]) {
            *mask &= next >> shift;
        }
        let places_in = |string: Span| masks[string].iter().fold(0, |places, mask| places | mask);
        let common =
            text.strings.spans().fold(u64::MAX, |common, string| common & places_in(string));
        let Some(start) = masks.iter().position(|mask| mask & common != 0) else { break };
        best = start..start + shift + 1;
    }
    best
}
