//! Shades the map by the distance to the nearest station.
//!
//! The distance is measured on a grid. The contour line of each band is interpolated between the
//! measurements.

use common::{Grid, Point, Size};

use super::bands::Bands;
use super::contour::{cells, outlines};
use super::land::Land;
use super::view::View;
use crate::region::Ranking;
use crate::report::picture::page::Pixel;

/// In steps of the grid.
const TOLERANCE: f64 = 0.12;

/// The grid reaches this many steps beyond the view and the land, so that no band ends in sight.
const MARGIN: i32 = 2;

/// For each band but the first, path data around all that is in it or beyond it. The distance is
/// measured every `step` pixels.
pub(super) fn shading(
    ranking: &Ranking<'_>,
    bands: Bands,
    land: &Land,
    view: &View,
    step: f64,
) -> Vec<String> {
    let index = |pixels: f64| (pixels / step).round() as i32 + MARGIN;
    let pixels = |index: f64| (index - f64::from(MARGIN)) * step;
    let count = |pixels| (index(pixels) + MARGIN + 1) as usize;
    let size = Size { width: count(view.size.x), height: count(view.size.y) };

    let mut has_land = Grid::filled(size, false);
    for Pixel { x, y } in land.covered() {
        has_land[Point::new(index(x.min(view.size.x)), index(y.min(view.size.y)))] = true;
    }
    let is_near_land = |Point { x, y }| {
        let around = |middle| middle - MARGIN..=middle + MARGIN;
        around(x).any(|x| around(y).any(|y| has_land.get(Point { x, y }) == Some(&true)))
    };
    let mut distances = Grid::filled(size, 0.0);
    for cell in cells(size).filter(|&cell| is_near_land(cell)) {
        let at = Pixel { x: pixels(cell.x.into()), y: pixels(cell.y.into()) };
        distances[cell] = ranking.kilometres_at(view.location(at));
    }

    let beyond = |limit: f64| {
        let crossing = |inside: Point, outside: Point| {
            let far = distances[inside];
            let part = (far - limit) / (far - distances.get(outside).unwrap_or(&0.0));
            let between =
                |from: i32, to: i32| pixels(f64::from(from) + part * f64::from(to - from));
            Pixel { x: between(inside.x, outside.x), y: between(inside.y, outside.y) }
        };
        outlines(size, |cell| u32::from(distances[cell] >= limit), crossing, TOLERANCE * step)
    };
    (1..bands.count).map(|band| beyond(bands.limit(band))).collect()
}
