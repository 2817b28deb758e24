//! How much each string shares with each other string.
//!
//! A *k-gram* is a substring of k symbols, and here k is the minimum length. The suffix array tells
//! which strings hold each k-gram: its *holders*. A string shares a character with every holder of
//! a k-gram that covers the character. With k = 3:
//!
//! ```text
//! A = stoner     k-gram   sto  ton  one  ner      A shares "stone" with B: 5 of 6 characters.
//! B = stones     holders   B   B C   B    -       A shares "ton" with C: 3 of 6 characters.
//! C = button
//! ```
//!
//! Each string is read once, k-gram by k-gram. The holders are a bit set, and only the bits that
//! differ from the k-gram before cause any work. So a long template that everyone holds costs each
//! pair one step, and not one step for each character.

use super::bit_sets::{BitSets, ones};
use crate::index::{Owners, Progress, Reporter};
use crate::input::Set;
use crate::memory::{OutOfMemory, Stage};
use crate::passages::{Goal, SortedSuffixes};
use crate::text::{Alphabet, Layout, Mirrored, Span, Spelling, Symbol};

/// The holders of every k-gram of a text.
pub(super) struct Holders {
    strings: Layout,
    length: usize,
    /// For each position, the index in `sets` of its k-gram's holders. The first set is empty.
    set_by_position: Vec<i32>,
    sets: BitSets,
    /// For each string, its characters that can be shared.
    pub(super) lengths: Vec<usize>,
}

pub(super) fn find_holders<S: Symbol>(
    set: &Set<'_>,
    alphabet: &Alphabet,
    mirrored: Mirrored,
    goal: Goal,
    report: Reporter<'_>,
) -> Result<Holders, OutOfMemory> {
    let mut text = set.encode::<S>(alphabet, mirrored)?;
    Stage::Pairs { symbols: text.symbols.len(), strings: set.count() }.check_memory()?;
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
    let lengths = (0..set.count()).map(length_of).collect();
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
            // The last position is a break. It has no holders, so every span ends there.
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

/// The symbols of one file, and the break after them, counted from the start of their string.
struct FileSpan {
    first_part: u32,
    span: Span,
}

/// A FASTA file has a part for each record, and any other file is one part.
fn files_of(set: &Set<'_>, string: usize, spelling: Spelling) -> Vec<FileSpan> {
    let mut first_part = 0;
    let mut end = 0;
    let mut files = Vec::new();
    for parts in set.parts_of(string).chunk_by(|one, next| one.file == next.file) {
        let start = end;
        for part in parts {
            let characters = spelling.without_crs(&part.text).flat_map(str::chars);
            end += characters.filter(|&c| !spelling.skips(c)).count() + 1;
        }
        files.push(FileSpan { first_part, span: start..end });
        first_part += parts.len() as u32;
    }
    files
}

/// What one string shares with one other.
#[derive(Clone, Copy, Default)]
pub(super) struct Shared {
    pub(super) characters: u32,
    /// The file with the most shared characters, by its first part, and their number.
    pub(super) best_file: u32,
    pub(super) in_best_file: u32,
}

/// Adds up the spans that one other string holds. A span here is made of consecutive k-grams.
#[derive(Clone, Default)]
struct Counter {
    shared: Shared,
    /// The characters before this position are counted, or are not shared.
    counted_to: usize,
    file: u32,
    in_file: u32,
}

impl Counter {
    /// A span may start before the last one ends, and the overlap must count only once.
    fn start_span(&mut self, start: usize) {
        self.counted_to = self.counted_to.max(start);
    }

    fn end_span(&mut self, end: usize, file: u32) {
        let characters = (end - self.counted_to) as u32;
        self.counted_to = end;
        self.shared.characters += characters;
        self.in_file = characters + if file == self.file { self.in_file } else { 0 };
        self.file = file;
        if self.in_file > self.shared.in_best_file {
            self.shared.best_file = file;
            self.shared.in_best_file = self.in_file;
        }
    }
}
