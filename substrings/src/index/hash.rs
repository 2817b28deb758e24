//! A rolling hash of k-grams, as in the Rabin-Karp search.
//!
//! A k-gram is read as a number in a large odd base, modulo 2⁶⁴. The hash of the next k-gram
//! follows in constant time: append the new symbol, and subtract the oldest.

use crate::text::{Span, Symbol};

/// One `u64` can hold a bit for each hash of a batch.
const BATCH: usize = u64::BITS as usize;

pub(crate) struct RollingHash<'a, S> {
    symbols: &'a [S],
    gram: usize,
    base: u64,
    /// The weight of a k-gram's first symbol.
    power: u64,
    /// Where the next k-gram starts, and the value of all but its last symbol.
    next: usize,
    value: u64,
}

impl<'a, S: Symbol> RollingHash<'a, S> {
    pub(crate) fn new(symbols: &'a [S], gram: usize) -> Self {
        Self { symbols, gram, base: 1, power: 1, next: usize::MAX, value: 0 }
    }

    pub(crate) fn change_base(&mut self) {
        self.base = scramble(self.base) | 1;
        self.power = self.base.wrapping_pow(self.gram as u32 - 1);
        self.next = usize::MAX;
    }

    /// Hashes every `stride`-th k-gram of `span`, and visits the start of each batch and its
    /// hashes.
    #[inline]
    pub(crate) fn for_each_batch(
        &mut self,
        span: &Span,
        stride: usize,
        mut visit: impl FnMut(usize, &[u64]),
    ) {
        let end = span.end - self.gram + 1;
        let mut hashes = [0; BATCH];
        for first in (span.start..end).step_by(BATCH * stride) {
            let batch = &mut hashes[..BATCH.min((end - first).div_ceil(stride))];
            self.fill(batch, first, stride);
            visit(first, batch);
        }
    }

    #[inline]
    fn fill(&mut self, hashes: &mut [u64], first: usize, stride: usize) {
        if stride > 1 {
            for (hash, start) in hashes.iter_mut().zip((first..).step_by(stride)) {
                *hash = scramble(self.value_of(&self.symbols[start..][..self.gram]));
            }
            return;
        }
        // Roll on from the last position if that is cheaper than starting again. This keeps the
        // time linear when spans overlap.
        if first < self.next || first - self.next > self.gram {
            (self.next, self.value) =
                (first, self.value_of(&self.symbols[first..][..self.gram - 1]));
        }
        let mut value = self.value;
        let mut roll = |(&oldest, &newest): (&S, &S)| {
            let whole = self.append(value, newest);
            value = whole.wrapping_sub(self.power.wrapping_mul(oldest.number().into()));
            whole
        };
        let ends =
            |from: usize| self.symbols[from..].iter().zip(&self.symbols[from + self.gram - 1..]);
        for skipped in ends(self.next).take(first - self.next) {
            roll(skipped);
        }
        for (hash, gram) in hashes.iter_mut().zip(ends(first)) {
            *hash = scramble(roll(gram));
        }
        (self.next, self.value) = (first + hashes.len(), value);
    }

    fn value_of(&self, symbols: &[S]) -> u64 {
        symbols.iter().fold(0, |value, &symbol| self.append(value, symbol))
    }

    fn append(&self, value: u64, symbol: S) -> u64 {
        value.wrapping_mul(self.base).wrapping_add(symbol.number().into())
    }
}

/// Lets every bit of `value` affect both the high and the low bits.
fn scramble(value: u64) -> u64 {
    let product = u128::from(value) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}
