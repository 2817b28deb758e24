//! Finds a nearly best site anywhere in some polygons, again and again, by branch and bound.
//!
//! As in the search for the farthest point, the bounding box is split into *tiles*. If a station
//! reaches 5 km and a tile has a radius of 1 km, no site in the tile gains more than the people
//! within 6 km of its centre. The tile with the greatest such bound is split, until no bound is
//! much above the best site so far. Bounds can only fall, so the tiles are kept for the next search.

use std::collections::BinaryHeap;

use super::uncovered::{Catchment, Uncovered};
use crate::region::model::{Edge, Extent, Location, Polygons, chord_of};

/// The best site may gain this share more than the site that is found.
const SLACK: f64 = 0.02;
/// A small gain is counted on few residents, and so is rough. The slack may then grow to this share
/// of the gain, but to no more than the second share of all the people.
const WIDEST_SLACK: f64 = 0.25;
const SLACK_OF_ALL: f64 = 0.0004;
/// A tile is not split once its radius is below this share of a station's reach.
const SMALLEST_TILE: f64 = 1e-5;

pub(super) struct Tiles<'a> {
    polygons: &'a Polygons,
    kilometres: f64,
    all_people: f64,
    tiles: Vec<SiteTile<'a>>,
    /// Each bound with an index of `tiles`. Of equal bounds, the latest and smallest tile is first.
    queue: BinaryHeap<(u64, usize)>,
}

struct SiteTile<'a> {
    extent: Extent,
    /// The edges that cross the tile. There are none if the whole tile is inside the region.
    edges: Vec<Edge<'a>>,
}

impl<'a> Tiles<'a> {
    pub(super) fn new(polygons: &'a Polygons, kilometres: f64, uncovered: &Uncovered) -> Self {
        let whole = SiteTile { extent: polygons.extent(), edges: polygons.edges().collect() };
        let (all_people, queue) = (uncovered.total() as f64, [(u64::MAX, 0)].into());
        Self { polygons, kilometres, all_people, tiles: vec![whole], queue }
    }

    /// `None` if no site gains anything.
    pub(super) fn take_best(&mut self, uncovered: &Uncovered) -> Option<Location> {
        let catchment = |at: Location, more: f64| Catchment {
            centre: at.vector(),
            chord: chord_of(self.kilometres + more),
        };
        let gain_at = |site| uncovered.gain(catchment(site, 0.0));
        let bound_of = |extent: Extent| uncovered.gain(catchment(extent.centre(), extent.radius()));
        let (mut best, mut best_gain) = (None, 0);
        while let Some(&(old_bound, index)) = self.queue.peek() {
            let slack =
                (SLACK_OF_ALL * self.all_people / best_gain as f64).clamp(SLACK, WIDEST_SLACK);
            if old_bound == 0 || old_bound as f64 <= (1.0 + slack) * best_gain as f64 {
                break;
            }
            self.queue.pop();
            let extent = self.tiles[index].extent;
            let bound = bound_of(extent);
            if bound < old_bound {
                self.queue.push((bound, index));
                continue;
            }
            let edges = std::mem::take(&mut self.tiles[index].edges);
            let site = match edges.first() {
                Some(edge) if !self.polygons.contains(extent.centre()) => edge.point_in(extent),
                _ => Some(extent.centre()),
            };
            let gain = site.map_or(0, gain_at);
            if gain > best_gain {
                (best, best_gain) = (site, gain);
            }
            for extent in extent
                .halves()
                .into_iter()
                .filter(|half| half.radius() > SMALLEST_TILE * self.kilometres)
            {
                let crossing = Edge::crossing(&edges, extent);
                if edges.is_empty()
                    || !crossing.is_empty()
                    || self.polygons.contains(extent.centre())
                {
                    self.queue.push((bound_of(extent), self.tiles.len()));
                    self.tiles.push(SiteTile { extent, edges: crossing });
                }
            }
        }
        // Many sites may reach the same people. A planner would build in their middle.
        let best = best?;
        let middle =
            Location::of_vector(uncovered.centre_of_mass(catchment(best, 0.0))).near(best.lon);
        Some(if gain_at(middle) >= best_gain && self.polygons.contains(middle) {
            middle
        } else {
            best
        })
    }
}
