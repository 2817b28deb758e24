//! One pass over the digits gives both sums, so the number itself is never built and may have any
//! length. A sum is at most nine times that length, which trial division settles at once.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Write};

/// A positive number of any length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number<'a> {
    /// ASCII digits, the first of them not zero.
    pub(crate) digits: Cow<'a, [u8]>,
}

impl Number<'_> {
    /// The digits in ASCII, without leading zeros.
    ///
    /// ```
    /// assert_eq!(pseudo_prime::Number::new("۰۱۷").unwrap().digits(), "17");
    /// ```
    pub fn digits(&self) -> &str {
        str::from_utf8(&self.digits).expect("it is ASCII")
    }
}

/// A number's two digit sums.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    pub(crate) digits: &'a [u8],
    /// The odd digits at odd positions.
    pub(crate) a: Sum,
    /// All digits at even positions.
    pub(crate) b: Sum,
}

impl Answer<'_> {
    /// Whether exactly one of the sums is prime.
    #[inline]
    pub fn is_pseudo_prime(self) -> bool {
        self.a.is_prime != self.b.is_prime
    }

    /// Writes the answer and a line end, faster than `writeln!`.
    ///
    /// # Errors
    ///
    /// If writing to `out` fails.
    #[inline]
    pub fn write_to(self, out: &mut impl Write) -> io::Result<()> {
        if self.is_pseudo_prime() { out.write_all(b"YES\n") } else { out.write_all(b"NO\n") }
    }
}

/// `YES` or `NO`, as the statement prints it.
impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.is_pseudo_prime() { "YES" } else { "NO" })
    }
}

/// One of the two digit sums.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sum {
    pub(crate) total: u64,
    pub(crate) is_prime: bool,
}

/// Adds up both sums, in time linear in the digits and constant memory.
///
/// ```
/// let number = pseudo_prime::Number::new("56712").unwrap();
/// assert!(pseudo_prime::solve(&number).is_pseudo_prime()); // A = 5 + 7, B = 6 + 1
/// ```
#[inline]
pub fn solve<'a>(Number { digits }: &'a Number<'_>) -> Answer<'a> {
    // The low four bits of an ASCII digit are its value.
    let value = |digit: u8| u64::from(digit & 0xF);
    let value_if_odd = |digit: u8| value(digit) * (value(digit) % 2);

    let (pairs, last) = digits.as_chunks();
    let (mut a, mut b) = (last.first().map_or(0, |&digit| value_if_odd(digit)), 0);
    for &[at_odd_position, at_even_position] in pairs {
        a += value_if_odd(at_odd_position);
        b += value(at_even_position);
    }
    let sum = |total| Sum { total, is_prime: is_prime(total) };
    Answer { digits, a: sum(a), b: sum(b) }
}

#[inline]
fn is_prime(n: u64) -> bool {
    // Covers every number of up to 56 digits.
    const SMALL: [bool; 256] = {
        let mut table = [false; 256];
        let mut n = 0;
        while n < table.len() {
            table[n] = passes_trial_division(n as u64);
            n += 1;
        }
        table
    };
    SMALL.get(n as usize).copied().unwrap_or_else(|| passes_trial_division(n))
}

const fn passes_trial_division(n: u64) -> bool {
    let mut divisor = 2;
    while divisor * divisor <= n && !n.is_multiple_of(divisor) {
        divisor += 1;
    }
    n > 1 && divisor * divisor > n
}
