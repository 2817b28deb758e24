//! Which points belong to some polygons. Edges are straight in longitude and latitude, so this is
//! plane geometry.

use std::sync::OnceLock;

use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::sphere::{Extent, Location};
use super::stations::Station;

/// A polygon with more edges than this gets an R-tree, with an entry for each chain of this many.
const CHAIN: usize = 32;

/// Cutting polygons into convex pieces takes about ten seconds for this many crossings of their edges.
const MOST_CROSSINGS: usize = 1_000_000;

/// The rings of one polygon. Each ring has two or more vertices, and ends with its first.
pub(crate) type Rings = Vec<Vec<Location>>;

type Boxes<T> = RTree<GeomWithData<Rectangle<[f64; 2]>, T>>;

fn boxed<T>(extent: Extent, data: T) -> GeomWithData<Rectangle<[f64; 2]>, T> {
    let corners = Rectangle::from_corners([extent.west, extent.south], [extent.east, extent.north]);
    GeomWithData::new(corners, data)
}

/// The union of one or more polygons: their borders included, their holes left out.
#[derive(Clone, Debug)]
pub(crate) struct Polygons {
    pub(crate) list: Vec<Polygon>,
    index: OnceLock<Box<Boxes<usize>>>,
}

impl Polygons {
    pub(crate) fn new(list: Vec<Polygon>) -> Self {
        Self { list, index: OnceLock::new() }
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = Edge<'_>> {
        self.list.iter().flat_map(Polygon::edges)
    }

    /// Whether the edges of the polygons cross edges of their own polygon a million times.
    pub(crate) fn is_tangled(&self) -> bool {
        let edges = || {
            self.list.iter().flat_map(|polygon| polygon.edges().map(move |edge| (polygon, edge)))
        };
        // Each crossing is found from both of its edges.
        let are_many = |step: usize| {
            let mut crossed = edges().step_by(step).flat_map(|(polygon, edge @ Edge(ends))| {
                polygon
                    .edges_near(Extent::around(*ends))
                    .filter(move |&other| edge.separates(other) && other.separates(edge))
            });
            crossed.nth(2 * MOST_CROSSINGS / step).is_some()
        };
        // A sample of the edges clears an ordinary region at once.
        let count = edges().count();
        count > MOST_CROSSINGS.isqrt() && are_many(count / 256) && are_many(1)
    }

    pub(crate) fn extent(&self) -> Extent {
        Extent::union(self.list.iter().map(|polygon| polygon.extent))
    }

    pub(crate) fn contains(&self, point: Location) -> bool {
        self.containing(point).next().is_some()
    }

    /// The index of each polygon that contains `point`.
    pub(crate) fn containing(&self, point: Location) -> impl Iterator<Item = usize> {
        let index = self.index.get_or_init(|| {
            let boxes = self.list.iter().zip(0..).map(|(polygon, at)| boxed(polygon.extent, at));
            RTree::bulk_load(boxes.collect()).into()
        });
        let around = index.locate_all_at_point([point.lon, point.lat]).map(|entry| entry.data);
        around.filter(move |&polygon| self.list[polygon].contains(point))
    }
}

/// The `points` that lie in none of the `polygons`.
pub(crate) fn outside<'a>(
    polygons: impl Iterator<Item = &'a Polygon>,
    points: &'a [Station],
) -> impl Iterator<Item = &'a Station> {
    let index = RTree::bulk_load(polygons.map(|polygon| boxed(polygon.extent, polygon)).collect());
    let is_inside = move |point: Location| {
        index.locate_all_at_point([point.lon, point.lat]).any(|entry| entry.data.contains(point))
    };
    points.iter().filter(move |point| !point.location.aliases().any(&is_inside))
}

/// An outer ring and its holes.
#[derive(Clone, Debug)]
pub(crate) struct Polygon {
    pub(crate) rings: Rings,
    pub(crate) extent: Extent,
    index: OnceLock<Box<Boxes<Chain>>>,
}

/// Up to [`CHAIN`] consecutive edges of a ring.
#[derive(Clone, Copy, Debug)]
struct Chain {
    ring: usize,
    start: usize,
}

