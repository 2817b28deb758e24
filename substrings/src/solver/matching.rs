//! The longest substring common to every string's pieces.
//!
//! The string with the least left becomes an automaton. Each other string is run through it, which
//! tells, for every state, the longest of the state's substrings that the string contains. A
//! state's substrings are suffixes of one another, so the least of these lengths is common to all.
//!
//! Each string costs its own length and a pass over the states. The automaton is of the smallest,
//! so the total is linear however many strings there are.

use super::alphabet::{Symbol, Text};
use super::automaton::{Automaton, Match};
use super::pieces::{Piece, Survivors, size};
use super::transitions::{Dense, Sparse, Transitions};
use super::{Progress, Report};

/// Up to this many letters, a full table is also the smaller one.
const SMALL_ALPHABET: usize = 6;

/// Of equally long substrings, gives the first in the first string's pieces.
pub(super) fn longest_in<S: Symbol>(
    text: &Text<S>,
    survivors: &Survivors,
    largest_table: usize,
    report: Report<'_>,
) -> Piece {
    let most_states = 2 * size(&survivors.strings[survivors.smallest()]) + 1;
    let letters = text.alphabet_size;
    if letters <= SMALL_ALPHABET || letters * most_states <= largest_table {
        run(
            Automaton::new(Dense::new(letters, most_states), most_states),
            &text.symbols,
            survivors,
            report,
        )
    } else {
        run(Automaton::new(Sparse::default(), most_states), &text.symbols, survivors, report)
    }
}

fn run<S: Symbol>(
    mut automaton: Automaton<impl Transitions>,
    symbols: &[S],
    survivors: &Survivors,
    report: Report<'_>,
) -> Piece {
    let (smallest, count) = (survivors.smallest(), survivors.strings.len());
    let read = |piece: &Piece| symbols[piece.clone()].iter().map(|&symbol| symbol.into());
    report(Progress { activity: "indexing", index: smallest, count });
    for piece in &survivors.strings[smallest] {
        automaton.add(read(piece));
    }

    let mut common: Vec<u32> = automaton.lengths().collect();
    let mut matched = vec![0; common.len()];
    for (index, pieces) in
        survivors.strings.iter().enumerate().filter(|&(index, _)| index != smallest)
    {
        report(Progress { activity: "matching", index, count });
        for piece in pieces {
            let mut current = Match::EMPTY;
            for symbol in read(piece) {
                current = automaton.step(current, symbol);
                let longest = &mut matched[current.state as usize];
                *longest = current.length.max(*longest);
            }
        }
        automaton.credit_suffixes(&mut matched);
        for (common, matched) in common.iter_mut().zip(&mut matched) {
            *common = std::mem::take(matched).min(*common);
        }
    }

    // Slide a window of the best length along the first string until it holds a common substring.
    let best = common.iter().copied().max().unwrap_or(0);
    for piece in survivors.strings[0].iter().filter(|_| best > 0) {
        let mut window = Match::EMPTY;
        for (end, symbol) in (piece.start + 1..).zip(read(piece)) {
            window = automaton.shorten(automaton.step(window, symbol), best);
            if window.length == best && common[window.state as usize] == best {
                return end - best as usize..end;
            }
        }
    }
    0..0
}
