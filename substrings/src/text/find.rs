//! Looks for one given substring of symbols, in linear time.

use super::layout::{Layout, Occurrence, Span};
use super::strands::{Strand, reverse_complement};
use super::symbol::Symbol;

/// Whether `candidate` occurs in every one of `strings`. Its `opening` symbols are tried first.
pub(crate) fn is_common<'a, S: Symbol + 'a>(
    candidate: &[S],
    strings: &(impl Iterator<Item = &'a [S]> + Clone),
    opening: usize,
) -> bool {
    let prefix_fits_all = |length: usize| {
        let find = S::finder(&candidate[..length]);
        let beyond = candidate.len() - length;
        strings.clone().all(|string| find(&string[..string.len().saturating_sub(beyond)]).is_some())
    };
    (candidate.len() <= opening || prefix_fits_all(opening)) && prefix_fits_all(candidate.len())
}

/// The first occurrence of `span` in `string`, on either strand.
pub(crate) fn first<S: Symbol>(
    symbols: &[S],
    strings: &Layout,
    span: Span,
    string: usize,
) -> Option<Occurrence> {
    let needle = &symbols[span];
    let on = |strand, needle: &[S]| {
        let start = S::finder(needle)(&symbols[strings.forward(string)])?;
        Some(Occurrence { string, start, length: needle.len(), strand })
    };
    let minus = strings.mirrored.includes(string).then(|| {
        let mut opposite = needle.to_vec();
        reverse_complement(&mut opposite);
        on(Strand::Minus, &opposite)
    });
    on(Strand::Plus, needle).into_iter().chain(minus.flatten()).min_by_key(|copy| copy.start)
}
