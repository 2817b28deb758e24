//! The grammar, over UTF-8 bytes: numbers between white space, up to a zero. Lines are parsed as
//! they arrive.

use std::iter;

use bstr::ByteSlice;
use memchr::memchr_iter;
use nom::character::complete::{char, digit0};
use nom::combinator::{all_consuming, opt, verify};
use nom::multi::{many0, many0_count};
use nom::sequence::{preceded, terminated};
use nom::{IResult, Parser as _};

use crate::Number;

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
    Numbers,
    Terminated,
}

impl Parser {
    /// The numbers in the next whole `lines` of input, ending at the first error.
    pub fn feed<'a>(
        &mut self,
        lines: &'a [u8],
    ) -> impl Iterator<Item = Result<Number<'a>, ParseError>> {
        // A CRLF that is split between two calls is still one line end.
        let mut rest = lines.strip_prefix(b"\n").filter(|_| self.ended_in_cr).unwrap_or(lines);
        self.ended_in_cr = rest.ends_with(b"\r");
        self.lines_fed += count_line_ends(rest);
        iter::from_fn(move || {
            if self.stage == Stage::Numbers
                && let Ok((after, digits)) = plain_line(rest)
            {
                rest = after;
                return Some(Ok(Number { digits: digits.into() }));
            }
            let number = self.next_number(&mut rest).transpose();
            number.map(|number| number.inspect_err(|_| rest = &[]))
        })
    }

    /// The number of the next line to be fed, from 1.
    pub fn line(&self) -> usize {
        self.lines_fed + 1
    }

    /// Whether the terminating zero has been read.
    pub fn is_terminated(&self) -> bool {
        self.stage == Stage::Terminated
    }

    /// Ends the input, which is an error if it was all blank.
    pub fn finish(self) -> Result<(), ParseError> {
        if self.stage == Stage::Empty {
            return Err(ParseError {
                line: 1,
                expected: "a number",
                found: "an empty input".into(),
            });
        }
        Ok(())
    }

    fn next_number<'a>(&mut self, rest: &mut &'a [u8]) -> Result<Option<Number<'a>>, ParseError> {
        loop {
            *rest = rest.trim_start_with(|c| c.is_whitespace() || is_direction_mark(c));
            let Some(word) = rest.fields_with(char::is_whitespace).next() else { return Ok(None) };
            *rest = &rest[word.len()..];
            let word = word.trim_end_with(is_direction_mark);
            let fault = |expected| {
                let line = self.line() - count_line_ends(rest);
                ParseError { line, expected, found: describe(word) }
            };
            if self.is_terminated() {
                return Err(fault("nothing after the terminator 0"));
            }
            let (_, digits) = significant_digits(word).map_err(|_| fault(A_NUMBER))?;
            if !digits.is_empty() {
                self.stage = Stage::Numbers;
                // From the start of the next line, `plain_line` can take over again.
                *rest = rest.trim_ascii_start();
                return Ok(Some(Number { digits: digits.into() }));
            }
            self.stage = Stage::Terminated;
        }
    }
}

impl Number<'_> {
    /// The number that `digits` spells in Latin, Persian or Arabic-Indic digits, unless it is zero.
    pub fn new(digits: &str) -> Option<Self> {
        let (_, digits) = significant_digits(digits.as_bytes()).ok()?;
        (!digits.is_empty()).then(|| Self { digits: digits.into() })
    }
}

/// Input that is not a list of numbers.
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

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// The usual line, which can be borrowed as it stands: ASCII digits with no leading zero.
#[inline]
fn plain_line(input: &[u8]) -> Parsed<'_, &[u8]> {
    let digits = verify(ascii_digits, |digits: &[u8]| matches!(digits, [b'1'..=b'9', ..]));
    terminated(digits, (opt(char('\r')), char('\n'))).parse(input)
}

/// Like nom's `digit0`, but finds the end of a short number by testing sixteen bytes at once.
#[inline]
fn ascii_digits(input: &[u8]) -> Parsed<'_, &[u8]> {
    const EACH_BYTE: u128 = u128::MAX / 0xFF;
    let Some(bytes) = input.first_chunk() else { return digit0(input) };
    let values = u128::from_le_bytes(*bytes) ^ (EACH_BYTE * u128::from(b'0'));
    // A carry starts only at a byte that is no digit, so it cannot hide the first such byte.
    let above_nine = (values | values.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80);
    if above_nine == 0 {
        return digit0(input);
    }
    let (digits, rest) = input.split_at(above_nine.trailing_zeros() as usize / 8);
    Ok((rest, digits))
}

/// A whole word of digits, in ASCII and less its leading zeros.
fn significant_digits(word: &[u8]) -> Parsed<'_, Vec<u8>> {
    let zeros = many0_count(verify(digit, |&digit| digit == b'0'));
    all_consuming(preceded(zeros, many0(digit))).parse(word)
}

fn digit(input: &[u8]) -> Parsed<'_, u8> {
    match bstr::decode_utf8(input) {
        // In all three scripts, a digit's value is the low four bits of its code point.
        (Some(c @ ('0'..='9' | '۰'..='۹' | '٠'..='٩')), length) => {
            Ok((&input[length..], b'0' + (c as u8 & 0xF)))
        }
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

/// `word`, made short and safe for a terminal.
fn describe(word: &[u8]) -> String {
    let Ok(word) = str::from_utf8(word) else { return "bytes that are not UTF-8".into() };
    let start: String = word.chars().take(32).collect();
    format!("\"{}{}\"", start.escape_debug(), if start == word { "" } else { "…" })
}
