//! Coordinates as spreadsheets and city portals write them, in two fields or in one.

use bstr::ByteSlice;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{all_consuming, value};
use nom::multi::fold_many1;

use crate::reader::{ParseError, character, digit};
use crate::region::model::{Axis, Location};
use crate::text::{is_blank, quoted};

const NOT_DEGREES: &str = "the file may be projected, in metres (save it as WGS 84), or latitude and \
                           longitude may be swapped";

/// The latitude and the longitude of a row or a feature, as they are written.
#[derive(Clone, Copy)]
pub(super) struct Coordinates<'a> {
    lat: &'a [u8],
    lon: &'a [u8],
}

impl<'a> Coordinates<'a> {
    pub(super) fn in_two_fields(lat: &'a [u8], lon: &'a [u8]) -> Self {
        Self { lat: lat.trim_with(is_blank), lon: lon.trim_with(is_blank) }
    }

    /// Reads `LAT, LON`, or text that ends with `(LAT, LON)` or `POINT (LON LAT)`. Any other text
    /// gives two empty coordinates.
    pub(super) fn in_one_field(field: &'a [u8]) -> Self {
        let field = field.trim_with(is_blank);
        let bracketed = field.strip_suffix(b")").and_then(|rest| rest.rsplit_once_str("("));
        let (before, pair) = bracketed.unwrap_or((b"", field));
        let comma_pair = pair.split_once_str(",").or_else(|| pair.split_once_str("،"));
        let found = match comma_pair {
            Some((lat, lon)) => (!lon.contains(&b',')).then(|| Self::in_two_fields(lat, lon)),
            None if before.trim_end_with(is_blank).to_ascii_uppercase().ends_with(b"POINT") => {
                let pair = pair.trim_with(is_blank);
                let lat = pair.trim_start_with(|c| !c.is_whitespace());
                Some(Self::in_two_fields(lat, &pair[..pair.len() - lat.len()]))
            }
            None => None,
        };
        found.filter(|both| both.numbers().is_some()).unwrap_or(Self { lat: b"", lon: b"" })
    }

    /// The two numbers, whether or not they are degrees.
    pub(super) fn numbers(self) -> Option<Location> {
        Some(Location { lat: number(self.lat)?, lon: number(self.lon)? })
    }

    /// `None` if the place is unknown: both are the same text without a digit, such as `NA`.
    pub(super) fn location(self, line: usize) -> Result<Option<Location>, ParseError> {
        let Self { lat, lon } = self;
        if lat == lon && !lat.chars().any(char::is_numeric) {
            return Ok(None);
        }
        let read = |field: &[u8], axis: Axis| match number(field) {
            Some(number) => axis.degrees(number).ok_or_else(|| out_of_range(field, axis, line)),
            None if field.is_empty() => {
                Err(ParseError::new(line, axis.expected(), "an empty field"))
            }
            None => Err(ParseError::new(line, axis.expected(), quoted(field))),
        };
        Ok(Some(Location { lat: read(lat, Axis::Latitude)?, lon: read(lon, Axis::Longitude)? }))
    }
}

pub(super) fn out_of_range(number: &[u8], axis: Axis, line: usize) -> ParseError {
    ParseError::new(line, axis.expected(), format!("{}: {NOT_DEGREES}", quoted(number)))
}

/// A whole field, in any script and with any decimal sign. It cannot spell `NaN` or `inf`.
fn number(field: &[u8]) -> Option<f64> {
    let symbol = alt((
        digit.map(|digit| char::from(b'0' + digit)),
        value('.', character(|c| matches!(c, '.' | ',' | '٫'))),
        value('-', character(|c| matches!(c, '-' | '−'))),
        character(|c| matches!(c, '+' | 'e' | 'E')),
    ));
    let ascii = fold_many1(symbol, String::new, |mut ascii, symbol| {
        ascii.push(symbol);
        ascii
    });
    all_consuming(ascii).parse(field).ok()?.1.parse().ok()
}
