//! Looks for one given stretch of symbols, in linear time.

use super::symbol::Symbol;

/// Whether `candidate` occurs in every one of `strings`. Its `opening` symbols are tried first.
pub(crate) fn is_common<'a, S: Symbol + 'a>(
    candidate: &[S],
    strings: &(impl Iterator<Item = &'a [S]> + Clone),
    opening: usize,
) -> bool {
    let prefix_fits_all = |length: usize| {
        let (find, beyond) = (S::finder(&candidate[..length]), candidate.len() - length);
        strings.clone().all(|string| find(&string[..string.len().saturating_sub(beyond)]).is_some())
    };
    (candidate.len() <= opening || prefix_fits_all(opening)) && prefix_fits_all(candidate.len())
}
