//! The passages that real files share. These words have a fixed meaning:
//!
//! | Word | Meaning |
//! |---|---|
//! | string | What is compared, such as a line, a file or a student's folder. |
//! | span | A range of positions in the text of symbols that all the strings become. |
//! | occurrence | A span, counted from the start of its own string. |
//! | place | An occurrence as the user sees it: a file, lines and positions. |
//! | near copy | A substring of a passage that is longer than half of the passage. |
//! | excluded | Of a character: no later passage may contain it. |
//!
//! `search` turns a set into a text. If the `query` asks for the one longest passage of all
//! strings, the solver finds it. Any other query needs a `ranking`. At the end, `places` turns
//! occurrences into places.

mod passage;
mod places;
mod query;
mod ranking;
mod repeats;
mod runs;
mod search;

pub use self::passage::{Passage, Place};
pub(crate) use self::query::Goal;
pub use self::query::{MOST_PAIRED, Query, QueryError};
pub(crate) use self::repeats::Repeats;
pub(crate) use self::runs::SortedSuffixes;
pub use self::search::Search;
use crate::index::Progress;
use crate::input::Set;

/// The passages of `set`, longest first; or just the empty passage, if it has none.
///
/// Once a passage is reported, it and its *near copies*, the substrings of more than half of it,
/// are in no later one. `report` is told what the search is doing.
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
/// leaves something out without a minimum length; or if there is not enough memory.
///
/// # Panics
///
/// If the strings have 2³¹ code points or more in all, counting both strands.
pub fn passages<'a>(
    set: &'a Set<'a>,
    query: Query,
    report: impl FnMut(Progress),
) -> Result<Vec<Passage<'a>>, QueryError> {
    Ok(Search::new(set, query, report)?.passages()?.collect())
}
