//! The parts of each string that are still in the running.

use std::ops::Range;

use crate::text::{Piece, Symbol, Text};

/// A run of breaks, such as a genome's gap, is dropped at once if it covers a block this long.
const BLOCK: usize = 64;

/// Pieces that hold, whole, every occurrence of every common substring of at least some length.
pub(crate) struct Survivors {
    /// Each string's pieces, in order. Neighbours may overlap.
    pub(crate) strings: Vec<Vec<Piece>>,
    /// Shorter common substrings may have been lost.
    pub(crate) complete_from: usize,
}

impl Survivors {
    /// All of `text` but its long runs of breaks, which a sieve would take for matches.
    pub(crate) fn everything<S: Symbol>(text: &Text<S>) -> Self {
        let without_gaps = |string: Piece| {
            let (mut pieces, mut start) = (Vec::new(), string.start);
            for (index, block) in text.symbols[string.clone()].chunks_exact(BLOCK).enumerate() {
                if block.iter().all(|&symbol| symbol == S::BREAK) {
                    let gap = string.start + index * BLOCK;
                    pieces.extend((start < gap).then_some(start..gap));
                    start = gap + BLOCK;
                }
            }
            pieces.push(start..string.end);
            pieces
        };
        Self { strings: text.strings().map(without_gaps).collect(), complete_from: 0 }
    }

    pub(crate) fn pieces(&self, string: usize) -> impl Iterator<Item = &Piece> {
        self.strings[string].iter()
    }

    pub(crate) fn size(&self) -> usize {
        self.strings.iter().map(|pieces| size(pieces)).sum()
    }

    /// A text of just the pieces, with a break after each.
    pub(crate) fn extract<S: Symbol>(&self, text: &Text<S>) -> Text<S> {
        let mut extract = Text::new(text.letters, self.size());
        for pieces in &self.strings {
            for piece in pieces {
                extract.symbols.extend_from_slice(&text.symbols[piece.clone()]);
                extract.symbols.push(S::BREAK);
            }
            extract.end_string();
        }
        extract
    }

    /// Where a stretch of the extract's first string came from.
    pub(crate) fn restore(&self, found: Piece) -> Piece {
        let mut offset = found.start;
        for piece in self.pieces(0) {
            if offset < piece.len() {
                return piece.start + offset..piece.start + offset + found.len();
            }
            offset -= piece.len() + 1;
        }
        0..0
    }

    /// The index of the string with the least left.
    pub(crate) fn smallest(&self) -> usize {
        (0..self.strings.len()).min_by_key(|&index| size(&self.strings[index])).unwrap_or(0)
    }

    /// No common substring that survived is longer than this.
    pub(crate) fn longest_possible(&self) -> usize {
        let longest = |pieces: &Vec<Piece>| pieces.iter().map(Piece::len).max().unwrap_or(0);
        self.strings.iter().map(longest).min().unwrap_or(0)
    }

    /// The least of `lengths` whose pieces, and longer ones, fit in `budget` symbols.
    pub(crate) fn affordable_length(&self, lengths: Range<usize>, budget: usize) -> Option<usize> {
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
    pub(crate) fn at_least(&self, length: usize) -> Self {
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

pub(crate) fn size(pieces: &[Piece]) -> usize {
    pieces.iter().map(Piece::len).sum()
}
