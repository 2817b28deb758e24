//! The farthest integer point in each station's Voronoi cell: the part of the city nearest to it.
//!
//! The farthest point of a convex set is one of its corners. So the answer is a corner of the convex
//! hull of the cell's integer points. Rounding the corners of the cell itself would be wrong, because
//! a sharp corner can be far from every integer point of the cell.
//!
//! The cell is cut into vertical *slabs*. Each has one straight line as its roof, and one as its
//! floor. A slab is skipped if it cannot beat the best point so far. Otherwise its empty columns on
//! the left and right are cut off, and the corners of the hull are listed along its roof and floor.
//!
//! ```text
//!         ______
//!       /|      |\        roof: the lowest of the lines above the station
//!      / |      | \
//!     /  |  •   |  |      three slabs; • is the station
//!     \  |      |  |
//!      \ |      |  |
//!       \|______|__|      floor: the highest of the lines below it
//! ```
//!
//! Positions count from the station. A point p is at least as near to the station as to a neighbour
//! t if t·p ≤ ⌊|t|²/2⌋. The right side is below 10¹⁸. Finding where two such lines cross multiplies
//! it by up to 10⁹, which needs an `i128`.

use common::{Point, Vector};

use super::delaunay::Triangulation;
use super::lattice::{Line, Span};
use super::{Answer, City};

pub(super) fn farthest(city: &City) -> Answer {
    let mut stations = city.stations.clone();
    stations.sort_unstable();
    stations.dedup();
    let triangulation = Triangulation::new(&stations);

    let mut best = Answer::at(stations[0]);
    let mut cell = VoronoiCell::default();
    for (index, &station) in stations.iter().enumerate() {
        cell.rebuild(station, city.corner, triangulation.neighbours(index));
        for slab in cell.slabs() {
            if slab.squared_reach() > best.squared() {
                slab.hull_corners(|step| best.improve(Answer { point: station + step, station }));
            }
        }
    }
    best
}

#[derive(Default)]
struct VoronoiCell {
    roof: Envelope,
    /// The floor is stored upside down. Its highest line is then the lowest, as in the roof.
    flipped_floor: Envelope,
}

impl VoronoiCell {
    fn rebuild(&mut self, station: Point, corner: Point, neighbours: impl Iterator<Item = Point>) {
        let (low, high) = (Point::new(1, 1) - station, corner - station);
        let mut span = Span { first: low.x, last: high.x };
        self.roof.lines.push(Line { a: 0, b: 1, c: high.y });
        self.flipped_floor.lines.push(Line { a: 0, b: 1, c: -low.y });
        for step in neighbours.map(|neighbour| neighbour - station) {
            let line = Line { a: step.x, b: step.y.abs(), c: step.squared_length() / 2 };
            match step.y {
                1.. => self.roof.lines.push(line),
                ..0 => self.flipped_floor.lines.push(line),
                0 => span = span.restrict(line.a, line.c.into()).expect("a station is in its cell"),
            }
        }
        self.roof.rebuild(span);
        self.flipped_floor.rebuild(span);
    }

    fn slabs(&self) -> impl Iterator<Item = Slab> {
        let mut roofs = self.roof.pieces.iter().peekable();
        let mut floors = self.flipped_floor.pieces.iter().peekable();
        let overlaps = std::iter::from_fn(move || {
            let roof = *roofs.peek()?;
            let floor = *floors.peek()?;
            let (first, last) =
                (roof.span.first.max(floor.span.first), roof.span.last.min(floor.span.last));
            roofs.next_if(|piece| piece.span.last == last);
            floors.next_if(|piece| piece.span.last == last);
            Some(Slab::between(roof.line, floor.line.flipped(), Span { first, last }))
        });
        overlaps.flatten()
    }
}

/// The lower envelope of some lines: for each range of x, from left to right, the lowest line.
#[derive(Default)]
struct Envelope {
    lines: Vec<Line>,
    pieces: Vec<Piece>,
}

struct Piece {
    line: Line,
    span: Span,
}

impl Envelope {
    /// Empties `lines`, and fills `pieces` with their lower envelope over `span`.
    fn rebuild(&mut self, span: Span) {
        self.pieces.clear();
        // Sorted by falling slope, each line can be lower than the earlier ones only on the right.
        self.lines.sort_unstable_by(|one, other| (one.a * other.b).cmp(&(other.a * one.b)));
        for line in self.lines.drain(..) {
            let mut first = span.first;
            while let Some(piece) = self.pieces.pop() {
                if let Some(kept) = line.where_not_below(piece.line, piece.span) {
                    self.pieces.push(Piece { span: kept, ..piece });
                    first = kept.last + 1;
                    break;
                }
            }
            if first <= span.last {
                self.pieces.push(Piece { line, span: Span { first, ..span } });
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Slab {
    roof: Line,
    floor: Line,
    span: Span,
}

impl Slab {
    fn between(roof: Line, floor: Line, span: Span) -> Option<Self> {
        roof.where_not_below(floor, span).map(|span| Self { roof, floor, span })
    }

    /// An upper bound for the squared distance of the slab's points, from its four corners.
    fn squared_reach(self) -> i64 {
        let reach = |x: i64| {
            let y = self.roof.top(x).abs().max(self.floor.bottom(x).abs()) + 1;
            Vector { x, y }.squared_length()
        };
        reach(self.span.first).max(reach(self.span.last))
    }

    /// Visits the corners of the convex hull of the slab's integer points.
    ///
    /// After trimming, the first and the last column each have an integer point. The hull of the
    /// points under the roof runs above the line between those two points. So its corners are inside
    /// the slab, even if some columns in between have no point. The same holds for the floor.
    fn hull_corners(self, mut visit: impl FnMut(Vector)) {
        let trimmed = self.trim_left().and_then(|slab| slab.mirrored().trim_left());
        if let Some(Self { roof, floor, span }) = trimmed.map(Self::mirrored) {
            roof.hull_corners(span, |x| visit(Vector { x, y: roof.top(x) }));
            floor.flipped().hull_corners(span, |x| visit(Vector { x, y: floor.bottom(x) }));
        }
    }

    /// Cuts off the columns on the left that have no integer point. They are usually few, so this is
    /// an exponential search: it doubles its step, and then does a binary search.
    fn trim_left(self) -> Option<Self> {
        let (mut first, mut last) = (self.span.first, self.span.first);
        while !self.has_point(Span { first, last }) {
            if last == self.span.last {
                return None;
            }
            (first, last) = (last + 1, self.span.last.min(last + 2 * (last - first + 1)));
        }
        while first < last {
            let middle = first + (last - first) / 2;
            if self.has_point(Span { first, last: middle }) {
                last = middle;
            } else {
                first = middle + 1;
            }
        }
        Some(Self { span: Span { first, ..self.span }, ..self })
    }

    /// Counts the points: a column has top − bottom + 1 of them, which is never negative in a slab.
    fn has_point(self, span: Span) -> bool {
        let sum_of_bottoms = -self.floor.flipped().sum_of_tops(span);
        self.roof.sum_of_tops(span) - sum_of_bottoms + span.len() > 0
    }

    fn mirrored(self) -> Self {
        Self {
            roof: self.roof.mirrored(),
            floor: self.floor.mirrored(),
            span: self.span.mirrored(),
        }
    }
}
