//! The grammar, over UTF-8 bytes. Any white space separates words.
//!
//! ```text
//! input   = city* ("0 0 0")?
//! city    = length width count station{count}
//! station = pair | "(" pair ")"
//! pair    = x ","? y
//! ```

use std::fmt::Display;

use common::Point;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, line_ending, u32};
use nom::combinator::{eof, map_opt, peek, recognize, verify};
use nom::multi::{fold_many1, many0_count};
use nom::sequence::{preceded, separated_pair, terminated};

use crate::City;
use crate::reader::{ParseError, Parsed, Reader, character, digit};
use crate::solver::{SIDE_LIMIT, is_within};
use crate::text::is_mark;

/// The cities in `text`, ending at the first error.
///
/// # Errors
///
/// Yields an error if a number is missing, malformed or out of range, or if text follows `0 0 0`.
pub fn parse(text: &[u8]) -> impl Iterator<Item = Result<City, ParseError>> {
    Reader::new(text)
        .cases(|reader| if has_ended(reader)? { Ok(None) } else { city(reader).map(Some) })
}

fn has_ended(reader: &mut Reader<'_>) -> Result<bool, ParseError> {
    let zero = || verify(number, |&number| number == 0);
    if reader.accept(zero()).is_none() {
        return Ok(!reader.is_at_start() && reader.accept(eof).is_some());
    }
    for _ in 0..2 {
        reader.expect(zero(), "the rest of `0 0 0`, because no city has length 0")?;
    }
    reader.expect(eof, "nothing after the terminator `0 0 0`").map(|_| true)
}

fn city(reader: &mut Reader<'_>) -> Result<City, ParseError> {
    let side = || up_to(SIDE_LIMIT);
    let corner = Point {
        x: reader.expect(side(), format_args!("a city's length L, from 1 to {SIDE_LIMIT}"))?,
        y: reader.expect(side(), format_args!("the city's width W, from 1 to {SIDE_LIMIT}"))?,
    };
    let some = verify(number, |&count| count > 0);
    let count = reader.expect(some, "the number of stations P, at least 1")?;
    let mut stations = Vec::new();
    for index in 1..=count {
        stations.push(match reader.accept(verify(plain_line, |&at| is_within(corner, at))) {
            Some(station) => station,
            None => station(reader, corner, format_args!("station {index} of {count}"))?,
        });
    }
    Ok(City { corner, stations })
}

fn station(
    reader: &mut Reader<'_>,
    Point { x, y }: Point,
    name: impl Display,
) -> Result<Point, ParseError> {
    let bracket = reader.accept(char('('));
    let x = reader.expect(up_to(x), format_args!("the x of {name}, from 1 to {x}"))?;
    reader.accept(comma);
    let y = reader.expect(up_to(y), format_args!("the y of {name}, from 1 to {y}"))?;
    if bracket.is_some() {
        reader.expect(char(')'), format_args!("`)` to close {name}"))?;
    }
    Ok(Point { x, y })
}

/// The usual `6 7` line, without decoding characters. Anything else is left to [`station`].
#[inline]
fn plain_line(input: &[u8]) -> Parsed<'_, Point> {
    let coordinate = || u32.map(u32::cast_signed);
    let pair = terminated(separated_pair(coordinate(), char(' '), coordinate()), line_ending);
    pair.map(|(x, y)| Point { x, y }).parse(input)
}

fn up_to<'a>(limit: i32) -> impl Parser<&'a [u8], Output = i32, Error = ()> {
    map_opt(number, move |number| {
        number.try_into().ok().filter(|number| (1..=limit).contains(number))
    })
}

fn number(input: &[u8]) -> Parsed<'_, u64> {
    let append = |sum: Option<u64>, digit: u8| sum?.checked_mul(10)?.checked_add(digit.into());
    terminated(map_opt(fold_many1(digit, || Some(0), append), |sum| sum), word_end).parse(input)
}

fn comma(input: &[u8]) -> Parsed<'_, char> {
    character(|c| c == ',' || c == '،').parse(input)
}

/// A direction mark is invisible, so it does not end a word. What follows the mark decides.
fn word_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    let separator = alt((character(char::is_whitespace), comma, char(')')));
    peek(preceded(many0_count(character(is_mark)), alt((recognize(separator), eof)))).parse(input)
}
