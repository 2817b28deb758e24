//! The bits of a Bloom filter.

/// At this density, the false positive rate is about one in sixty.
pub(super) const GRAMS_PER_WORD: usize = 4;

/// The high bits of a hash choose a word, and its low bits choose two bits in that word.
#[derive(Default)]
pub(super) struct Bits {
    words: Vec<u64>,
}

impl Bits {
    pub(super) fn reset(&mut self, words: usize) {
        self.words.clear();
        self.words.resize(words.max(1), 0);
    }

    #[inline]
    pub(super) fn insert(&mut self, hash: u64) {
        let word = self.word(hash);
        self.words[word] |= pair(hash);
    }

    #[inline]
    pub(super) fn contains(&self, hash: u64) -> bool {
        pair(hash) & !self.words[self.word(hash)] == 0
    }

    #[inline]
    fn word(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.words.len() as u128) >> 64) as usize
    }
}

fn pair(hash: u64) -> u64 {
    1 << (hash % 64) | 1 << ((hash >> 6) % 64)
}
