//! Where each string lies in a text.

use std::ops::Range;

use super::strands::{Mirrored, Strand};

/// A range of a text's symbols.
pub(crate) type Span = Range<usize>;

/// Where one string has a substring. `start` counts from the start of that string, and not of the
/// whole text. In DNA it counts along the strand that was given, even if the other strand matches.
#[derive(Clone, Copy)]
pub(crate) struct Occurrence {
    pub(crate) string: usize,
    pub(crate) start: usize,
    pub(crate) length: usize,
    pub(crate) strand: Strand,
}

#[derive(Clone)]
pub(crate) struct Layout {
    /// The position of the break that follows each string. For `ab|cde|`, these are 2 and 6.
    pub(crate) ends: Vec<u32>,
    pub(crate) mirrored: Mirrored,
}

impl Layout {
    pub(crate) fn count(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn span(&self, string: usize) -> Span {
        let start = string.checked_sub(1).map_or(0, |before| self.ends[before] as usize + 1);
        start..self.ends[string] as usize
    }

    pub(crate) fn spans(&self) -> impl Iterator<Item = Span> + Clone {
        (0..self.count()).map(|string| self.span(string))
    }

    /// The span of the string as it was given, without the reverse complement that may follow it.
    pub(crate) fn forward(&self, string: usize) -> Span {
        let whole = self.span(string);
        if self.mirrored.includes(string) {
            whole.start..whole.start + whole.len() / 2
        } else {
            whole
        }
    }

    pub(crate) fn occurrence(&self, span: Span) -> Occurrence {
        let string = self.owner(span.start);
        let (start, strand) = match self.forward(string) {
            forward if span.start < forward.end => (span.start - forward.start, Strand::Plus),
            _ => (self.span(string).end - span.end, Strand::Minus),
        };
        Occurrence { string, start, length: span.len(), strand }
    }

    /// The index of the shortest string.
    pub(crate) fn shortest(&self) -> usize {
        (0..self.count()).min_by_key(|&string| self.span(string).len()).unwrap_or(0)
    }

    /// The index of the string that holds `position`.
    pub(crate) fn owner(&self, position: usize) -> usize {
        self.ends.partition_point(|&end| (end as usize) < position)
    }
}
