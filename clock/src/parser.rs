//! The grammar, over UTF-8 bytes. A time never spans lines, so lines can be parsed as they arrive.
//!
//! ```text
//! input = time* ("0 0")?
//! time  = hour minute | hour ":" minute
//! ```

use std::iter;

use bstr::ByteSlice;
use memchr::memchr_iter;
use nom::branch::alt;
use nom::character::complete::{char, line_ending, u32};
use nom::combinator::{eof, map_opt, peek, value, verify};
use nom::multi::{fold_many1, many0_count};
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser as _};

use crate::Time;

const A_TIME: &str = "an hour from 0 to 23, as in \"9 30\" or \"9:30\"";
const A_MINUTE: &str = "a minute from 0 to 59, on the same line as its hour";
const NOTHING_MORE: &str = "nothing after the terminator \"0 0\" (midnight is \"0:00\")";

/// Reads times from text that arrives a few lines at a time.
#[derive(Debug, Default)]
pub struct Parser {
    lines_fed: usize,
    ended_in_cr: bool,
    has_entries: bool,
    is_terminated: bool,
}

impl Parser {
    /// The times in the next whole `lines` of input, ending at the first error.
    pub fn feed(&mut self, lines: &[u8]) -> impl Iterator<Item = Result<Time, ParseError>> {
        // A CRLF that is split between two calls is still one line end.
        let lines = lines.strip_prefix(b"\n").filter(|_| self.ended_in_cr).unwrap_or(lines);
        self.ended_in_cr = lines.ends_with(b"\r");
        let first_line = self.line();
        self.lines_fed += count_line_ends(lines);

        let mut rest = lines;
        iter::from_fn(move || {
            self.next_time(&mut rest).transpose().map(|time| {
                time.map_err(|Mismatch { at, expected }| {
                    rest = &[];
                    let line = first_line + count_line_ends(&lines[..lines.len() - at.len()]);
                    ParseError { line, expected, found: describe(at) }
                })
            })
        })
    }

    /// The number of the next line to be fed, from 1.
    pub fn line(&self) -> usize {
        self.lines_fed + 1
    }

    /// Whether the terminator has been read.
    pub fn is_terminated(&self) -> bool {
        self.is_terminated
    }

    /// Ends the input, which is an error if it was all blank.
    pub fn finish(self) -> Result<(), ParseError> {
        let empty = || ParseError { line: 1, expected: A_TIME, found: "an empty input".into() };
        self.has_entries.then_some(()).ok_or_else(empty)
    }

    #[inline]
    fn next_time<'a>(&mut self, input: &mut &'a [u8]) -> Result<Option<Time>, Mismatch<'a>> {
        if !self.is_terminated
            && let Ok((rest, time)) = plain_line(input)
        {
            (*input, self.has_entries) = (rest, true);
            return Ok(Some(time));
        }
        loop {
            *input = input.trim_start_with(|c| c.is_whitespace() || is_direction_mark(c));
            if input.is_empty() {
                return Ok(None);
            }
            if self.is_terminated {
                return Err(Mismatch { at: input, expected: NOTHING_MORE });
            }
            self.has_entries = true;
            match entry(input)? {
                Entry::Time(time) => return Ok(Some(time)),
                Entry::Terminator => self.is_terminated = true,
            }
        }
    }
}

/// Input that is not a list of times.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: expected {expected}, found {found}")]
pub struct ParseError {
    line: usize,
    expected: &'static str,
    found: String,
}

impl ParseError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

struct Mismatch<'a> {
    at: &'a [u8],
    expected: &'static str,
}

enum Entry {
    Time(Time),
    Terminator,
}

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// The usual `9 30` line, without decoding characters. Anything else, `0 0` too, is left to
/// [`entry`].
#[inline]
fn plain_line(input: &[u8]) -> Parsed<'_, Time> {
    let numbers = terminated(separated_pair(u32, char(' '), u32), line_ending);
    map_opt(numbers, |(hour, minute)| Time::new(hour, minute).filter(|_| hour | minute != 0))
        .parse(input)
}

fn entry<'a>(input: &mut &'a [u8]) -> Result<Entry, Mismatch<'a>> {
    let hour = verify(number, |&hour| hour < 24);
    let separator = alt(((spaces, char(':')).map(|_| Some(':')), word_end.map(|()| None)));
    let (rest, (hour, colon)) = terminated((hour, separator), spaces)
        .parse(input)
        .map_err(|_| Mismatch { at: input, expected: A_TIME })?;
    let (rest, time) = map_opt(terminated(number, word_end), |minute| Time::new(hour, minute))
        .parse(rest)
        .map_err(|_| Mismatch { at: rest, expected: A_MINUTE })?;
    // From the start of the next line, `plain_line` can take over again.
    *input = rest.trim_ascii_start();
    Ok(match (hour, colon, time.minute()) {
        (0, None, 0) => Entry::Terminator,
        _ => Entry::Time(time),
    })
}

fn number(input: &[u8]) -> Parsed<'_, u32> {
    let append = |number: u32, digit| number.saturating_mul(10).saturating_add(digit);
    fold_many1(digit, || 0, append).parse(input)
}

fn digit(input: &[u8]) -> Parsed<'_, u32> {
    // In all three scripts, a digit's value is the low four bits of its code point.
    let is_digit = |c| matches!(c, '0'..='9' | '۰'..='۹' | '٠'..='٩');
    character(is_digit).map(|c| c as u32 & 0xF).parse(input)
}

fn spaces(input: &[u8]) -> Parsed<'_, usize> {
    let is_space = |c: char| c.is_whitespace() && c != '\n' && c != '\r';
    many0_count(character(|c| is_space(c) || is_direction_mark(c))).parse(input)
}

/// A direction mark is invisible, so it does not end a word on its own.
fn word_end(input: &[u8]) -> Parsed<'_, ()> {
    let boundary = alt((value((), character(char::is_whitespace)), value((), eof)));
    peek(preceded(many0_count(character(is_direction_mark)), boundary)).parse(input)
}

fn character(accept: impl Fn(char) -> bool) -> impl FnMut(&[u8]) -> Parsed<'_, char> {
    move |input| match bstr::decode_utf8(input) {
        (Some(c), length) if accept(c) => Ok((&input[length..], c)),
        _ => Err(nom::Err::Error(())),
    }
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

fn count_line_ends(text: &[u8]) -> usize {
    let lone_crs = memchr_iter(b'\r', text).filter(|at| text.get(at + 1) != Some(&b'\n'));
    memchr_iter(b'\n', text).count() + lone_crs.count()
}

/// The word that `rest` starts with, made safe for a terminal.
#[cold]
fn describe(rest: &[u8]) -> String {
    let word = rest.fields_with(char::is_whitespace).next().filter(|word| rest.starts_with(word));
    match word.map(str::from_utf8) {
        None => "the end of the line".into(),
        Some(Err(_)) => "bytes that are not UTF-8".into(),
        Some(Ok(word)) => match word.char_indices().nth(32) {
            Some((cut, _)) => format!("\"{}…\"", word[..cut].escape_debug()),
            None => format!("\"{}\"", word.escape_debug()),
        },
    }
}
