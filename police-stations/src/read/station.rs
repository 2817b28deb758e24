//! A station or a town as it is read, the options for reading stations, and the limits on them.

use super::note::Note;
use super::selection::Selection;
use crate::reader::ParseError;
use crate::sphere::Location;

const STATION_LIMIT: usize = 5_000_000;

/// Names are limited too, because each point of a MultiPoint gets its own copy of the name.
const MOST_NAME_BYTES: usize = 256 << 20;

/// A row of a table, or a point of GeoJSON.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Station {
    /// Where it is.
    pub location: Location,
    /// The line on which its row or feature starts, from 1.
    pub line: usize,
    /// Its name, if the file has a column for that. Bytes that are not UTF-8 become U+FFFD.
    pub name: Option<String>,
}

impl Station {
    /// A station or a town that comes from no file. Its `line` is 0.
    pub fn new(location: Location, name: Option<&str>) -> Self {
        Self { location, line: 0, name: name.map(String::from) }
    }
}

/// The two columns of coordinates: their names, in any letter case, or their numbers from 1.
///
/// Give the same column twice if it holds both, as `35.7, 51.4` or `POINT (51.4 35.7)`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// The column of the latitude.
    pub lat: String,
    /// The column of the longitude.
    pub lon: String,
}

impl Columns {
    pub(crate) fn is_single(&self) -> bool {
        self.lat == self.lon
    }
}

/// How a file of stations is read. The default finds the columns itself, and keeps every station.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use = "each method returns the changed options"]
pub struct StationOptions {
    pub(crate) columns: Option<Columns>,
    pub(crate) name: Option<String>,
    pub(super) selection: Selection,
}

impl StationOptions {
    /// Reads the coordinates from these columns, or from these properties of GeoJSON.
    pub fn columns(self, columns: Columns) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Reads the names from the column with this name, or this number from 1.
    pub fn name_column(self, column: &str) -> Self {
        Self { name: Some(column.into()), ..self }
    }

    /// Keeps only the stations whose column `key` is `value`. After several calls, a station must
    /// have one of the values of each key.
    pub fn keep(self, key: &str, value: &str) -> Self {
        Self { selection: self.selection.keep(key, value).needing_every_key(), ..self }
    }
}

/// A note on the first of `places` at exactly 0, 0.
pub(crate) fn note_on_zero<'a>(places: impl Iterator<Item = &'a Station>) -> Option<Note> {
    let at_zero = places.filter(|place| place.location == Location { lon: 0.0, lat: 0.0 });
    at_zero.map(|place| place.line).min().map(Note::AtZero)
}

/// Makes stations, as far as the limits allow.
#[derive(Default)]
pub(super) struct StationMaker {
    count: usize,
    name_bytes: usize,
}

impl StationMaker {
    pub(super) fn make(
        &mut self,
        location: Location,
        line: usize,
        name: Option<&[u8]>,
    ) -> Result<Station, ParseError> {
        self.count += 1;
        self.name_bytes += name.map_or(0, <[u8]>::len);
        if self.count > STATION_LIMIT || self.name_bytes > MOST_NAME_BYTES {
            let expected = format!("at most {STATION_LIMIT} points, with 256 MiB of names in all");
            return Err(ParseError::new(line, expected, "more"));
        }
        Ok(Station { location, line, name: name.map(|name| String::from_utf8_lossy(name).into()) })
    }
}
