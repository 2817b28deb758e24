//! The FASTA grammar. Blank lines and comments may stand anywhere. A comment starts with `;`, `#`
//! or `!`, or `//`, which ends an entry of a database.
//!
//! ```text
//! input  = record+
//! record = ">" name, then lines of sequence
//! ```

use bstr::ByteSlice;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{eof, map_opt, not, peek, verify};
use nom::sequence::preceded;

use crate::memory::{OutOfMemory, room_for};
use crate::parser::{as_string, has_nul_at_an_end, line};
use crate::reader::{InputError, Parsed, Reader, is_blank};
use crate::text::escape::is_mark;

const NO_FASTQ: &str = "FASTA, not FASTQ (`seqtk seq -A` converts it)";

/// A named sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The first word of the header. Bytes that are not UTF-8 become U+FFFD.
    pub id: String,
    /// The lines below the header: joined, in upper case, and without white space, position numbers
    /// or the gaps of an alignment.
    pub sequence: String,
}

/// The records in `text`, ending at the first error.
///
/// # Errors
///
/// Yields an error if `text` does not start with a header, or a line is no sequence.
pub fn parse_fasta(text: &[u8]) -> impl Iterator<Item = Result<Record, InputError>> {
    let mut count = 0;
    Reader::new(text).cases(move |reader| {
        while reader.accept(comment).is_some() {}
        if count > 0 && reader.accept(eof).is_some() {
            return Ok(None);
        }
        count += 1;
        // Millions of tiny records could use up even the memory for an error message.
        if count % 1024 == 0 {
            room_for(1 << 20)?;
        }
        reader.expect(not(tag("@")), NO_FASTQ)?;
        let id = reader.expect(header, "a FASTA header, such as `>name`")?;
        Ok(Some(Record { id, sequence: sequence(reader)? }))
    })
}

fn sequence(reader: &mut Reader<'_>) -> Result<String, InputError> {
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
        } else if reader.accept(comment).is_none() {
            reader.expect(not(tag("@")), NO_FASTQ)?;
            // Joining two files, the first without a final line end, puts a header inside a line.
            let words = verify(map_opt(line, as_string), |line: &str| !line.contains('>'));
            let words = reader.expect(words, "sequence, with each `>` starting a line")?;
            sequence.try_reserve(words.len()).map_err(|_| OutOfMemory { bytes: sequence.len() })?;
            for word in words.split_whitespace().filter(|word| !is_position(word)) {
                sequence.extend(
                    word.chars()
                        .filter(|&c| !is_mark(c) && c != '-' && c != '.')
                        .flat_map(char::to_uppercase),
                );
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

fn header(input: &[u8]) -> Parsed<'_, String> {
    let text = verify(line, |line| !has_nul_at_an_end(line));
    let (rest, line) = preceded(peek(tag(">")), text).parse(input)?;
    let id = line[1..].trim_start_with(is_blank).fields_with(char::is_whitespace).next();
    Ok((rest, id.unwrap_or_default().to_str_lossy().into()))
}

fn comment(input: &[u8]) -> Parsed<'_, &[u8]> {
    let is_comment = |line: &[u8]| {
        matches!(line, [b';' | b'#' | b'!', ..] | [b'/', b'/', ..]) && !has_nul_at_an_end(line)
    };
    verify(line, is_comment).parse(input)
}

/// Sequence databases number their lines.
fn is_position(word: &str) -> bool {
    word.chars().all(|c| c.is_ascii_digit() || is_mark(c))
}
