//! What the grammar expected where it stopped, and the message made from that.

use bstr::ByteSlice;
use nom::Parser;
use nom::error::ErrorKind;

use super::{Parsed, is_blank};

/// Input that is not a series of maps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: expected {expected}, found {found}")]
pub struct ParseError {
    line: usize,
    expected: Expected,
    found: String,
}

impl ParseError {
    /// The line of the fault, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Expected {
    #[error("a map: a list such as [[\"+\", \"x\"]], or lines of +, x and 0")]
    Map,
    #[error("`[` to start a row or `]` to end the map")]
    Row,
    #[error("a cell (+, x or 0) or `]`")]
    Cell,
    #[error("a cell (+, x or 0) or the end of the line")]
    PlainCell,
    #[error("`,` or `]`")]
    Separator,
    #[error("`{0}`")]
    Token(&'static str),
    #[error("True or False after the arrow")]
    Verdict,
    #[error("a row of length {first}, like the first")]
    Width { first: usize, this: usize },
}

pub(super) struct Fault<'a> {
    pub(super) at: &'a [u8],
    pub(super) expected: Expected,
}

/// Like `cut`, and names what should have stood here.
pub(super) fn expect<'a, T>(
    expected: Expected,
    mut parser: impl Parser<&'a [u8], Output = T, Error = Fault<'a>>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, T> {
    move |at| match parser.parse(at) {
        Err(nom::Err::Error(_)) => Err(nom::Err::Failure(Fault { at, expected })),
        outcome => outcome,
    }
}

impl<'a> nom::error::ParseError<&'a [u8]> for Fault<'a> {
    fn from_error_kind(input: &'a [u8], _: ErrorKind) -> Self {
        Self::at(input)
    }

    fn append(_: &'a [u8], _: ErrorKind, other: Self) -> Self {
        other
    }
}

impl<'a> Fault<'a> {
    /// A branch that did not match; [`expect`] names it if no other does.
    pub(super) fn at(input: &'a [u8]) -> Self {
        Self { at: input, expected: Expected::Map }
    }

    pub(super) fn locate(self, text: &[u8]) -> ParseError {
        let rest = self.at.trim_start_with(is_blank);
        let mut before = &text[..text.len() - rest.len()];
        let found = match (self.expected, word_at(text, before.len()).map(str::from_utf8)) {
            (Expected::Width { this, .. }, _) => format!("one of length {this}"),
            (_, Some(Ok(word))) => {
                let mut shown =
                    word.chars().take(32).collect::<String>().escape_debug().to_string();
                shown.extend(word.chars().nth(32).map(|_| '…'));
                format!("`{}`", shown.replace("\\\"", "\"").replace("\\'", "'"))
            }
            (_, Some(Err(_))) => "bytes that are not UTF-8".into(),
            (_, None) => {
                before = before.trim_end_with(is_blank);
                if before.is_empty() { "an empty input" } else { "the end of the input" }.into()
            }
        };
        let ends = |end: &str| before.find_iter(end).count();
        let line = 1 + ends("\n") + ends("\r") - ends("\r\n");
        ParseError { line, expected: self.expected, found }
    }
}

/// The bracket, comma or whole word that byte `at` belongs to.
fn word_at(text: &[u8], at: usize) -> Option<&[u8]> {
    let is_in_word = |c| !is_blank(c) && !matches!(c, '[' | ']' | ',');
    let (before, rest) = text.split_at(at);
    match rest.len() - rest.trim_start_with(is_in_word).len() {
        0 => rest.get(..1),
        length => Some(&text[before.trim_end_with(is_in_word).len()..at + length]),
    }
}
