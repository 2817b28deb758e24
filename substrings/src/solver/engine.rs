//! Chooses the *engine*: the algorithm that finds the answer in what the sieves have left.
//!
//! | Engine | Best for |
//! |---|---|
//! | `masks` | A few short words. |
//! | `automaton` | A short or repetitive string. Its states then stay in the processor's cache. |
//! | `suffixes` | Everything else. Its time and memory hardly depend on the kind of text. |

pub(super) mod automaton;
pub(super) mod masks;
pub(super) mod suffixes;

use foldhash::HashSet;

use crate::index::{Progress, Reporter, Tuning};
use crate::memory::{OutOfMemory, Stage, room_for};
use crate::text::{Span, Symbol, Text};

/// The longest substring of all strings, which must be two or more. Of equal ones, the first.
pub(super) fn longest_common<S: Symbol>(
    text: &mut Text<S>,
    tuning: &Tuning,
    report: Reporter<'_>,
) -> Result<Span, OutOfMemory> {
    let shortest = text.shortest_string().len();
    let symbols = text.symbols.len();
    if shortest <= masks::BITS && symbols <= tuning.engine.most_masks {
        return Ok(masks::longest_common(text));
    }
    let states = 2 * shortest;
    let is_small = states * text.letters
        <= tuning.engine.cached_table.min(tuning.engine.entries_per_symbol * symbols);
    // A state has a target for each letter, a length, a link and two matched lengths.
    let automaton_bytes = states * (text.letters + 4) * size_of::<u32>();
    let fits = automaton_bytes <= tuning.engine.bytes_per_symbol * symbols;
    if is_small || (fits && is_nearly_periodic(text, tuning)) {
        room_for(automaton_bytes)?;
        Ok(automaton::longest_common(text, report))
    } else {
        Stage::SuffixArray { symbols }.check_memory()?;
        report(Progress::SORTING);
        Ok(suffixes::longest_common(text))
    }
}

/// Whether the shortest string repeats a few k-grams again and again. A sieve can cut little from
/// such a string, but the automaton is fast on it: a match runs through consecutive states.
pub(super) fn is_nearly_periodic<S: Symbol>(text: &Text<S>, tuning: &Tuning) -> bool {
    let grams = text.shortest_string().windows(tuning.search.first_gram);
    let step = grams.len() / tuning.engine.sampled_grams + 1;
    let few = grams.len() / step / tuning.engine.periodic_repeats;
    let mut seen = HashSet::default();
    few > 0 && grams.step_by(step).all(|gram| !seen.insert(gram) || seen.len() < few)
}
