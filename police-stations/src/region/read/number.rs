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

const WKT_TYPES: [&str; 4] = ["POINT", "LINESTRING", "POLYGON", "GEOMETRYCOLLECTION"];

/// The latitude and the longitude of a row or a feature, as they are written.
#[derive(Clone, Copy)]
pub(super) enum Coordinates<'a> {
    Pair {
        lat: &'a [u8],
        lon: &'a [u8],
    },
    /// Well-known text (WKT) that is not one point.
    Shape(&'a [u8]),
}

impl<'a> Coordinates<'a> {
    pub(super) fn in_two_fields(lat: &'a [u8], lon: &'a [u8]) -> Self {
        Self::Pair { lat: lat.trim_with(is_blank), lon: lon.trim_with(is_blank) }
    }

    /// Reads `LAT, LON`, R's `c(LON, LAT)`, or text that ends with `(LAT, LON)` or
    /// `POINT (LON LAT)`. Text that is none of these, and no WKT, gives two empty coordinates.
    pub(super) fn in_one_field(field: &'a [u8]) -> Self {
        let field = field.trim_with(is_blank);
        let is_wkt = field.split_once_str("(").is_some_and(|(start, _)| {
            let without_srid = start.rsplit_str(";").next().unwrap_or_default();
            WKT_TYPES.contains(&&*wkt_type(without_srid).replace("MULTI", ""))
        });
        let found = with_a_comma(field).filter(|_| !is_wkt).or_else(|| wkt_point(field));
        // `POINT (nan nan)` is a missing place, and not another shape.
        let is_shape = is_wkt && field.iter().any(u8::is_ascii_digit);
        found.unwrap_or(if is_shape { Self::Shape(field) } else { Self::in_two_fields(b"", b"") })
    }

    /// The two numbers, whether or not they are degrees.
    pub(super) fn numbers(self) -> Option<Location> {
        let Self::Pair { lat, lon } = self else { return None };
        Some(Location { lat: number(lat)?, lon: number(lon)? })
    }

    /// Whether both start with a digit, after any sign, point or bracket, as `35.7N` does.
    pub(super) fn start_with_digits(self) -> bool {
        let is_start =
            |field: &[u8]| digit(field.trim_start_with(|c| "+-−.,٫([".contains(c))).is_ok();
        matches!(self, Self::Pair { lat, lon } if is_start(lat) && is_start(lon))
    }

    /// Whether both are degrees with a fraction, which a count or a code in a column seldom is.
    pub(super) fn are_degrees_with_fractions(self) -> bool {
        let has_fraction = |field: &[u8]| field.chars().any(is_decimal_mark);
        matches!(self, Self::Pair { lat, lon } if has_fraction(lat) && has_fraction(lon))
            && self.numbers().is_some_and(Location::is_valid)
    }

    /// `None` if the place is unknown: both are the same text without a digit, such as `NA`.
    pub(super) fn location(self, line: usize) -> Result<Option<Location>, ParseError> {
        let (lat, lon) = match self {
            Self::Pair { lat, lon } if lat == lon && !lat.chars().any(char::is_numeric) => {
                return Ok(None);
            }
            Self::Pair { lat, lon } => (lat, lon),
            Self::Shape(shape) => {
                let expected =
                    "one point, as in `POINT (51.4 35.7)` (save other shapes as GeoJSON)";
                return Err(ParseError::new(line, expected, quoted(shape)));
            }
        };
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

/// `LAT, LON`, `c(LON, LAT)`, or text that ends with `(LAT, LON)`.
fn with_a_comma(field: &[u8]) -> Option<Coordinates<'_>> {
    let bracketed = field.strip_suffix(b")").and_then(|rest| rest.rsplit_once_str("("));
    let (before, pair) = bracketed.unwrap_or((b"", field));
    let (first, second) = pair.split_once_str(",").or_else(|| pair.split_once_str("،"))?;
    let (lat, lon) = if before == b"c" { (second, first) } else { (first, second) };
    Some(Coordinates::in_two_fields(lat, lon))
        .filter(|both| !second.contains(&b',') && both.numbers().is_some())
}

/// Text that ends with `POINT (LON LAT)`, `POINT Z (LON LAT HEIGHT)` or `MULTIPOINT ((LON LAT))`.
fn wkt_point(field: &[u8]) -> Option<Coordinates<'_>> {
    let (before, rest) = field.strip_suffix(b")")?.rsplit_once_str("(")?;
    let (before, numbers) = match rest.trim_end_with(is_blank).strip_suffix(b")") {
        Some(numbers) => (before.trim_end_with(is_blank).strip_suffix(b"(")?, numbers),
        None => (before, rest),
    };
    let mut words = numbers.fields_with(is_blank);
    let (lon, lat) = (words.next()?, words.next()?);
    let is_point = wkt_type(before).ends_with("POINT") && !numbers.contains(&b',');
    Some(Coordinates::in_two_fields(lat, lon)).filter(|both| is_point && both.numbers().is_some())
}

/// `text` in upper case, without the `Z` or `M` that announces more numbers: `Point Z` is `POINT`.
fn wkt_type(text: &[u8]) -> String {
    text.to_str_lossy()
        .to_uppercase()
        .trim_end_matches(|c| is_blank(c) || c == 'Z' || c == 'M')
        .trim_start()
        .into()
}

fn is_decimal_mark(c: char) -> bool {
    matches!(c, '.' | ',' | '٫')
}

pub(super) fn out_of_range(number: &[u8], axis: Axis, line: usize) -> ParseError {
    ParseError::new(line, axis.expected(), format!("{}: {NOT_DEGREES}", quoted(number)))
}

/// A whole field, in any script and with any decimal sign. It cannot spell `NaN` or `inf`.
fn number(field: &[u8]) -> Option<f64> {
    let symbol = alt((
        digit.map(|digit| char::from(b'0' + digit)),
        value('.', character(is_decimal_mark)),
        value('-', character(|c| matches!(c, '-' | '−'))),
        character(|c| matches!(c, '+' | 'e' | 'E')),
    ));
    let ascii = fold_many1(symbol, String::new, |mut ascii, symbol| {
        ascii.push(symbol);
        ascii
    });
    all_consuming(ascii).parse(field).ok()?.1.parse().ok()
}
