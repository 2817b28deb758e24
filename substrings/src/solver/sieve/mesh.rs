//! How fine a sieve is.

use super::survivors::size;
use crate::text::Span;

/// Looks up grams of length `gram`, at every `stride`-th position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mesh {
    pub(crate) gram: usize,
    pub(crate) stride: usize,
}

impl Mesh {
    /// The shortest span that is kept: anything this long contains a gram that is looked up.
    pub(crate) fn shortest_kept(self) -> usize {
        self.gram + self.stride - 1
    }

    pub(crate) fn grams(self, spans: &[Span]) -> usize {
        size(spans) - spans.len() * (self.gram - 1)
    }

    /// About how many of the grams are looked up.
    pub(crate) fn lookups(self, spans: &[Span]) -> usize {
        self.grams(spans) / self.stride
    }
}
