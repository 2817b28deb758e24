//! A coordinate as a spreadsheet writes it.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{all_consuming, value};
use nom::multi::fold_many1;

use crate::reader::{ParseError, character, digit};
use crate::sphere::{Axis, Location};
use crate::text::quoted;

pub(super) fn location(lat: &[u8], lon: &[u8], line: usize) -> Result<Location, ParseError> {
    Ok(Location {
        lat: degrees(lat, Axis::Latitude, line)?,
        lon: degrees(lon, Axis::Longitude, line)?,
    })
}

fn degrees(field: &[u8], axis: Axis, line: usize) -> Result<f64, ParseError> {
    let found = || if field.is_empty() { "an empty field".into() } else { quoted(field) };
    let degrees = number(field).filter(|&degrees| axis.admits(degrees));
    degrees.ok_or_else(|| ParseError::new(line, axis.expected(), found()))
}

/// A whole field, in any script and with any decimal sign. It cannot spell `NaN` or `inf`.
pub(super) fn number(field: &[u8]) -> Option<f64> {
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
