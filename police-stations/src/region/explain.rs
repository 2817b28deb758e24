//! An answer with its witness, for people and for programs.

use serde_json::json;

use super::{Answer, Columns, Location, Station};
use crate::text::{quoted, shown};

const LONGEST_NAME: usize = 60;

impl Answer<'_> {
    /// How the inputs were read, the farthest point and its nearest station, a line each.
    pub fn explain(self) -> String {
        let Columns { lat, lon } = self.stations.columns();
        let names =
            self.stations.name_column.as_ref().map(|name| format!(", name {}", quoted(name)));
        let inside = self.stations_inside();
        let station = self.station();
        let warning = if inside == 0 { " (are latitude and longitude swapped?)" } else { "" };
        format!(
            "Columns: latitude {}, longitude {}{}\n\
             Stations: {}, with {inside} inside the region{warning}\n\
             The farthest point is at {}\n\
             Its nearest station is at {}, on line {}{}\n",
            quoted(lat),
            quoted(lon),
            names.unwrap_or_default(),
            self.stations.list.len(),
            written(self.point()),
            written(station.location),
            station.line,
            // Last, so that a right-to-left name moves nothing else.
            name(station).map(|name| format!(": {name}")).unwrap_or_default(),
        )
    }

    /// A GeoJSON Feature on one line: the point, with the distance and the station as properties.
    pub fn to_json(self) -> String {
        let Location { lon, lat } = self.point();
        let station = self.station();
        let feature = json!({
            "type": "Feature",
            "geometry": { "type": "Point", "coordinates": [lon, lat] },
            "properties": {
                "distance_km": self.kilometres(),
                "station_line": station.line,
                "station_name": station.name,
                "station_lon": station.location.lon,
                "station_lat": station.location.lat,
            },
        });
        feature.to_string()
    }
}

/// To about a metre, in the order that a map's search box takes.
pub(crate) fn written(Location { lon, lat }: Location) -> String {
    format!("latitude {lat:.5}, longitude {lon:.5}")
}

pub(crate) fn name(station: &Station) -> Option<String> {
    station.name.as_ref().filter(|name| !name.is_empty()).map(|name| shown(name, LONGEST_NAME))
}
