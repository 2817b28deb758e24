//! Cuts the union of some polygons into trapezoids that do not overlap.
//!
//! This is a slab decomposition. Parallels through every vertex, and through every point where two
//! edges cross, cut the plane into *slabs*. Inside a slab the edges keep their order from west to
//! east, so the land between two edges is a trapezoid. For two triangles that overlap:
//!
//! ```text
//! --------/\------/\--------
//!        /  \    /  \           this slab has two trapezoids
//!       /    \  /    \
//! -----/------\/------\-----    the edges cross here
//!     /       /\       \        this slab has one, so the overlap counts once
//! ---/_______/__\_______\---
//! ```
//!
//! A long coast would give every slab thousands of edges. So the polygons are first cut in half
//! again and again, as in a k-d tree, until each part has few vertices.

use crate::region::model::{Extent, Location, Polygon, RADIUS};

/// A part with more vertices than this is cut in half.
const MOST_VERTICES: usize = 32;

/// In degrees: about a micrometre. Anything thinner is a rounding error, and is dropped.
const THINNEST: f64 = 1e-11;

/// No trapezoid spans more degrees of latitude than this.
const TALLEST: f64 = 0.5;

/// The corners, anticlockwise from the south-west. The south and north sides are parallels.
#[derive(Clone, Copy)]
pub(super) struct Trapezoid(pub(super) [Location; 4]);

impl Trapezoid {
    /// The exact area on the sphere: the integral of its width times the cosine of the latitude.
    pub(super) fn square_kilometres(self) -> f64 {
        let Self([south_west, south_east, north_east, north_west]) = self;
        let south = (south_east.lon - south_west.lon).to_radians();
        let north = (north_east.lon - north_west.lon).to_radians();
        let half = (north_west.lat - south_west.lat).to_radians() / 2.0;
        let (sin, cos) = south_west.lat.midpoint(north_west.lat).to_radians().sin_cos();
        let taper = (north - south) * sin * (half.sin() / half - half.cos());
        RADIUS * RADIUS * ((south + north) * cos * half.sin() - taper)
    }
}

