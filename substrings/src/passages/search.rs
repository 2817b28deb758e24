//! Hands out the passages of a set one at a time, and finds their places only on demand.

use super::passage::Passage;
use super::places::Locator;
use super::query::{Goal, Query, QueryError};
use super::ranking::{ByMatches, BySuffixes, Copies, Ranking};
use crate::index::{Progress, Reporter, Tuning};
use crate::input::{Part, Set};
use crate::memory::{OutOfMemory, Stage, room_for};
use crate::solver::longest_common;
use crate::text::{Alphabet, Mirrored, Occurrence, Symbol, find, with_width};

/// The passages of a set, longest first; or just the empty passage, if it has none.
///
/// Unlike [`passages`](crate::passages), it holds only one at a time.
///
/// ```
/// use substrings::{File, Query, Search, Set};
///
/// let set = Set::lines(File { name: "list", content: b"red stone\nstoner\nbred\n" })?;
/// let search = Search::new(&set, Query::default().at_least(2).top(2), |_| {})?;
/// assert!(search.lengths().eq([5, 3]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Search<'a, R> {
    set: &'a Set<'a>,
    locator: Locator<'a>,
    finder: Finder,
    longest: usize,
    goal: Goal,
    report: R,
}

enum Finder {
    /// The longest passage of all strings, if there is one, which needs no ranking.
    Longest(Option<Copies>),
    Ranked(Box<dyn Ranking>),
}

impl<'a, R: FnMut(Progress)> Search<'a, R> {
    /// Does most of the work, and tells `report` what that is.
    ///
    /// # Errors
    ///
    /// As for [`passages`](crate::passages).
    pub fn new(set: &'a Set<'a>, query: Query, report: R) -> Result<Self, QueryError> {
        Self::tuned(set, query, &Tuning::FASTEST, report)
    }

    pub(crate) fn tuned(
        set: &'a Set<'a>,
        query: Query,
        tuning: &Tuning,
        mut report: R,
    ) -> Result<Self, QueryError> {
        set.memory?;
        let goal = query.goal(set)?;
        // If a passage must be in all strings, only the characters of the shortest string matter.
        let size = |parts: &&[Part<'_>]| parts.iter().map(|part| part.text.len()).sum::<usize>();
        let shortest = (0..set.count()).map(|string| set.parts_of(string)).min_by_key(size);
        let shortest = shortest.filter(|_| goal.needed == set.count() && !goal.has_starter);
        let alphabet = query.alphabet(set, shortest.unwrap_or(&set.parts));
        let width = alphabet.width(set.size(), tuning.shortest_16_bit_text);
        let prepared = Prepared { set, alphabet, goal, tuning };
        let mut finder = if goal.top == 1 && goal.needed == set.count() && !goal.leaves_out {
            Finder::Longest(with_width!(width, longest(&prepared, &mut report))?)
        } else {
            Finder::Ranked(with_width!(width, ranking(&prepared, &mut report))?)
        };
        let locator = Locator::new(set, query, tuning.bookmark_step);
        let longest = match &mut finder {
            Finder::Longest(copies) => copies.as_ref().map_or(0, |copies| copies.own.length),
            Finder::Ranked(ranking) => ranking.longest_left().map_or(0, |span| span.len()),
        };
        Ok(Self { set, locator, finder, longest, goal, report })
    }

    /// The length of the first passage, which is 0 if nothing was found.
    pub fn longest(&self) -> usize {
        self.longest
    }

    /// The length of each passage, which is much cheaper than its places.
    pub fn lengths(self) -> impl Iterator<Item = usize> {
        let Self { mut finder, goal: Goal { top, .. }, mut report, .. } = self;
        (0..top).map_while(move |index| {
            report(Progress::at("finding passage", index, top));
            let length = match &mut finder {
                Finder::Longest(copies) => copies.take().map(|copies| copies.own.length),
                Finder::Ranked(ranking) => ranking.next_length(),
            };
            length.or((index == 0).then_some(0))
        })
    }

    /// Each passage with its places.
    ///
    /// # Errors
    ///
    /// If there is not enough memory for one.
    pub fn passages(self) -> Result<impl Iterator<Item = Passage<'a>>, OutOfMemory> {
        let Self { set, mut locator, mut finder, longest, goal, mut report } = self;
        let Goal { top, min_length, .. } = goal;
        // The bookmarks take about as much memory as 1/32 of the set would as a passage.
        Stage::Places { symbols: longest + set.size() / 32, strings: set.count() }
            .check_memory()?;
        Ok((0..top).map_while(move |index| {
            report(Progress::at("finding passage", index, top));
            let copies = match &mut finder {
                Finder::Longest(copies) => copies.take(),
                Finder::Ranked(ranking) => ranking.next_copies(min_length),
            };
            let passage = copies.map(|copies| locator.passage(&copies));
            passage.or_else(|| (index == 0).then(|| locator.empty_passage()))
        }))
    }
}

struct Prepared<'a> {
    set: &'a Set<'a>,
    alphabet: Alphabet,
    goal: Goal,
    tuning: &'a Tuning,
}

fn longest<S: Symbol>(
    prepared: &Prepared<'_>,
    report: Reporter<'_>,
) -> Result<Option<Copies>, OutOfMemory> {
    let mirrored = if prepared.goal.is_dna { Mirrored::AllButFirst } else { Mirrored::None };
    let mut text = prepared.set.encode::<S>(&prepared.alphabet, mirrored)?;
    let longest = longest_common(&mut text, prepared.tuning, report)?;
    if longest.len() < prepared.goal.min_length {
        return Ok(None);
    }
    // The occurrences, and the table of a Knuth-Morris-Pratt search.
    room_for(prepared.set.count() * size_of::<Occurrence>() + longest.len() * size_of::<u32>())?;
    let first_in = |string| {
        find::first(&text.symbols, &text.strings, longest.clone(), string).expect("it is common")
    };
    Ok(Some(Copies { own: first_in(0), best: (0..prepared.set.count()).map(first_in).collect() }))
}

fn ranking<S: Symbol>(
    prepared: &Prepared<'_>,
    report: Reporter<'_>,
) -> Result<Box<dyn Ranking>, OutOfMemory> {
    let Prepared { set, ref alphabet, goal, tuning } = *prepared;
    let mut text = set.encode::<S>(alphabet, Mirrored::None)?;
    report(Progress::MATCHING);
    if let Some(ranking) = ByMatches::new(&text, goal, &tuning.matches)? {
        return Ok(Box::new(ranking));
    }
    if goal.is_dna {
        text = set.encode(alphabet, Mirrored::All)?;
    }
    Ok(Box::new(BySuffixes::new(text, goal, tuning.queue_block, report)?))
}
