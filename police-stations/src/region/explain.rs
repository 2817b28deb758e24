//! An answer with its witness, for people.

use super::{Answer, Columns, Location, Station, Stations};
use crate::text::{quoted, shown};

const LONGEST_NAME: usize = 60;

impl Answer<'_> {
    /// How the inputs were read, the farthest point and its nearest station, a line each.
    pub fn explain(self) -> String {
        let inside = self.stations_inside();
        let station = self.station();
        let warning = if inside == 0 { " (are latitude and longitude swapped?)" } else { "" };
        format!(
            "{}Stations: {}, with {inside} inside the region{warning}\n\
             The farthest point is at {}\n\
             Its nearest station is at {}, on line {}{}\n",
            columns(self.stations),
            self.stations.list.len(),
            written(self.point()),
            written(station.location),
            station.line,
            // Last, so that a right-to-left name moves nothing else.
            name(station).map(|name| format!(": {name}")).unwrap_or_default(),
        )
    }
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
