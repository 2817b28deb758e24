//! The grammar, over UTF-8 bytes. Any white space separates words.
//!
//! ```text
//! input = rows columns count bomb{count}
//! bomb  = pair | "(" pair ")"
//! pair  = row ","? column
//! ```

use std::fmt::Display;

use common::{Point, Size};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, line_ending, u32};
use nom::combinator::{eof, map_opt, peek, recognize, verify};
use nom::multi::{fold_many1, many0_count};
use nom::sequence::{preceded, separated_pair, terminated};

use crate::Minefield;
use crate::reader::{ParseError, Parsed, Reader, character, is_mark};
use crate::solver::CELL_LIMIT;

/// The one minefield in `text`.
///
/// # Errors
///
/// If a number is missing, malformed or out of range, or text follows the last bomb.
pub fn parse(text: &[u8]) -> Result<Minefield, ParseError> {
    let reader = &mut Reader::new(text);
    let size = size(reader)?;
    let count = reader.expect(number, "the number of bombs")?;
    let mut bombs = Vec::new();
    for index in 1..=count {
        bombs.push(match reader.accept(verify(plain_line, |&bomb| size.contains(bomb))) {
            Some(bomb) => bomb,
            None => bomb(reader, size, format_args!("bomb {index} of {count}"))?,
        });
    }
    reader
        .expect(eof, format_args!("the end of the input, because the count of bombs is {count}"))?;
    Ok(Minefield { size, bombs })
}

fn size(reader: &mut Reader<'_>) -> Result<Size, ParseError> {
    let a_height = format!("the number of rows, from 1 to {CELL_LIMIT}");
    let height = reader.expect(up_to(CELL_LIMIT), a_height)?;
    let widest = CELL_LIMIT / height;
    let a_width =
        format!("the number of columns, from 1 to {widest} (the limit is {CELL_LIMIT} cells)");
    Ok(Size { width: reader.expect(up_to(widest), a_width)?, height })
}

fn bomb(
    reader: &mut Reader<'_>,
    Size { width, height }: Size,
    name: impl Display,
) -> Result<Point, ParseError> {
    let bracket = reader.accept(char('('));
    let row =
        reader.expect(up_to(height), format_args!("the row of {name}, from 1 to {height}"))?;
    reader.accept(comma);
    let column =
        reader.expect(up_to(width), format_args!("the column of {name}, from 1 to {width}"))?;
    if bracket.is_some() {
        reader.expect(char(')'), format_args!("`)` to close {name}"))?;
    }
    Ok(Point::new(column as i32 - 1, row as i32 - 1))
}

/// The usual `3 2` line, without decoding characters. Anything else is left to [`bomb`].
#[inline]
fn plain_line(input: &[u8]) -> Parsed<'_, Point> {
    let index = || u32.map(|ordinal| ordinal.wrapping_sub(1).cast_signed());
    let pair = terminated(separated_pair(index(), char(' '), index()), line_ending);
    pair.map(|(y, x)| Point { x, y }).parse(input)
}

fn up_to<'a>(limit: usize) -> impl Parser<&'a [u8], Output = usize, Error = ()> {
    map_opt(number, move |number| {
        number.try_into().ok().filter(|number| (1..=limit).contains(number))
    })
}

fn number(input: &[u8]) -> Parsed<'_, u64> {
    let append = |sum: Option<u64>, digit: u8| sum?.checked_mul(10)?.checked_add(digit.into());
    terminated(map_opt(fold_many1(digit, || Some(0), append), |sum| sum), word_end).parse(input)
}

/// In all three scripts, a digit's value is the low four bits of its code point.
fn digit(input: &[u8]) -> Parsed<'_, u8> {
    character(|c| matches!(c, '0'..='9' | '۰'..='۹' | '٠'..='٩'))
        .map(|c| c as u8 & 0xF)
        .parse(input)
}

fn comma(input: &[u8]) -> Parsed<'_, char> {
    character(|c| c == ',' || c == '،').parse(input)
}

/// A direction mark is invisible, so it does not end a word. What follows the mark decides.
fn word_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    let separator = alt((character(char::is_whitespace), comma, char(')')));
    peek(preceded(many0_count(character(is_mark)), alt((recognize(separator), eof)))).parse(input)
}
