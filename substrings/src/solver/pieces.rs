//! The parts of each string that are still in the running.

use std::ops::Range;

use super::alphabet::Text;

/// A range of a [`Text`]'s symbols.
pub(super) type Piece = Range<usize>;

/// Pieces that hold, whole, every occurrence of every common substring of at least some length.
pub(super) struct Survivors {
    /// Each string's pieces, in order. Neighbours may overlap.
    pub(super) strings: Vec<Vec<Piece>>,
    /// Shorter common substrings may have been lost.
    pub(super) complete_from: usize,
}

impl Survivors {
    pub(super) fn everything<S>(text: &Text<S>) -> Self {
        Self {
            strings: text.strings.iter().map(|string| vec![string.clone()]).collect(),
            complete_from: 0,
        }
    }

    /// The index of the string with the least left.
    pub(super) fn smallest(&self) -> usize {
        (0..self.strings.len()).min_by_key(|&index| size(&self.strings[index])).unwrap_or(0)
    }

    /// No common substring that survived is longer than this.
    pub(super) fn longest_possible(&self) -> usize {
        let longest = |pieces: &Vec<Piece>| pieces.iter().map(Piece::len).max().unwrap_or(0);
        self.strings.iter().map(longest).min().unwrap_or(0)
    }

    /// The least of `lengths` whose pieces, and longer ones, fit in `budget` symbols.
    pub(super) fn affordable_length(&self, lengths: Range<usize>, budget: usize) -> Option<usize> {
        let cost = |least| {
            self.strings
                .iter()
                .flatten()
                .map(Piece::len)
                .filter(|&length| length >= least)
                .sum::<usize>()
        };
        let Range { mut start, mut end } = lengths;
        while start < end {
            let middle = start.midpoint(end);
            if cost(middle) <= budget {
                end = middle;
            } else {
                start = middle + 1;
            }
        }
        lengths.contains(&start).then_some(start)
    }

    /// Without the pieces shorter than `length`, and with overlapping ones joined.
    pub(super) fn at_least(&self, length: usize) -> Self {
        let join = |pieces: &Vec<Piece>| {
            let mut joined: Vec<Piece> = Vec::new();
            for piece in pieces.iter().filter(|piece| piece.len() >= length) {
                match joined.last_mut() {
                    Some(last) if piece.start < last.end => last.end = piece.end,
                    _ => joined.push(piece.clone()),
                }
            }
            joined
        };
        Self {
            strings: self.strings.iter().map(join).collect(),
            complete_from: self.complete_from.max(length),
        }
    }
}

pub(super) fn size(pieces: &[Piece]) -> usize {
    pieces.iter().map(Piece::len).sum()
}
