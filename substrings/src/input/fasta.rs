//! The FASTA grammar. Blank lines and comments may stand anywhere. A comment starts with `;`, `#`
//! or `!`, or is the `//` that ends an entry of a database, or the `--` that grep puts between
//! matches.
//!
//! ```text
//! input  = record+
//! record = ">" name, then lines of sequence
//! ```

use std::borrow::Cow;

use bstr::ByteSlice;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{eof, map_opt, not, peek, verify};
use nom::sequence::preceded;

use crate::memory::{OutOfMemory, push, room_for};
use crate::parser::{as_string, has_nul_at_an_end, line};
use crate::reader::{InputError, Parsed, Reader, is_blank};
use crate::text::escape::is_mark;

const NO_FASTQ: &str = "FASTA, not FASTQ (`seqtk seq -A` converts it)";

/// A named sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    /// The header line, without its `>`. Bytes that are not UTF-8 become U+FFFD.
    pub(crate) name: Cow<'a, str>,
    pub(crate) sequence: String,
}

impl Record<'_> {
    /// The first word of the header.
    pub fn id(&self) -> &str {
        id_of(&self.name)
    }

    /// The lines below the header: joined, without white space or position numbers, and in upper
    /// case.
    pub fn sequence(&self) -> &str {
        &self.sequence
    }
}

pub(crate) fn id_of(header: &str) -> &str {
    header.split_whitespace().next().unwrap_or_default()
}

/// One set: every record in `text`.
///
/// # Errors
///
/// If it does not start with a header, or a line is no sequence.
pub fn parse_fasta(text: &[u8]) -> Result<Vec<Record<'_>>, InputError> {
    let records = parse_records(text, Dashes::Comment)?;
    if records.iter().any(|record| record.sequence.contains('-')) {
        drop(records);
        return parse_records(text, Dashes::Gaps);
    }
    Ok(records)
}

/// What a line of just `--` means. In an alignment, which has gaps on other lines too, it is two
/// gaps.
#[derive(Clone, Copy, PartialEq)]
enum Dashes {
    Comment,
    Gaps,
}

fn parse_records(text: &[u8], dashes: Dashes) -> Result<Vec<Record<'_>>, InputError> {
    let mut reader = Reader::new(text);
    let mut records = Vec::new();
    while reader.accept(comment(Dashes::Comment)).is_some() {}
    while records.is_empty() || reader.accept(eof).is_none() {
        reader.expect(not(tag("@")), NO_FASTQ)?;
        let name = reader.expect(header, "a FASTA header, such as `>name`")?;
        let sequence = sequence(&mut reader, dashes)?;
        push(&mut records, Record { name, sequence })?;
        // Millions of tiny records could use up even the memory for an error message.
        if records.len() % 1024 == 0 {
            room_for(1 << 20)?;
        }
    }
    Ok(records)
}

fn sequence(reader: &mut Reader<'_>, dashes: Dashes) -> Result<String, InputError> {
    let mut sequence = String::new();
    loop {
        if let Some(letters) = reader.accept(plain_line) {
            sequence
                .try_reserve(letters.len())
                .map_err(|_| OutOfMemory { bytes: sequence.len() })?;
            sequence.push_str(letters);
        } else if reader.accept(alt((eof, peek(tag(">"))))).is_some() {
            sequence.make_ascii_uppercase();
            return Ok(sequence);
        } else if reader.accept(comment(dashes)).is_none() {
            reader.expect(not(tag("@")), NO_FASTQ)?;
            // Joining two files, the first without a final line end, puts a header inside a line.
            let words = verify(map_opt(line, as_string), |line: &str| !line.contains('>'));
            let words = reader.expect(words, "sequence, with each `>` starting a line")?;
            sequence.try_reserve(words.len()).map_err(|_| OutOfMemory { bytes: sequence.len() })?;
            for word in words.split_whitespace().filter(|word| !is_position(word)) {
                sequence.extend(word.chars().filter(|&c| !is_mark(c)).flat_map(char::to_uppercase));
            }
        }
    }
}

/// The usual line, of nothing but ASCII letters, which can be copied as it stands.
fn plain_line(input: &[u8]) -> Parsed<'_, &str> {
    // `fold` does not stop early as `all` does, so the compiler can test many bytes at once.
    let is_plain =
        |line: &[u8]| line.iter().fold(true, |all, byte| all & byte.is_ascii_alphabetic());
    map_opt(verify(line, is_plain), as_string).parse(input)
}

fn header(input: &[u8]) -> Parsed<'_, Cow<'_, str>> {
    let text = verify(line, |line| !has_nul_at_an_end(line));
    let (rest, line) = preceded(peek(tag(">")), text).parse(input)?;
    Ok((rest, line[1..].trim_start_with(is_blank).to_str_lossy()))
}

fn comment<'a>(dashes: Dashes) -> impl Parser<&'a [u8], Output = &'a [u8], Error = ()> {
    verify(line, move |line: &[u8]| match line {
        [b';' | b'#' | b'!', ..] => !has_nul_at_an_end(line),
        b"--" => dashes == Dashes::Comment,
        _ => line == b"//",
    })
}

/// Sequence databases number their lines.
fn is_position(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || is_mark(c))
}
