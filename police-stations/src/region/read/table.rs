//! Reads the rows of a table, as a spreadsheet or a map service saves it. A row that may be misread
//! is an error.

use std::ops::RangeInclusive;

use bstr::ByteSlice;

use super::error::ReadError;
use super::layout::{Layout, MOST_TITLE_ROWS, Start};
use super::number::Coordinates;
use super::rows::{Row, Rows};
use crate::reader::{ParseError, Reader};
use crate::region::model::{Columns, Location};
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

    /// Whether the table has semicolons, or a comma in a latitude or a longitude.
    pub(super) fn has_decimal_commas(&self) -> Result<bool, ParseError> {
        let has_semicolons = self.layout.dialect.separator == b';';
        if has_semicolons || self.lat == self.lon {
            return Ok(has_semicolons);
        }
        let mut has_them = false;
        self.for_each_row(|row| {
            has_them |=
                [self.lat, self.lon].iter().any(|&column| row.field(column).contains(&b','));
            Ok(())
        })?;
        Ok(has_them)
    }

    /// The weight in `column`, unless it looks like the first half of an unquoted `12,500`.
    pub(super) fn weight<'r>(
        &self,
        row: &'r Row<'_>,
        column: usize,
    ) -> Result<&'r [u8], ParseError> {
        let is_digits = |column, lengths: RangeInclusive<usize>| {
            let field = row.field(column);
            field.chars().all(char::is_numeric) && lengths.contains(&field.chars().count())
        };
        if row.count > self.names().len()
            && is_digits(column, 1..=3)
            && is_digits(column + 1, 3..=3)
        {
            let expected = format!("{} fields, as in the header", self.names().len());
            let found = format!("{}; put quotes around a weight that has a comma in it", row.count);
            return Err(ParseError::new(row.line, expected, found));
        }
        Ok(row.text(column))
    }

    pub(super) fn has_header(&self) -> bool {
        matches!(self.layout.start, Start::BelowHeader { .. })
    }

    /// Visits each row below the header.
    pub(super) fn for_each_row(
        &self,
        mut visit: impl FnMut(&Row<'_>) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        let mut rows = Rows::new(self.text, self.layout.dialect);
        let mut stations_above = 0;
        let mut is_empty = true;
        while let Some(row) = rows.next()? {
            self.check_quotes(row)?;
            if is_empty && row.is_tags() {
                continue;
            } else if row.line >= self.line() + usize::from(self.has_header()) {
                visit(row)?;
                is_empty = false;
            } else if row.count == self.names().len()
                && self.coordinates(row, 0).are_degrees_with_fractions()
            {
                // One such row may be a title. Sorting a sheet with its header leaves several.
                stations_above += 1;
            }
        }
        if stations_above > 1 {
            let found =
                format!("{stations_above} rows with coordinates above it; move the header up");
            return Err(ParseError::new(self.line(), "the header above all rows", found));
        } else if is_empty {
            return Err(ParseError::new(self.line(), "a row below this header", "none"));
        }
        Ok(())
    }

    /// Checks a row that is wanted. Returns `None` if the row has no coordinates.
    pub(super) fn location(&self, row: &Row<'_>) -> Result<Option<Location>, ParseError> {
        let width = self.names().len();
        let shift = row.count as isize - width as isize;
        let has_more = (width..row.count).any(|column| !row.field(column).is_empty());
        if has_more || (shift != 0 && self.coordinates(row, shift).are_degrees_with_fractions()) {
            let model = if self.has_header() { "the header" } else { "the first row" };
            let cure = if shift > 0 {
                "put quotes around a value that has the separator in it"
            } else {
                "add an empty field for each missing value"
            };
            let found = format!("{}; {cure}", row.count);
            return Err(ParseError::new(row.line, format!("{width} fields, as in {model}"), found));
        }
        self.coordinates(row, 0).location(row.line)
    }

    /// The fields of `row` that are `shift` columns to the right of the coordinates' columns.
    fn coordinates<'r>(&self, row: &'r Row<'_>, shift: isize) -> Coordinates<'r> {
        self.layout.header.coordinates(|column| row.field(column.wrapping_add_signed(shift)))
    }

    fn check_quotes(&self, row: &Row<'_>) -> Result<(), ParseError> {
        let found = if row.is_unclosed {
            "the end of the input"
        } else if self.layout.dialect.has_quoting && self.layout.has_stray_quote(row) {
            "a station's coordinates inside the quotes"
        } else {
            return Ok(());
        };
        Err(ParseError::new(
            row.line,
            "a closing quote",
            format!("{found}; close the quote or remove it"),
        ))
    }
}
