//! Which points belong to a region. Its edges are straight in longitude and latitude, so this is
//! plane geometry.

use rstar::{AABB, RTree, RTreeObject};

use super::note::Note;
use super::sphere::{Extent, Location};

/// The last vertex is joined to the first.
pub(crate) type Ring = Vec<Location>;

/// An outer ring and its holes.
pub(crate) type Polygon = Vec<Ring>;

/// The union of some polygons: their borders included, their holes left out.
#[derive(Clone, Debug)]
pub struct Region {
    /// There is at least one, and no ring is empty.
    pub(crate) polygons: Vec<Polygon>,
    edges: RTree<Edge>,
    notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    from: Location,
    to: Location,
    polygon: usize,
}

impl Region {
    pub(crate) fn new(polygons: Vec<Polygon>, notes: Vec<Note>) -> Self {
        let mut edges = Vec::new();
        for (polygon, rings) in polygons.iter().enumerate() {
            for ring in rings {
                let ends = ring.iter().zip(ring.iter().cycle().skip(1));
                edges.extend(ends.map(|(&from, &to)| Edge { from, to, polygon }));
            }
        }
        Self { polygons, edges: RTree::bulk_load(edges), notes }
    }

    /// What may be wrong with the file.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(crate) fn vertices(&self) -> impl Iterator<Item = Location> {
        self.polygons.iter().flatten().flatten().copied()
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.edges.iter()
    }

    /// A ray to the east leaves a polygon that it starts in, so it crosses that one's edges an odd
    /// number of times.
    pub(crate) fn contains(&self, point: Location) -> bool {
        let ray = AABB::from_corners([point.lon, point.lat], [f64::MAX, point.lat]);
        let mut crossed = Vec::new();
        for edge @ Edge { from, to, polygon } in self.edges.locate_in_envelope_intersecting(ray) {
            if edge.point_in(Extent::around([point])).is_some() {
                return true;
            }
            let is_across = (from.lat > point.lat) != (to.lat > point.lat);
            if is_across && edge.at((point.lat - from.lat) / (to.lat - from.lat)).lon > point.lon {
                crossed.push(polygon);
            }
        }
        crossed.sort_unstable();
        crossed.chunk_by(PartialEq::eq).any(|crossings| crossings.len() % 2 == 1)
    }
}

impl Edge {
    /// A point of this edge that is in `extent`: a vertex if possible, as the answer is often one.
    pub(crate) fn point_in(&self, extent: Extent) -> Option<Location> {
        // The part of the edge, from 0 to 1, that is within both pairs of sides.
        let (mut first, mut last) = (0_f64, 1_f64);
        for (from, to, low, high) in [
            (self.from.lon, self.to.lon, extent.west, extent.east),
            (self.from.lat, self.to.lat, extent.south, extent.north),
        ] {
            if from.max(to) < low || from.min(to) > high {
                return None;
            } else if from != to {
                let [one, other] = [low, high].map(|side| (side - from) / (to - from));
                (first, last) = (first.max(one.min(other)), last.min(one.max(other)));
            }
        }
        (first <= last).then(|| match (first, last) {
            (0.0, _) => self.from,
            (_, 1.0) => self.to,
            _ => self.at(first.midpoint(last)),
        })
    }

    fn at(&self, part: f64) -> Location {
        let Self { from, to, .. } = self;
        Location {
            lon: from.lon + part * (to.lon - from.lon),
            lat: from.lat + part * (to.lat - from.lat),
        }
    }
}

impl RTreeObject for Edge {
    type Envelope = AABB<[f64; 2]>;

    fn envelope(&self) -> Self::Envelope {
        AABB::from_corners([self.from.lon, self.from.lat], [self.to.lon, self.to.lat])
    }
}
