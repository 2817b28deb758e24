//! A Bloom filter of grams: it never misses one that was added, and finds one that was not at most
//! about once in sixty times.
//!
//! A large filter does not fit the cache. So a gram's two bits share a word, and grams are hashed
//! a batch ahead, which lets the processor fetch many words at once.

use std::ops::{Range, RangeInclusive};

use super::hash::RollingHash;
use super::text::Symbol;

const GRAMS_PER_WORD: usize = 4;
const CACHED_WORDS: usize = 1 << 15;
const BATCH: usize = u64::BITS as usize;

pub(super) struct Filter<'a, S> {
    hasher: RollingHash<'a, S>,
    words: Vec<u64>,
    batch: [u64; BATCH],
}

impl<'a, S: Symbol> Filter<'a, S> {
    pub(super) fn new(symbols: &'a [S], gram: usize) -> Self {
        Self { hasher: RollingHash::new(symbols, gram), words: Vec::new(), batch: [0; BATCH] }
    }

    /// Empties the filter for `grams` additions and then `lookups` lookups, and changes the hash so
    /// that no mistake is made twice.
    pub(super) fn reset(&mut self, grams: usize, lookups: usize) {
        self.hasher.change_base();
        // Many lookups of few grams would find some by mistake, and a sieve would never run empty.
        let spare = (lookups / 8).min(CACHED_WORDS);
        self.words.clear();
        self.words.resize(grams.div_ceil(GRAMS_PER_WORD).max(spare), 0);
    }

    /// Adds the grams that begin at `starts`.
    pub(super) fn add(&mut self, starts: Range<usize>) {
        for first in starts.clone().step_by(BATCH) {
            let batch = &mut self.batch[..BATCH.min(starts.end - first)];
            self.hasher.fill(batch, first, 1);
            for &hash in &*batch {
                let word = word(hash, self.words.len());
                self.words[word] |= bits(hash);
            }
        }
    }

    /// Looks up every `stride`-th of `starts`, and visits each run of those whose grams were
    /// certainly not added.
    pub(super) fn for_each_gap(
        &mut self,
        starts: Range<usize>,
        stride: usize,
        mut visit: impl FnMut(RangeInclusive<usize>),
    ) {
        for first in starts.clone().step_by(BATCH * stride) {
            let batch = &mut self.batch[..BATCH.min((starts.end - first).div_ceil(stride))];
            self.hasher.fill(batch, first, stride);
            let is_missing = |hash| bits(hash) & !self.words[word(hash, self.words.len())] != 0;
            let mut missing =
                batch.iter().rfold(0_u64, |mask, &hash| mask << 1 | u64::from(is_missing(hash)));
            while missing != 0 {
                // Adding its lowest bit carries through the lowest run of ones.
                let carried = missing.wrapping_add(1 << missing.trailing_zeros());
                let position = |index: u32| first + index as usize * stride;
                visit(position(missing.trailing_zeros())..=position(carried.trailing_zeros() - 1));
                missing &= carried;
            }
        }
    }
}

/// The high bits of a hash choose the word, and the low ones the bits in it.
fn word(hash: u64, words: usize) -> usize {
    ((u128::from(hash) * words as u128) >> 64) as usize
}

fn bits(hash: u64) -> u64 {
    1 << (hash % 64) | 1 << ((hash >> 6) % 64)
}
