//! What real files share. A few words have a fixed meaning:
//!
//! | Word | Meaning |
//! |---|---|
//! | part | A line, file or record. A string is one or more, and no match leaves its part. |
//! | span | A range of the text of symbols that all the strings become. |
//! | occurrence | A span, counted from the start of its own string. |
//! | place | An occurrence as the user sees it: a file, lines and positions. |
//!
//! A `set` is turned into a text (`prepare`). The longest passage of all its strings is what
//! [`solve`](crate::solve) finds; any other `query` is answered from one suffix array (`ranking`).
//! Then `locate` finds the way back from occurrences to places.

mod locate;
mod passage;
mod prepare;
mod query;
mod ranking;
pub(crate) mod set;
#[cfg(test)]
mod tests;

use self::locate::{Copies, Locator};
pub use self::passage::{Passage, Place};
use self::query::Goal;
pub use self::query::{Query, QueryError};
use self::ranking::Ranking;
pub use self::set::{File, Folder, Set};
use crate::solver::progress::{Progress, Report};
use crate::solver::search::longest_common;
use crate::solver::tuning::Tuning;
use crate::text::{Alphabet, Mirrored, Symbol, find, with_width};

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
/// If the query asks for more strings than the set has, or for fewer than two; or if it
/// leaves something out without a minimum length.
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
    let goal = query.goal(set)?;
    let alphabet = prepare::alphabet(set, query);
    let width = alphabet.width(set.size(), tuning.shortest_16_bit_text);
    let found = with_width!(width, search(set, query, goal, &alphabet, tuning, report));
    let mut locator = Locator::new(set, query, tuning.bookmark_step);
    if found.is_empty() {
        return Ok(vec![locator.empty_passage()]);
    }
    Ok(found.iter().map(|copies| locator.passage(copies)).collect())
}

fn search<S: Symbol>(
    set: &Set<'_>,
    query: Query,
    goal: Goal,
    alphabet: &Alphabet,
    tuning: &Tuning,
    report: Report<'_>,
) -> Vec<Copies> {
    if goal.top > 1 || goal.needed < set.count() || goal.leaves_out() {
        let mirrored = if query.is_dna { Mirrored::All } else { Mirrored::None };
        let mut ranking =
            Ranking::new(prepare::text::<S>(set, alphabet, mirrored), goal, &tuning.ranking);
        return std::iter::from_fn(|| ranking.next().map(|span| ranking.copies(span)))
            .take(goal.top)
            .collect();
    }
    let mirrored = if query.is_dna { Mirrored::AllButFirst } else { Mirrored::None };
    let mut text = prepare::text::<S>(set, alphabet, mirrored);
    let longest = longest_common(&mut text, tuning, report);
    let first_in = |string| {
        find::first(&text.symbols, &text.strings, longest.clone(), string).expect("it is common")
    };
    if longest.len() < goal.min_length {
        return Vec::new();
    }
    vec![Copies { own: first_in(0), best: (0..set.count()).map(first_in).collect() }]
}
