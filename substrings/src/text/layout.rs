//! Where each string lies in a text.

use std::ops::Range;

/// A range of a text's symbols.
pub(crate) type Span = Range<usize>;

#[derive(Default)]
pub(crate) struct Layout {
    /// Where each string's final break is.
    pub(crate) ends: Vec<u32>,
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

    /// The index of the shortest string.
    pub(crate) fn shortest(&self) -> usize {
        (0..self.count()).min_by_key(|&string| self.span(string).len()).unwrap_or(0)
    }

    /// The index of the string that holds `position`.
    pub(crate) fn owner(&self, position: usize) -> usize {
        self.ends.partition_point(|&end| (end as usize) < position)
    }
}
