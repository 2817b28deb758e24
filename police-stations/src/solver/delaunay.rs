//! The Delaunay triangulation, which joins two stations when their Voronoi cells share an edge.
//!
//! This is Guibas and Stolfi's divide and conquer: triangulate the left and right halves, then zip
//! them together from the bottom, deleting the edges that the new ones invalidate. It takes
//! O(P log P) on every input, collinear and cocircular stations included.
//!
//! Coordinates differ by less than 10⁹, so a cross product or a squared length is below 2·10¹⁸ and
//! fits an `i64`, and the in-circle determinant is below 1.2·10³⁷ and fits an `i128`.

use std::iter;
use std::ops::Range;

use common::{Point, Vector};

/// A directed edge. Its reverse is stored beside it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct HalfEdge(u32);

impl HalfEdge {
    fn reverse(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// An edge's place in the ring of edges that leave the same station.
#[derive(Clone, Copy)]
struct Spoke {
    origin: u32,
    anticlockwise: HalfEdge,
    clockwise: HalfEdge,
}

/// Two edges of a convex hull.
struct Hull {
    /// Leaves the leftmost station, anticlockwise around the hull.
    left: HalfEdge,
    /// Leaves the rightmost station, clockwise around the hull.
    right: HalfEdge,
}

pub(super) struct Triangulation<'a> {
    stations: &'a [Point],
    spokes: Vec<Spoke>,
    deleted: Vec<HalfEdge>,
    /// For each station, an edge that leaves it.
    leaving: Vec<Option<HalfEdge>>,
}

impl<'a> Triangulation<'a> {
    /// `stations` must be sorted and distinct.
    pub(super) fn new(stations: &'a [Point]) -> Self {
        // A planar graph has fewer than 3P edges.
        let spokes = Vec::with_capacity(6 * stations.len());
        let mut mesh =
            Self { stations, spokes, deleted: Vec::new(), leaving: vec![None; stations.len()] };
        if stations.len() > 1 {
            mesh.triangulate(0..stations.len() as u32);
        }
        mesh
    }

    /// The stations that are joined to station number `index`.
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = Point> {
        let first = self.leaving[index];
        let next = move |&edge: &HalfEdge| {
            Some(self.spoke(edge).anticlockwise).filter(|&next| Some(next) != first)
        };
        iter::successors(first, next).map(|edge| self.target(edge))
    }

    fn triangulate(&mut self, stations: Range<u32>) -> Hull {
        if stations.len() > 3 {
            let middle = stations.start.midpoint(stations.end);
            let left = self.triangulate(stations.start..middle);
            let right = self.triangulate(middle..stations.end);
            return self.merge(&left, &right);
        }
        let first = self.add_edge(stations.start, stations.start + 1);
        if stations.len() == 2 {
            return Hull { left: first, right: first.reverse() };
        }
        let second = self.add_edge(stations.start + 1, stations.start + 2);
        self.splice(first.reverse(), second);
        let turn = self.side(first, self.target(second));
        match (turn != 0).then(|| self.connect(second, first)) {
            Some(third) if turn < 0 => Hull { left: third.reverse(), right: third },
            _ => Hull { left: first, right: second.reverse() },
        }
    }

    /// `base` runs from the right half to the left one, and climbs a triangle at a time. Each of
    /// its ends offers a candidate for the triangle's apex:
    ///
    /// ```text
    ///     l           r        If r is inside the circle through L, R and l, the triangle is
    ///      \         /         L R r, and the next base runs from r to L.
    ///       \       /          If not, it is L R l, and the next base runs from R to l.
    ///        L <── R           When neither end has a candidate above it, the base is the top
    ///          base            of the hull.
    /// ```
    fn merge(&mut self, left: &Hull, right: &Hull) -> Hull {
        let mut base = self.connect_from_below(left.right, right.left);
        let hull = Hull {
            left: if self.origin(left.left) == self.target(base) {
                base.reverse()
            } else {
                left.left
            },
            right: if self.origin(right.right) == self.origin(base) { base } else { right.right },
        };
        loop {
            let from_left = self.candidate(base, base.reverse(), |spoke| spoke.anticlockwise);
            let from_right = self.candidate(base, base, |spoke| spoke.clockwise);
            base = match (from_left, from_right) {
                (None, None) => return hull,
                (Some(left), Some(right)) if self.is_in_circle(base, left, right) => {
                    self.connect(right, base.reverse())
                }
                (None, Some(right)) => self.connect(right, base.reverse()),
                (Some(left), _) => self.connect(base.reverse(), left.reverse()),
            };
        }
    }

