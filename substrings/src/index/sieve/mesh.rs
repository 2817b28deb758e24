//! How fine a sieve is, and where it cuts.

use std::ops::RangeInclusive;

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

/// Cuts spans at the grams that no answer contains, and keeps what is still long enough.
pub(super) struct Cutter {
    mesh: Mesh,
    /// What is not yet cut of the latest span.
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

    /// `gap` is the starts of such grams in a row. An answer may overlap one, but not contain it.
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
