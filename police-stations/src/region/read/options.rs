//! The options for reading stations, and the limits on them.

use super::selection::Selection;
use crate::reader::ParseError;
use crate::region::model::{Columns, Location, Note, Station};

const STATION_LIMIT: usize = 5_000_000;

/// Names are limited too, because each point of a MultiPoint gets its own copy of the name.
const MOST_NAME_BYTES: usize = 256 << 20;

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
