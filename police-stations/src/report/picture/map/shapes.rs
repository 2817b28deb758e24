//! Circles and great circles on the sphere, as lines of longitude and latitude.
//!
//! A line that crosses the antimeridian goes on past 180°, so that it does not jump across the map.

use std::f64::consts::PI;

use crate::region::{Extent, KM_PER_DEGREE, Location, kilometres};

/// A curve is drawn with this many straight lines.
const STEPS: u32 = 90;

/// The bounding box of `extents`. They are shifted by whole turns, so that the map's edge lies in
/// the widest gap between them. Fiji then stays in one piece.
pub(super) fn in_one_piece(mut extents: Vec<Extent>) -> Extent {
    let turned = |extent: &Extent| extent.west.rem_euclid(360.0);
    extents.sort_by(|one, other| turned(one).total_cmp(&turned(other)));

    // Go round the world twice, because a polygon at the end of the first lap may cover a gap at
    // its start.
    let mut covered = f64::MIN;
    let mut widest = 0.0;
    let mut start = None;
    for (lap, extent) in
        [0.0, 360.0].into_iter().flat_map(|lap| extents.iter().map(move |extent| (lap, extent)))
    {
        let west = turned(extent) + lap;
        if lap > 0.0 && west - covered > widest {
            (widest, start) = (west - covered, Some(extent.west));
        }
        covered = covered.max(west + extent.east - extent.west);
    }
    let moved = |extent: &Extent| {
        let turn = start.map_or(0.0, |start| -360.0 * ((extent.west - start) / 360.0).floor());
        extent.corners().map(|corner| Location { lon: corner.lon + turn, ..corner })
    };
    Extent::around(extents.iter().flat_map(moved))
}

/// The western and the eastern half of the circle at so many `kilometres` around `centre`.
pub(super) fn rim(centre: Location, kilometres: f64) -> [Vec<Location>; 2] {
    let radius = kilometres / KM_PER_DEGREE;
    let (south, north) = (centre.lat - radius, centre.lat + radius);
    // If the circle holds a pole, it passes that pole on the other side of the world.
    let (lowest, highest) = (south.max(-180.0 - south), north.min(180.0 - north));
    let at_end = |lat: f64| if lat.abs() > 90.0 { 180.0 } else { 0.0 };
    [-1.0, 1.0].map(|side| {
        let place = |step| {
            let part = (PI / 2.0 * f64::from(step) / f64::from(STEPS)).sin().powi(2);
            let lat = lowest + (highest - lowest) * part;
            let reach = match step {
                0 => at_end(south),
                STEPS => at_end(north),
                _ => reach_along(lat, centre.lat, radius),
            };
            Location { lon: centre.lon + side * reach, lat }
        };
        (0..=STEPS).map(place).collect()
    })
}

/// How many degrees east a circle reaches along the parallel `lat`, by the haversine formula.
fn reach_along(lat: f64, centre_lat: f64, radius: f64) -> f64 {
    let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
    let cosines = lat.to_radians().cos() * centre_lat.to_radians().cos();
    let of_reach = (haversine(radius) - haversine(lat - centre_lat)) / cosines;
    2.0 * of_reach.clamp(0.0, 1.0).sqrt().asin().to_degrees()
}

/// The shortest way between two places.
pub(super) fn great_circle(from: Location, to: Location) -> Vec<Location> {
    let radius = (kilometres(from.vector(), to.vector()) / KM_PER_DEGREE).to_radians();
    let lat = from.lat.to_radians();
    let to_lat = to.lat.to_radians();
    let east = (to.lon - from.lon).to_radians();
    let northwards = lat.cos() * to_lat.sin() - lat.sin() * to_lat.cos() * east.cos();
    let bearing = (east.sin() * to_lat.cos()).atan2(northwards);
    let place = |step| {
        // As a vector whose x axis goes through the meridian of `from`.
        let (sin, cos) = (radius * f64::from(step) / f64::from(STEPS)).sin_cos();
        let (x, y) = (cos * lat.cos() - sin * bearing.cos() * lat.sin(), sin * bearing.sin());
        let z = cos * lat.sin() + sin * bearing.cos() * lat.cos();
        let place = Location::of_vector([x, y, z]);
        Location { lon: from.lon + place.lon, ..place }
    };
    (0..=STEPS).map(place).collect()
}
