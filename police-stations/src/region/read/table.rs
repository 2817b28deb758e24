//! Reads stations from a table, as a spreadsheet or a map service saves it.

use bstr::ByteSlice;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{all_consuming, map_opt, value};
use nom::multi::fold_many1;

use super::header::{Columns, Header, trimmed};
use super::rows::Rows;
use crate::reader::{ParseError, Parsed, Reader, character, refuse_nul};
use crate::region::sphere::{Axis, Location};
use crate::text::{digit_value, is_mark, quoted};

const STATION_LIMIT: usize = 5_000_000;

/// The header is looked for in this many rows, and in this many bytes of one.
const MOST_TITLE_ROWS: usize = 1000;
const LONGEST_HEADER: usize = 1 << 20;

/// Of two that both give a table, the later wins: it is less likely to be there by chance.
const SEPARATORS: [u8; 3] = *b",;\t";

/// A row of the table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Station {
    /// Where it is.
    pub location: Location,
    /// The line on which its row starts, from 1.
    pub line: usize,
    /// Its name, if the table has a column for that. Bytes that are not UTF-8 become U+FFFD.
    pub name: Option<String>,
}

/// One or more stations, and how their table was read.
#[derive(Clone, Debug)]
pub struct Stations {
    pub(crate) list: Vec<Station>,
    pub(crate) columns: Columns,
    pub(crate) name_column: Option<String>,
    skipped: usize,
}

impl Stations {
    /// The stations, in the table's order.
    pub fn list(&self) -> &[Station] {
        &self.list
    }

    /// The columns that the coordinates were read from.
    pub fn columns(&self) -> &Columns {
        &self.columns
    }

    /// How many rows had neither coordinate.
    pub fn skipped(&self) -> usize {
        self.skipped
    }
}

/// Up to five million stations, from a table with commas, semicolons or tabs.
///
/// Without `columns`, the header must have a usual name for each coordinate, such as `lat`,
/// `stop_lon` or `Latitude (deg)`.
///
/// # Errors
///
/// If the columns are missing or ambiguous, a row is malformed, or there is no station.
pub fn parse_stations(text: &[u8], columns: Option<&Columns>) -> Result<Stations, ParseError> {
    refuse_nul(text, "a table")?;
    let text = text.trim_start_with(is_mark);
    let layouts =
        SEPARATORS.into_iter().filter_map(|separator| Layout::find(text, separator, columns));
    let Some(layout) = layouts.max_by_key(|layout| (layout.has_numbers, layout.line)) else {
        let names =
            columns.map(|Columns { lat, lon }| [lat, lon].map(|name| quoted(name.as_bytes())));
        let names = names.map_or("a latitude and a longitude".into(), |names| names.join(" and "));
        return Err(Reader::new(text)
            .error(format_args!("a header that names {names}"))
            .about_columns());
    };
    let (lat, lon) = (
        layout.only(&layout.header.lat, "latitude")?,
        layout.only(&layout.header.lon, "longitude")?,
    );
    let names = &layout.header.names;
    let name = layout.header.name_column();

    let mut rows = Rows::new(text, layout.separator);
    let mut list = Vec::new();
    let mut skipped = 0;
    while rows.advance() && rows.line < layout.line {}
    while rows.advance() {
        let line = rows.line;
        let field = |column| trimmed(rows.row.get(column).unwrap_or_default());
        if rows.is_unclosed() {
            return Err(ParseError::new(line, "a closing quote", "the end of the input"));
        } else if let Some(extra) =
            (names.len()..rows.row.len()).map(field).find(|extra| !extra.is_empty())
        {
            let expected = format!("no more fields than the header's {}", names.len());
            return Err(ParseError::new(line, expected, quoted(extra)));
        } else if field(lat).is_empty() && field(lon).is_empty() {
            skipped += 1;
        } else if list.len() == STATION_LIMIT {
            return Err(ParseError::new(line, format!("at most {STATION_LIMIT} stations"), "more"));
        } else {
            let lat = degrees(field(lat), Axis::Latitude, line)?;
            let location = Location { lon: degrees(field(lon), Axis::Longitude, line)?, lat };
            list.push(Station {
                location,
                line,
                name: name.map(|name| field(name).to_str_lossy().into()),
            });
        }
    }
    if list.is_empty() {
        return Err(ParseError::new(
            rows.line,
            "a station below the header",
            "the end of the input",
        ));
    }
    let columns = Columns { lat: names[lat].clone(), lon: names[lon].clone() };
    Ok(Stations { list, columns, name_column: name.map(|name| names[name].clone()), skipped })
}

/// What a table looks like if it has a certain separator.
struct Layout {
    separator: u8,
    header: Header,
    line: usize,
    /// Whether numbers were seen in both of the header's columns.
    has_numbers: bool,
}

impl Layout {
    /// The header is the last row before the first numbers that names both coordinates.
    fn find(text: &[u8], separator: u8, columns: Option<&Columns>) -> Option<Self> {
        let mut rows = Rows::new(text, separator);
        let mut found = None::<Self>;
        for _ in 0..MOST_TITLE_ROWS {
            if !rows.advance() || rows.row.as_slice().len() + rows.row.len() > LONGEST_HEADER {
                break;
            }
            let is_number = |column: &usize| {
                rows.row.get(*column).is_some_and(|field| number(trimmed(field)).is_ok())
            };
            if let Some(Self { header, has_numbers, .. }) = &mut found {
                *has_numbers = header.lat.iter().any(is_number) && header.lon.iter().any(is_number);
            }
            // A header may have numbers too, such as a column for each year.
            if found.as_ref().is_some_and(|layout| layout.has_numbers) {
                break;
            } else if let Some(header) = Header::new(&rows.row, columns) {
                found = Some(Self { separator, header, line: rows.line, has_numbers: false });
            } else if (0..rows.row.len()).filter(is_number).count() >= 2 {
                break;
            }
        }
        found
    }

    fn only(&self, columns: &[usize], coordinate: &str) -> Result<usize, ParseError> {
        let &[one, other, ..] = columns else { return Ok(columns[0]) };
        let both = [one, other].map(|column| quoted(self.header.names[column].as_bytes()));
        let expected = format!("one column for the {coordinate}");
        Err(ParseError::new(self.line, expected, both.join(" and ")).about_columns())
    }
}

fn degrees(field: &[u8], axis: Axis, line: usize) -> Result<f64, ParseError> {
    let degrees =
        number(field).ok().map(|(_, degrees)| degrees).filter(|&degrees| axis.admits(degrees));
    let found = || if field.is_empty() { "an empty field".into() } else { quoted(field) };
    degrees.ok_or_else(|| ParseError::new(line, axis.expected(), found()))
}

/// A whole field, in any script and with any decimal sign. It cannot spell `NaN` or `inf`.
fn number(field: &[u8]) -> Parsed<'_, f64> {
    let symbol = alt((
        map_opt(character(|_| true), digit_value).map(|digit| char::from(b'0' + digit)),
        value('.', character(|c| matches!(c, '.' | ',' | '٫'))),
        value('-', character(|c| matches!(c, '-' | '−'))),
        character(|c| matches!(c, '+' | 'e' | 'E')),
    ));
    let ascii = fold_many1(symbol, String::new, |mut ascii, symbol| {
        ascii.push(symbol);
        ascii
    });
    all_consuming(map_opt(ascii, |ascii| ascii.parse().ok())).parse(field)
}
