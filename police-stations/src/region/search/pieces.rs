//! Cuts the union of some polygons into convex *pieces* that do not overlap.
//!
//! This is a binary space partition. It starts with one *cell*, the bounding box, and cuts each
//! cell in two along one of the edges that cross it. A cell that no edge of a polygon crosses is
//! wholly inside or wholly outside that polygon. For a triangle:
//!
//! ```text
//! +------/\------+    The first cut, along the left edge, leaves cell 1 without any edge.
//! |  1  /  \  2  |    The second cut, along the right edge, leaves cells 2 and 3.
//! |    /  3 \    |    Only cell 3 is inside the triangle, so cell 3 is the only piece.
//! +---/------\---+
//! ```
//!
//! A cell that is inside one polygon is a piece at once, whatever other polygons cross it. So the
//! edges that are hidden in an overlap cost almost nothing.
//!
//! A cut along an edge of a long coast would remove only that edge. So a cell with many edges is
//! cut through its median vertex instead, as in a k-d tree.

use crate::region::model::{Axis, Extent, Location, Polygon, RADIUS};

/// A cell with more edges than this is cut through its median vertex.
const MOST_EDGES: usize = 16;

/// In degrees: about a micrometre. A vertex that is this close to a cut lies on the cut.
const THINNEST: f64 = 1e-11;

/// Visits convex pieces, with their corners anticlockwise. Together they are the union of
/// `polygons`.
pub(super) fn for_each_piece(polygons: &[Polygon], mut visit: impl FnMut(&[Location])) {
    let mut cells = Vec::from_iter(Cell::around(polygons));
    while let Some(cell) = cells.pop() {
        if cell.parts.iter().any(|part| part.rings.is_empty()) {
            visit(&cell.outline);
        } else if !cell.parts.is_empty() {
            let cut = cell.choose_cut();
            cells.extend(cell.halves(cut).into_iter().flatten());
        }
    }
}

/// The exact area of a piece on the sphere. By Green's theorem, that is the integral of the sine of
/// the latitude, round the outline.
pub(super) fn square_kilometres(piece: &[Location]) -> f64 {
    let along = |(from, to): (&Location, &Location)| {
        let half = (to.lat - from.lat).to_radians() / 2.0;
        let mean_sine = (from.lat.to_radians() + half).sin()
            * if half == 0.0 { 1.0 } else { half.sin() / half };
        (from.lon - to.lon).to_radians() * mean_sine
    };
    (RADIUS * RADIUS * sides(piece).map(along).sum::<f64>()).abs()
}

/// The part of a convex `piece` where `side` is not negative, by Sutherland-Hodgman clipping.
/// `side` must be linear.
pub(super) fn clip(piece: &[Location], side: impl Fn(Location) -> f64) -> Vec<Location> {
    let mut kept = Vec::with_capacity(piece.len() + 1);
    let Some(mut from) = piece.last().copied() else { return kept };
    let mut before = side(from);
    for &to in piece {
        let now = side(to);
        if (before < 0.0 && now > 0.0) || (before > 0.0 && now < 0.0) {
            kept.push(from.towards(to, before / (before - now)));
        }
        if now >= 0.0 {
            kept.push(to);
        }
        (from, before) = (to, now);
    }
    kept
}

struct Cell {
    outline: Vec<Location>,
    /// The polygons that cover some or all of the cell.
    parts: Vec<Part>,
    /// A cut through the median vertex is tried only if the cell has at most this many edges. After
    /// such a cut has removed few edges, the next cut is along an edge, which is sure to remove
    /// one.
    median_limit: usize,
}

/// What is left of one polygon in a cell. A part without rings covers the whole cell.
struct Part {
    /// The rings that cross the cell, clipped to the cell.
    rings: Vec<Vec<Corner>>,
    /// Whether an odd number of the polygon's other rings enclose the cell.
    is_enclosed: bool,
}

#[derive(Clone, Copy)]
struct Corner {
    at: Location,
    /// Whether an edge of the polygon leads to this corner. Clipping also adds sides that run along
    /// the outline of the cell, and those are no edges.
    ends_edge: bool,
}

/// A straight line that cuts a cell.
#[derive(Clone, Copy)]
struct Cut {
    through: Location,
    /// The direction across the line, of length 1.
    east: f64,
    north: f64,
    /// The [`Cell::median_limit`] of both halves.
    median_limit: usize,
}

impl Cut {
    fn across(axis: Axis, through: Location, median_limit: usize) -> Self {
        let east = f64::from(axis == Axis::Longitude);
        Self { through, east, north: 1.0 - east, median_limit }
    }

    /// The distance of `place` from the line, which is negative on one side.
    fn side(self, place: Location) -> f64 {
        let distance = self.east * (place.lon - self.through.lon)
            + self.north * (place.lat - self.through.lat);
        if distance.abs() < THINNEST { 0.0 } else { distance }
    }
}

