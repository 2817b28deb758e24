//! Line the pattern up with the bound, and split it at its first fixed digit that differs from the
//! bound's. Before the split, the wildcards can *copy* the bound; after it, they are *free*,
//! because the comparison is already settled.
//!
//! Let the copied digits spell c. Any larger choice of them reaches the bound, and there are
//! 99…9 − c of those. The choice c itself does too, unless the digit at the split is smaller. Each
//! free wildcard then multiplies the count by ten, so its digits are read straight off the bound's.
//!
//! ```text
//! bound    1 4 9 1
//! pattern  ? 3 8 ?     c = 1, the 3 is smaller, one free wildcard: (9 − 1) × 10 = 80
//! ```

use std::borrow::Cow;
use std::{fmt, iter};

use bstr::ByteSlice;

pub(crate) const WILDCARD: u8 = b'?';

/// A bound and a pattern, of any lengths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair<'a> {
    /// One or more ASCII digits.
    pub(crate) bound: Cow<'a, [u8]>,
    /// One or more ASCII digits and wildcards.
    pub(crate) pattern: Cow<'a, [u8]>,
}

impl Pair<'_> {
    /// The bound as it was written, but in ASCII digits.
    ///
    /// ```
    /// let pair = numbers_count::Pair::new("۲۵", "۳؟").unwrap();
    /// assert_eq!((pair.bound(), pair.pattern()), ("25", "3?"));
    /// ```
    pub fn bound(&self) -> &str {
        str::from_utf8(&self.bound).expect("it is ASCII")
    }

    /// The pattern, in ASCII digits and `?`.
    pub fn pattern(&self) -> &str {
        str::from_utf8(&self.pattern).expect("it is ASCII")
    }
}

/// Whether a wildcard at the start of a longer pattern may be 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeadingZeros {
    /// `??` stands for 0 to 99.
    Allowed,
    /// `??` stands for 10 to 99, and a lone `?` still for 0 to 9.
    Forbidden,
}

/// The fillings of a pattern that reach its bound. It displays as their exact count.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    pub(crate) pair: &'a Pair<'a>,
    /// Whether the first wildcard is kept from being 0.
    pub(crate) starts_at_one: bool,
    /// The digits to copy are `padding` zeros and then `bound`.
    padding: usize,
    bound: &'a [u8],
    split: usize,
    copy_reaches_bound: bool,
}

/// Finds the fillings that reach the bound, in time linear in the length of `pair`.
///
/// ```
/// use numbers_count::{LeadingZeros, Pair, solve};
///
/// let pair = Pair::new("5", "??").unwrap();
/// assert_eq!(solve(&pair, LeadingZeros::Allowed).to_string(), "95");
/// assert_eq!(solve(&pair, LeadingZeros::Forbidden).to_string(), "90");
/// ```
#[inline]
pub fn solve<'a>(pair: &'a Pair<'a>, leading_zeros: LeadingZeros) -> Answer<'a> {
    let pattern = &*pair.pattern;
    let bound = &pair.bound[pair.bound.iter().take_while(|&&digit| digit == b'0').count()..];
    let starts_at_one =
        leading_zeros == LeadingZeros::Forbidden && matches!(pattern, [WILDCARD, _, ..]);
    let none =
        Answer { pair, starts_at_one, padding: 0, bound, split: 0, copy_reaches_bound: false };

    let Some(padding) = pattern.len().checked_sub(bound.len()) else { return none };
    if starts_at_one && padding > 0 {
        // If the bound is shorter than the pattern, every filling that starts with 1 or more
        // reaches it.
        return Answer { bound: b"1", split: 1, copy_reaches_bound: true, ..none };
    }
    let mut places = iter::zip(pattern, aligned(padding, bound)).enumerate();
    match places.find(|&(_, (&symbol, digit))| symbol != WILDCARD && symbol != digit) {
        Some((split, (&symbol, digit))) => {
            Answer { padding, split, copy_reaches_bound: symbol > digit, ..none }
        }
        None => Answer { padding, split: pattern.len(), copy_reaches_bound: true, ..none },
    }
}

impl Answer<'_> {
    /// Appends the count and a line end to `out`, without allocating as `to_string` does.
    #[inline]
    pub fn push_line(&self, out: &mut Vec<u8>) {
        let start = out.len();
        let larger_choices = self.copied().map(|digit| b'9' - digit + b'0');
        out.extend(larger_choices.skip_while(|&digit| digit == b'0'));
        if self.copy_reaches_bound && increment(&mut out[start..]).is_none() {
            out.insert(start, b'1');
        }
        let zeros = if out.len() == start { 1 } else { self.free_wildcards() };
        out.extend(iter::repeat_n(b'0', zeros));
        out.push(b'\n');
    }

    pub(crate) fn wildcards(&self) -> usize {
        self.pair.pattern.iter().filter(|&&symbol| symbol == WILDCARD).count()
    }

    /// The pattern with `digits` in its wildcards, and nines once they run out.
    pub(crate) fn fill(&self, digits: &[u8]) -> String {
        let mut digits = digits.iter();
        let filled = self.pair.pattern.iter().map(|symbol| match *symbol {
            WILDCARD => digits.next().unwrap_or(&b'9'),
            _ => symbol,
        });
        filled.map(|&digit| char::from(digit)).collect()
    }

    /// The wildcards' digits in the smallest filling that reaches the bound.
    pub(crate) fn smallest_choice(&self) -> Option<Vec<u8>> {
        let mut digits: Vec<_> = self.copied().collect();
        if !self.copy_reaches_bound {
            increment(&mut digits)?;
        }
        digits.extend(iter::repeat_n(b'0', self.free_wildcards()));
        Some(digits)
    }

    #[inline]
    fn copied(&self) -> impl Iterator<Item = u8> {
        let places = iter::zip(&self.pair.pattern[..self.split], aligned(self.padding, self.bound));
        places.filter(|&(&symbol, _)| symbol == WILDCARD).map(|(_, digit)| digit)
    }

    #[inline]
    fn free_wildcards(&self) -> usize {
        self.pair.pattern[self.split..].iter().filter(|&&symbol| symbol == WILDCARD).count()
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut line = Vec::new();
        self.push_line(&mut line);
        f.pad(line.to_str_lossy().trim_end())
    }
}

#[inline]
fn aligned(padding: usize, bound: &[u8]) -> impl Iterator<Item = u8> {
    iter::repeat_n(b'0', padding).chain(bound.iter().copied())
}

/// Adds one. If every digit is 9, leaves zeros and returns `None`.
#[inline]
fn increment(digits: &mut [u8]) -> Option<()> {
    for digit in digits.iter_mut().rev() {
        if *digit < b'9' {
            *digit += 1;
            return Some(());
        }
        *digit = b'0';
    }
    None
}
