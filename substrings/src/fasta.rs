//! The FASTA grammar. Blank lines, and comment lines that start with `;`, may stand anywhere.
//!
//! ```text
//! input  = record+
//! record = ">" name, then lines of sequence
//! ```

use nom::Parser;
use nom::character::complete::char;
use nom::combinator::{iterator, rest, verify};
use nom::multi::many0_count;
use nom::sequence::preceded;

use crate::ParseError;
use crate::parser::{Parsed, is_blank, line, utf8};

const A_HEADER: &str = "a FASTA header, such as \">name\"";

/// A named sequence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record<'a> {
    name: &'a str,
    sequence: String,
}

impl Record<'_> {
    /// The header line, without its `>`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// The lines below the header: joined, without white space, and in upper case.
    pub fn sequence(&self) -> &str {
        &self.sequence
    }
}

/// One set: every record in `text`.
pub fn parse_fasta(text: &[u8]) -> Result<Vec<Record<'_>>, ParseError> {
    let (mut input, mut records) = (text, Vec::new());
    while let Ok((after_header, found)) = content_line(input) {
        let (_, name) = header(found).map_err(|_| ParseError::at(text, found, A_HEADER))?;
        let name = utf8(text, name)?.trim_start_matches(is_blank);

        let mut lines = iterator(after_header, verify(content_line, |line| header(line).is_err()));
        let mut sequence = String::new();
        for line in lines.by_ref() {
            if let Some(at) = memchr::memchr(b'>', line) {
                // Joining two files, the first without a final line end, does this.
                return Err(ParseError::at(text, &line[at..], "a line end before the next header"));
            }
            append(&mut sequence, utf8(text, line)?);
        }
        records.push(Record { name, sequence });
        input = lines.finish().map_or(&[], |(rest, ())| rest);
    }
    if records.is_empty() { Err(ParseError::at_end(text, A_HEADER)) } else { Ok(records) }
}

fn header(line: &[u8]) -> Parsed<'_, &[u8]> {
    preceded(char('>'), rest).parse(line)
}

fn content_line(input: &[u8]) -> Parsed<'_, &[u8]> {
    let comment = verify(line, |line: &[u8]| line.starts_with(b";"));
    preceded(many0_count(comment), line).parse(input)
}

fn append(sequence: &mut String, line: &str) {
    // The usual line is all ASCII letters, which are converted many at a time.
    if line.bytes().fold(true, |all, byte| all & byte.is_ascii_graphic()) {
        let start = sequence.len();
        sequence.push_str(line);
        sequence[start..].make_ascii_uppercase();
    } else {
        sequence.extend(line.chars().filter(|&c| !is_blank(c)).flat_map(char::to_uppercase));
    }
}
