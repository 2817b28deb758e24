//! How much each string shares with each other string.
//!
//! A *window* is a substring of the minimum length L. The suffix array tells which strings hold
//! each window: its *holders*. A string shares a character with every holder of a window that
//! covers the character. With L = 3:
//!
//! ```text
//! A = stoner     window   sto  ton  one  ner      A shares "stone" with B: 5 of 6 characters.
//! B = stones     holders   B   B C   B    -       A shares "ton" with C: 3 of 6 characters.
//! C = button
//! ```
//!
//! Each string is read once, window by window. The holders are a bit set, and only the bits that
//! differ from the window before cause any work. So a long template that everyone holds costs each
//! pair one step, and not one step for each character.

use std::borrow::Cow;
use std::cmp::Ordering;

use serde::Serialize;

use super::bit_sets::{BitSets, ones};
use super::query::{Goal, Query, QueryError};
use super::set::{Origin, Set};
use super::sorted::SortedSuffixes;
use crate::index::{Owners, Progress, Reporter, Tuning};
use crate::memory::{OutOfMemory, Stage};
use crate::parser::fasta::id_of;
use crate::text::{Alphabet, Layout, Mirrored, Span, Spelling, Symbol, with_width};

/// Two strings, of which at least one shares something with the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Pair<'a> {
    /// In the order of the input.
    pub sides: [Side<'a>; 2],
}

/// How much one string of a [`Pair`] shares with the other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Side<'a> {
    /// Which string, from 0.
    pub string: usize,
    /// The name of its file or folder, the ID of its record, or `line N`.
    pub name: Cow<'a, str>,
    /// How many of its characters lie in a substring of the minimum length that the other holds.
    pub shared: usize,
    /// How many characters it has, without those that are skipped, left out or match nothing.
    pub length: usize,
    /// The first of its files with the most shared characters, if it has files and shares any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    /// How many of the shared characters are in that file.
    #[serde(skip)]
    pub shared_in_file: usize,
}

/// The pairs of `set` that share a substring of [`Query::min_length`], sorted by the larger of the
/// two shares, greatest first. Equal pairs are in the order of their strings.
///
/// [`Query::top`] and [`Query::at_least`] play no part. For the first few pairs, use `take`.
///
/// ```
/// use substrings::{File, Query, Set, pairs};
///
/// let files = [("a", "stoner"), ("b", "stones"), ("c", "button")];
/// let set = Set::texts(files.map(|(name, content)| File { name, content }));
/// let first = pairs(&set, Query::default().min_length(3), |_| {})?.next().unwrap();
///
/// assert_eq!(first.to_string(), "83% of a, 83% of b: 5 characters");
/// # Ok::<(), substrings::QueryError>(())
/// ```
///
/// # Errors
///
/// If the query has no minimum length, or [`Query::at_most`] is below 2; if the set has more than
/// 2,000 strings; or if there is not enough memory.
pub fn pairs<'a>(
    set: &'a Set<'a>,
    query: Query,
    mut report: impl FnMut(Progress),
) -> Result<impl Iterator<Item = Pair<'a>>, QueryError> {
    set.memory?;
    let goal = query.goal_of_pairs(set)?;
    let alphabet = query.alphabet(set, &set.parts);
    let mirrored = if query.is_dna { Mirrored::All } else { Mirrored::None };
    let width = alphabet.width(set.size(), Tuning::FASTEST.shortest_16_bit_text);
    let windows = with_width!(width, find_windows(set, &alphabet, mirrored, goal, &mut report))?;

    let row = |string| {
        report(Progress::at("comparing string", string, set.count()));
        windows.compare(string, &files_of(set, string, query.spelling(set)))
    };
    let table = Table { set, rows: (0..set.count()).map(row).collect(), lengths: windows.lengths };
    Ok(table
        .ranked()
        .into_iter()
        .map(move |[one, other]| Pair { sides: [table.side(one, other), table.side(other, one)] }))
}

/// The holders of every window of a text.
struct Windows {
    strings: Layout,
    length: usize,
    /// For each position, the index in `sets` of its window's holders. The first set is empty.
    set_by_position: Vec<i32>,
    sets: BitSets,
    /// For each string, its characters that can be shared.
    lengths: Vec<usize>,
}

fn find_windows<S: Symbol>(
    set: &Set<'_>,
    alphabet: &Alphabet,
    mirrored: Mirrored,
    goal: Goal,
    report: Reporter<'_>,
) -> Result<Windows, OutOfMemory> {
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
    Ok(Windows { strings: text.strings, length: goal.min_length, set_by_position, sets, lengths })
}