/// The part of a closed `ring` where `side` is not negative, by Sutherland-Hodgman clipping. `side`
/// must be linear. The ring need not repeat its first vertex.
pub(super) fn clip(ring: &[Location], side: impl Fn(Location) -> f64) -> Vec<Location> {
    let mut kept = Vec::with_capacity(ring.len() + 1);
    let Some(mut from) = ring.last().copied() else { return kept };
    let mut before = side(from);
    for &to in ring {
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

/// Visits trapezoids that together are the union of `polygons`, which lie within `extent`.
pub(super) fn for_each_trapezoid(
    polygons: &[&Polygon],
    extent: Extent,
    visit: &mut impl FnMut(Trapezoid),
) {
    let vertices = polygons.iter().flat_map(|polygon| polygon.rings.iter().flatten());
    let mut inner =
        Vec::from_iter(vertices.copied().filter(|&vertex| extent.surrounds(vertex, THINNEST)));
    if inner.len() <= MOST_VERTICES {
        return cut_into_slabs(polygons, visit);
    }
    // A cut through the median vertex leaves at most half of these vertices inside each half.
    let axis = Extent::around(inner.iter().copied()).longer_axis();
    let middle = inner.len() / 2;
    let cut = axis
        .of(*inner.select_nth_unstable_by(middle, |a, b| axis.of(*a).total_cmp(&axis.of(*b))).1);
    drop(inner);
    for (half, sign) in extent.split(axis, cut).into_iter().zip([-1.0, 1.0]) {
        let side = |at: Location| sign * (axis.of(at) - cut);
        let mut parts = Vec::new();
        let mut clipped = Vec::new();
        for &polygon in polygons {
            match polygon.extent.corners().map(|corner| side(corner) > 0.0) {
                [true, true] => parts.push(polygon),
                [false, false] => {}
                _ => clipped.push(Polygon::new(
                    polygon.rings.iter().map(|ring| clip(ring, side)).collect(),
                )),
            }
        }
        parts.extend(&clipped);
        for_each_trapezoid(&parts, half, visit);
    }
}

/// An edge that is not a parallel.
#[derive(Clone, Copy)]
struct Slope {
    low: Location,
    high: Location,
    polygon: usize,
}

impl Slope {
    fn at(self, lat: f64) -> Location {
        Location {
            lat,
            ..self.low.towards(self.high, (lat - self.low.lat) / (self.high.lat - self.low.lat))
        }
    }
}

fn cut_into_slabs(polygons: &[&Polygon], visit: &mut impl FnMut(Trapezoid)) {
    let mut slopes = Vec::new();
    for (polygon, Polygon { rings, .. }) in polygons.iter().enumerate() {
        for ring in rings {
            for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
                let (low, high) = if from.lat < to.lat { (from, to) } else { (to, from) };
                slopes.extend((low.lat < high.lat).then_some(Slope { low, high, polygon }));
            }
        }
    }
    let mut levels =
        Vec::from_iter(slopes.iter().flat_map(|slope| [slope.low.lat, slope.high.lat]));
    levels.sort_unstable_by(f64::total_cmp);

    let mut is_inside = vec![false; polygons.len()];
    let mut slabs = Vec::from_iter(levels.windows(2).map(|pair| (pair[0], pair[1])));
    while let Some((south, north)) = slabs.pop() {
        if north - south < THINNEST {
            continue;
        }
        let crossing =
            slopes.iter().filter(|slope| slope.low.lat <= south && north <= slope.high.lat);
        let mut sides = Vec::from_iter(crossing.map(|slope| Side {
            south: slope.at(south),
            north: slope.at(north),
            polygon: slope.polygon,
        }));
        sides.sort_unstable_by(|one, other| one.middle().total_cmp(&other.middle()));
        let too_tall = (north - south > TALLEST).then(|| south.midpoint(north));
        match too_tall.or_else(|| sides.windows(2).find_map(|pair| pair[0].meets(pair[1]))) {
            Some(lat) => slabs.extend([(south, lat), (lat, north)]),
            None => visit_land(&sides, &mut is_inside, visit),
        }
    }
}

/// The part of an edge that is in one slab.
#[derive(Clone, Copy)]
struct Side {
    south: Location,
    north: Location,
    polygon: usize,
}

impl Side {
    fn middle(self) -> f64 {
        self.south.lon.midpoint(self.north.lon)
    }

    /// The latitude at which the two cross, if that is inside the slab.
    fn meets(self, other: Self) -> Option<f64> {
        let (below, above) = (other.south.lon - self.south.lon, other.north.lon - self.north.lon);
        let lat = self.south.towards(self.north, below / (below - above)).lat;
        let is_inside = self.south.lat + THINNEST < lat && lat < self.north.lat - THINNEST;
        ((below - above).abs() > THINNEST && is_inside).then_some(lat)
    }
}

/// Walks east across the `sides` of one slab. Each side enters or leaves its polygon, and land is
/// where the walk is inside at least one polygon.
fn visit_land(sides: &[Side], is_inside: &mut [bool], visit: &mut impl FnMut(Trapezoid)) {
    let mut depth = 0;
    let mut start = None;
    for (index, &east) in sides.iter().enumerate() {
        is_inside[east.polygon] ^= true;
        depth += if is_inside[east.polygon] { 1 } else { -1 };
        let west = *start.get_or_insert(east);
        let has_neighbour =
            sides.get(index + 1).is_some_and(|next| next.middle() - east.middle() < THINNEST);
        if depth == 0 && !has_neighbour {
            start = None;
            if east.middle() - west.middle() > THINNEST {
                visit(Trapezoid([west.south, east.south, east.north, west.north]));
            }
        }
    }
}
