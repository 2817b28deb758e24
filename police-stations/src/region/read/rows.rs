//! The rows of a table that are not blank, each with its line.

use bstr::ByteSlice;
use csv::{ByteRecord, ReaderBuilder};

use crate::text::{count_line_ends, is_blank};

pub(super) struct Rows<'a> {
    text: &'a [u8],
    reader: csv::Reader<&'a [u8]>,
    pub(super) row: ByteRecord,
    /// The line on which the row starts, from 1, and the byte.
    pub(super) line: usize,
    start: usize,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a [u8], separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text);
        Self { text, reader, row: ByteRecord::new(), line: 1, start: 0 }
    }

    /// Moves to the next row, if there is one.
    pub(super) fn advance(&mut self) -> bool {
        loop {
            // The library counts only LF, and takes the line ends before a row for part of it.
            let unread = self.text[self.end()..].trim_start_with(|c| c == '\r' || c == '\n');
            if !self.reader.read_byte_record(&mut self.row).expect("any bytes are some rows") {
                return false;
            }
            let start = self.text.len() - unread.len();
            (self.line, self.start) =
                (self.line + count_line_ends(&self.text[self.start..start]), start);
            if !self.row.as_slice().trim_with(is_blank).is_empty() {
                return true;
            }
        }
    }

    /// Whether a quote that is never closed made one row of the rest of the text.
    pub(super) fn is_unclosed(&self) -> bool {
        if self.end() < self.text.len() {
            return false;
        }
        let written = self.text[self.start..].trim_end_with(is_blank);
        count_line_ends(written) > 0 && written.find_iter("\"").count() % 2 == 1
    }

    fn end(&self) -> usize {
        self.reader.position().byte() as usize
    }
}
