//! The k-grams of a class, and which submissions hold each.

use super::document::Document;
use super::format::Format;
use super::tokens::{Token, tokens};

/// Enough bits to number every submission.
const HOLDER_BITS: u32 = 11;
const HOLDER_MASK: u64 = (1 << HOLDER_BITS) - 1;

/// A class smaller than this is weighed as if it had this size. Otherwise, in a class of three,
/// every shared k-gram would be one that most submissions have.
const SMALLEST_CLASS: usize = 10;

/// The hash of a k-gram, whose lowest bits are 0. Among the million k-grams of a large class, two
/// have the same hash by chance once in about 18,000 classes, which changes a score by one k-gram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Gram(u64);

impl Gram {
    pub(super) fn of(tokens: &[Token]) -> Self {
        const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
        Self(
            tokens
                .iter()
                .fold(0_u64, |hash, token| hash.wrapping_add(token.hash).wrapping_mul(BASE))
                & !HOLDER_MASK,
        )
    }

    /// The number of tokens in a k-gram.
    pub(super) fn length(format: Format) -> usize {
        if format.is_code() { 8 } else { 4 }
    }
}

/// The distinct k-grams of `document`, sorted.
pub(super) fn grams_of(document: &Document) -> Vec<Gram> {
    distinct(tokens(document).windows(Gram::length(document.format)).map(Gram::of))
}

pub(super) fn distinct(grams: impl Iterator<Item = Gram>) -> Vec<Gram> {
    let mut grams = Vec::from_iter(grams);
    grams.sort_unstable();
    grams.dedup();
    grams.shrink_to_fit();
    grams
}

/// An inverted index. It has an entry for each k-gram of each submission: the hash, with the number
/// of the submission in its lowest bits. The entries are sorted, so the holders of one k-gram stand
/// together.
#[derive(Debug)]
pub(super) struct GramIndex {
    entries: Vec<u64>,
    submissions: usize,
}

/// The submissions that hold one k-gram.
#[derive(Clone, Copy)]
pub(super) struct Holding<'a> {
    entries: &'a [u64],
    pub(super) weight: u32,
}

impl Holding<'_> {
    /// In rising order.
    pub(super) fn holders(self) -> impl ExactSizeIterator<Item = u16> {
        self.entries.iter().map(|entry| (entry & HOLDER_MASK) as u16)
    }

    /// The k-gram's weight if the submission `holder` has the k-gram, and else 0.
    pub(super) fn weight_in(self, holder: usize) -> u32 {
        let found =
            self.entries.binary_search_by_key(&(holder as u64), |entry| entry & HOLDER_MASK);
        found.map_or(0, |_| self.weight)
    }
}

impl GramIndex {
    /// `submissions` yields the number and the distinct k-grams of each. They have at most `total`.
    pub(super) fn new(submissions: impl Iterator<Item = (usize, Vec<Gram>)>, total: usize) -> Self {
        let mut index = Self { entries: Vec::with_capacity(total), submissions: 0 };
        for (holder, grams) in submissions {
            index.entries.extend(grams.iter().map(|gram| gram.0 | holder as u64));
            index.submissions += 1;
        }
        index.entries.sort_unstable();
        index
    }

    /// One for each k-gram.
    pub(super) fn holdings(&self) -> impl Iterator<Item = Holding<'_>> {
        let runs = self.entries.chunk_by(|one, next| one ^ next <= HOLDER_MASK);
        runs.map(|entries| Holding { entries, weight: self.weight(entries.len()) })
    }

    pub(super) fn holding(&self, gram: Gram) -> Holding<'_> {
        let from_first = &self.entries[self.entries.partition_point(|&entry| entry < gram.0)..];
        let run = &from_first[..from_first.len().min(self.submissions)];
        let entries = &run[..run.partition_point(|&entry| entry <= gram.0 | HOLDER_MASK)];
        Holding { entries, weight: self.weight(entries.len()) }
    }

    /// The weight of a k-gram that this many submissions have.
    pub(super) fn weight(&self, holders: usize) -> u32 {
        (self.submissions.max(SMALLEST_CLASS).pow(2) / holders.max(2).pow(2)).ilog2()
    }
}
