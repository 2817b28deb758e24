//! The statement's grammar, over UTF-8 bytes, and the two plainer formats.
//!
//! ```text
//! input = set* "0"?
//! set   = count line{count}     if the count ends its line
//!       | count word{count}     otherwise
//! ```

use std::iter;

use bstr::ByteSlice;
use nom::combinator::{all_consuming, map_opt, verify};
use nom::multi::fold_many1;
use nom::sequence::preceded;
use nom::{IResult, Parser};

/// The sets of strings in `text`, ending at the first error.
pub fn parse(text: &[u8]) -> impl Iterator<Item = Result<Vec<&str>, ParseError>> {
    let mut unread = Some(text);
    iter::from_fn(move || {
        let mut input = unread.take()?;
        let set = set(text, &mut input).transpose()?;
        unread = Some(input).filter(|input| set.is_ok() && !is_all_blank(input));
        Some(set)
    })
}

/// One set: every line of `text` that is not blank, trimmed.
pub fn parse_lines(text: &[u8]) -> Result<Vec<&str>, ParseError> {
    let lines = nom::combinator::iterator(text, line).map(|line| utf8(text, line));
    let strings = lines.collect::<Result<Vec<_>, _>>()?;
    if strings.is_empty() { Err(ParseError::at_end(text, "a string")) } else { Ok(strings) }
}

/// One string: all of `text`, as it is.
pub fn parse_whole(text: &[u8]) -> Result<&str, ParseError> {
    utf8(text, text)
}

/// Input that is not in the format it was read as.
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

    /// A fault in the first word of `part`, which is a slice of `text`.
    pub(crate) fn at(text: &[u8], part: &[u8], expected: impl Into<String>) -> Self {
        let (_, word) = word(part).unwrap_or((part, part));
        let found = match str::from_utf8(word) {
            Err(_) => "bytes that are neither UTF-8 nor UTF-16 with a BOM".into(),
            Ok(word) => {
                let start: String = word.chars().take(32).collect();
                format!("\"{}{}\"", start.escape_debug(), if start == word { "" } else { "…" })
            }
        };
        let before = &text[..word.as_ptr().addr() - text.as_ptr().addr()];
        Self { line: last_line(before), expected: expected.into(), found }
    }

    pub(crate) fn at_end(text: &[u8], expected: impl Into<String>) -> Self {
        let before = text.trim_end_with(is_blank);
        let found = if before.is_empty() { "an empty input" } else { "the end of the input" };
        Self { line: last_line(before), expected: expected.into(), found: found.into() }
    }
}

fn last_line(text: &[u8]) -> usize {
    let ends = |end: &str| text.find_iter(end).count();
    1 + ends("\n") + ends("\r") - ends("\r\n")
}

fn set<'a>(text: &'a [u8], input: &mut &'a [u8]) -> Result<Option<Vec<&'a str>>, ParseError> {
    let a_count = "the number of strings in a set, or 0 to end";
    let (mut rest, written) = word(input).map_err(|_| ParseError::at_end(text, a_count))?;
    let (_, count) = number(written).map_err(|_| ParseError::at(text, written, a_count))?;
    if count == 0 {
        return match word(rest) {
            Ok((_, extra)) => Err(ParseError::at(text, extra, "nothing after the terminator 0")),
            Err(_) => Ok(None),
        };
    }

    let after_spaces = rest.trim_start_with(|c| is_blank(c) && c != '\n' && c != '\r');
    let string = if matches!(after_spaces, [b'\n' | b'\r', ..]) { line } else { word };
    let mut strings = Vec::new();
    for number in 1..=count {
        let missing = || ParseError::at_end(text, format!("string {number} of {count}"));
        let (after, found) = string(rest).map_err(|_| missing())?;
        strings.push(utf8(text, found)?);
        rest = after;
    }
    if let Some(last @ &("0" | "۰" | "٠")) = strings.last()
        && is_all_blank(rest)
    {
        let expected = format!(
            "string {count} of {count} (lower the count, or if 0 is that string, add a final 0)"
        );
        return Err(ParseError::at(text, last.as_bytes(), expected));
    }
    *input = rest;
    Ok(Some(strings))
}

/// `part`, which is a slice of `text`, as a string.
pub(crate) fn utf8<'a>(text: &[u8], part: &'a [u8]) -> Result<&'a str, ParseError> {
    str::from_utf8(part).map_err(|error| ParseError::at(text, &part[error.valid_up_to()..], "text"))
}

pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// The next line that is not blank, trimmed.
pub(crate) fn line(input: &[u8]) -> Parsed<'_, &[u8]> {
    trimmed(|input| input.find_byteset(b"\r\n").unwrap_or(input.len())).parse(input)
}

/// A direction mark is invisible, so it may surround a word but does not split one.
fn word(input: &[u8]) -> Parsed<'_, &[u8]> {
    trimmed(|input| input.len() - input.trim_start_with(|c| !c.is_whitespace()).len()).parse(input)
}

/// Skips blanks, and takes as many bytes as `length` measures, less any blanks at their end.
fn trimmed<'a>(length: fn(&[u8]) -> usize) -> impl Parser<&'a [u8], Output = &'a [u8], Error = ()> {
    let blanks = |input: &'a [u8]| Ok((input.trim_start_with(is_blank), ()));
    let content = move |input: &'a [u8]| {
        let (content, rest) = input.split_at(length(input));
        Ok((rest, content.trim_end_with(is_blank)))
    };
    preceded(blanks, verify(content, |content: &[u8]| !content.is_empty()))
}

fn number(word: &[u8]) -> Parsed<'_, u64> {
    let append = |sum: Option<u64>, digit| sum?.checked_mul(10)?.checked_add(digit);
    all_consuming(map_opt(fold_many1(digit, || Some(0), append), |sum| sum)).parse(word)
}

fn digit(input: &[u8]) -> Parsed<'_, u64> {
    match bstr::decode_utf8(input) {
        // In all three scripts, a digit's value is the low four bits of its code point.
        (Some(c @ ('0'..='9' | '۰'..='۹' | '٠'..='٩')), length) => {
            Ok((&input[length..], c as u64 & 0xF))
        }
        _ => Err(nom::Err::Error(())),
    }
}

fn is_all_blank(text: &[u8]) -> bool {
    text.chars().all(is_blank)
}

pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_direction_mark(c)
}

pub(crate) fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
