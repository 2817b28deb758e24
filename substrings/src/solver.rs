//! A suffix automaton solves the problem in linear time, but spends a cache miss or more on every
//! character. So cheap, exact stages first discard what cannot hold the answer:
//!
//! 1. If the shortest string occurs in all the others, it is the answer.
//! 2. `alphabet` turns the strings into small numbers, one for each code point.
//! 3. `sieve` cuts them into the pieces that may hold a long common substring.
//! 4. `matching` finds the answer in those pieces, with an `automaton` of the smallest.
//!
//! `search` decides how fine a sieve to use, and when a result is proved.

mod alphabet;
mod automaton;
mod filter;
mod hash;
mod matching;
mod pieces;
mod search;
mod sieve;
#[cfg(test)]
mod tests;
mod transitions;

use std::fmt;
use std::ops::Range;

use memchr::memmem::Finder;

use self::alphabet::Alphabet;
use self::search::{Search, Tuning};

/// The longest common substring of a set of strings.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    strings: &'a [&'a str],
    substring: &'a str,
}

impl<'a> Answer<'a> {
    /// The substring: of several equally long ones, that which starts first in the first string.
    pub fn substring(self) -> &'a str {
        self.substring
    }

    /// Its length in code points.
    pub fn length(self) -> usize {
        self.substring.chars().count()
    }

    /// Where it first occurs in each string, in code points from 0. This searches each string once.
    pub fn offsets(self) -> Vec<usize> {
        let finder = Finder::new(self.substring);
        let offset = |string: &&str| {
            let start = finder.find(string.as_bytes()).expect("the substring is common");
            string[..start].chars().count()
        };
        self.strings.iter().map(offset).collect()
    }
}

/// The length, as the statement prints it.
impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.length().fmt(f)
    }
}

/// What the solver is doing. It displays as a few words, such as `sieving string 3 of 10`.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    activity: &'static str,
    index: usize,
    count: usize,
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} string {} of {}", self.activity, self.index + 1, self.count)
    }
}

type Report<'a> = &'a mut dyn FnMut(Progress);

/// Finds the longest substring of every one of `strings`; it is empty if there are none.
///
/// Time and memory are linear in their total length, however many there are.
///
/// ```
/// assert_eq!(substrings::solve(&["سلام دنیا", "دنیای ما"]).substring(), "دنیا");
/// ```
///
/// # Panics
///
/// Possibly, if every string has more than 2²⁸ code points: the automaton's indices are 32 bits.
pub fn solve<'a>(strings: &'a [&'a str]) -> Answer<'a> {
    solve_with_progress(strings, |_| {})
}

/// Like [`solve`], and calls `report` as each stage turns to each string.
pub fn solve_with_progress<'a>(
    strings: &'a [&'a str],
    mut report: impl FnMut(Progress),
) -> Answer<'a> {
    Answer { strings, substring: longest(strings, Tuning::FASTEST, &mut report) }
}

fn longest<'a>(strings: &[&'a str], tuning: Tuning, report: Report<'_>) -> &'a str {
    let shortest = strings.iter().copied().min_by_key(|string| string.len()).unwrap_or_default();
    if is_common(shortest, strings) {
        return shortest;
    }
    let alphabet = Alphabet::of(shortest);
    let found = if u8::try_from(alphabet.size()).is_ok() {
        Search::new(strings, &alphabet.encode::<u8>(strings), tuning, report).run()
    } else if u16::try_from(alphabet.size()).is_ok() {
        Search::new(strings, &alphabet.encode::<u16>(strings), tuning, report).run()
    } else {
        Search::new(strings, &alphabet.encode::<u32>(strings), tuning, report).run()
    };
    code_points(strings[0], found)
}

/// Comparing bytes is exact, because no UTF-8 character starts in the middle of another.
fn is_common(candidate: &str, strings: &[&str]) -> bool {
    const START: usize = 32;
    let prefix_fits_all = |length: usize| {
        let finder = Finder::new(&candidate.as_bytes()[..length]);
        let beyond = candidate.len() - length;
        strings.iter().all(|string| {
            finder.find(&string.as_bytes()[..string.len().saturating_sub(beyond)]).is_some()
        })
    };
    // Preparing to search for a long candidate is slow, so its start gets a chance to fail first.
    (candidate.len() <= START || prefix_fits_all(START)) && prefix_fits_all(candidate.len())
}

fn code_points(string: &str, range: Range<usize>) -> &str {
    fn skip(string: &str, count: usize) -> &str {
        let mut characters = string.chars();
        if count > 0 {
            characters.nth(count - 1);
        }
        characters.as_str()
    }
    let from_start = skip(string, range.start);
    &from_start[..from_start.len() - skip(from_start, range.len()).len()]
}
