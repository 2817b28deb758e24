//! The farthest integer point in each station's Voronoi cell: the part of the city nearest to it.
//!
//! Distance is convex, so that point is a corner of the convex hull of the cell's integer points.
//! Rounding the cell's own corners will not do: a sharp one can be far from any integer point of
//! the cell. So the cell is cut into vertical *slabs*, each between one roof and one floor. A slab
//! that could beat the best so far is trimmed to its first and last column with an integer point,
//! and the hull is walked along its roof and its floor.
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
//! The station is the origin. A neighbour at t gives the half-plane t·p ≤ ⌊|t|²/2⌋, whose constant
//! is below 10¹⁸; crossing two lines multiplies that by 10⁹, in an `i128`.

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
    /// Upside down, the highest line is the lowest, so the code for the roof serves both.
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

/// The lowest of some lines, piece by piece from the left.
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
    /// Turns the waiting `lines` into the `pieces` over `span`.
    fn rebuild(&mut self, span: Span) {
        self.pieces.clear();
        // By falling slope, so that each line can only take over on the right.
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

    /// No point of the slab is farther than this: its four corners, rounded outwards.
    fn squared_reach(self) -> i64 {
        let reach = |x: i64| {
            let y = self.roof.top(x).abs().max(self.floor.bottom(x).abs()) + 1;
            Vector { x, y }.squared_length()
        };
        reach(self.span.first).max(reach(self.span.last))
    }

    /// Between two occupied columns, the hull under the roof lies above the chord that joins them,
    /// so its corners are inside the slab even where other columns are empty.
    fn hull_corners(self, mut visit: impl FnMut(Vector)) {
        let trimmed = self.trim_left().and_then(|slab| slab.mirrored().trim_left());
        if let Some(Self { roof, floor, span }) = trimmed.map(Self::mirrored) {
            roof.hull_corners(span, |x| visit(Vector { x, y: roof.top(x) }));
            floor.flipped().hull_corners(span, |x| visit(Vector { x, y: floor.bottom(x) }));
        }
    }

    /// The slab from its first column with an integer point. That is usually near, so the search
    /// doubles its steps before it bisects.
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

    /// A column has top − bottom + 1 points, and never fewer than none.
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
