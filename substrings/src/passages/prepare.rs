//! Turns a set into the text that is searched.

use super::part::Part;
use super::query::Query;
use super::set::Set;
use crate::memory::OutOfMemory;
use crate::text::{Alphabet, Mirrored, Symbol, Text};

pub(super) fn alphabet(set: &Set<'_>, query: Query) -> Alphabet {
    let spelling = query.spelling(set);
    if query.is_dna {
        return Alphabet::dna(spelling);
    }
    // A character that one string lacks is in no passage of them all.
    let size =
        |string: &usize| set.parts_of(*string).iter().map(|part| part.text.len()).sum::<usize>();
    let parts = match (0..set.count()).min_by_key(size) {
        Some(shortest) if query.needed(set) == set.count() && set.starter.is_none() => {
            set.parts_of(shortest)
        }
        _ => &set.parts,
    };
    Alphabet::of(parts.iter().map(|part| &*part.text), spelling)
}

/// The starter, if there is one, is the last string.
pub(super) fn text<S: Symbol>(
    set: &Set<'_>,
    alphabet: &Alphabet,
    mirrored: Mirrored,
) -> Result<Text<S>, OutOfMemory> {
    let strings = (0..set.count()).map(|string| set.parts_of(string)).chain(set.starter.as_deref());
    Text::encode(alphabet, mirrored, strings.map(|parts| parts.iter().flat_map(Part::intact)))
}
