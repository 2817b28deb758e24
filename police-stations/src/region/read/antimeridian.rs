//! Mends outlines that cross the antimeridian without being cut there.
//!
//! Many tools write Fiji with an edge from 179.9° to -179.9°. As it is written, that edge runs
//! 359.8° to the west. Such a *jump* is read the short way, so -179.9° becomes 180.1°.

use crate::reader::ParseError;
use crate::region::model::{Extent, Location, Rings};

/// An edge that spans more degrees of longitude than this may be a jump.
const JUMP: f64 = 350.0;

/// An edge that spans this many degrees may be the side of a polar cap, or of a box round the
/// world.
const WHOLE_TURN: f64 = 359.99;

/// A ring with one jump encloses a pole, if the ring is wholly beyond this latitude.
const POLAR: f64 = 60.0;

const TWO_MEANINGS: &str = "one over 180°. If the edge crosses the antimeridian, write a longitude such as \
    -170 as 190; if it goes the long way round, add a vertex at its middle";

/// Mends the `rings` of one polygon, whose feature is on `line`.
pub(super) fn unwrap(rings: &mut Rings, line: usize) -> Result<(), ParseError> {
    for ring in rings.iter_mut().filter(|ring| spans(ring).any(|span| span > 180.0)) {
        if let Some(mended) = without_jumps(ring) {
            *ring = mended;
        }
        if spans(ring).any(|span| 180.0 < span && span < WHOLE_TURN) {
            return Err(ParseError::new(
                line,
                "edges that span at most 180° of longitude",
                TWO_MEANINGS,
            ));
        }
    }
    // Each hole moves by whole turns, to lie at its outline.
    if let [outline, holes @ ..] = &mut rings[..] {
        let middle = |ring: &[Location]| Extent::around(ring.iter().copied()).centre();
        let outline = middle(outline);
        for hole in holes {
            let own = middle(hole);
            let turn = own.near(outline.lon).lon - own.lon;
            hole.iter_mut().for_each(|vertex| vertex.lon += turn);
        }
    }
    Ok(())
}

/// The span of each edge, in degrees of longitude.
fn spans(ring: &[Location]) -> impl Iterator<Item = f64> {
    ring.windows(2).map(|edge| (edge[0].lon - edge[1].lon).abs())
}

/// `None` if `ring` should be read as it is written.
fn without_jumps(ring: &[Location]) -> Option<Vec<Location>> {
    let mut turn = 0.0;
    let mut unwrapped = vec![ring[0]];
    for edge in ring.windows(2).filter(|edge| edge[0] != edge[1]) {
        let westwards = edge[0].lon - edge[1].lon;
        if westwards.abs() > JUMP {
            turn += 360_f64.copysign(westwards);
        }
        unwrapped.push(Location { lon: edge[1].lon + turn, ..edge[1] });
    }
    let Extent { west, east, south, north } = Extent::around(unwrapped.iter().copied());
    let corners = unwrapped.len() - 1;
    // Read the short way, a box round the world has almost no width. An islet has no height either.
    let is_box = east - west < 1e-9 || (east - west < 360.0 - WHOLE_TURN && north - south > 1.0);
    if corners <= 4 || is_box {
        None
    } else if turn == 0.0 {
        Some(unwrapped)
    } else if spans(ring).filter(|&span| span > JUMP).count() == 1
        && (south >= POLAR || north <= -POLAR)
    {
        Some(round_the_pole(ring, spans(ring).position(|span| span > JUMP)?))
    } else {
        None
    }
}

/// Replaces the edge at index `jump` by a way along the antimeridian to the pole, and back.
fn round_the_pole(ring: &[Location], jump: usize) -> Vec<Location> {
    let (from, to) = (ring[jump], ring[jump + 1]);
    let beyond = to.near(from.lon);
    // On a map from 0° to 360°, the ring leaves at another meridian.
    let leaves = (from.lon / 180.0).round() * 180.0;
    let returns = leaves + to.lon - beyond.lon;
    let part =
        if from.lon == beyond.lon { 0.0 } else { (leaves - from.lon) / (beyond.lon - from.lon) };
    let coast = from.towards(beyond, part.clamp(0.0, 1.0)).lat;
    let pole = 90_f64.copysign(coast);
    let way = [[leaves, coast], [leaves, pole], [returns, pole], [returns, coast]];
    [&ring[..=jump], &way.map(|[lon, lat]| Location { lon, lat }), &ring[jump + 1..]].concat()
}
