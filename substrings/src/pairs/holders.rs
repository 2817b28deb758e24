//! Counts what the strings share from a suffix array, which works for any text.
//!
//! A *k-gram* is a substring of k symbols, and here k is the minimum length. The *holders* of a
//! k-gram are the strings that contain it. A character of string A is shared with string B if some
//! k-gram around that character has B as a holder. With k = 3:
//!
//! ```text
//! A = stoner     k-gram   sto  ton  one  ner      A shares "stone" with B: 5 of 6 characters.
//! B = stones     holders   B   B C   B    -       A shares "ton" with C: 3 of 6 characters.
//! C = button
//! ```
//!
//! Each string is read once, k-gram by k-gram, and the holders are kept as a bit set. Work is done
//! only for a string that starts or stops being a holder. For example, if everyone has a template
//! of 5,000 characters, each pair costs two steps for the template, and not 5,000.

use super::bit_sets::{BitSets, ones};
use super::counter::{Counter, FileSpan, Shared, files_of};
use crate::index::{Owners, Progress, Reporter};
use crate::input::Set;
use crate::memory::{OutOfMemory, Stage};
use crate::passages::{Goal, SortedSuffixes};
use crate::text::{Layout, Spelling, Symbol, Text};

/// The holders of every k-gram of a text.
pub(super) struct Holders {
    strings: Layout,
    length: usize,
    /// For each position, the index in `sets` of its k-gram's holders. The first set is empty.
    set_by_position: Vec<i32>,
    sets: BitSets,
    /// For each string, the number of its characters that are neither excluded nor unknown.
    pub(super) lengths: Vec<usize>,
}

pub(super) fn find_holders<S: Symbol>(
    mut text: Text<S>,
    goal: Goal,
    report: Reporter<'_>,
) -> Result<Holders, OutOfMemory> {
    Stage::Pairs { symbols: text.symbols.len(), strings: text.strings.count() }.check_memory()?;
    report(Progress::SORTING);
    let (suffixes, mut set_by_position) = SortedSuffixes::new(&mut text);

    report(Progress::MEASURING);
    set_by_position.fill(0);
    let owners = Owners::new(&text.strings, &suffixes.suffix_array);
    let mut sets = BitSets::new(text.strings.count(), text.symbols.len());
    for run in suffixes.runs(goal.min_length) {
        let index = sets.add(run.clone().map(|rank| owners.of(rank))) as i32;
        suffixes.suffix_array[run].iter().for_each(|&at| set_by_position[at as usize] = index);
    }

    let is_left_out = goal.leaves_out.then(|| suffixes.left_out(&text.strings, goal));
    let length_of = |string| {
        let span = text.strings.forward(string);
        let letters = text.symbols[span.clone()].iter().filter(|&&symbol| symbol != S::BREAK);
        let left_out = is_left_out.iter().flat_map(|flags| span.clone().filter(|&at| flags[at]));
        letters.count() - exclude(left_out, goal.min_length, &mut set_by_position)
    };
    let lengths = (0..text.strings.count()).map(length_of).collect();
    Ok(Holders { strings: text.strings, length: goal.min_length, set_by_position, sets, lengths })
}

/// Excludes the k-grams at `starts`, which are in rising order: every k-gram that overlaps one of
/// them loses its holders. Returns the number of characters in the excluded k-grams.
fn exclude(starts: impl Iterator<Item = usize>, length: usize, sets: &mut [i32]) -> usize {
    let mut count = 0;
    let mut excluded_to = 0;
    for start in starts {
        sets[excluded_to.max((start + 1).saturating_sub(length))..start + length].fill(0);
        count += start + length - excluded_to.max(start);
        excluded_to = start + length;
    }
    count
}

impl Holders {
    /// What `string` shares with each string, itself included.
    pub(super) fn compare(&self, set: &Set<'_>, string: usize, spelling: Spelling) -> Vec<Shared> {
        let mut counters = vec![Counter::default(); self.strings.count()];
        let mut before = vec![0; self.sets.width()];
        let mut holders = before.clone();
        let offset = self.strings.span(string).start;
        for FileSpan { first_part, span } in files_of(set, string, spelling) {
            let mut previous_set = 0;
            // A file ends with a break, which has no holders. So no shared span is still open after it.
            for position in offset + span.start..offset + span.end {
                let set = self.set_by_position[position];
                if std::mem::replace(&mut previous_set, set) == set {
                    continue;
                }
                self.sets.copy_to(set as usize, &mut holders);
                if holders == before {
                    continue;
                }
                for (index, (&now, &then)) in holders.iter().zip(&before).enumerate() {
                    for other in ones(index, now & !then) {
                        counters[other].start_span(position);
                    }
                    for other in ones(index, then & !now) {
                        counters[other].end_span(position - 1 + self.length, first_part);
                    }
                }
                std::mem::swap(&mut holders, &mut before);
            }
        }
        counters.iter().map(|counter| counter.shared).collect()
    }
}
