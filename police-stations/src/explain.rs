//! The answer for a city with its point and station, as text and as JSON.

use serde::Serialize;

use crate::{Answer, City};

impl Answer {
    /// The farthest point, its nearest station and the squared distance, a line each.
    pub fn explain(self, city: &City) -> String {
        let Self { point, station } = self;
        let step = point - station;
        let squared = self.distance().squared();
        format!(
            "City: {city}\n\
             A farthest point is ({}, {})\n\
             Its nearest station is ({}, {})\n\
             Squared distance: {}² + {}² = {squared}\n",
            point.x,
            point.y,
            station.x,
            station.y,
            step.x.abs(),
            step.y.abs(),
        )
    }

    /// One line of JSON with `distance`, `squared`, `point` and `station`.
    pub fn to_json(self) -> String {
        let Self { point, station } = self;
        let line = JsonLine {
            distance: self.distance().to_f64(),
            squared: self.distance().squared(),
            point: [point.x, point.y],
            station: [station.x, station.y],
        };
        serde_json::to_string(&line).expect("numbers are always JSON")
    }
}

#[derive(Serialize)]
struct JsonLine {
    distance: f64,
    squared: u64,
    point: [i32; 2],
    station: [i32; 2],
}
