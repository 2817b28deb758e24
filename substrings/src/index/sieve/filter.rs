//! A Bloom filter of k-grams. It finds every k-gram that was added. Of the k-grams that were not
//! added, it wrongly finds about one in sixty.
//!
//! A large filter does not fit the processor's cache. To wait less for memory, both bits of a
//! k-gram are in one word, and k-grams are hashed in batches, so that many words are fetched at
//! once.

use std::ops::RangeInclusive;

use super::mesh::Mesh;
use crate::index::bits::{Bits, GRAMS_PER_WORD};
use crate::index::hash::RollingHash;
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

    /// Refills the filter with the k-grams of `spans`, for lookups of the k-grams in `to_cut`. The
    /// hash function changes each time, so a false positive is not repeated.
    pub(crate) fn fill(&mut self, spans: &[Span], to_cut: &[Span]) {
        self.hasher.change_base();
        let grams = self.mesh.grams(spans);
        let lookups = self.mesh.lookups(to_cut);
        if grams > self.most_grams_per_lookup * lookups {
            return self.add_only_wanted(spans, to_cut);
        }
        // With many lookups, even a small false positive rate would keep some spans for ever. So
        // the filter also grows with the number of lookups.
        self.added.reset(
            grams.div_ceil(GRAMS_PER_WORD).max(CACHED_WORDS.min(lookups / LOOKUPS_PER_WORD)),
        );
        for span in spans {
            self.hasher.for_each_batch(span, 1, |_, batch| {
                batch.iter().for_each(|&hash| self.added.insert(hash));
            });
        }
    }

    /// Adds only the k-grams that will be looked up. A second Bloom filter, `wanted`, knows which
    /// those are. The two small filters fit the cache, where one filter of all k-grams would not.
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

    /// Looks up the k-grams of `span`, at the mesh's stride. For each run of missing k-grams,
    /// visits the range of their starts.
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
