//! Answers as JSON. For a region that is GeoJSON, which opens in any map tool.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::region::{Answer, Coverage, Ranking, Unit};

#[derive(Serialize)]
struct JsonLine {
    distance: f64,
    squared: u64,
    point: [i32; 2],
    station: [i32; 2],
}

impl crate::Answer {
    /// One line of JSON with `distance`, `squared`, `point` and `station`.
    pub fn to_json(self) -> String {
        let Self { point, station } = self;
        let line = JsonLine {
            distance: self.distance().to_f64(),
            squared: self.distance().squared(),
            point: [point.x, point.y],
            station: [station.x, station.y],
        };
        written(&line)
    }
}

#[derive(Serialize)]
#[serde(tag = "type")]
struct FeatureCollection<'a> {
    #[serde(serialize_with = "one_by_one")]
    features: &'a [Answer<'a>],
}

/// Millions of features are written without a copy of them all.
fn one_by_one<S: Serializer>(answers: &[Answer<'_>], json: S) -> Result<S::Ok, S::Error> {
    json.collect_seq(answers.iter().map(|answer| answer.feature()))
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "Feature")]
struct AnswerFeature<'a> {
    geometry: PointGeometry,
    properties: Properties<'a>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "Point")]
struct PointGeometry {
    coordinates: [f64; 2],
}

#[derive(Serialize)]
struct Properties<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    distance_km: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    within_km: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    covered: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    weight_not_covered: Option<f64>,
    station_line: usize,
    station_name: Option<&'a str>,
    station_lon: f64,
    station_lat: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    town_line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    town_name: Option<&'a str>,
}

impl<'a> Answer<'a> {
    /// A GeoJSON Feature on one line: the point, with the distance and the station as properties.
    pub fn to_json(self) -> String {
        written(&self.feature())
    }

    fn feature(self) -> AnswerFeature<'a> {
        let station = self.station();
        let people = self.coverage().filter(|coverage| coverage.unit == Unit::People);
        let properties = Properties {
            name: self.district(),
            distance_km: self.kilometres(),
            within_km: self.coverage().map(|coverage| coverage.kilometres),
            covered: self.coverage().map(Coverage::share),
            weight: people.map(|people| people.total),
            weight_not_covered: people.map(|people| people.missed),
            station_line: station.line,
            station_name: station.name.as_deref(),
            station_lon: station.location.lon,
            station_lat: station.location.lat,
            town_line: self.town().map(|town| town.line),
            town_name: self.town().and_then(|town| town.name.as_deref()),
        };
        AnswerFeature {
            geometry: PointGeometry { coordinates: [self.point().lon, self.point().lat] },
            properties,
        }
    }
}

impl Ranking<'_> {
    /// Writes a GeoJSON FeatureCollection on one line, with each district's value as the property
    /// `name`.
    ///
    /// # Errors
    ///
    /// If writing to `out` fails.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        serde_json::to_writer(&mut out, &FeatureCollection { features: self.answers() })?;
        writeln!(out)
    }
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and text are always JSON")
}
