//! Finds the farthest point of a region by branch and bound.
//!
//! The search splits the region's bounding box into *tiles*, which are boxes of longitude and
//! latitude. Moving 1 km changes the distance to the nearest station by at most 1 km. So no point
//! of a tile is farther from a station than the tile's centre is, plus the tile's radius.
//!
//! Suppose that the best point so far is 9 km from a station, and two tiles have a radius of 2 km:
//!
//! - The centre of the first is 6 km from a station. No point in it is beyond 8 km, so it is
//!   dropped.
//! - The centre of the second is 8 km from a station. It may hold a point at 10 km, so it is split.
//!
//! The tile with the greatest bound is split first. The search ends when no tile can beat the best
//! point by more than the tolerance.
//!
//! If the region's border crosses a tile, a point of the border is tried instead of the centre, so
//! a very thin region gives points too. Each tile keeps the edges that cross it, and its halves
//! test only those edges. Distances are measured between vectors in space, so the poles and the
//! antimeridian need no special case.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::index::{Index, Nearest};
use crate::region::model::{Edge, Extent, KM_PER_DEGREE, Location, Polygons};

/// When this many tiles are waiting, new tiles are searched depth first. Along a ridge of equal
/// distances, a million tiles can be equally promising, and they need not all be in memory.
const LONGEST_QUEUE: usize = 1 << 16;

/// A second search looks within this many tolerances of the best point, and is this many times as
/// precise.
const POLISH: f64 = 100.0;

/// The point of `polygons` that is farthest from its nearest station.
pub(super) fn farthest(polygons: &Polygons, stations: &Index<'_>) -> Nearest {
    let extent = polygons.extent();
    let search = Search { polygons, stations };
    let start = stations.nearest(polygons.list[0].rings[0][0]);
    let best = search.improve(start, extent, tolerance);

    // The second search adds no guarantee, but it usually makes the last printed digit right too.
    let Location { lon, lat } = best.point;
    let reach = POLISH * tolerance(best.kilometres) / KM_PER_DEGREE;
    let nearby = Extent {
        west: lon - reach,
        east: lon + reach,
        south: (lat - reach).max(-90.0),
        north: (lat + reach).min(90.0),
    };
    search.improve(best, nearby, |distance| tolerance(distance) / POLISH)
}

fn tolerance(kilometres: f64) -> f64 {
    f64::max(1e-3, kilometres * 1e-5)
}

struct Tile<'a> {
    /// An upper bound: no point of the tile is farther from a station.
    bound: f64,
    extent: Extent,
    /// The edges that cross the tile. There are none if the whole tile is inside the region.
    edges: Vec<Edge<'a>>,
}

struct Search<'a> {
    polygons: &'a Polygons,
    stations: &'a Index<'a>,
}

impl Search<'_> {
    /// The better of `best` and the region's farthest point within `extent`.
    fn improve(
        &self,
        mut best: Nearest,
        extent: Extent,
        tolerance: impl Fn(f64) -> f64,
    ) -> Nearest {
        let can_win = |bound, best: Nearest| bound > best.kilometres + tolerance(best.kilometres);
        let whole = Tile { bound: f64::INFINITY, extent, edges: self.polygons.edges().collect() };
        let mut queue = BinaryHeap::from([whole]);
        let mut stack = Vec::new();

        while let Some(tile) = stack.pop().or_else(|| queue.pop()) {
            if !can_win(tile.bound, best) {
                continue;
            }
            for extent in tile.extent.halves() {
                let centre = self.stations.nearest(extent.centre());
                let bound = centre.kilometres + extent.radius();
                if !can_win(bound, best) {
                    continue;
                }
                let edges = Edge::crossing(&tile.edges, extent);
                let candidate = match edges.first().and_then(|edge| edge.point_in(extent)) {
                    Some(on_border) => self.stations.nearest(on_border),
                    None if tile.edges.is_empty() || self.polygons.contains(centre.point) => centre,
                    None => continue,
                };
                if candidate.kilometres > best.kilometres {
                    best = candidate;
                }
                let half = Tile { bound, extent, edges };
                if queue.len() < LONGEST_QUEUE { queue.push(half) } else { stack.push(half) }
            }
        }
        best
    }
}

impl Ord for Tile<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.bound.total_cmp(&other.bound)
    }
}

impl PartialOrd for Tile<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Tile<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Tile<'_> {}
