//! The grammar, over UTF-8 bytes. Any white space separates words.
//!
//! ```text
//! input   = count (bound pattern){count}
//! bound   = digit+
//! pattern = (digit | "?")+
//! ```

use std::borrow::Cow;
use std::iter;

use bstr::ByteSlice;
use nom::bytes::complete::take_while1;
use nom::character::complete::{digit1, multispace1};
use nom::combinator::{all_consuming, map_opt, verify};
use nom::multi::many1;
use nom::sequence::terminated;
use nom::{IResult, Parser};

use crate::Pair;
use crate::solver::WILDCARD;

/// Which half of a pair is written first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// `25 3?`, as in the statement's examples.
    BoundFirst,
    /// `3? 25`, as in the statement's prose.
    PatternFirst,
}

/// The pairs in `text`, ending at the first error.
pub fn parse(text: &[u8], order: Order) -> impl Iterator<Item = Result<Pair<'_>, ParseError>> {
    let mut reader = Reader { text, rest: text, order, count: None, read: 0, has_failed: false };
    iter::from_fn(move || {
        if reader.has_failed {
            return None;
        }
        if let Some(pair) = reader.plain_pair() {
            return Some(Ok(pair));
        }
        reader.any_pair().inspect_err(|_| reader.has_failed = true).transpose()
    })
}

impl Pair<'_> {
    /// The pair, if `bound` is digits, and `pattern` digits and `?`, in any accepted script.
    pub fn new(bound: &str, pattern: &str) -> Option<Self> {
        let (_, bound) = digits(bound.as_bytes()).ok()?;
        let (_, pattern) = symbols(pattern.as_bytes()).ok()?;
        Some(Self { bound: bound.into(), pattern: pattern.into() })
    }
}

/// Input that is not a count and that many pairs.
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
    order: Order,
    count: Option<u64>,
    read: u64,
    has_failed: bool,
}

impl<'a> Reader<'a> {
    /// The usual pair, all ASCII, which can be borrowed as it stands.
    #[inline]
    fn plain_pair(&mut self) -> Option<Pair<'a>> {
        self.count.filter(|&count| self.read < count)?;
        let bound = terminated(digit1::<_, ()>, multispace1);
        let pattern = terminated(take_while1(is_plain_symbol), multispace1);
        let (rest, (bound, pattern)) = match self.order {
            Order::BoundFirst => (bound, pattern).parse(self.rest).ok()?,
            Order::PatternFirst => (pattern, bound).map(|(p, b)| (b, p)).parse(self.rest).ok()?,
        };
        self.rest = rest;
        self.read += 1;
        Some(Pair { bound: Cow::Borrowed(bound), pattern: Cow::Borrowed(pattern) })
    }

    fn any_pair(&mut self) -> Result<Option<Pair<'a>>, ParseError> {
        self.rest = self.rest.trim_start_with(is_blank);
        let count = match self.count {
            Some(count) => count,
            None => self.word(count, |_| "the number of pairs".into())?,
        };
        self.count = Some(count);
        if self.read == count {
            let expected = || format!("the end of the input, as the count of pairs is {count}");
            return if self.rest.is_empty() { Ok(None) } else { Err(self.error(expected())) };
        }
        self.read += 1;

        let number = self.read;
        let advice = match self.order {
            Order::BoundFirst => "use --pattern-first if patterns come first",
            Order::PatternFirst => "drop --pattern-first if bounds come first",
        };
        let a_bound = |found: &[u8]| {
            let hint = if symbols(found).is_ok() { advice } else { "digits only" };
            format!("the bound of pair {number} of {count} ({hint})")
        };
        let a_pattern =
            |_: &[u8]| format!("the pattern of pair {number} of {count} (digits and ?)");
        let (bound, pattern);
        match self.order {
            Order::BoundFirst => {
                bound = self.word(digits, a_bound)?;
                pattern = self.word(symbols, a_pattern)?;
            }
            Order::PatternFirst => {
                pattern = self.word(symbols, a_pattern)?;
                bound = self.word(digits, a_bound)?;
            }
        }
        Ok(Some(Pair { bound: bound.into(), pattern: pattern.into() }))
    }

    /// Parses the next word, and skips the blanks after it.
    fn word<T>(
        &mut self,
        parser: fn(&[u8]) -> Parsed<'_, T>,
        expected: impl Fn(&[u8]) -> String,
    ) -> Result<T, ParseError> {
        let word = first_word(self.rest);
        let (_, value) = parser(word).map_err(|_| self.error(expected(word)))?;
        self.rest = self.rest[word.len()..].trim_start_with(is_blank);
        Ok(value)
    }

    fn error(&self, expected: String) -> ParseError {
        let found = match str::from_utf8(first_word(self.rest)) {
            Err(_) => "bytes that are not UTF-8".into(),
            Ok("") if self.count.is_none() => "an empty input".into(),
            Ok("") => "the end of the input".into(),
            Ok(word) => match word.char_indices().nth(32) {
                Some((cut, _)) => format!("\"{}…\"", word[..cut].escape_debug()),
                None => format!("\"{}\"", word.escape_debug()),
            },
        };
        // The end of the input is reported on the last line that has text.
        let before = match self.rest {
            [] => self.text.trim_end_with(is_blank),
            rest => &self.text[..self.text.len() - rest.len()],
        };
        let ends = |end: &str| before.find_iter(end).count();
        ParseError { line: 1 + ends("\n") + ends("\r") - ends("\r\n"), expected, found }
    }
}

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

fn count(word: &[u8]) -> Parsed<'_, u64> {
    map_opt(digits, |digits| digits.to_str().ok()?.parse().ok()).parse(word)
}

fn digits(word: &[u8]) -> Parsed<'_, Vec<u8>> {
    all_consuming(many1(verify(symbol, u8::is_ascii_digit))).parse(word)
}

fn symbols(word: &[u8]) -> Parsed<'_, Vec<u8>> {
    all_consuming(many1(symbol)).parse(word)
}

/// A digit or wildcard of any script, as its ASCII form.
fn symbol(input: &[u8]) -> Parsed<'_, u8> {
    let (character, length) = bstr::decode_utf8(input);
    let ascii = match character {
        // In all three scripts, a digit's value is the low four bits of its code point.
        Some(c @ ('0'..='9' | '۰'..='۹' | '٠'..='٩')) => b'0' + (c as u8 & 0xF),
        Some('?' | '؟') => WILDCARD,
        _ => return Err(nom::Err::Error(())),
    };
    Ok((&input[length..], ascii))
}

fn is_plain_symbol(byte: u8) -> bool {
    // One bit test: a branch between digit and wildcard would be unpredictable.
    const SYMBOLS: u64 = 0x3FF << b'0' | 1 << WILDCARD;
    SYMBOLS.checked_shr(byte.into()).is_some_and(|bits| bits & 1 == 1)
}

/// A direction mark is invisible, so it may surround a word but does not split one.
fn first_word(text: &[u8]) -> &[u8] {
    text.fields_with(char::is_whitespace).next().unwrap_or_default().trim_end_with(is_blank)
}

fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
