//! The engine for a small set whose shortest string fits the bits of one word.
//!
//! Each position of the text gets a mask: the places in the shortest string where the next `length`
//! symbols also stand. A place that is in some mask of every string starts a common substring. One
//! more symbol is one shift and one AND, without a branch, where an automaton would guess wrong at
//! nearly every step.

use crate::text::{Span, Symbol, Text};

pub(crate) const BITS: usize = u64::BITS as usize;

/// The longest stretch that is in every string; of several, the first.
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
