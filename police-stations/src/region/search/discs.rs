//! How much of a region lies in the *discs* of a given radius around the stations.
//!
//! The region comes in convex *pieces*. Inside a small piece, the rim of a disc is nearly straight,
//! so the rim lies between two parallel lines:
//!
//! ```text
//! +-------------|--:-|--------------+
//! |   surely    |  : |    surely    |      :  the rim of a disc
//! |   covered   | :  |  not covered |      |  the inner line and the outer line
//! +-------------|:---|--------------+
//! ```
//!
//! For a disc of 5 km and a piece of radius 300 m, the lines are 9 m apart. Cutting the piece along
//! the lines of every disc leaves a *gap*: the area that may or may not be covered. If the gap is
//! too large, the undecided part is halved, and each half is a new piece.
//!
//! **Why the share is right to a thousandth.** A gap is accepted only if all gaps together stay
//! within [`GAP`] of the area so far. Half of each gap counts as covered, so the share is off by at
//! most 0.00095. The areas themselves are off by less than 0.00005 (see [`Frame::area`]).

use std::borrow::Cow;

use super::index::Index;
use super::pieces::clip;
use crate::region::model::{Axis, Extent, Location, UnitVector, chord_of, squared_chord};

/// The largest sum of gaps, as a share of the area.
pub(super) const GAP: f64 = 0.0019;

/// Area that is decided has no gap, so its allowance is saved for other pieces. One piece may spend
/// this share of the savings. A larger share would leave too little for the next pieces.
const SPENT_AT_ONCE: f64 = 1.0 / 64.0;

/// A piece is large if its radius is over this many times that of a disc, or if more discs than
/// [`MOST_DISCS`] may touch it.
const LARGE_RADIUS: f64 = 2.0;
const MOST_DISCS: usize = 64;

/// A piece that spans more degrees of latitude than this is halved, for [`Frame::area`].
const TALLEST: f64 = 0.5;

/// In radians: under a micrometre. Rounding errors leave nothing to gain from halving such a piece.
const SMALLEST_RADIUS: f64 = 1e-13;

/// Adds up the area of some pieces, and its covered part. Lengths are chords of the unit
/// sphere, and areas are on that sphere.
pub(super) struct Discs<'a> {
    stations: &'a Index<'a>,
    reach: f64,
    area: f64,
    surely_covered: f64,
    gaps: f64,
}

impl<'a> Discs<'a> {
    pub(super) fn new(stations: &'a Index<'a>, kilometres: f64) -> Self {
        Self { stations, reach: chord_of(kilometres), area: 0.0, surely_covered: 0.0, gaps: 0.0 }
    }

    pub(super) fn add(&mut self, piece: &[Location]) {
        let Extent { south, north, .. } = Extent::around(piece.iter().copied());
        if north - south <= TALLEST {
            return self.add_large_piece(piece);
        }
        for sign in [-1.0, 1.0] {
            self.add(&clip(piece, |at| sign * (at.lat - south.midpoint(north))));
        }
    }

    /// The covered share of all that was added; 0 if that has no area.
    pub(super) fn share(&self) -> f64 {
        // A region that a disc just misses should tie with the regions that are far from any disc.
        if self.surely_covered == 0.0 && self.gaps <= self.area * GAP / 2.0 {
            return 0.0;
        }
        (self.surely_covered + self.gaps / 2.0) / self.area
    }

    /// False if some of the area is surely not covered.
    pub(super) fn may_cover_all(&self) -> bool {
        self.surely_covered + self.gaps >= (1.0 - GAP) * self.area
    }

