//! What real files share. There are two steps:
//!
//! - **Preparing.** A `set` of lines, files or genomes becomes symbols and breaks (`prepare`), and
//!   `locate` finds the way back from a symbol to its place.
//! - **Searching.** The longest passage of all strings is what [`solve`](crate::solve) finds. Any
//!   other question is answered from one suffix array (`ranking`).

mod locate;
mod prepare;
mod ranking;
pub(crate) mod set;
#[cfg(test)]
mod tests;

use self::locate::{Occurrence, locate};
pub use self::locate::{Place, Strand};
use self::prepare::Prepared;
pub use self::set::{File, Set};
use crate::solver::progress::{Progress, Report};
use crate::solver::search::longest_common;
use crate::solver::tuning::Tuning;
use crate::text::Symbol;
use crate::text::alphabet::Width;

/// What to look for. The default is the longest passage that is in every string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    pub(crate) at_least: Option<usize>,
    top: usize,
    pub(crate) ignores_space: bool,
    is_dna: bool,
}

impl Default for Query {
    fn default() -> Self {
        Self { at_least: None, top: 1, ignores_space: false, is_dna: false }
    }
}

impl Query {
    /// A passage need occur in only this many strings, from 2 up.
    pub fn at_least(self, strings: usize) -> Self {
        Self { at_least: Some(strings), ..self }
    }

    /// Up to this many passages, and at least one.
    pub fn top(self, passages: usize) -> Self {
        Self { top: passages.max(1), ..self }
    }

    /// White space neither breaks a match nor counts towards its length.
    pub fn ignore_space(self) -> Self {
        Self { ignores_space: true, ..self }
    }

    /// A passage may lie on either strand. U is T, and any other letter than A, C, G and T matches
    /// nothing.
    pub fn dna(self) -> Self {
        Self { is_dna: true, ..self }
    }

    pub(crate) fn needed(self, set: &Set<'_>) -> usize {
        self.at_least.unwrap_or(set.count())
    }

    fn is_longest_of_all(self, set: &Set<'_>) -> bool {
        self.top == 1 && self.needed(set) == set.count()
    }
}

/// A query for more strings than the set has, or for fewer than two.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot look for a passage in at least {wanted} strings, as the input has {count}")]
pub struct QueryError {
    wanted: usize,
    count: usize,
}

/// A stretch that enough strings share, and where they have it.
#[derive(Clone, Debug)]
pub struct Passage<'a> {
    pub(crate) set: &'a Set<'a>,
    pub(crate) query: Query,
    pub(crate) length: usize,
    pub(crate) text: &'a str,
    pub(crate) places: Vec<Place<'a>>,
}

impl<'a> Passage<'a> {
    /// In code points or bytes, without skipped white space.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The passage as it stands in its own string; for [`Set::bytes`], in lower-case hex.
    pub fn substring(&self) -> String {
        self.set.spell(self.text)
    }

    /// For each string that has more than half of the passage in one piece, the longest such piece.
    pub fn places(&self) -> &[Place<'a>] {
        &self.places
    }
}

/// A passage in symbols: its own stretch, and the best near copy in each string that has one.
struct Found {
    own: Occurrence,
    copies: Vec<Occurrence>,
}

/// The passages of `set`, longest first; or just the empty passage, if it has none.
///
/// Once a passage is reported, it and its *near copies*, the stretches of more than half of it, are
/// in no later one. `report` is told what the search is doing.
///
/// ```
/// use substrings::{File, Query, Set, passages};
///
/// let files = [("a.c", "int a;\nb = c;\n"), ("b.c", "none"), ("c.c", "b=\nc;")];
/// let set = Set::texts(files.map(|(name, content)| File { name, content }));
/// let found = passages(&set, Query::default().at_least(2).ignore_space(), |_| {})?;
///
/// assert_eq!((found[0].length(), &*found[0].substring()), (4, "b = c;"));
/// assert_eq!(found[0].places()[1].file, Some("c.c"));
/// assert_eq!(found[0].places()[1].lines, Some(1..=2));
/// # Ok::<(), substrings::QueryError>(())
/// ```
///
/// # Errors
///
/// If the query asks for more strings than the set has, or for fewer than two.
///
/// # Panics
///
/// If the strings have 2³¹ code points or more in all, counting both strands.
pub fn passages<'a>(
    set: &'a Set<'a>,
    query: Query,
    mut report: impl FnMut(Progress),
) -> Result<Vec<Passage<'a>>, QueryError> {
    tuned_passages(set, query, &Tuning::FASTEST, &mut report)
}

fn tuned_passages<'a>(
    set: &'a Set<'a>,
    query: Query,
    tuning: &Tuning,
    report: Report<'_>,
) -> Result<Vec<Passage<'a>>, QueryError> {
    if let Some(wanted) = query.at_least.filter(|wanted| !(2..=set.count()).contains(wanted)) {
        return Err(QueryError { wanted, count: set.count() });
    }
    let alphabet = prepare::alphabet(set, query);
    let found = match alphabet.width(set.size(), tuning.shortest_16_bit_text) {
        Width::U8 => search(Prepared::<u8>::new(set, query, &alphabet), set, query, tuning, report),
        Width::U16 => {
            search(Prepared::<u16>::new(set, query, &alphabet), set, query, tuning, report)
        }
        Width::I32 => {
            search(Prepared::<i32>::new(set, query, &alphabet), set, query, tuning, report)
        }
    };
    if found.is_empty() {
        return Ok(vec![Passage { set, query, length: 0, text: "", places: Vec::new() }]);
    }
    Ok(locate(set, query, &found))
}

fn search<S: Symbol>(
    mut prepared: Prepared<S>,
    set: &Set<'_>,
    query: Query,
    tuning: &Tuning,
    report: Report<'_>,
) -> Vec<Found> {
    if !query.is_longest_of_all(set) {
        return ranking::top(&mut prepared, query.needed(set), query.top, &tuning.ranking, report);
    }
    let longest = longest_common(&mut prepared.text, tuning, report);
    if longest.is_empty() {
        return Vec::new();
    }
    let first_in = |string| prepared.first_copy(string, longest.clone()).expect("it is common");
    let (own, others) = (prepared.occurrence(longest.clone()), (1..set.count()).map(first_in));
    vec![Found { own, copies: [own].into_iter().chain(others).collect() }]
}
