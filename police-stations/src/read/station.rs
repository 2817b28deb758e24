//! The limits on stations and towns.

use crate::reader::ParseError;
use crate::region::stations::Station;
use crate::sphere::Location;

const STATION_LIMIT: usize = 5_000_000;

/// Each point of a MultiPoint has a copy of its name.
const MOST_NAME_BYTES: usize = 256 << 20;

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
        name: Option<&str>,
    ) -> Result<Station, ParseError> {
        self.count += 1;
        self.name_bytes += name.map_or(0, str::len);
        if self.count > STATION_LIMIT || self.name_bytes > MOST_NAME_BYTES {
            let expected = format!("at most {STATION_LIMIT} points, with 256 MiB of names in all");
            return Err(ParseError::new(line, expected, "more"));
        }
        Ok(Station { location, line, name: name.map(String::from) })
    }
}