    /// For a large piece, only the station nearest to its centre is used. Unless that station
    /// decides the piece, the whole piece is a gap.
    fn add_large_piece(&mut self, piece: &[Location]) {
        let frame = Frame::around(piece);
        let touching = self.few_touching(&frame);
        let nearest = match &touching {
            Some(few) => few
                .iter()
                .map(|&at| squared_chord(frame.vector, at))
                .fold(f64::MAX, f64::min)
                .sqrt(),
            None => chord_of(self.stations.nearest(frame.centre).kilometres),
        };
        let area = frame.area(piece);
        if nearest + frame.radius <= self.reach {
            self.area += area;
            self.surely_covered += area;
        } else if nearest - frame.radius > self.reach {
            self.area += area;
        } else if let Some(stations) = touching {
            self.add_small_piece(piece, &stations);
        } else if !self.accept(&frame, area, area) {
            frame.halves(piece).iter().for_each(|half| self.add_large_piece(half));
        }
    }

    /// The stations whose discs may touch the piece, unless the piece is large.
    fn few_touching(&self, frame: &Frame) -> Option<Vec<UnitVector>> {
        if frame.radius > LARGE_RADIUS * self.reach {
            return None;
        }
        let near = self.stations.within_chord(frame.vector, self.reach + frame.radius);
        Some(Vec::from_iter(near.take(MOST_DISCS + 1))).filter(|near| near.len() <= MOST_DISCS)
    }

    /// `candidates` include every station whose disc touches the piece.
    ///
    /// A station s covers a point p if g = |p − s|² − reach² is not positive. By Taylor's theorem,
    /// g is its linear part at the centre, plus |p′|² + (p − s)·p″ at some point on the way to p.
    /// There |p′| is at most the frame's radius, and |p″| at most its bend. That gives the two
    /// lines.
    fn add_small_piece(&mut self, piece: &[Location], candidates: &[UnitVector]) {
        let frame = Frame::around(piece);
        // A bound on (p − s)·p″, for every station whose disc touches the piece.
        let bending = (self.reach + 2.0 * frame.radius) * frame.bend;
        let outer = self.reach.powi(2) + bending;
        let inner = self.reach.powi(2) - bending - frame.radius.powi(2);

        let mut undecided = frame.beyond(piece, candidates, inner);
        let touches = |&station: &UnitVector| {
            let squared_chord = frame.linear_squared_chord(station);
            undecided.iter().any(|&at| squared_chord(at) < outer)
        };
        let stations = Vec::from_iter(candidates.iter().copied().filter(touches));
        let not_covered = frame.area(&undecided);
        let gap;
        let undecided_area;
        if let [station] = stations[..] {
            // With one disc, the strip between its lines is convex, and only the strip goes on.
            let squared_chord = frame.linear_squared_chord(station);
            undecided = clip(&undecided, |at| outer - squared_chord(at)).into();
            undecided_area = frame.area(&undecided);
            gap = undecided_area;
        } else {
            undecided_area = not_covered;
            gap = not_covered - frame.area(&frame.beyond(&undecided, &stations, outer));
        }
        let area = frame.area(piece);
        self.area += area - undecided_area;
        self.surely_covered += area - not_covered;
        if !self.accept(&frame, undecided_area, gap) {
            frame.halves(&undecided).iter().for_each(|half| self.add_small_piece(half, &stations));
        }
    }

    /// Adds an `area` of which a `gap` may be covered, unless the allowance is too small for that
    /// gap.
    fn accept(&mut self, frame: &Frame, area: f64, gap: f64) -> bool {
        let savings = (GAP * self.area - self.gaps).max(0.0);
        let is_accepted =
            gap <= GAP * area + SPENT_AT_ONCE * savings || frame.radius < SMALLEST_RADIUS;
        if is_accepted {
            self.area += area;
            self.gaps += gap;
        }
        is_accepted
    }
}

/// The sphere around the centre of a piece's bounding box.
struct Frame {
    centre: Location,
    vector: UnitVector,
    /// The derivatives of `vector`, for each degree east and north.
    east: UnitVector,
    north: UnitVector,
    sin_lat: f64,
    cos_lat: f64,
    /// No cosine of a latitude in the piece is greater than this.
    widest_cosine: f64,
    /// Bounds on the first and the second derivative of the way from the centre to any point of the
    /// piece.
    radius: f64,
    bend: f64,
}

