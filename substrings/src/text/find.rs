//! Looks for one given stretch of symbols, in linear time.

use super::symbol::Symbol;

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
