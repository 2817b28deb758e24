//! The FASTA grammar. Blank lines, and comment lines that start with `;`, may stand anywhere.
//!
//! ```text
//! input  = record+
//! record = ">" name, then lines of sequence
//! ```

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::combinator::{eof, map_opt, peek, verify};
use nom::sequence::preceded;

use crate::parser::{as_string, line};
use crate::reader::{ParseError, Parsed, Reader, is_blank};

const A_HEADER: &str = "a FASTA header, such as `>name`";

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
    let (mut reader, mut records) = (Reader::new(text), Vec::new());
    while reader.accept(comment).is_some() {}
    while records.is_empty() || reader.accept(eof).is_none() {
        let name = reader.expect(header, A_HEADER)?.trim_start_matches(is_blank);
        records.push(Record { name, sequence: sequence(&mut reader)? });
    }
    Ok(records)
}

fn sequence(reader: &mut Reader<'_>) -> Result<String, ParseError> {
    let mut sequence = String::new();
    while reader.accept(alt((eof, peek(tag(">"))))).is_none() {
        if reader.accept(comment).is_none() {
            // Joining two files, the first without a final line end, puts a header inside a line.
            let letters = verify(map_opt(line, as_string), |line: &str| !line.contains('>'));
            append(
                &mut sequence,
                reader.expect(letters, "sequence, with each `>` starting a line")?,
            );
        }
    }
    Ok(sequence)
}

fn header(input: &[u8]) -> Parsed<'_, &str> {
    preceded(peek(tag(">")), map_opt(line, as_string)).map(|line| &line[1..]).parse(input)
}

fn comment(input: &[u8]) -> Parsed<'_, &[u8]> {
    preceded(peek(tag(";")), line).parse(input)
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
