//! The text of `--explain` for a region.

use super::answer::Answer;
use super::coverage::Coverage;
use super::stations::Stations;
use crate::read::{Columns, Station};
use crate::sphere::Location;
use crate::text::{counted, quoted, shown};

const LONGEST_NAME: usize = 60;

impl Answer<'_> {
    /// How the inputs were read, the farthest point and its nearest station, a line each. With a
    /// coverage, also the area or the number of towns.
    pub fn explain(self) -> String {
        let district = self.printable_district().map(|name| format!("District: {name}\n"));
        let farthest = match self.town() {
            Some(town) => format!("town is at {}", whereabouts(town)),
            None => format!("point is at {}", written(self.point())),
        };
        format!(
            "{}{}Stations: {}, {}\nThe farthest {farthest}\nIts nearest station is at {}\n{}",
            district.unwrap_or_default(),
            columns(self.stations),
            self.stations.list().len(),
            self.places_counted(),
            whereabouts(self.station()),
            self.coverage().map(|coverage| self.what_is_covered(coverage)).unwrap_or_default(),
        )
    }

    /// [`Answer::district`], whole, but with anything that a terminal would obey escaped.
    pub fn printable_district(self) -> Option<String> {
        self.district().map(|name| shown(name, usize::MAX))
    }

    fn what_is_covered(self, coverage: Coverage) -> String {
        let what = match coverage.square_kilometres() {
            Some(area) => format!("{coverage} of {area:.0} km²"),
            None => format!(
                "{} of {}",
                coverage.towns_covered().unwrap_or_default(),
                counted(self.district.towns().len(), "town")
            ),
        };
        format!(
            "The farthest distance is {self} km\nWithin {} km of a station: {what}\n",
            coverage.kilometres()
        )
    }

    fn places_counted(self) -> String {
        if self.town().is_some() {
            return format!("for {}", counted(self.district.towns().len(), "town"));
        }
        match (self.stations_inside(), self.district()) {
            (inside, None) => format!("with {inside} inside the region"),
            (inside, Some(_)) => format!("with {inside} inside the district"),
        }
    }
}

/// The name comes last, so that one in a right-to-left script moves nothing else.
fn whereabouts(place: &Station) -> String {
    let name = name(place).map(|name| format!(": {name}")).unwrap_or_default();
    format!("{}, on line {}{name}", written(place.location), place.line)
}

/// A line that says what was read, or nothing for GeoJSON without names.
fn columns(stations: &Stations) -> String {
    let Columns { lat, lon } = stations.columns();
    let columns = [
        ("latitude", &**lat),
        ("longitude", lon),
        ("name", stations.name_column().unwrap_or_default()),
    ];
    let read = columns.iter().filter(|(_, column)| !column.is_empty());
    let read = Vec::from_iter(read.map(|(role, column)| format!("{role} {}", quoted(column))));
    if read.is_empty() { String::new() } else { format!("Columns: {}\n", read.join(", ")) }
}

/// To about a metre, in the order that a map's search box takes.
pub(crate) fn written(Location { lon, lat }: Location) -> String {
    format!("latitude {lat:.5}, longitude {lon:.5}")
}

pub(crate) fn name(station: &Station) -> Option<String> {
    station.name.as_ref().filter(|name| !name.is_empty()).map(|name| shown(name, LONGEST_NAME))
}

/// The district's value, shortened for a map.
pub(crate) fn district_name(answer: Answer<'_>) -> Option<String> {
    answer
        .district()
        .map(|name| if name.is_empty() { "(no value)".into() } else { shown(name, LONGEST_NAME) })
}
