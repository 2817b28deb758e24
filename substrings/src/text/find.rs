//! Looks for one given stretch of symbols, in linear time.

use crate::text::{Span, Symbol, Text};

/// Preparing to search for a long candidate is slow, so this much of it gets a chance to fail first.
const OPENING: usize = 32;

/// Whether `candidate` occurs in every one of `strings`.
pub(crate) fn is_common<'a, S: Symbol + 'a>(
    candidate: &[S],
    strings: &(impl Iterator<Item = &'a [S]> + Clone),
) -> bool {
    let prefix_fits_all = |length: usize| {
        let (find, beyond) = (S::finder(&candidate[..length]), candidate.len() - length);
        strings.clone().all(|string| find(&string[..string.len().saturating_sub(beyond)]).is_some())
    };
    (candidate.len() <= OPENING || prefix_fits_all(OPENING)) && prefix_fits_all(candidate.len())
}

impl<S: Symbol> Text<S> {
    pub(crate) fn is_common(&self, candidate: Span) -> bool {
        let candidate = &self.symbols[candidate];
        let strings = (0..self.count()).map(|index| &self.symbols[self.string(index)]);
        !candidate.contains(&S::BREAK) && is_common(candidate, &strings)
    }
}

pub(crate) fn bytes(needle: &[u8]) -> impl Fn(&[u8]) -> Option<usize> {
    let finder = memchr::memmem::Finder::new(needle);
    move |haystack| finder.find(haystack)
}

/// For wider symbols, and a needle that is not empty. After a mismatch, the match so far falls back
/// to its longest *border*: an end of it that is also a start of the needle.
pub(crate) fn knuth_morris_pratt<S: Symbol>(needle: &[S]) -> impl Fn(&[S]) -> Option<usize> {
    let extend = |borders: &[u32], mut matched: usize, symbol: S| {
        while matched > 0 && needle[matched] != symbol {
            matched = borders[matched - 1] as usize;
        }
        matched + usize::from(needle[matched] == symbol)
    };
    let mut borders = vec![0];
    for (index, &symbol) in needle[1..].iter().enumerate() {
        borders.push(extend(&borders, borders[index] as usize, symbol) as u32);
    }
    move |haystack| {
        let mut matched = 0;
        let last = haystack.iter().position(|&symbol| {
            matched = extend(&borders, matched, symbol);
            matched == needle.len()
        })?;
        Some(last + 1 - needle.len())
    }
}
