//! A Bloom filter of grams: it never misses one that was added, and finds one that was not at most
//! about once in sixty times.
//!
//! A large filter does not fit the cache. So a gram's two bits share a word, and grams are hashed
//! a batch ahead, which lets the processor fetch many words at once.

use std::ops::RangeInclusive;

use super::bits::{Bits, GRAMS_PER_WORD};
use super::hash::RollingHash;
use super::mesh::Mesh;
use crate::text::{Span, Symbol};

const LOOKUPS_PER_WORD: usize = 8;
const CACHED_WORDS: usize = 1 << 15;
const MISTAKES_ONE_IN: usize = 60;

pub(crate) struct Filter<'a, S> {
    hasher: RollingHash<'a, S>,
    mesh: Mesh,
    most_grams_per_lookup: usize,
    added: Bits,
}

impl<'a, S: Symbol> Filter<'a, S> {
    pub(crate) fn new(symbols: &'a [S], mesh: Mesh, most_grams_per_lookup: usize) -> Self {
        Self {
            hasher: RollingHash::new(symbols, mesh.gram),
            mesh,
            most_grams_per_lookup,
            added: Bits::default(),
        }
    }

    /// Makes this the filter of the grams of `spans`, for lookups in `to_cut`. The hash changes, so
    /// that no mistake is made twice.
    pub(crate) fn fill(&mut self, spans: &[Span], to_cut: &[Span]) {
        self.hasher.change_base();
        let grams = self.mesh.grams(spans);
        let lookups = self.mesh.lookups(to_cut);
        if grams > self.most_grams_per_lookup * lookups {
            return self.add_only_wanted(spans, to_cut);
        }
        // Many lookups of few grams would find some by mistake, and a sieve would never run empty.
        self.added.reset(
            grams.div_ceil(GRAMS_PER_WORD).max(CACHED_WORDS.min(lookups / LOOKUPS_PER_WORD)),
        );
        for span in spans {
            self.hasher.for_each_batch(span, 1, |_, batch| {
                batch.iter().for_each(|&hash| self.added.insert(hash));
            });
        }
    }

    /// A gram that will not be looked up need not be added. A first filter, of those that will be,
    /// never misses one; and both filters together are small enough for the cache.
    fn add_only_wanted(&mut self, spans: &[Span], to_cut: &[Span]) {
        // The two filters use different bits of a hash, or they would make the same mistakes.
        let mut wanted = Bits::default();
        let other_bits = |hash: u64| hash.rotate_left(32);
        let grams = self.mesh.grams(spans);
        let lookups = self.mesh.lookups(to_cut);
        wanted.reset(2 * lookups / GRAMS_PER_WORD);
        self.added.reset((lookups + grams / MISTAKES_ONE_IN) / GRAMS_PER_WORD);
        for span in to_cut {
            self.hasher.for_each_batch(span, self.mesh.stride, |_, batch| {
                batch.iter().for_each(|&hash| wanted.insert(other_bits(hash)));
            });
        }
        for span in spans {
            self.hasher.for_each_batch(span, 1, |_, batch| {
                for &hash in batch.iter().filter(|&&hash| wanted.contains(other_bits(hash))) {
                    self.added.insert(hash);
                }
            });
        }
    }

    /// Looks up the grams of `span` at the mesh's stride, and visits the starts of each run of
    /// those that were certainly not added.
    pub(crate) fn for_each_missing_run(
        &mut self,
        span: &Span,
        mut visit: impl FnMut(RangeInclusive<usize>),
    ) {
        let stride = self.mesh.stride;
        self.hasher.for_each_batch(span, stride, |first, batch| {
            let is_missing = |&hash| u64::from(!self.added.contains(hash));
            let mut missing = batch.iter().map(is_missing).rfold(0, |mask, bit| mask << 1 | bit);
            while missing != 0 {
                // Adding its lowest bit carries through the lowest run of ones.
                let carried = missing.wrapping_add(1 << missing.trailing_zeros());
                let position = |index: u32| first + index as usize * stride;
                visit(position(missing.trailing_zeros())..=position(carried.trailing_zeros() - 1));
                missing &= carried;
            }
        });
    }
}