    /// Walks down the facing sides of two hulls, and adds their lower common tangent.
    fn connect_from_below(&mut self, mut left: HalfEdge, mut right: HalfEdge) -> HalfEdge {
        loop {
            if self.side(left, self.origin(right)) > 0 {
                left = self.spoke(left.reverse()).clockwise;
            } else if self.side(right, self.origin(left)) < 0 {
                right = self.spoke(right.reverse()).anticlockwise;
            } else {
                return self.connect(right.reverse(), left);
            }
        }
    }

    /// The edge from one `end` of `base` that may be a side of the next triangle. Deletes the edges
    /// before it, whose triangles would have a station inside their circle.
    fn candidate(
        &mut self,
        base: HalfEdge,
        end: HalfEdge,
        turn: impl Fn(Spoke) -> HalfEdge,
    ) -> Option<HalfEdge> {
        let mut edge = turn(self.spoke(end));
        while self.side(base, self.target(edge)) < 0 {
            let next = turn(self.spoke(edge));
            if !self.is_in_circle(base, edge, next) {
                return Some(edge);
            }
            self.delete(edge);
            edge = next;
        }
        None
    }

    /// Positive if `point` is to the left of `edge`, negative if to its right.
    fn side(&self, edge: HalfEdge, point: Point) -> i64 {
        (self.target(edge) - self.origin(edge)).cross(point - self.origin(edge))
    }

    /// Whether the target of `probe` is strictly inside the circle through both ends of `base` and
    /// the target of `apex`, which is to the right of `base`.
    fn is_in_circle(&self, base: HalfEdge, apex: HalfEdge, probe: HalfEdge) -> bool {
        let centre = self.target(probe);
        let [a, b, c] =
            [self.target(base) - centre, self.origin(base) - centre, self.target(apex) - centre];
        let term =
            |a: Vector, b: Vector, c| i128::from(a.squared_length()) * i128::from(b.cross(c));
        term(a, b, c) + term(b, c, a) + term(c, a, b) > 0
    }

    fn spoke(&self, edge: HalfEdge) -> Spoke {
        self.spokes[edge.0 as usize]
    }

    fn origin(&self, edge: HalfEdge) -> Point {
        self.stations[self.spoke(edge).origin as usize]
    }

    fn target(&self, edge: HalfEdge) -> Point {
        self.origin(edge.reverse())
    }

    /// An edge that is not yet in the ring of either station.
    fn add_edge(&mut self, from: u32, to: u32) -> HalfEdge {
        let alone = |origin, edge| Spoke { origin, anticlockwise: edge, clockwise: edge };
        let edge = self.deleted.pop().unwrap_or_else(|| {
            self.spokes.extend([alone(0, HalfEdge(0)); 2]);
            HalfEdge(self.spokes.len() as u32 - 2)
        });
        for (origin, edge) in [(from, edge), (to, edge.reverse())] {
            self.spokes[edge.0 as usize] = alone(origin, edge);
            self.leaving[origin as usize] = Some(edge);
        }
        edge
    }

    /// An edge from the target of `before` to the origin of `after`, across the face on their left.
    fn connect(&mut self, before: HalfEdge, after: HalfEdge) -> HalfEdge {
        let edge = self.add_edge(self.spoke(before.reverse()).origin, self.spoke(after).origin);
        self.splice(edge, self.spoke(before.reverse()).clockwise);
        self.splice(edge.reverse(), after);
        edge
    }

    fn delete(&mut self, edge: HalfEdge) {
        for end in [edge, edge.reverse()] {
            let Spoke { origin, clockwise, .. } = self.spoke(end);
            self.splice(end, clockwise);
            self.leaving[origin as usize] = Some(clockwise);
        }
        self.deleted.push(edge);
    }

    /// Swaps what follows `a` and `b`, which joins two rings or splits one.
    fn splice(&mut self, a: HalfEdge, b: HalfEdge) {
        for (edge, next) in [(a, self.spoke(b).anticlockwise), (b, self.spoke(a).anticlockwise)] {
            self.spokes[edge.0 as usize].anticlockwise = next;
            self.spokes[next.0 as usize].clockwise = edge;
        }
    }
}
