//! Runs the grammar's parsers over the text, and says where and why one fails.

use std::fmt::Display;
use std::iter;

use bstr::ByteSlice;
use nom::{IResult, Parser};

use crate::memory::OutOfMemory;
use crate::text::escape::{is_mark, printable, shortened};

/// A longer word is quoted as this many characters from each end.
const QUOTED_END: usize = 16;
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
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

/// Why an input could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    /// The input is at fault.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The input has too many strings for the memory.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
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
        mut case: impl FnMut(&mut Self) -> Result<Option<T>, InputError>,
    ) -> impl Iterator<Item = Result<T, InputError>> {
        let mut is_sound = true;
        iter::from_fn(move || {
            is_sound.then(|| case(&mut self))?.inspect_err(|_| is_sound = false).transpose()
        })
    }

    /// Skips blanks and runs `parser`. If that fails, nothing is read.
    #[inline]
    pub(crate) fn accept<P: Parser<&'a [u8], Error = ()>>(
        &mut self,
        parser: P,
    ) -> Option<P::Output> {
        self.run(is_blank, parser)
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

    /// Like [`Reader::accept`], but it does not go on to the next line.
    pub(crate) fn accept_on_line<P: Parser<&'a [u8], Error = ()>>(
        &mut self,
        parser: P,
    ) -> Option<P::Output> {
        self.run(is_space, parser)
    }

    #[inline]
    fn run<P: Parser<&'a [u8], Error = ()>>(
        &mut self,
        skipped: impl Fn(char) -> bool,
        mut parser: P,
    ) -> Option<P::Output> {
        let (rest, value) = parser.parse(skip(self.rest, skipped)).ok()?;
        self.rest = rest;
        Some(value)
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
        ParseError { line, expected: expected.to_string(), found }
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
    let word = text[before.trim_end_with(is_in_word).len()..end].trim_with(is_mark);
    format!("`{}`", printable(&shortened(&word.to_str_lossy(), QUOTED_END)))
}

pub(crate) fn count_line_ends(text: &[u8]) -> usize {
    let lone_crs = memchr::memchr_iter(b'\r', text).filter(|at| text.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', text).count() + lone_crs.count()
}

/// One character of UTF-8: nom's own parsers take a byte for a character.
#[inline]
pub(crate) fn character(accept: impl Fn(char) -> bool) -> impl FnMut(&[u8]) -> Parsed<'_, char> {
    move |input| match bstr::decode_utf8(input) {
        (Some(c), length) if accept(c) => Ok((&input[length..], c)),
        _ => Err(nom::Err::Error(())),
    }
}

#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_mark(c)
}

fn is_space(c: char) -> bool {
    is_blank(c) && c != '\n' && c != '\r'
}
