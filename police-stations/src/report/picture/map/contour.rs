//! Traces the outlines of the areas of a grid as SVG path data, much as marching squares does.
//!
//! The tracer walks along the sides of the cells, with the area always on its right. Each side lies
//! between a cell inside the area and a cell outside, and gives the outline one corner.

use std::fmt::Write;

use common::{Grid, Point, Size};

use crate::report::picture::page::{Pixel, tenths};

/// A side of a cell: up, right, down or left.
#[derive(Clone, Copy, PartialEq)]
struct Side {
    cell: Point,
    facing: usize,
}

const UP: usize = 0;

fn step(Point { x, y }: Point, direction: usize) -> Point {
    let [dx, dy] = [[0, -1], [1, 0], [0, 1], [-1, 0]][direction % 4];
    Point::new(x + dx, y + dy)
}

/// The outlines of every area of cells with one `label`, other than 0. `crossing` places the corner
/// between a cell inside and one outside, and corners within `tolerance` of a line are dropped.
pub(super) fn outlines(
    size: Size,
    label: impl Fn(Point) -> u32,
    crossing: impl Fn(Point, Point) -> Pixel,
    tolerance: f64,
) -> String {
    let label = |cell| if size.contains(cell) { label(cell) } else { 0 };
    let mut is_top_traced = Grid::filled(size, false);
    let mut path = String::new();
    for cell in cells(size) {
        let own = label(cell);
        if own == 0 || own == label(step(cell, UP)) || is_top_traced[cell] {
            continue;
        }
        let start = Side { cell, facing: UP };
        let mut side = start;
        let mut corners = Vec::new();
        while corners.is_empty() || side != start {
            is_top_traced[side.cell] |= side.facing == UP;
            corners.push(crossing(side.cell, step(side.cell, side.facing)));
            side = side.next(|cell| label(cell) == own);
        }
        corners.push(corners[0]);
        for (index, Pixel { x, y }) in simplified(&corners, tolerance).into_iter().enumerate() {
            _ = write!(path, "{}{} {}", if index == 0 { 'M' } else { ' ' }, tenths(x), tenths(y));
        }
        path.push('z');
    }
    path
}

/// Row by row.
pub(super) fn cells(Size { width, height }: Size) -> impl Iterator<Item = Point> {
    (0..height as i32).flat_map(move |y| (0..width as i32).map(move |x| Point { x, y }))
}

impl Side {
    /// Cells that touch at a corner are joined, so that a thin diagonal stays one line.
    fn next(self, is_inside: impl Fn(Point) -> bool) -> Self {
        let ahead = step(self.cell, self.facing + 1);
        let diagonal = step(ahead, self.facing);
        if is_inside(diagonal) {
            Self { cell: diagonal, facing: (self.facing + 3) % 4 }
        } else if is_inside(ahead) {
            Self { cell: ahead, ..self }
        } else {
            Self { facing: (self.facing + 1) % 4, ..self }
        }
    }
}

/// Douglas and Peucker's method: keep the corner farthest from a line, until none is far. The last
/// corner is left out.
fn simplified(corners: &[Pixel], tolerance: f64) -> Vec<Pixel> {
    let mut kept = Vec::new();
    let mut first = 0;
    let mut ends = vec![corners.len() - 1];
    while let Some(&last) = ends.last() {
        let away = |at: usize| distance(corners[at], corners[first], corners[last]);
        match (first + 1..last)
            .map(|at| (away(at), at))
            .max_by(|one, other| one.0.total_cmp(&other.0))
        {
            Some((distance, farthest)) if distance > tolerance => ends.push(farthest),
            _ => {
                kept.push(corners[first]);
                first = last;
                ends.pop();
            }
        }
    }
    kept
}

/// From `point` to the segment between `from` and `to`.
fn distance(point: Pixel, from: Pixel, to: Pixel) -> f64 {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let (x, y) = (point.x - from.x, point.y - from.y);
    let along = ((x * dx + y * dy) / (dx * dx + dy * dy).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0);
    ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt()
}
