//! The grammar, over UTF-8 bytes. A time never spans lines, so lines can be parsed as they arrive.
//!
//! ```text
//! input = time* ("0 0")?
//! time  = hour minute | hour ":" minute ("AM" | "PM")?
//! ```

use nom::Parser as _;
use nom::branch::alt;
use nom::bytes::complete::tag_no_case;
use nom::character::complete::{char, line_ending, one_of, u32};
use nom::combinator::{eof, map_opt, not, peek, recognize, value, verify};
use nom::multi::{fold_many1, many0_count};
use nom::sequence::{preceded, separated_pair, terminated};

use crate::Time;
use crate::reader::{ParseError, Parsed, Reader, character, count_line_ends, is_mark};

const A_TIME: &str = "an hour from 0 to 23, as in `9 30` or `9:30`";
const NO_HALF: &str = "AM or PM only after a time with a colon and an hour from 1 to 12";

/// Reads times from text that arrives a few lines at a time.
#[derive(Debug, Default)]
pub struct Parser {
    lines_fed: usize,
    ended_in_cr: bool,
    stage: Stage,
}

#[derive(Debug, Default, PartialEq)]
enum Stage {
    #[default]
    Empty,
    Started,
    Terminated,
}

impl Parser {
    /// The times in the next whole `lines` of input, ending at the first error.
    ///
    /// # Errors
    ///
    /// Yields an error if a line is not a valid time, or if text follows `0 0`.
    pub fn feed(&mut self, lines: &[u8]) -> impl Iterator<Item = Result<Time, ParseError>> {
        // A CRLF that is split between two calls is still one line end.
        let lines = lines.strip_prefix(b"\n").filter(|_| self.ended_in_cr).unwrap_or(lines);
        let reader = Reader::new(lines, self.line());
        self.ended_in_cr = lines.ends_with(b"\r");
        self.lines_fed += count_line_ends(lines);
        reader.cases(|reader| next_time(reader, &mut self.stage))
    }

    /// The number of the next line to be fed, from 1.
    pub fn line(&self) -> usize {
        self.lines_fed + 1
    }

    /// Whether the terminator has been read.
    pub fn is_terminated(&self) -> bool {
        self.stage == Stage::Terminated
    }

    /// Ends the input.
    ///
    /// # Errors
    ///
    /// If the whole input was blank.
    pub fn finish(self) -> Result<(), ParseError> {
        if self.stage == Stage::Empty { Err(Reader::new(b"", 1).error(A_TIME)) } else { Ok(()) }
    }
}

#[inline]
fn next_time(reader: &mut Reader<'_>, stage: &mut Stage) -> Result<Option<Time>, ParseError> {
    if *stage == Stage::Started
        && let Some(time) = reader.accept(plain_line)
    {
        return Ok(Some(time));
    }
    if *stage == Stage::Terminated || reader.accept(terminator).is_some() {
        *stage = Stage::Terminated;
        reader.expect(eof, "nothing after the terminator `0 0` (midnight is `0:00`)")?;
    }
    if reader.accept(eof).is_some() {
        return Ok(None);
    }
    *stage = Stage::Started;
    time(reader).map(Some)
}

fn time(reader: &mut Reader<'_>) -> Result<Time, ParseError> {
    let separator =
        || terminated(alt((value(true, (spaces, char(':'))), value(false, word_end))), spaces);
    let lone_hour = (up_to(23), separator(), alt((recognize(one_of("\r\n")), eof)));
    reader.expect(not(lone_hour), "an hour and its minute, on one line")?;
    let (hour, has_colon) = reader.expect((up_to(23), separator()), A_TIME)?;

    let half = || preceded(spaces, half_of_day);
    if !has_colon || !(1..=12).contains(&hour) {
        reader.expect(not((up_to(59), half())), NO_HALF)?;
    }
    let minute = (up_to(59), alt((half().map(Some), value(None, word_end))));
    let (minute, half) = reader.expect(minute, "a minute from 0 to 59")?;
    let hour = half.map_or(hour, |first_hour| first_hour + hour % 12);
    Ok(Time::new(hour, minute).expect("both are in range"))
}

/// The usual `9 30` line, without decoding characters. Anything else, `0 0` too, is left to
/// [`time`] and [`terminator`].
#[inline]
fn plain_line(input: &[u8]) -> Parsed<'_, Time> {
    let numbers = terminated(separated_pair(u32, char(' '), u32), line_ending);
    map_opt(numbers, |(hour, minute)| Time::new(hour, minute).filter(|_| hour | minute != 0))
        .parse(input)
}

fn terminator(input: &[u8]) -> Parsed<'_, &[u8]> {
    let zero = || terminated(up_to(0), word_end);
    recognize((zero(), spaces, zero())).parse(input)
}

/// `AM` or `PM`, as the hour at which that half of the day starts.
fn half_of_day(input: &[u8]) -> Parsed<'_, u32> {
    terminated(alt((value(0, tag_no_case("AM")), value(12, tag_no_case("PM")))), word_end)
        .parse(input)
}

fn up_to<'a>(limit: u32) -> impl nom::Parser<&'a [u8], Output = u32, Error = ()> {
    let append = |sum: u32, digit: u8| sum.saturating_mul(10).saturating_add(digit.into());
    verify(fold_many1(digit, || 0, append), move |&number| number <= limit)
}

/// In all three scripts, a digit's value is the low four bits of its code point.
fn digit(input: &[u8]) -> Parsed<'_, u8> {
    character(|c| matches!(c, '0'..='9' | '۰'..='۹' | '٠'..='٩'))
        .map(|c| c as u8 & 0xF)
        .parse(input)
}

fn spaces(input: &[u8]) -> Parsed<'_, usize> {
    let is_space = |c: char| c.is_whitespace() && c != '\n' && c != '\r';
    many0_count(character(|c| is_space(c) || is_mark(c))).parse(input)
}

/// A direction mark is invisible, so it does not end a word. What follows the mark decides.
fn word_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    let separator = character(char::is_whitespace);
    peek(preceded(many0_count(character(is_mark)), alt((recognize(separator), eof)))).parse(input)
}
