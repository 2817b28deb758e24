//! The distance to the nearest station changes no faster than the point moves. So no point of a
//! *cell*, a box of longitude and latitude, is farther from a station than its centre is, plus the
//! cell's radius. The most promising cell is split until none can beat the best point so far by more
//! than the tolerance.
//!
//! A cell that the border crosses offers a point of the border, so a thin region yields points too.
//! It also remembers the edges that cross it, and its halves look only at those. Distances are
//! between vectors, so the poles and the antimeridian need no special case.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::fmt;

use rstar::RTree;
use rstar::primitives::GeomWithData;

use super::area::{Edge, Region};
use super::sphere::{Extent, KM_PER_DEGREE, Location, UnitVector, kilometres};
use super::{Station, Stations};

/// Past this many waiting cells, new ones are finished depth first. A flat maximum has a million
/// equally promising cells, and they need not all be in memory.
const LONGEST_QUEUE: usize = 1 << 16;

/// A last search, this many tolerances around the point, is this many times as precise.
const POLISH: f64 = 100.0;

/// The worst-served point of a region. It displays as kilometres, with three decimals.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    pub(crate) region: &'a Region,
    pub(crate) stations: &'a Stations,
    best: Candidate,
}

impl<'a> Answer<'a> {
    /// A point of the region; the same one on every run. No other is farther from a station by more
    /// than a metre or one part in 10⁵, whichever is more.
    pub fn point(self) -> Location {
        self.best.point
    }

    /// The station nearest to the point.
    pub fn station(self) -> &'a Station {
        &self.stations.list[self.best.station]
    }

    /// The distance between the two, along a great circle.
    pub fn kilometres(self) -> f64 {
        self.best.distance
    }

    /// How many stations lie in the region. This looks at each of them.
    pub fn stations_inside(self) -> usize {
        let is_inside = |station: &&Station| {
            let Location { lon, lat } = station.location;
            (-2..=2).any(|turns| {
                self.region.contains(Location { lon: lon + 360.0 * f64::from(turns), lat })
            })
        };
        self.stations.list.iter().filter(is_inside).count()
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.*}", f.precision().unwrap_or(3), self.kilometres())
    }
}

/// Finds the point of `region` that is farthest from its nearest station, inside the region or not.
pub fn solve<'a>(region: &'a Region, stations: &'a Stations) -> Answer<'a> {
    let search = Search { region, stations: index(stations) };
    let start = search.measure(region.polygons[0][0][0]);
    let best = search.improve(start, Extent::around(region.vertices()), tolerance);

    // This promises nothing more, but usually makes the last printed digit right too.
    let Location { lon, lat } = best.point;
    let reach = POLISH * tolerance(best.distance) / KM_PER_DEGREE;
    let nearby = Extent {
        west: lon - reach,
        east: lon + reach,
        south: (lat - reach).max(-90.0),
        north: (lat + reach).min(90.0),
    };
    let best = search.improve(best, nearby, |distance| tolerance(distance) / POLISH);
    Answer { region, stations, best }
}

fn tolerance(kilometres: f64) -> f64 {
    f64::max(1e-3, kilometres * 1e-5)
}

type Index = RTree<GeomWithData<UnitVector, usize>>;

/// Of stations in one place, only the first is kept: a search would have to look at them all.
fn index(stations: &Stations) -> Index {
    let vectors = stations.list.iter().map(|station| station.location.vector());
    let mut entries: Vec<_> =
        vectors.zip(0..).map(|(at, index)| GeomWithData::new(at, index)).collect();
    entries.sort_unstable_by_key(|entry| (entry.geom().map(f64::to_bits), entry.data));
    entries.dedup_by_key(|entry| *entry.geom());
    RTree::bulk_load(entries)
}

/// A point, and its nearest station.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    point: Location,
    station: usize,
    distance: f64,
}

struct Cell<'a> {
    /// No point in it is farther from a station.
    bound: f64,
    extent: Extent,
    /// The edges that cross it; none if it is all inside the region.
    edges: Vec<&'a Edge>,
}

struct Search<'a> {
    region: &'a Region,
    stations: Index,
}

impl Search<'_> {
    /// The better of `best` and the region's farthest point within `extent`.
    fn improve(
        &self,
        mut best: Candidate,
        extent: Extent,
        tolerance: impl Fn(f64) -> f64,
    ) -> Candidate {
        let can_win = |bound, best: Candidate| bound > best.distance + tolerance(best.distance);
        let whole = Cell { bound: f64::INFINITY, extent, edges: self.region.edges().collect() };
        let mut queue = BinaryHeap::from([whole]);
        let mut stack = Vec::new();

        while let Some(cell) = stack.pop().or_else(|| queue.pop()) {
            if !can_win(cell.bound, best) {
                continue;
            }
            for extent in cell.extent.halves() {
                let centre = self.measure(extent.centre());
                let bound = centre.distance + extent.radius();
                if !can_win(bound, best) {
                    continue;
                }
                let crossing = cell.edges.iter().filter(|edge| edge.point_in(extent).is_some());
                let edges: Vec<_> = crossing.copied().collect();
                let candidate = match edges.first().and_then(|edge| edge.point_in(extent)) {
                    Some(on_border) => self.measure(on_border),
                    None if cell.edges.is_empty() || self.region.contains(centre.point) => centre,
                    None => continue,
                };
                if candidate.distance > best.distance {
                    best = candidate;
                }
                let half = Cell { bound, extent, edges };
                if queue.len() < LONGEST_QUEUE { queue.push(half) } else { stack.push(half) }
            }
        }
        best
    }

    fn measure(&self, point: Location) -> Candidate {
        let vector = point.vector();
        let nearest = self.stations.nearest_neighbor(vector).expect("a table has a station");
        Candidate { point, station: nearest.data, distance: kilometres(vector, *nearest.geom()) }
    }
}

impl Ord for Cell<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.bound.total_cmp(&other.bound)
    }
}

impl PartialOrd for Cell<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Cell<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Cell<'_> {}
