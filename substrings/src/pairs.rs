//! Which two strings share the most exact text. What each string shares with each other string
//! is counted from the maximal matches or, if those are too many, by `holders`.

mod bit_sets;
mod counter;
mod holders;

use std::borrow::Cow;

use serde::Serialize;

use self::counter::{Counter, FileSpan, Shared, files_of};
use self::holders::find_holders;
use crate::fraction::Fraction;
use crate::index::{Progress, Reporter, Tuning};
use crate::input::{Origin, Set};
use crate::memory::{OutOfMemory, Stage};
use crate::passages::{Goal, Query, QueryError, Repeats};
use crate::text::{Alphabet, Layout, Mirrored, Spelling, Symbol, with_width};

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
    report: impl FnMut(Progress),
) -> Result<impl Iterator<Item = Pair<'a>>, QueryError> {
    tuned_pairs(set, query, Tuning::FASTEST, report)
}

pub(crate) fn tuned_pairs<'a>(
    set: &'a Set<'a>,
    query: Query,
    tuning: Tuning,
    mut report: impl FnMut(Progress),
) -> Result<impl Iterator<Item = Pair<'a>>, QueryError> {
    set.memory?;
    let goal = query.goal_of_pairs(set)?;
    let alphabet = query.alphabet(set, &set.parts);
    let width = alphabet.width(set.size(), tuning.shortest_16_bit_text);
    let spelling = query.spelling(set);
    let table = with_width!(width, count(set, &alphabet, spelling, goal, &tuning, &mut report))?;
    Ok(table
        .ranked()
        .into_iter()
        .map(move |[one, other]| Pair { sides: [table.side(one, other), table.side(other, one)] }))
}

fn count<'a, S: Symbol>(
    set: &'a Set<'a>,
    alphabet: &Alphabet,
    spelling: Spelling,
    goal: Goal,
    Tuning { matches: tuning, .. }: &Tuning,
    report: Reporter<'_>,
) -> Result<Table<'a>, OutOfMemory> {
    let mut text = set.encode::<S>(alphabet, Mirrored::None)?;
    let strings = 0..set.count();
    report(Progress::MATCHING);
    let search =
        goal.match_search(goal.min_length, tuning.steps_for_pairs * text.symbols.len(), tuning);
    if goal.min_length >= tuning.shortest_match
        && let Some(repeats) = Repeats::find(&text, search, goal)?
    {
        Stage::Pairs { symbols: 0, strings: set.count() }.check_memory()?;
        let length = |string| {
            let symbols =
                repeats.free_parts(text.strings.span(string)).flat_map(|part| &text.symbols[part]);
            symbols.filter(|&&symbol| symbol != S::BREAK).count()
        };
        let row = |string| {
            compare(&repeats, &text.strings, string, files_of(set, string, spelling), goal)
        };
        let lengths = strings.clone().map(length).collect();
        return Ok(Table { set, rows: strings.map(row).collect(), lengths });
    }
    if goal.is_dna {
        text = set.encode(alphabet, Mirrored::All)?;
    }
    let holders = find_holders(text, goal, report)?;
    let row = |string| {
        report(Progress::at("comparing string", string, set.count()));
        holders.compare(set, string, spelling)
    };
    Ok(Table { set, rows: strings.map(row).collect(), lengths: holders.lengths })
}

/// What `string`, which has these `files`, shares with each string.
fn compare(
    repeats: &Repeats,
    strings: &Layout,
    string: usize,
    files: Vec<FileSpan>,
    goal: Goal,
) -> Vec<Shared> {
    let mut counters = vec![Counter::default(); strings.count()];
    let offset = strings.span(string).start;
    let from = |start| repeats.matches.partition_point(|one| one.in_query().start < offset + start);
    for FileSpan { first_part, span } in files {
        for one in &repeats.matches[from(span.start)..from(span.end)] {
            let counter = &mut counters[strings.owner(one.target_start as usize)];
            for part in
                repeats.free_parts(one.in_query()).filter(|part| part.len() >= goal.min_length)
            {
                counter.start_span(part.start);
                counter.end_span(part.end, first_part);
            }
        }
    }
    counters.iter().map(|counter| counter.shared).collect()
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
        let share = |one: usize, other: usize| {
            Fraction::new(self.rows[one][other].characters.into(), self.lengths[one] as u64)
        };
        let larger_share = |&[one, other]: &[usize; 2]| share(one, other).max(share(other, one));
        let count = self.rows.len();
        let mut pairs = Vec::with_capacity(count * count / 2);
        for one in 0..count {
            let with_later = (one + 1..count).map(|other| [one, other]);
            pairs.extend(with_later.filter(|pair| larger_share(pair) > Fraction::ZERO));
        }
        pairs.sort_unstable_by(|a, b| larger_share(b).cmp(&larger_share(a)).then(a.cmp(b)));
        pairs
    }

    fn side(&self, string: usize, other: usize) -> Side<'a> {
        let Shared { characters, best_file, in_best_file } = self.rows[string][other];
        let parts = self.set.parts_of(string);
        let name = match (self.set.names.get(string), parts.first().map(|part| &part.origin)) {
            (None, Some(Origin::Line(line))) => format!("line {line}").into(),
            (None, Some(Origin::Record(id))) => id.into(),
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

impl Side<'_> {
    /// `shared` over `length`.
    pub fn share(&self) -> Fraction {
        Fraction::new(self.shared as u64, self.length as u64)
    }
}
