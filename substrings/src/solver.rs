//! The longest common substring of all strings.
//!
//! A suffix array solves the problem in linear time, but every character costs it several cache
//! misses. So cheaper steps first discard the text that cannot hold the answer:
//!
//! 1. If the shortest string occurs in all the others, that string is the answer.
//! 2. The strings become a `Text` of small numbers, one for each code point.
//! 3. A sieve keeps only the spans that may hold a long common substring.
//! 4. An `engine` finds the answer in those spans.
//!
//! Read `index/suffix_array.rs` and `engine/suffixes.rs` first. They are the whole solution, and
//! the rest only saves time. Then read `index/sieve.rs`, and `strategy.rs`, which chooses the
//! sieves.

mod engine;
mod strategy;
#[cfg(test)]
mod tests;

use std::{fmt, iter};

use memchr::memmem::Finder;

pub(crate) use self::strategy::longest_common;
use crate::index::{Progress, Reporter, Tuning};
use crate::memory::OutOfMemory;
use crate::text::{Alphabet, Mirrored, Span, Spelling, Symbol, Text, find, with_width};

/// The longest common substring of a set of strings.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    strings: &'a [&'a str],
    substring: &'a str,
}

impl<'a> Answer<'a> {
    /// The substring. Of several equally long ones, this is the one that starts first in the first
    /// string.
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
/// Possibly, if the strings have 2³¹ code points or more in all: positions are 32 bits. Also if
/// there is not enough memory, which [`try_solve`] returns as an error.
pub fn solve<'a>(strings: &'a [&'a str]) -> Answer<'a> {
    try_solve(strings, |_| {}).unwrap_or_else(|error| panic!("{error}"))
}

/// Like [`solve`], for strings that may be too large for the machine. `report` is told what the
/// search is doing.
///
/// # Errors
///
/// If there is not enough memory.
pub fn try_solve<'a>(
    strings: &'a [&'a str],
    mut report: impl FnMut(Progress),
) -> Result<Answer<'a>, OutOfMemory> {
    Ok(Answer { strings, substring: longest(strings, &Tuning::FASTEST, &mut report)? })
}

fn longest<'a>(
    strings: &[&'a str],
    tuning: &Tuning,
    report: Reporter<'_>,
) -> Result<&'a str, OutOfMemory> {
    let shortest = strings.iter().copied().min_by_key(|string| string.len()).unwrap_or_default();
    // Comparing bytes is exact, because no UTF-8 character starts in the middle of another.
    let bytes = strings.iter().map(|string| string.as_bytes());
    if find::is_common(shortest.as_bytes(), &bytes, tuning.opening) {
        return Ok(shortest);
    }
    // A character that the shortest string lacks cannot be in the answer, so it becomes a break.
    let alphabet = Alphabet::of([shortest], Spelling::default());
    let size = strings.iter().map(|string| string.len()).sum();
    let width = alphabet.width(size, tuning.shortest_16_bit_text);
    let span = with_width!(width, longest_span(&alphabet, strings, tuning, report))?;
    Ok(code_points(strings[0], span))
}

fn longest_span<S: Symbol>(
    alphabet: &Alphabet,
    strings: &[&str],
    tuning: &Tuning,
    report: Reporter<'_>,
) -> Result<Span, OutOfMemory> {
    let strings = strings.iter().copied().map(iter::once);
    let mut text = Text::<S>::encode(alphabet, Mirrored::None, strings)?;
    longest_common(&mut text, tuning, report)
}

fn code_points(string: &str, range: Span) -> &str {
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
