//! The grammar, over UTF-8 bytes: the statement's format, plain lines and a whole file.
//!
//! ```text
//! input = set* "0"?
//! set   = count line{count}     if the count ends its line
//!       | count word{count}     otherwise
//! ```

use bstr::ByteSlice;
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::one_of;
use nom::combinator::{eof, map_opt, not, peek, recognize, value};
use nom::multi::{fold_many1, many0_count};
use nom::sequence::{preceded, terminated};

use crate::memory;
use crate::reader::{InputError, ParseError, Parsed, Reader, character, is_blank};
use crate::text::escape::is_mark;

/// The sets of strings in `text`, ending at the first error.
///
/// # Errors
///
/// Yields an error if a count or a string is missing or is not text, or if text follows the final
/// `0`.
pub fn parse(text: &[u8]) -> impl Iterator<Item = Result<Vec<&str>, InputError>> {
    Reader::new(text).cases(|reader| {
        if !reader.is_at_start() && reader.accept(eof).is_some() {
            return Ok(None);
        }
        match reader.expect(number, "the number of strings in a set, or 0 to end")? {
            0 => Ok(reader.expect(value(None, eof), "nothing after the terminator `0`")?),
            count => set(reader, count).map(Some),
        }
    })
}

/// Every line of `text` that is not blank, trimmed, ending at the first error.
///
/// # Errors
///
/// Yields an error if there is no such line, or one is not text.
pub fn parse_lines(text: &[u8]) -> impl Iterator<Item = Result<&str, InputError>> {
    Reader::new(text).cases(|reader| {
        if !reader.is_at_start() && reader.accept(eof).is_some() {
            return Ok(None);
        }
        Ok(Some(reader.expect(map_opt(line, as_string), "a string")?))
    })
}

/// One string: all of `text`, as it is.
///
/// # Errors
///
/// If it is not UTF-8, or has a NUL beside a line end.
pub fn parse_whole(text: &[u8]) -> Result<&str, ParseError> {
    let is_line_end = |at: usize| matches!(text.get(at), Some(b'\n' | b'\r'));
    let mut nuls = memchr::memchr_iter(0, text);
    let fault = match nuls.find(|&at| is_line_end(at + 1) || is_line_end(at.wrapping_sub(1))) {
        Some(nul) => Err(nul),
        None => str::from_utf8(text).map_err(|error| error.valid_up_to()),
    };
    fault.map_err(|offset| Reader::at(text, offset).error("text"))
}

fn set<'a>(reader: &mut Reader<'a>, count: u64) -> Result<Vec<&'a str>, InputError> {
    let extent = if reader.accept_on_line(one_of("\r\n")).is_some() { line } else { word };
    let mut strings = Vec::new();
    for index in 1..=count {
        if index == count {
            let final_zero = (
                character(|c| matches!(c, '0' | '۰' | '٠')),
                many0_count(character(is_blank)),
                eof,
            );
            let advice = "lower the count, or if 0 is that string, add a final 0";
            reader.expect(not(final_zero), format_args!("string {count} of {count} ({advice})"))?;
        }
        let string = map_opt(extent, as_string);
        let string = reader.expect(string, format_args!("string {index} of {count}"))?;
        memory::push(&mut strings, string)?;
    }
    Ok(strings)
}

pub(crate) fn as_string(line: &[u8]) -> Option<&str> {
    str::from_utf8(line).ok().filter(|_| !has_nul_at_an_end(line))
}

/// UTF-16 without a BOM is often valid UTF-8, but has a NUL beside each line end.
pub(crate) fn has_nul_at_an_end(line: &[u8]) -> bool {
    matches!(line, [0, ..] | [.., 0])
}

/// The rest of the line, without the blanks at its end.
pub(crate) fn line(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_trimmed(input, input.find_byteset(b"\r\n").unwrap_or(input.len()))
}

/// A direction mark is invisible. It is trimmed from the end of a word, but does not split a word.
fn word(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_trimmed(input, input.len() - input.trim_start_with(|c| !c.is_whitespace()).len())
}

fn take_trimmed(input: &[u8], length: usize) -> Parsed<'_, &[u8]> {
    match input[..length].trim_end_with(is_blank) {
        [] => Err(nom::Err::Error(())),
        taken => Ok((&input[taken.len()..], taken)),
    }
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

/// A direction mark is invisible, so a word ends only at white space or at the end of the input.
fn word_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    let separator = character(char::is_whitespace);
    peek(preceded(many0_count(character(is_mark)), alt((recognize(separator), eof)))).parse(input)
}
