//! The grammar, over UTF-8 bytes. Any white space separates words, so lines can be parsed as they
//! arrive.
//!
//! ```text
//! input  = number* "0"?
//! number = digit+
//! ```

use std::iter;

use nom::branch::alt;
use nom::character::complete::{digit0, line_ending};
use nom::combinator::{all_consuming, eof, peek, recognize, verify};
use nom::multi::{many0_count, many1, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Input, Parser as _};

use crate::Number;
use crate::reader::{ParseError, Parsed, Reader, character, count_line_ends, is_mark};

const A_NUMBER: &str = "a number made of digits only (no sign, point or comma)";

/// Reads numbers from text that arrives a few lines at a time.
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
    /// The numbers in the next whole `lines` of input, ending at the first error.
    ///
    /// # Errors
    ///
    /// Yields an error if a word is not a number, or if text follows the final `0`.
    pub fn feed<'a>(
        &mut self,
        lines: &'a [u8],
    ) -> impl Iterator<Item = Result<Number<'a>, ParseError>> {
        // A CRLF that is split between two calls is still one line end.
        let lines = lines.strip_prefix(b"\n").filter(|_| self.ended_in_cr).unwrap_or(lines);
        let mut reader = Reader::new(lines, self.line());
        self.ended_in_cr = lines.ends_with(b"\r");
        self.lines_fed += count_line_ends(lines);
        iter::from_fn(
            #[inline(always)]
            move || {
                // This is inlined and returns at once, so that a usual number is never copied.
                if self.stage == Stage::Started
                    && let Some(digits) = reader.accept(plain_line)
                {
                    return Some(Ok(Number { digits: digits.into() }));
                }
                let number = next_number(&mut reader, &mut self.stage);
                number.inspect_err(|_| reader = Reader::new(b"", 1)).transpose()
            },
        )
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
        if self.stage == Stage::Empty { Err(Reader::new(b"", 1).error(A_NUMBER)) } else { Ok(()) }
    }
}

impl Number<'_> {
    /// The number that `digits` spells in Latin, Persian or Arabic-Indic digits, unless it is zero.
    pub fn new(digits: &str) -> Option<Self> {
        all_consuming(number).parse(digits.as_bytes()).ok().map(|(_, number)| number)
    }
}

fn next_number<'a>(
    reader: &mut Reader<'a>,
    stage: &mut Stage,
) -> Result<Option<Number<'a>>, ParseError> {
    if *stage == Stage::Terminated || reader.accept(terminator).is_some() {
        *stage = Stage::Terminated;
        reader.expect(eof, "nothing after the terminator `0`")?;
    }
    if reader.accept(eof).is_some() {
        return Ok(None);
    }
    *stage = Stage::Started;
    reader.expect(number, A_NUMBER).map(Some)
}

/// The usual line, which can be borrowed as it stands: ASCII digits with no leading zero.
#[inline]
fn plain_line(input: &[u8]) -> Parsed<'_, &[u8]> {
    let digits = verify(ascii_digits, |digits: &[u8]| matches!(digits, [b'1'..=b'9', ..]));
    terminated(digits, line_ending).parse(input)
}

/// Like nom's `digit0`, but tests sixteen bytes at once, so that the processor need not guess where
/// a number ends.
#[inline]
fn ascii_digits(input: &[u8]) -> Parsed<'_, &[u8]> {
    const EACH_BYTE: u128 = u128::MAX / 0xFF;
    let Some(bytes) = input.first_chunk() else { return digit0(input) };
    let values = u128::from_le_bytes(*bytes) ^ (EACH_BYTE * u128::from(b'0'));
    // A carry starts only at a byte that is no digit, so it cannot hide the first such byte.
    match (values | values.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80) {
        0 => digit0(input),
        above_nine => Ok(input.take_split(above_nine.trailing_zeros() as usize / 8)),
    }
}

fn number(input: &[u8]) -> Parsed<'_, Number<'static>> {
    let digits = delimited(many0_count(zero), many1(digit.map(|digit| b'0' + digit)), word_end);
    digits.map(|digits| Number { digits: digits.into() }).parse(input)
}

fn terminator(input: &[u8]) -> Parsed<'_, &[u8]> {
    recognize((many1_count(zero), word_end)).parse(input)
}

fn zero(input: &[u8]) -> Parsed<'_, u8> {
    verify(digit, |&digit| digit == 0).parse(input)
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
