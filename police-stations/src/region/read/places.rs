//! Makes stations and towns within the limits, and skips those whose place is unknown.

use super::sorter::Group;
use crate::reader::ParseError;
use crate::region::model::{Location, Note, Station};

const PLACE_LIMIT: usize = 5_000_000;

/// Names are limited too, because each point of a MultiPoint gets its own copy of the name.
const MOST_NAME_BYTES: usize = 256 << 20;

/// Many exports write this for a place that is not known.
pub(super) const UNKNOWN: Location = Location { lon: 0.0, lat: 0.0 };

#[derive(Default)]
pub(super) struct Places {
    count: usize,
    name_bytes: usize,
    /// The number of rows or features that have no coordinates.
    pub(super) missing: usize,
}

impl Places {
    pub(super) fn make(
        &mut self,
        location: Location,
        line: usize,
        name: Option<&[u8]>,
    ) -> Result<Station, ParseError> {
        self.count += 1;
        self.name_bytes += name.map_or(0, <[u8]>::len);
        if self.count > PLACE_LIMIT || self.name_bytes > MOST_NAME_BYTES {
            let expected = format!("at most {PLACE_LIMIT} points, with 256 MiB of names in all");
            return Err(ParseError::new(line, expected, "more"));
        }
        let name = name.map(|name| String::from_utf8_lossy(name).into());
        Ok(Station { location: location.near(0.0), line, name, people: 1.0 })
    }

    /// Removes the places at 0, 0 from `groups`, unless the file has no other place. `is_filtered`
    /// tells whether a condition has left out some rows or features of the file.
    pub(super) fn skip_unknown(self, groups: &mut Vec<Group>, is_filtered: bool) -> Option<Note> {
        let mut count = self.missing;
        if self.count > 1 || is_filtered {
            for Group { places, .. } in groups.iter_mut() {
                count += places.extract_if(.., |place| place.location == UNKNOWN).count();
            }
            groups.retain(|group| !group.is_empty());
        }
        (count > 0).then_some(Note::Skipped { count, total: self.count + self.missing })
    }
}
