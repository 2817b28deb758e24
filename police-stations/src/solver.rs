//! The contest problem, by one of two exact methods. Both use only integers.
//!
//! `transform` sweeps over every point of the city, which is best when the stations are dense.
//! `voronoi` looks only at the edges of each station's Voronoi cell, so its time depends on the
//! number of stations, and not on the area.

mod delaunay;
mod distance;
mod lattice;
#[cfg(test)]
mod tests;
mod transform;
mod voronoi;

use std::fmt;

use common::Point;

pub use self::distance::Distance;
use crate::text::counted;

pub(crate) const SIDE_LIMIT: i32 = 1_000_000_000;

/// The sweep gets through about this many points while the other method handles one station.
const POINTS_PER_STATION: u64 = 200;

/// Starting a row costs the sweep about as much as this many points.
const POINTS_PER_ROW: u64 = 8;

/// The integer points from (1, 1) to a far corner, with stations on some of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct City {
    pub(crate) corner: Point,
    pub(crate) stations: Vec<Point>,
}

impl City {
    /// The city with the far `corner` (L, W), if both are at most 10⁹ and there are stations, all
    /// inside it. Stations may repeat.
    pub fn new(corner: Point, stations: Vec<Point>) -> Option<Self> {
        let is_valid = corner.x.max(corner.y) <= SIDE_LIMIT
            && !stations.is_empty()
            && stations.iter().all(|&station| is_within(corner, station));
        is_valid.then_some(Self { corner, stations })
    }

    /// The far corner, (L, W).
    pub fn corner(&self) -> Point {
        self.corner
    }

    /// The stations in the order given, with any repeats.
    pub fn stations(&self) -> &[Point] {
        &self.stations
    }
}

/// For example, `10 × 10, 2 stations`.
impl fmt::Display for City {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Point { x, y } = self.corner;
        write!(f, "{x} × {y}, {}", counted(self.stations.len(), "station"))
    }
}

#[inline]
pub(crate) fn is_within(corner: Point, point: Point) -> bool {
    (1..=corner.x).contains(&point.x) && (1..=corner.y).contains(&point.y)
}

/// A point of a city and its nearest station.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) point: Point,
    pub(crate) station: Point,
}

/// The distance, as the statement prints it.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.distance().fmt(f)
    }
}

impl Answer {
    /// A point that is as far from its nearest station as any; the same one on every run.
    pub fn point(self) -> Point {
        self.point
    }

    /// The station nearest to the point.
    pub fn station(self) -> Point {
        self.station
    }

    /// The distance between the two.
    pub fn distance(self) -> Distance {
        Distance { squared: self.squared() as u64 }
    }

    fn at(station: Point) -> Self {
        Self { point: station, station }
    }

    fn squared(self) -> i64 {
        self.point.squared_distance(self.station)
    }

    fn improve(&mut self, candidate: Self) {
        if candidate.squared() > self.squared() {
            *self = candidate;
        }
    }
}

/// Finds the point that is farthest from its nearest station.
///
/// With P stations, this takes O(L·W + P) time in a dense city and O(P·(log P + log²(L + W))) in a
/// sparse one, and O(P) memory in both.
///
/// ```
/// use police_stations::{City, Point, solve};
///
/// let corner = Point::new(1_000_000_000, 1_000_000_000);
/// let city = City::new(corner, vec![Point::new(1, 1)]).unwrap();
/// assert_eq!(solve(&city).distance().rounded(9), "1414213560.958881486");
/// ```
pub fn solve(city: &City) -> Answer {
    let (length, width) = (city.corner.x as u64, city.corner.y as u64);
    let sweep = length * width + POINTS_PER_ROW * length.max(width);
    if sweep <= transform::AREA_LIMIT.min(POINTS_PER_STATION * city.stations.len() as u64) {
        transform::farthest(city)
    } else {
        voronoi::farthest(city)
    }
}