/// Excludes the windows at `starts`, which are in rising order: every window that overlaps one of
/// them loses its holders. Returns the number of characters in the excluded windows.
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

impl Windows {
    /// What `string` shares with each string, itself included.
    fn compare(&self, string: usize, files: &[FileSpan]) -> Vec<Shared> {
        let mut counters = vec![Counter::default(); self.strings.count()];
        let mut before = vec![0; self.sets.width()];
        let mut holders = before.clone();
        let offset = self.strings.span(string).start;
        for FileSpan { first_part, span } in files {
            let mut previous_set = 0;
            // The last position is a break. It has no holders, so every stretch ends there.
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
                        counters[other].start_stretch(position);
                    }
                    for other in ones(index, then & !now) {
                        counters[other].end_stretch(position - 1 + self.length, *first_part);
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
            end += part.text.chars().filter(|&c| !spelling.skips(c)).count() + 1;
        }
        files.push(FileSpan { first_part, span: start..end });
        first_part += parts.len() as u32;
    }
    files
}

/// What one string shares with one other.
#[derive(Clone, Copy, Default)]
struct Shared {
    characters: u32,
    /// The file with the most shared characters, by its first part, and their number.
    best_file: u32,
    in_best_file: u32,
}

/// Adds up the *stretches* of consecutive windows that one other string holds.
#[derive(Clone, Default)]
struct Counter {
    shared: Shared,
    /// The characters before this position are counted, or are not shared.
    counted_to: usize,
    file: u32,
    in_file: u32,
}

impl Counter {
    /// A stretch may start before the last one ends, and the overlap must count only once.
    fn start_stretch(&mut self, start: usize) {
        self.counted_to = self.counted_to.max(start);
    }

    fn end_stretch(&mut self, end: usize, file: u32) {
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

/// What every string shares with every other.
struct Table<'a> {
    set: &'a Set<'a>,
    rows: Vec<Vec<Shared>>,
    lengths: Vec<usize>,
}

impl<'a> Table<'a> {
    /// The two strings of each pair that shares anything, in the order of [`pairs`].
    fn ranked(&self) -> Vec<[usize; 2]> {
        let share = |one: usize, other: usize| Share {
            shared: self.rows[one][other].characters as usize,
            length: self.lengths[one],
        };
        let larger_share = |&[one, other]: &[usize; 2]| {
            std::cmp::max_by(share(one, other), share(other, one), Share::compare)
        };
        let count = self.rows.len();
        let mut pairs = Vec::with_capacity(count * count / 2);
        for one in 0..count {
            let with_later = (one + 1..count).map(|other| [one, other]);
            pairs.extend(with_later.filter(|pair| larger_share(pair).shared > 0));
        }
        pairs.sort_unstable_by(|a, b| larger_share(b).compare(&larger_share(a)).then(a.cmp(b)));
        pairs
    }

    fn side(&self, string: usize, other: usize) -> Side<'a> {
        let Shared { characters, best_file, in_best_file } = self.rows[string][other];
        let parts = self.set.parts_of(string);
        let name = match (self.set.names.get(string), parts.first().map(|part| &part.origin)) {
            (None, Some(Origin::Line(line))) => format!("line {line}").into(),
            (None, Some(Origin::Header(header))) => id_of(header).into(),
            (name, _) => name.copied().unwrap_or_default().into(),
        };
        Side {
            string,
            name,
            shared: characters as usize,
            length: self.lengths[string],
            file: (characters > 0).then(|| parts[best_file as usize].file).flatten(),
            shared_in_file: in_best_file as usize,
        }
    }
}

/// A fraction that is compared exactly. It is 0 if the length is 0.
#[derive(Clone, Copy)]
pub(crate) struct Share {
    shared: usize,
    length: usize,
}

impl Share {
    pub(crate) fn of(side: &Side<'_>) -> Self {
        Self { shared: side.shared, length: side.length }
    }

    pub(crate) fn compare(&self, other: &Self) -> Ordering {
        let product = |a: &Self, b: &Self| a.shared as u64 * b.length.max(1) as u64;
        product(self, other).cmp(&product(other, self))
    }

    /// Rounded down, so that 100% means everything.
    pub(crate) fn per_cent(self) -> u64 {
        100 * self.shared as u64 / self.length.max(1) as u64
    }
}
