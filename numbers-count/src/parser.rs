//! The grammar, over UTF-8 bytes. Any white space separates words.
//!
//! ```text
//! input   = count (bound pattern){count}
//! bound   = digit+
//! pattern = (digit | "?")+
//! ```

use std::fmt::Display;

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while1;
use nom::character::complete::{digit1, line_ending};
use nom::combinator::{all_consuming, eof, map_opt, peek, recognize, value};
use nom::multi::{fold_many1, many0_count, many1};
use nom::sequence::{preceded, terminated};

use crate::Pair;
use crate::reader::{ParseError, Parsed, Reader, character, is_mark};
use crate::solver::WILDCARD;

/// Which half of a pair is written first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `25 3?`, as in the statement's examples.
    BoundFirst,
    /// `3? 25`, as in the statement's prose.
    PatternFirst,
}

/// The pairs in `text`, ending at the first error.
///
/// # Errors
///
/// Yields an error if the text is not a pair, or if the number of pairs is not as declared.
pub fn parse(text: &[u8], order: Order) -> impl Iterator<Item = Result<Pair<'_>, ParseError>> {
    let mut declared = None;
    let mut index = 0;
    Reader::new(text).cases(move |reader| {
        let count = match declared {
            Some(count) => count,
            None => *declared.insert(reader.expect(number, "the number of pairs")?),
        };
        if index == count {
            let the_end = format!("the end of the input, because the count of pairs is {count}");
            return reader.expect(value(None, eof), the_end);
        }
        index += 1;
        match reader.accept(|input| plain_pair(input, order)) {
            Some(pair) => Ok(Some(pair)),
            None => pair(reader, order, format_args!("pair {index} of {count}")).map(Some),
        }
    })
}

impl Pair<'_> {
    /// The pair, if `bound` is digits, and `pattern` digits and `?`, in any accepted script.
    pub fn new(bound: &str, pattern: &str) -> Option<Self> {
        let (_, bound) = all_consuming(digits).parse(bound.as_bytes()).ok()?;
        let (_, pattern) = all_consuming(symbols).parse(pattern.as_bytes()).ok()?;
        Some(Self { bound: bound.into(), pattern: pattern.into() })
    }
}

fn pair(
    reader: &mut Reader<'_>,
    order: Order,
    name: impl Display,
) -> Result<Pair<'static>, ParseError> {
    let bound = |reader: &mut Reader<'_>| {
        let is_pattern = reader.accept(peek(symbols)).is_some();
        let hint = if is_pattern { "the number of pairs may be missing" } else { "digits only" };
        let bound = reader.expect(digits, format_args!("the bound of {name} ({hint})"));
        bound.map_err(|mut error| {
            error.suggests_other_order = is_pattern;
            error
        })
    };
    let pattern = |reader: &mut Reader<'_>| {
        reader.expect(symbols, format_args!("the pattern of {name} (digits and ?)"))
    };
    Ok(match order {
        Order::BoundFirst => {
            Pair { bound: bound(reader)?.into(), pattern: pattern(reader)?.into() }
        }
        Order::PatternFirst => {
            Pair { pattern: pattern(reader)?.into(), bound: bound(reader)?.into() }
        }
    })
}

/// The usual two lines of ASCII, which can be borrowed as they stand. Others are left to [`pair`].
#[inline]
fn plain_pair(input: &[u8], order: Order) -> Parsed<'_, Pair<'_>> {
    let is_symbol = |byte: u8| byte.is_ascii_digit() || byte == WILDCARD;
    let bound = terminated(digit1, line_ending);
    let pattern = terminated(take_while1(is_symbol), line_ending);
    let (rest, (bound, pattern)) = match order {
        Order::BoundFirst => (bound, pattern).parse(input)?,
        Order::PatternFirst => (pattern, bound).map(|(p, b)| (b, p)).parse(input)?,
    };
    Ok((rest, Pair { bound: bound.into(), pattern: pattern.into() }))
}

/// A bound, in ASCII.
fn digits(input: &[u8]) -> Parsed<'_, Vec<u8>> {
    terminated(many1(digit.map(|digit| b'0' + digit)), word_end).parse(input)
}

/// A pattern, in ASCII.
fn symbols(input: &[u8]) -> Parsed<'_, Vec<u8>> {
    let wildcard = value(WILDCARD, character(|c| c == '?' || c == '؟'));
    terminated(many1(alt((digit.map(|digit| b'0' + digit), wildcard))), word_end).parse(input)
}

fn number(input: &[u8]) -> Parsed<'_, u64> {
    let append = |sum: Option<u64>, digit: u8| sum?.checked_mul(10)?.checked_add(digit.into());
    terminated(map_opt(fold_many1(digit, || Some(0), append), |sum| sum), word_end).parse(input)
}

/// In all three scripts, a digit's value is the low four bits of its code point.
fn digit(input: &[u8]) -> Parsed<'_, u8> {
    character(|c| matches!(c, '0'..='9' | '۰'..='۹' | '٠'..='٩'))
        .map(|c| c as u8 & 0xF)
        .parse(input)
}

/// A direction mark is invisible, so it does not end a word. What follows the mark decides.
fn word_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    let separator = character(char::is_whitespace);
    peek(preceded(many0_count(character(is_mark)), alt((recognize(separator), eof)))).parse(input)
}
