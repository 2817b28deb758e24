//! How fine a sieve is, and where it cuts.

use std::ops::RangeInclusive;

use super::survivors::size;
use crate::text::Span;

/// How fine a sieve is: it looks up the k-grams with k = `gram`, at every `stride`-th position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mesh {
    pub(crate) gram: usize,
    pub(crate) stride: usize,
}

impl Mesh {
    /// The length of the shortest span that is kept. Any substring of this length contains a k-gram
    /// that is looked up.
    pub(crate) fn shortest_kept(self) -> usize {
        self.gram + self.stride - 1
    }

    pub(crate) fn grams(self, spans: &[Span]) -> usize {
        size(spans) - spans.len() * (self.gram - 1)
    }

    /// About how many of the k-grams are looked up.
    pub(crate) fn lookups(self, spans: &[Span]) -> usize {
        self.grams(spans) / self.stride
    }
}

/// Cuts spans at the k-grams that no answer contains, and keeps what is still long enough.
pub(super) struct Cutter {
    mesh: Mesh,
    /// The part of the current span after its last cut.
    rest: Span,
    kept: Vec<Span>,
}

impl Cutter {
    pub(super) fn new(mesh: Mesh) -> Self {
        Self { mesh, rest: 0..0, kept: Vec::new() }
    }

    pub(super) fn start(&mut self, span: &Span) {
        self.keep(self.rest.clone());
        self.rest = span.clone();
    }

    /// `missing` has the starts of some consecutive missing k-grams. An answer may overlap such a
    /// k-gram, but cannot contain the whole of it.
    #[inline]
    pub(super) fn cut(&mut self, missing: RangeInclusive<usize>) {
        self.keep(self.rest.start..missing.start() + self.mesh.gram - 1);
        self.rest.start = missing.end() + 1;
    }

    pub(super) fn finish(mut self) -> Vec<Span> {
        self.keep(self.rest.clone());
        self.kept
    }

    #[inline]
    fn keep(&mut self, span: Span) {
        if span.len() >= self.mesh.shortest_kept() {
            self.kept.push(span);
        }
    }
}
