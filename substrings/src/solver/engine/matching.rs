//! The longest common substring, by way of an automaton of the shortest string.
//!
//! Each other string is run through it, which tells, for every state, the longest of the state's
//! substrings that the string contains. A state's substrings are suffixes of one another, so the
//! least of these lengths is common to all.
//!
//! Each string costs its own length and a pass over the states. The automaton is of the shortest,
//! so the total is linear however many strings there are.

use super::automaton::{Automaton, Match};
use crate::solver::progress::{Progress, Report};
use crate::text::{Span, Symbol, Text};

/// The longest stretch that is in every string; of several, the first.
pub(crate) fn longest_common<S: Symbol>(text: &Text<S>, report: Report<'_>) -> Span {
    let shortest = text.strings.shortest();
    let count = text.strings.count();
    report(Progress::at("indexing string", shortest, count));
    let automaton = Automaton::new(&text.symbols[text.strings.span(shortest)], text.letters);

    let mut common: Vec<u32> = automaton.lengths().collect();
    let mut matched = vec![0; common.len()];
    for (index, string) in text.strings.spans().enumerate().filter(|&(index, _)| index != shortest)
    {
        report(Progress::at("matching string", index, count));
        let mut current = Match::EMPTY;
        for &symbol in &text.symbols[string] {
            current = automaton.step(current, symbol);
            let longest = &mut matched[current.state as usize];
            *longest = current.length.max(*longest);
        }
        automaton.credit_suffixes(&mut matched);
        for (common, matched) in common.iter_mut().zip(&mut matched) {
            *common = std::mem::take(matched).min(*common);
        }
    }

    // Slide a window of the best length along the first string until it holds a common substring.
    let Some(best @ 1..) = common.iter().copied().max() else { return 0..0 };
    let mut window = Match::EMPTY;
    let last = text.symbols.iter().position(|&symbol| {
        window = automaton.shorten(automaton.step(window, symbol), best);
        window.length == best && common[window.state as usize] == best
    });
    last.map_or(0..0, |last| last + 1 - best as usize..last + 1)
}
