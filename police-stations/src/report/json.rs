//! Answers as JSON. For a region that is GeoJSON, which opens in any map tool.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::region::{Answer, Coverage, Location, NewStation, Ranking, Unit};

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
#[serde(tag = "type", bound = "I: Iterator<Item: Serialize> + Clone")]
struct FeatureCollection<I> {
    #[serde(serialize_with = "one_by_one")]
    features: I,
}

/// Millions of features are written without a copy of them all.
fn one_by_one<S: Serializer>(
    features: &(impl Iterator<Item: Serialize> + Clone),
    json: S,
) -> Result<S::Ok, S::Error> {
    json.collect_seq(features.clone())
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "Feature")]
struct PointFeature<P> {
    geometry: PointGeometry,
    properties: P,
}

impl<P> PointFeature<P> {
    fn new(Location { lon, lat }: Location, properties: P) -> Self {
        Self { geometry: PointGeometry { coordinates: [lon, lat] }, properties }
    }
}

#[derive(Serialize)]
struct Gain<'a> {
    gain: f64,
    covered: f64,
    town_name: Option<&'a str>,
    town_line: Option<usize>,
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

    fn feature(self) -> PointFeature<Properties<'a>> {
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
        PointFeature::new(self.point(), properties)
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
        serde_json::to_writer(
            &mut out,
            &FeatureCollection { features: self.answers().iter().map(|answer| answer.feature()) },
        )?;
        writeln!(out)
    }

    /// A GeoJSON FeatureCollection of the [`Ranking::new_stations`], on one line.
    pub fn new_stations_to_json(&self) -> String {
        let features = self.new_stations().iter().map(
            |&NewStation { location, site, gain, coverage, .. }| {
                let (town_name, town_line) =
                    (site.and_then(|site| site.name.as_deref()), site.map(|site| site.line));
                PointFeature::new(
                    location,
                    Gain { gain, covered: coverage.share(), town_name, town_line },
                )
            },
        );
        written(&FeatureCollection { features })
    }
}

fn written(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("numbers and text are always JSON")
}