impl Polygon {
    pub(crate) fn new(rings: Rings) -> Self {
        Self {
            extent: Extent::around(rings.iter().flatten().copied()),
            rings,
            index: OnceLock::new(),
        }
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = Edge<'_>> {
        self.rings.iter().flat_map(|ring| Edge::along(ring))
    }

    fn contains(&self, point: Location) -> bool {
        if matches!(&self.rings[..], [ring] if ring.len() <= CHAIN) {
            return is_enclosed(point, self.edges());
        }
        is_enclosed(
            point,
            self.edges_near(Extent {
                east: self.extent.east.max(point.lon),
                ..Extent::around([point])
            }),
        )
    }

    /// At least the edges that touch `extent`.
    fn edges_near(&self, extent: Extent) -> impl Iterator<Item = Edge<'_>> {
        let area = AABB::from_corners([extent.west, extent.south], [extent.east, extent.north]);
        let chains = self.index.get_or_init(|| self.chains().into());
        chains
            .locate_in_envelope_intersecting(area)
            .flat_map(|entry| Edge::along(self.vertices(entry.data)))
    }

    fn chains(&self) -> Boxes<Chain> {
        let of_ring = |ring: usize| {
            (0..self.rings[ring].len() - 1).step_by(CHAIN).map(move |start| Chain { ring, start })
        };
        let chains = (0..self.rings.len()).flat_map(of_ring);
        RTree::bulk_load(
            chains
                .map(|chain| boxed(Extent::around(self.vertices(chain).iter().copied()), chain))
                .collect(),
        )
    }

    fn vertices(&self, Chain { ring, start }: Chain) -> &[Location] {
        let rest = &self.rings[ring][start..];
        &rest[..rest.len().min(CHAIN + 1)]
    }
}

/// Ray casting: a point is inside if a ray from it to the east crosses an odd number of `edges`. A
/// point on an edge is inside too.
fn is_enclosed<'a>(point: Location, edges: impl Iterator<Item = Edge<'a>>) -> bool {
    let mut is_inside = false;
    for edge @ Edge([from, to]) in edges {
        if edge.point_in(Extent::around([point])).is_some() {
            return true;
        }
        let is_across = (from.lat > point.lat) != (to.lat > point.lat);
        is_inside ^= is_across
            && from.towards(*to, (point.lat - from.lat) / (to.lat - from.lat)).lon > point.lon;
    }
    is_inside
}

#[derive(Clone, Copy)]
pub(crate) struct Edge<'a>(pub(crate) &'a [Location; 2]);

impl<'a> Edge<'a> {
    pub(crate) fn along(vertices: &'a [Location]) -> impl Iterator<Item = Self> {
        vertices.windows(2).filter_map(<[_]>::first_chunk).map(Self)
    }

    /// Those of `edges` that have a point in `extent`.
    pub(crate) fn crossing(edges: &[Self], extent: Extent) -> Vec<Self> {
        edges.iter().copied().filter(|edge| edge.point_in(extent).is_some()).collect()
    }

    /// Whether the two ends of `other` lie on different sides of this edge's line.
    fn separates(self, other: Self) -> bool {
        let Self([from, to]) = self;
        let side = |at: Location| {
            (to.lon - from.lon) * (at.lat - from.lat) - (to.lat - from.lat) * (at.lon - from.lon)
        };
        side(other.0[0]) * side(other.0[1]) < 0.0
    }

    /// A point of this edge that is in `extent`, by Liang-Barsky clipping. A vertex is preferred,
    /// because the farthest point is often a vertex.
    pub(crate) fn point_in(self, extent: Extent) -> Option<Location> {
        let Self(&[start, end]) = self;
        // The part of the edge, from 0 to 1, that is within both pairs of sides.
        let (mut first, mut last) = (0_f64, 1_f64);
        for (from, to, low, high) in [
            (start.lon, end.lon, extent.west, extent.east),
            (start.lat, end.lat, extent.south, extent.north),
        ] {
            if from.max(to) < low || from.min(to) > high {
                return None;
            } else if from != to {
                let [one, other] = [low, high].map(|side| (side - from) / (to - from));
                (first, last) = (first.max(one.min(other)), last.min(one.max(other)));
            }
        }
        (first <= last).then(|| match (first, last) {
            (0.0, _) => start,
            (_, 1.0) => end,
            _ => start.towards(end, first.midpoint(last)),
        })
    }
}
