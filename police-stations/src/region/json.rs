//! Answers as GeoJSON, which opens in any map tool.

use serde::Serialize;

use super::solver::Answer;

#[derive(Serialize)]
#[serde(tag = "type")]
struct Feature<'a> {
    geometry: Point,
    properties: Properties<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct Point {
    coordinates: [f64; 2],
}

#[derive(Serialize)]
struct Properties<'a> {
    distance_km: f64,
    station_line: usize,
    station_name: Option<&'a str>,
    station_lon: f64,
    station_lat: f64,
}

impl<'a> Answer<'a> {
    /// A GeoJSON Feature on one line: the point, with the distance and the station as properties.
    pub fn to_json(self) -> String {
        written(&self.feature())
    }

    fn feature(self) -> Feature<'a> {
        let station = self.station();
        let properties = Properties {
            distance_km: self.kilometres(),
            station_line: station.line,
            station_name: station.name.as_deref(),
            station_lon: station.location.lon,
            station_lat: station.location.lat,
        };
        Feature {
            geometry: Point { coordinates: [self.point().lon, self.point().lat] },
            properties,
        }
    }
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and text are always JSON")
}
