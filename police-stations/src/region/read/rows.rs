//! The rows of a table that are not blank, each with its line.

use bstr::ByteSlice;
use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::reader::ParseError;
use crate::text::{count_line_ends, is_blank};

const MOST_FIELDS: usize = 1_000_000;

#[derive(Clone, Copy)]
pub(super) struct Dialect {
    pub(super) separator: u8,
    /// Whether a field may be quoted, and so contain separators and line ends.
    pub(super) has_quoting: bool,
}

pub(super) struct Row<'a> {
    /// The line on which it starts, from 1.
    pub(super) line: usize,
    /// As it stands in the file.
    pub(super) written: &'a [u8],
    /// Whether a quote is never closed, so that this row runs to the end of the text.
    pub(super) is_unclosed: bool,
    pub(super) count: usize,
    has_quoting: bool,
    /// The fields end to end, and the end of each. Both buffers may be longer than their content.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Row<'_> {
    /// Without blanks or quotes around it; empty if the row has no such column.
    pub(super) fn field(&self, column: usize) -> &[u8] {
        trimmed(self.untrimmed(column))
    }

    /// Like [`Row::field`], but quotes that were escaped are part of the text.
    pub(super) fn text(&self, column: usize) -> &[u8] {
        match self.untrimmed(column) {
            escaped @ [b'"', ..] if self.has_quoting => escaped.trim_with(is_blank),
            other => trimmed(other),
        }
    }

    /// Whether the row has only HXL tags, such as `#geo+lat`. A spreadsheet's `#N/A` is none.
    pub(super) fn is_tags(&self) -> bool {
        let is_in_tag = |byte: &u8| byte.is_ascii_alphanumeric() || b"_+ ".contains(byte);
        (0..self.count).all(|column| match self.field(column) {
            [b'#', tag @ ..] => tag.iter().all(is_in_tag),
            other => other.is_empty(),
        })
    }

    pub(super) fn has_several_lines(&self) -> bool {
        self.written.trim_end_with(is_blank).find_byteset(b"\r\n").is_some()
    }

    fn untrimmed(&self, column: usize) -> &[u8] {
        let Some(&end) = self.ends[..self.count].get(column) else { return &[] };
        &self.bytes[column.checked_sub(1).map_or(0, |before| self.ends[before])..end]
    }
}

/// A space before a quoted field keeps the library from removing its quotes.
pub(super) fn trimmed(field: &[u8]) -> &[u8] {
    let field = field.trim_with(is_blank);
    field.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(field)
}

/// This uses `csv-core` and not `csv`, so that a row of endless fields is refused before it fills
/// the memory.
pub(super) struct Rows<'a> {
    text: &'a [u8],
    reader: csv_core::Reader,
    row: Row<'a>,
    /// The byte at which the row starts.
    start: usize,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a [u8], Dialect { separator, has_quoting }: Dialect) -> Self {
        let reader = ReaderBuilder::new().delimiter(separator).quoting(has_quoting).build();
        let row = Row {
            line: 1,
            written: &[],
            is_unclosed: false,
            count: 0,
            has_quoting,
            bytes: vec![0; 256],
            ends: vec![0; 16],
        };
        Self { text, reader, row, start: 0 }
    }

    pub(super) fn next(&mut self) -> Result<Option<&Row<'a>>, ParseError> {
        loop {
            let end = self.start + self.row.written.len();
            let Some(gap) = self.text[end..].find_not_byteset(b"\r\n") else { return Ok(None) };
            self.row.line += count_line_ends(&self.text[self.start..end + gap]);
            self.start = end + gap;
            self.read_row()?;
            let Row { bytes, ends, count, .. } = &self.row;
            if !bytes[..ends[..*count].last().copied().unwrap_or(0)].trim_with(is_blank).is_empty()
            {
                return Ok(Some(&self.row));
            }
        }
    }

    fn read_row(&mut self) -> Result<(), ParseError> {
        let row = &mut self.row;
        let rest = &self.text[self.start..];
        // A line end is added after the text. It ends the last row, unless a quote is still open.
        let mut inputs = [rest, b"\n", b""];
        let mut stage = 0;
        let mut filled = 0;
        row.count = 0;
        loop {
            let (result, read, written, ended) = self.reader.read_record(
                inputs[stage],
                &mut row.bytes[filled..],
                &mut row.ends[row.count..],
            );
            inputs[stage] = &inputs[stage][read..];
            filled += written;
            row.count += ended;
            match result {
                ReadRecordResult::InputEmpty => stage += 1,
                ReadRecordResult::OutputFull => row.bytes.resize(2 * row.bytes.len(), 0),
                ReadRecordResult::OutputEndsFull if row.count == MOST_FIELDS => {
                    let expected = format!("at most {MOST_FIELDS} fields in a row");
                    return Err(ParseError::new(row.line, expected, "more"));
                }
                ReadRecordResult::OutputEndsFull => {
                    row.ends.resize(MOST_FIELDS.min(2 * row.count), 0);
                }
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        row.written = &rest[..rest.len() - inputs[0].len()];
        row.is_unclosed = stage == 2;
        Ok(())
    }
}