impl Frame {
    fn around(piece: &[Location]) -> Self {
        let extent = Extent::around(piece.iter().copied());
        let centre = extent.centre();
        let (sin_lon, cos_lon) = centre.lon.to_radians().sin_cos();
        let (sin_lat, cos_lat) = centre.lat.to_radians().sin_cos();
        let x = (extent.east - centre.lon).to_radians();
        let y = (extent.north - centre.lat).to_radians();
        let cosine = cos_lat + y;
        let squared_distance = |at: &Location| {
            (cosine * (at.lon - centre.lon)).powi(2) + (at.lat - centre.lat).powi(2)
        };
        Self {
            centre,
            vector: [cos_lat * cos_lon, cos_lat * sin_lon, sin_lat],
            east: [-cos_lat * sin_lon, cos_lat * cos_lon, 0.0].map(f64::to_radians),
            north: [-sin_lat * cos_lon, -sin_lat * sin_lon, cos_lat].map(f64::to_radians),
            sin_lat,
            cos_lat,
            widest_cosine: cosine,
            radius: piece.iter().map(squared_distance).fold(0.0, f64::max).sqrt().to_radians(),
            bend: cosine * x * x + 2.0 * x * y + y * y,
        }
    }

    /// Cuts `part`, which lies in this frame, across its longer side.
    fn halves(&self, part: &[Location]) -> [Vec<Location>; 2] {
        let extent @ Extent { west, east, south, north } = Extent::around(part.iter().copied());
        let is_wide = self.widest_cosine * (east - west) > north - south;
        let axis = if is_wide { Axis::Longitude } else { Axis::Latitude };
        let middle = axis.of(extent.centre());
        [-1.0, 1.0].map(|sign| clip(part, |at| sign * (axis.of(at) - middle)))
    }

    /// The tangent plane, at the centre, of the squared chord from a point to `station`.
    fn linear_squared_chord(&self, station: UnitVector) -> impl Fn(Location) -> f64 {
        let slope = |step: UnitVector| {
            (0..3).map(|axis| 2.0 * (self.vector[axis] - station[axis]) * step[axis]).sum::<f64>()
        };
        let at_centre = squared_chord(self.vector, station);
        let (east, north) = (slope(self.east), slope(self.north));
        move |at| at_centre + east * (at.lon - self.centre.lon) + north * (at.lat - self.centre.lat)
    }

    /// The part of `piece` where the linear squared chord to every station is at least `limit`.
    fn beyond<'p>(
        &self,
        piece: &'p [Location],
        stations: &[UnitVector],
        limit: f64,
    ) -> Cow<'p, [Location]> {
        let mut rest = Cow::Borrowed(piece);
        for &station in stations {
            let squared_chord = self.linear_squared_chord(station);
            if rest.iter().any(|&at| squared_chord(at) < limit) {
                rest = clip(&rest, |at| squared_chord(at) - limit).into();
            }
        }
        rest
    }

    /// The shoelace formula, weighted by the cosine of the latitude. The cosine is taken as linear.
    /// No piece is taller than half a degree, so that is off by less than 0.00005 of the area.
    fn area(&self, ring: &[Location]) -> f64 {
        let local = |at: &Location| (at.lon - self.centre.lon, at.lat - self.centre.lat);
        let mut from = ring.last().map(local).unwrap_or_default();
        let mut area = 0.0;
        let mut moment = 0.0;
        for to in ring.iter().map(local) {
            let twice_the_triangle = from.0 * to.1 - to.0 * from.1;
            area += twice_the_triangle / 2.0;
            moment += twice_the_triangle * (from.1 + to.1);
            from = to;
        }
        let weighted = self.cos_lat * area - self.sin_lat * (moment / 6.0).to_radians();
        weighted.abs().to_radians().to_radians()
    }
}
