//! Reads the rows of a table, as a spreadsheet or a map service saves it, and notes what looks
//! wrong.

use bstr::ByteSlice;

use super::error::ReadError;
use super::layout::{Layout, MOST_TITLE_ROWS, Start};
use super::rows::{Row, Rows};
use crate::reader::{ParseError, Reader};
use crate::region::model::{Columns, Location, Note};
use crate::text::{is_mark, quoted};

pub(super) struct Table<'a> {
    text: &'a [u8],
    layout: Layout,
    lat: usize,
    lon: usize,
}

impl<'a> Table<'a> {
    pub(super) fn open(text: &'a [u8], columns: Option<&Columns>) -> Result<Self, ReadError> {
        let text = text.trim_start_with(is_mark);
        let Some(layout) = Layout::find(text, columns) else {
            let names = match columns {
                Some(columns) if columns.is_single() => {
                    format!("the column {}", quoted(&columns.lat))
                }
                Some(Columns { lat, lon }) => {
                    format!("the columns {} and {}", quoted(lat), quoted(lon))
                }
                None => "a header that names a latitude and a longitude".into(),
            };
            let expected =
                format!("GeoJSON, or a table with {names} in its first {MOST_TITLE_ROWS} rows");
            return Err(ReadError::Columns(Reader::new(text).error(expected)));
        };
        let only = |columns: &[usize], coordinate| {
            let &[one, other, ..] = columns else { return Ok(columns[0]) };
            let both = [one, other].map(|column| quoted(&layout.header.names[column]));
            let expected = format!("one column for the {coordinate}");
            Err(ReadError::Columns(ParseError::new(
                layout.start.line(),
                expected,
                both.join(" and "),
            )))
        };
        let (lat, lon) =
            (only(&layout.header.lat, "latitude")?, only(&layout.header.lon, "longitude")?);
        Ok(Self { text, layout, lat, lon })
    }

    /// The line of the header, or of the first row.
    pub(super) fn line(&self) -> usize {
        self.layout.start.line()
    }

    pub(super) fn names(&self) -> &[String] {
        &self.layout.header.names
    }

    pub(super) fn columns(&self) -> Columns {
        Columns { lat: self.names()[self.lat].clone(), lon: self.names()[self.lon].clone() }
    }

    pub(super) fn has_header(&self) -> bool {
        matches!(self.layout.start, Start::BelowHeader { .. })
    }

    /// Visits each row below the header, and returns the notes.
    pub(super) fn for_each_row(
        &self,
        mut visit: impl FnMut(&Row<'_>, &mut Doubts) -> Result<(), ParseError>,
    ) -> Result<Vec<Note>, ParseError> {
        let mut rows = Rows::new(self.text, self.layout.dialect);
        let mut doubts = Doubts::default();
        let mut is_empty = true;
        while let Some(row) = rows.next()? {
            self.check_quotes(row, &mut doubts)?;
            if !self.is_above(row, &mut doubts) {
                visit(row, &mut doubts)?;
                is_empty = false;
            }
        }
        if is_empty {
            return Err(ParseError::new(self.line(), "a row below this header", "none"));
        }
        Ok(self.notes(&doubts))
    }

    /// Checks a row that is wanted. Returns `None` if the row has no coordinates.
    pub(super) fn location(
        &self,
        row: &Row<'_>,
        doubts: &mut Doubts,
    ) -> Result<Option<Location>, ParseError> {
        self.check_width(row, doubts)?;
        let location =
            self.layout.header.coordinates(|column| row.field(column)).location(row.line)?;
        doubts.skipped += usize::from(location.is_none());
        Ok(location)
    }

    fn check_quotes(&self, row: &Row<'_>, doubts: &mut Doubts) -> Result<(), ParseError> {
        let is_stray = self.layout.dialect.has_quoting && self.layout.has_stray_quote(row);
        if row.is_unclosed && (is_stray || row.has_several_lines()) {
            return Err(ParseError::new(row.line, "a closing quote", "the end of the input"));
        } else if is_stray {
            doubts.stray_quote.get_or_insert(row.line);
        }
        Ok(())
    }

    /// Whether `row` is the header or a title. A title that looks like a station is a doubt.
    fn is_above(&self, row: &Row<'_>, doubts: &mut Doubts) -> bool {
        if row.line < self.line() && row.count == self.names().len() {
            let location =
                self.layout.header.coordinates(|column| row.field(column)).location(row.line);
            if !self.has_header() || matches!(location, Ok(Some(_))) {
                doubts.line_above.get_or_insert(row.line);
            }
        }
        row.line < self.line() + usize::from(self.has_header())
    }

    fn check_width(&self, row: &Row<'_>, doubts: &mut Doubts) -> Result<(), ParseError> {
        let width = self.names().len();
        if self.has_header()
            && let Some(extra) = (width..row.count).find(|&column| !row.field(column).is_empty())
        {
            let expected = format!(
                "only {width} fields, as in the header (a value with the separator in it needs quotes)"
            );
            return Err(ParseError::new(row.line, expected, quoted(row.field(extra))));
        } else if row.count != width {
            doubts.other_width.get_or_insert(row.line);
        }
        Ok(())
    }

    fn notes(&self, doubts: &Doubts) -> Vec<Note> {
        let Columns { lat, lon } = self.columns();
        let notes = [
            self.layout.header.has_one_letter.then_some(Note::BareLetter { lat, lon }),
            doubts.line_above.map(Note::LineAbove),
            doubts.stray_quote.map(Note::StrayQuote),
            doubts.other_width.map(Note::OtherFieldCount),
            (doubts.skipped > 0).then_some(Note::SkippedRows(doubts.skipped)),
        ];
        notes.into_iter().flatten().collect()
    }
}

/// The facts for the notes: the first line with each kind of doubt, and the number of skipped rows.
#[derive(Default)]
pub(super) struct Doubts {
    line_above: Option<usize>,
    stray_quote: Option<usize>,
    other_width: Option<usize>,
    skipped: usize,
}
