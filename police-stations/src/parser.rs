//! The grammar, over UTF-8 bytes. Any white space separates words.
//!
//! ```text
//! input   = city* ("0 0 0")?
//! city    = length width count station{count}
//! station = pair | "(" pair ")"
//! pair    = x ","? y
//! ```

use std::iter;

use bstr::ByteSlice;
use common::Point;
use nom::branch::alt;
use nom::character::complete::{char, line_ending, u32};
use nom::combinator::{eof, map_opt, opt, peek, recognize, value, verify};
use nom::multi::{fold_many1, many0_count};
use nom::sequence::{delimited, separated_pair, terminated};
use nom::{IResult, Parser};

use crate::City;
use crate::solver::{SIDE_LIMIT, is_within};

/// The cities in `text`, ending at the first error.
pub fn parse(text: &[u8]) -> impl Iterator<Item = Result<City, ParseError>> {
    let mut unfailed = Some(Reader { text, rest: text });
    iter::from_fn(move || {
        let city = unfailed.as_mut()?.city().transpose();
        city.map(|city| city.inspect_err(|_| unfailed = None))
    })
}

/// Input that is not a series of cities.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: expected {expected}, found {found}")]
pub struct ParseError {
    line: usize,
    expected: String,
    found: String,
}

impl ParseError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

struct Reader<'a> {
    text: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    fn city(&mut self) -> Result<Option<City>, ParseError> {
        let is_first = self.rest.len() == self.text.len();
        if !is_first && self.rest.trim_start_with(is_blank).is_empty() {
            return Ok(None);
        }
        let zero = || verify(number, |&number| number == 0);
        let a_length = || format!("a city's length L, from 1 to {SIDE_LIMIT}, or \"0 0 0\"");
        let Some(length) =
            self.expect(alt((up_to(SIDE_LIMIT).map(Some), value(None, zero()))), a_length)?
        else {
            for _ in 0..2 {
                self.expect(zero(), || "the rest of \"0 0 0\", as no city has length 0".into())?;
            }
            return self
                .expect(value(None, eof), || "nothing after the terminator \"0 0 0\"".into());
        };
        let width = self
            .expect(up_to(SIDE_LIMIT), || format!("the city's width W, from 1 to {SIDE_LIMIT}"))?;
        let count = self.expect(verify(number, |&count| count > 0), || {
            "the number of stations P, at least 1".into()
        })?;

        let (corner, mut stations) = (Point::new(length, width), Vec::new());
        for index in 1..=count {
            stations.push(self.station(corner, || format!("station {index} of {count}"))?);
        }
        Ok(Some(City { corner, stations }))
    }

    #[inline]
    fn station(&mut self, corner: Point, name: impl Fn() -> String) -> Result<Point, ParseError> {
        if let Ok((rest, station)) = plain_line(self.rest)
            && is_within(corner, station)
        {
            self.rest = rest;
            return Ok(station);
        }
        let an_x = || format!("the x of {}, from 1 to {}", name(), corner.x);
        let a_y = || format!("the y of {}, from 1 to {}", name(), corner.y);
        let bracket = self.expect(opt(char('(')), an_x)?;
        let x = self.expect(terminated(up_to(corner.x), opt((blanks, comma))), an_x)?;
        let y = self.expect(up_to(corner.y), a_y)?;
        if bracket.is_some() {
            self.expect(char(')'), || format!("\")\" to close {}", name()))?;
        }
        Ok(Point { x, y })
    }

    /// Runs `parser`, and skips the blanks around what it reads.
    fn expect<T>(
        &mut self,
        parser: impl Parser<&'a [u8], Output = T, Error = ()>,
        expected: impl FnOnce() -> String,
    ) -> Result<T, ParseError> {
        let (rest, value) = delimited(blanks, parser, blanks)
            .parse(self.rest)
            .map_err(|_| self.error(expected()))?;
        self.rest = rest;
        Ok(value)
    }

    #[cold]
    fn error(&self, expected: String) -> ParseError {
        let rest = self.rest.trim_start_with(is_blank);
        let word = rest.fields_with(char::is_whitespace).next();
        let before = match word {
            Some(_) => &self.text[..self.text.len() - rest.len()],
            None => self.text.trim_end_with(is_blank),
        };
        let found = match word.map(str::from_utf8) {
            None if before.is_empty() => "an empty input".into(),
            None => "the end of the input".into(),
            Some(Err(_)) => "bytes that are not UTF-8".into(),
            Some(Ok(word)) => {
                let start: String = word.chars().take(32).collect();
                format!("\"{}{}\"", start.escape_debug(), if start == word { "" } else { "…" })
            }
        };
        let ends = |end: &str| before.find_iter(end).count();
        ParseError { line: 1 + ends("\n") + ends("\r") - ends("\r\n"), expected, found }
    }
}

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// The usual `6 7` line, without decoding characters.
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
    // In all three scripts, a digit's value is the low four bits of its code point.
    let digit =
        character(|c| matches!(c, '0'..='9' | '۰'..='۹' | '٠'..='٩')).map(|c| c as u64 & 0xF);
    let digits =
        fold_many1(digit, || Some(0_u64), |sum, digit| sum?.checked_mul(10)?.checked_add(digit));
    // A direction mark is invisible, so it does not end a word on its own.
    let separator = alt((comma, character(|c| c.is_whitespace() || c == ')')));
    let word_end = (many0_count(character(is_direction_mark)), alt((recognize(separator), eof)));
    terminated(map_opt(digits, |sum| sum), peek(word_end)).parse(input)
}

fn comma(input: &[u8]) -> Parsed<'_, char> {
    character(|c| c == ',' || c == '،').parse(input)
}

fn blanks(input: &[u8]) -> Parsed<'_, ()> {
    Ok((input.trim_start_with(is_blank), ()))
}

fn character(accept: impl Fn(char) -> bool) -> impl FnMut(&[u8]) -> Parsed<'_, char> {
    move |input| match bstr::decode_utf8(input) {
        (Some(c), length) if accept(c) => Ok((&input[length..], c)),
        _ => Err(nom::Err::Error(())),
    }
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_direction_mark(c)
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
