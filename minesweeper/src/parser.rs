//! The grammar, over UTF-8 bytes. Any white space separates words.
//!
//! ```text
//! input = rows columns count bomb{count}
//! bomb  = pair | "(" pair ")"
//! pair  = row ","? column
//! ```

use bstr::ByteSlice;
use common::{Point, Size};
use nom::branch::alt;
use nom::character::complete::{char, line_ending};
use nom::combinator::{eof, map_opt, opt, peek, recognize, verify};
use nom::multi::{fold_many1, many0_count};
use nom::sequence::{preceded, separated_pair, terminated};
use nom::{IResult, Parser};

use crate::Minefield;
use crate::solver::CELL_LIMIT;

/// The one minefield in `text`.
pub fn parse(text: &[u8]) -> Result<Minefield, ParseError> {
    let mut reader = Reader { text, rest: text.trim_start_with(is_blank) };
    let height = reader
        .expect(up_to(CELL_LIMIT), || format!("the number of rows, from 1 to {CELL_LIMIT}"))?;
    let widest = CELL_LIMIT / height;
    let width = reader.expect(up_to(widest), || {
        format!("the number of columns, from 1 to {widest} (the limit is {CELL_LIMIT} cells)")
    })?;
    let count = reader.expect(number, || "the number of bombs".into())?;

    let (size, mut bombs) = (Size { width, height }, Vec::new());
    for index in 0..count {
        let bomb = match plain_line(reader.rest) {
            Ok((rest, bomb)) if size.contains(bomb) => {
                reader.rest = rest;
                bomb
            }
            _ => reader.bomb(size, || format!("bomb {} of {count}", index + 1))?,
        };
        bombs.push(bomb);
    }
    reader.expect(eof, || format!("the end of the input, as the count of bombs is {count}"))?;
    Ok(Minefield { size, bombs })
}

/// Input that is not a minefield.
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
    fn bomb(&mut self, size: Size, name: impl Fn() -> String) -> Result<Point, ParseError> {
        let Size { width, height } = size;
        let a_row = || format!("the row of {}, from 1 to {height}", name());
        let a_column = || format!("the column of {}, from 1 to {width}", name());

        let bracket = self.expect(opt(char('(')), a_row)?;
        let row = self.expect(up_to(height), a_row)?;
        self.expect(opt(character(is_comma)), a_column)?;
        let column = self.expect(up_to(width), a_column)?;
        if bracket.is_some() {
            self.expect(char(')'), || format!("\")\" to close {}", name()))?;
        }
        Ok(Point::new(column as i32 - 1, row as i32 - 1))
    }

    /// Runs `parser`, and skips the blanks around what it reads.
    fn expect<T>(
        &mut self,
        mut parser: impl Parser<&'a [u8], Output = T, Error = ()>,
        expected: impl FnOnce() -> String,
    ) -> Result<T, ParseError> {
        self.rest = self.rest.trim_start_with(is_blank);
        let (rest, value) = parser.parse(self.rest).map_err(|_| self.error(expected()))?;
        self.rest = rest.trim_start_with(is_blank);
        Ok(value)
    }

    #[cold]
    fn error(&self, expected: String) -> ParseError {
        let mut before = &self.text[..self.text.len() - self.rest.len()];
        let found = match self.rest.fields_with(char::is_whitespace).next().map(str::from_utf8) {
            Some(Ok(word)) => {
                let start: String = word.chars().take(32).collect();
                format!("\"{}{}\"", start.escape_debug(), if start == word { "" } else { "…" })
            }
            Some(Err(_)) => "bytes that are not UTF-8".into(),
            None => {
                before = before.trim_end_with(is_blank);
                if before.is_empty() { "an empty input" } else { "the end of the input" }.into()
            }
        };
        let ends = |end: &str| before.find_iter(end).count();
        ParseError { line: 1 + ends("\n") + ends("\r") - ends("\r\n"), expected, found }
    }
}

type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// The usual `3 2` line, without decoding characters. Anything else is left to [`Reader::bomb`].
#[inline]
fn plain_line(input: &[u8]) -> Parsed<'_, Point> {
    let index = || short_number.map(|ordinal| ordinal as i32 - 1);
    let pair = terminated(separated_pair(index(), char(' '), index()), line_ending);
    pair.map(|(y, x)| Point { x, y }).parse(input)
}

/// One to seven ASCII digits. It reads eight bytes as one word, so as not to branch on each digit.
#[inline]
fn short_number(input: &[u8]) -> Parsed<'_, u64> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let bytes = input.first_chunk().ok_or(nom::Err::Error(()))?;
    let values = u64::from_le_bytes(*bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let above_nine = (values | values.wrapping_add(EACH_BYTE * (0x80 - 10))) & (EACH_BYTE * 0x80);
    let length @ 1..8 = above_nine.trailing_zeros() / 8 else { return Err(nom::Err::Error(())) };

    // Join neighbours: digits into pairs, pairs into fours, fours into the number.
    let digits = values << (8 * (8 - length));
    let pairs = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_FFFF_0000_FFFF;
    Ok((&input[length as usize..], (fours & 0xFFFF) * 10_000 + (fours >> 32)))
}

fn up_to<'a>(limit: usize) -> impl Parser<&'a [u8], Output = usize, Error = ()> {
    verify(number, move |number| (1..=limit).contains(number))
}

fn number(input: &[u8]) -> Parsed<'_, usize> {
    let digit = character(|c| matches!(c, '0'..='9' | '۰'..='۹' | '٠'..='٩'));
    // In all three scripts, a digit's value is the low four bits of its code point.
    let append = |sum: Option<usize>, c| sum?.checked_mul(10)?.checked_add(c as usize & 0xF);
    terminated(map_opt(fold_many1(digit, || Some(0), append), |sum| sum), word_end).parse(input)
}

/// A direction mark is invisible, so it does not end a word on its own.
fn word_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    let separator = character(|c| c.is_whitespace() || is_comma(c) || c == ')');
    let marks = many0_count(character(is_direction_mark));
    peek(preceded(marks, alt((recognize(separator), eof)))).parse(input)
}

fn character(accept: impl Fn(char) -> bool) -> impl FnMut(&[u8]) -> Parsed<'_, char> {
    move |input| match bstr::decode_utf8(input) {
        (Some(c), length) if accept(c) => Ok((&input[length..], c)),
        _ => Err(nom::Err::Error(())),
    }
}

fn is_comma(c: char) -> bool {
    c == ',' || c == '،'
}

fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_direction_mark(c)
}

fn is_direction_mark(c: char) -> bool {
    matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}