impl Cell {
    /// The bounding box, at most 360° wide. Longitudes 181° and -179° are the same place, so what
    /// lies beyond the box is also added 360° further west.
    fn around(polygons: &[Polygon]) -> Option<Self> {
        let Extent { west, east, south, north } =
            Extent::union(polygons.iter().map(|polygon| polygon.extent));
        let turns = if east - west > 360.0 { &[0.0, -360.0, -720.0][..] } else { &[0.0] };
        let part = |polygon: &Polygon, turn: f64| {
            let corner = |at: &Location| Corner {
                at: Location { lon: at.lon + turn, ..*at },
                ends_edge: true,
            };
            let rings = polygon.rings.iter().map(|ring| ring[1..].iter().map(corner).collect());
            Part { rings: rings.collect(), is_enclosed: false }
        };
        let parts =
            turns.iter().flat_map(|&turn| polygons.iter().map(move |polygon| part(polygon, turn)));
        let start = west + turns[turns.len() - 1];
        let corners = [[start, south], [east, south], [east, north], [start, north]];
        let outline = corners.map(|[lon, lat]| Location { lon, lat }).into();
        let whole = Self { outline, parts: parts.collect(), median_limit: usize::MAX };

        let meridian = |lon| Cut::across(Axis::Longitude, Location { lon, lat: 0.0 }, usize::MAX);
        let [_, from_the_west] = whole.halves(meridian(west));
        let [one_turn, _] = from_the_west?.halves(meridian(west + 360.0));
        one_turn
    }

    fn choose_cut(&self) -> Cut {
        let rings = self.parts.iter().flat_map(|part| &part.rings);
        let all_sides = rings.flat_map(|ring| sides(ring));
        let mut edges = Vec::from_iter(
            all_sides.filter(|(_, to)| to.ends_edge).map(|(from, to)| [from.at, to.at]),
        );
        let count = edges.len();
        if (MOST_EDGES + 1..=self.median_limit).contains(&count) {
            let axis = Extent::around(edges.iter().map(|&[_, to]| to)).longer_axis();
            edges.select_nth_unstable_by(count / 2, |[_, one], [_, other]| {
                axis.of(*one).total_cmp(&axis.of(*other))
            });
            return Cut::across(axis, edges[count / 2][1], count * 3 / 4);
        }
        let [from, to] = edges[count / 2];
        let (sin, cos) = (to.lat - from.lat).atan2(to.lon - from.lon).sin_cos();
        Cut { through: from, east: -sin, north: cos, median_limit: usize::MAX }
    }

    /// The cells on the negative and on the positive side of `cut`, if they have any area.
    fn halves(self, cut: Cut) -> [Option<Self>; 2] {
        let mut halves = [-1.0, 1.0].map(|sign| {
            let side = |at| sign * cut.side(at);
            self.outline.iter().any(|&at| side(at) > 0.0).then(|| Self {
                outline: clip(&self.outline, side),
                parts: Vec::new(),
                median_limit: cut.median_limit,
            })
        });
        for Part { rings, is_enclosed } in self.parts {
            let mut sorted = [Vec::new(), Vec::new()];
            for ring in rings {
                let is_on = |sign: f64| ring.iter().all(|corner| sign * cut.side(corner.at) > 0.0);
                match [-1.0, 1.0].into_iter().position(is_on) {
                    Some(half) => sorted[half].push(ring),
                    None => {
                        sorted[0].push(clip_ring(&ring, |at| -cut.side(at)));
                        sorted[1].push(clip_ring(&ring, |at| cut.side(at)));
                    }
                }
            }
            for (half, rings) in halves.iter_mut().zip(sorted) {
                if let Some(half) = half {
                    half.add(Part { rings, is_enclosed });
                }
            }
        }
        halves
    }

    /// Adds `part`, unless it covers nothing of the cell.
    fn add(&mut self, mut part: Part) {
        let has_no_edge = |ring: &mut Vec<Corner>| !ring.iter().any(|corner| corner.ends_edge);
        for ring in part.rings.extract_if(.., has_no_edge) {
            // This ring runs along the outline, so its area is a whole multiple of the cell's area.
            let laps =
                signed_area(&ring, |corner| corner.at) / signed_area(&self.outline, |&at| at);
            part.is_enclosed ^= laps.round() as i64 % 2 != 0;
        }
        if part.is_enclosed || !part.rings.is_empty() {
            self.parts.push(part);
        }
    }
}

/// Like [`clip`], for a ring of any shape. An edge that lies on the cut stops being an edge.
fn clip_ring(ring: &[Corner], side: impl Fn(Location) -> f64) -> Vec<Corner> {
    let mut kept = Vec::with_capacity(ring.len() + 1);
    for (from, to) in sides(ring) {
        let (before, now) = (side(from.at), side(to.at));
        if before * now < 0.0 {
            let at = from.at.towards(to.at, before / (before - now));
            kept.push(Corner { at, ends_edge: to.ends_edge && before > 0.0 });
        }
        if now >= 0.0 {
            kept.push(Corner { at: to.at, ends_edge: to.ends_edge && before.max(now) > 0.0 });
        }
    }
    kept
}

/// Twice the area in square degrees, by the shoelace formula. It is negative for a clockwise ring.
fn signed_area<T>(ring: &[T], place: impl Fn(&T) -> Location) -> f64 {
    let triangle = |(from, to)| {
        let [origin, from, to] = [&ring[0], from, to].map(&place);
        (from.lon - origin.lon) * (to.lat - origin.lat)
            - (to.lon - origin.lon) * (from.lat - origin.lat)
    };
    sides(ring).map(triangle).sum()
}

/// Each corner of `ring`, after the corner before it.
fn sides<T>(ring: &[T]) -> impl Iterator<Item = (&T, &T)> {
    ring.last().into_iter().chain(ring).zip(ring)
}
