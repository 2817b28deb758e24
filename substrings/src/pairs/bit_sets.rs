//! Many sets of small numbers, each stored as the words of a bit set that are not zero.
//!
//! A set of 2 numbers below 2,000 takes at most 2 words, and a set of all 2,000 takes 63.

use std::iter;

const BITS: usize = u32::BITS as usize;

pub(super) struct BitSets {
    words: Vec<Word>,
    /// Set `i` has the words from `bounds[i]` up to `bounds[i + 1]`.
    bounds: Vec<u32>,
    /// A whole bit set, in which each new set is collected. It is all zeros between calls.
    scratch: Vec<u32>,
}

struct Word {
    index: u32,
    bits: u32,
}

impl BitSets {
    /// Starts with the empty set, at index 0. Numbers must be below `limit`, and there is room for
    /// `total` numbers in sets of two or more.
    pub(super) fn new(limit: usize, total: usize) -> Self {
        let mut bounds = Vec::with_capacity(total / 2 + 2);
        bounds.extend([0, 0]);
        Self { words: Vec::with_capacity(total), bounds, scratch: vec![0; limit.div_ceil(BITS)] }
    }

    /// The number of words in a whole bit set.
    pub(super) fn width(&self) -> usize {
        self.scratch.len()
    }

    /// Returns the index of the new set. `numbers` may repeat.
    pub(super) fn add(&mut self, numbers: impl Iterator<Item = usize>) -> usize {
        let start = self.words.len();
        for number in numbers {
            let index = number / BITS;
            if self.scratch[index] == 0 {
                self.words.push(Word { index: index as u32, bits: 0 });
            }
            self.scratch[index] |= 1 << (number % BITS);
        }
        for word in &mut self.words[start..] {
            word.bits = std::mem::take(&mut self.scratch[word.index as usize]);
        }
        self.bounds.push(self.words.len() as u32);
        self.bounds.len() - 2
    }

    /// Overwrites `whole`, which has [`BitSets::width`] words, with the set at index `set`.
    pub(super) fn copy_to(&self, set: usize, whole: &mut [u32]) {
        whole.fill(0);
        for word in &self.words[self.bounds[set] as usize..self.bounds[set + 1] as usize] {
            whole[word.index as usize] = word.bits;
        }
    }
}

/// The numbers in the word at `index` of a whole bit set.
pub(super) fn ones(index: usize, word: u32) -> impl Iterator<Item = usize> {
    let without_lowest = |&bits: &u32| Some(bits & bits.wrapping_sub(1));
    let words = iter::successors(Some(word), without_lowest).take_while(|&bits| bits != 0);
    words.map(move |bits| index * BITS + bits.trailing_zeros() as usize)
}
