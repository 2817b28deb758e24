//! Runs the grammar's parsers over the text, and says where and why one fails.

use std::fmt::Display;
use std::iter;

use bstr::ByteSlice;
use nom::{IResult, Parser};

use crate::text::{count_line_ends, is_blank, is_mark, quoted};

const NOT_TEXT: &str = "a NUL byte, so this is not text. It may be an archive, a spreadsheet, or \
                        UTF-16 without a BOM (PowerShell's >> appends that). Save it as UTF-8 text";

/// Input that does not follow the format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: expected {expected}, found {found}")]
pub struct ParseError {
    line: usize,
    expected: String,
    found: String,
}

impl ParseError {
    pub(crate) fn new(line: usize, expected: impl Display, found: impl Display) -> Self {
        Self { line, expected: expected.to_string(), found: found.to_string() }
    }

    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    text: &'a [u8],
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a [u8]) -> Self {
        Self { text, rest: text }
    }

    /// A reader that has come as far as byte `offset`.
    pub(crate) fn at(text: &'a [u8], offset: usize) -> Self {
        Self { text, rest: &text[offset..] }
    }

    /// Calls `case` repeatedly and yields each result, until there is no more input or an error.
    pub(crate) fn cases<T>(
        mut self,
        mut case: impl FnMut(&mut Self) -> Result<Option<T>, ParseError>,
    ) -> impl Iterator<Item = Result<T, ParseError>> {
        let mut is_sound = true;
        iter::from_fn(move || {
            is_sound.then(|| case(&mut self))?.inspect_err(|_| is_sound = false).transpose()
        })
    }

    /// Skips blanks and runs `parser`. If that fails, nothing is read.
    #[inline]
    pub(crate) fn accept<P: Parser<&'a [u8], Error = ()>>(
        &mut self,
        mut parser: P,
    ) -> Option<P::Output> {
        let (rest, value) = parser.parse(skip(self.rest, is_blank)).ok()?;
        self.rest = rest;
        Some(value)
    }

    /// Like [`Reader::accept`], but a failure is an error that names what was `expected`.
    #[inline]
    pub(crate) fn expect<P: Parser<&'a [u8], Error = ()>>(
        &mut self,
        parser: P,
        expected: impl Display,
    ) -> Result<P::Output, ParseError> {
        self.accept(parser).ok_or_else(|| self.error(expected))
    }

    pub(crate) fn is_at_start(&self) -> bool {
        self.rest.len() == self.text.len()
    }

    /// An error at the next word.
    #[cold]
    pub(crate) fn error(&self, expected: impl Display) -> ParseError {
        let (before, found) = match self.rest.trim_start_with(is_blank) {
            [] => match self.text.trim_end_with(is_blank) {
                [] => (&[][..], "an empty input".into()),
                before => (before, "the end of the input".into()),
            },
            rest => {
                let at = self.text.len() - rest.len();
                (&self.text[..at], describe(self.text, at))
            }
        };
        let line = 1 + count_line_ends(before);
        ParseError::new(line, expected, found)
    }
}

/// Most words have nothing to skip before them. Testing one byte for that avoids decoding UTF-8.
#[inline]
fn skip(text: &[u8], is_skipped: impl Fn(char) -> bool) -> &[u8] {
    if text.first().is_some_and(u8::is_ascii_graphic) {
        text
    } else {
        text.trim_start_with(is_skipped)
    }
}

/// The word at byte `at`, short and safe for a terminal, unless its line is not text.
fn describe(text: &[u8], at: usize) -> String {
    let (before, rest) = text.split_at(at);
    let line = &rest[..rest.find_byteset(b"\r\n").unwrap_or(rest.len())];
    if line.contains(&0) {
        return NOT_TEXT.into();
    } else if !line.is_utf8() {
        return "text in an unknown encoding. Save the file as UTF-8".into();
    }
    let is_in_word = |c: char| !c.is_whitespace();
    let end = text.len() - rest.trim_start_with(is_in_word).len();
    quoted(text[before.trim_end_with(is_in_word).len()..end].trim_with(is_mark))
}

/// UTF-16 without a BOM is often valid UTF-8, but has a NUL beside each line end.
pub(crate) fn refuse_nul(text: &[u8], expected: &str) -> Result<(), ParseError> {
    let is_line_end = |at: usize| matches!(text.get(at), Some(b'\n' | b'\r'));
    let mut nuls = memchr::memchr_iter(0, text);
    let nul = nuls.find(|&at| is_line_end(at + 1) || is_line_end(at.wrapping_sub(1)));
    nul.map_or(Ok(()), |nul| Err(Reader::at(text, nul).error(expected)))
}

/// One character of UTF-8: nom's own parsers take a byte for a character.
#[inline]
pub(crate) fn character(accept: impl Fn(char) -> bool) -> impl FnMut(&[u8]) -> Parsed<'_, char> {
    move |input| match bstr::decode_utf8(input) {
        (Some(c), length) if accept(c) => Ok((&input[length..], c)),
        _ => Err(nom::Err::Error(())),
    }
}

/// In all three scripts, a digit's value is the low four bits of its code point.
#[inline]
pub(crate) fn digit(input: &[u8]) -> Parsed<'_, u8> {
    character(|c| matches!(c, '0'..='9' | '۰'..='۹' | '٠'..='٩'))
        .map(|c| c as u8 & 0xF)
        .parse(input)
}
