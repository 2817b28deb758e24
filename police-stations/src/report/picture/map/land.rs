//! The outlines of the region and its districts, as the map shows them.
//!
//! The polygons are rasterised on a fine grid, and the outlines are traced from that grid. This
//! merges neighbouring polygons of one district, and limits the size of the picture however many
//! vertices the polygons have.

use std::cmp::Reverse;
use std::ops::Range;

use common::{Grid, Point, Size};

use super::contour::{cells, outlines};
use super::view::View;
use crate::region::{Answer, Edge, Location, Polygon, TURNS};
use crate::report::picture::page::Pixel;

/// In cells. A rasterised straight line is a staircase, which strays a little less than this.
const TOLERANCE: f64 = 0.9;

pub(super) struct Land {
    /// The district of each cell, from 1; or 0.
    districts: Grid<u32>,
    /// The side of a cell, in pixels.
    cell: f64,
}

impl Land {
    pub(super) fn new(answers: &[Answer<'_>], view: &View, cell: f64) -> Self {
        // Larger districts are painted first, so that a smaller district on top of one stays
        // visible.
        let mut numbered = Vec::from_iter((1..).zip(answers.iter().map(|answer| answer.district)));
        numbered
            .sort_by_cached_key(|(_, district)| Reverse((1e3 * district.extent().radius()) as u64));
        Self::painted(
            numbered.iter().map(|(number, district)| (*number, district.polygons())),
            view,
            cell,
        )
    }

    /// Path data around the land where nobody lives.
    pub(super) fn without_people(answers: &[Answer<'_>], view: &View, cell: f64) -> String {
        let tracts = answers.iter().flat_map(|answer| answer.district.tracts());
        let mut numbered = Vec::from_iter(
            tracts.map(|(people, polygons)| (1 + u32::from(people > 0.0), polygons)),
        );
        numbered.sort_by_key(|&(number, _)| number);
        Self::painted(numbered.into_iter(), view, cell).first_border()
    }

    fn painted<'a>(
        numbered: impl Iterator<Item = (u32, &'a [Polygon])>,
        view: &View,
        cell: f64,
    ) -> Self {
        let count = |pixels: f64| (pixels / cell).ceil() as usize;
        let size = Size { width: count(view.size.x), height: count(view.size.y) };
        let mut land = Self { districts: Grid::filled(size, 0), cell };
        for (number, polygons) in numbered {
            for turn in TURNS {
                let in_cells = |at: Location| {
                    let Pixel { x, y } = view.exact_place(Location { lon: at.lon + turn, ..at });
                    Pixel { x: x / cell, y: y / cell }
                };
                polygons.iter().for_each(|polygon| land.paint(polygon, number, in_cells));
            }
        }
        land
    }

    /// The middle of each cell of the region.
    pub(super) fn covered(&self) -> impl Iterator<Item = Pixel> {
        let all = cells(self.districts.size());
        all.filter(|&cell| self.districts[cell] > 0).map(|cell| self.middle(cell, cell))
    }

    /// Path data around all the districts together.
    pub(super) fn outline(&self) -> String {
        self.trace(|cell| self.districts[cell].min(1))
    }

    /// Path data around each district.
    pub(super) fn borders(&self) -> String {
        self.trace(|cell| self.districts[cell])
    }

    /// Path data around the first district.
    pub(super) fn first_border(&self) -> String {
        self.trace(|cell| u32::from(self.districts[cell] == 1))
    }

    /// For each of the first `count` districts, its point that is farthest from its border, and
    /// that distance in pixels. This is a chamfer distance transform, in half cells.
    pub(super) fn middles(&self, count: usize) -> Vec<Option<(Pixel, f64)>> {
        let size = self.districts.size();
        let mut depth = Grid::filled(size, u32::MAX);
        for sign in [-1, 1] {
            for Point { x, y } in cells(size) {
                // The second pass runs backwards.
                let cell = if sign < 0 {
                    Point { x, y }
                } else {
                    Point::new(size.width as i32 - 1 - x, size.height as i32 - 1 - y)
                };
                for (dx, dy, cost) in
                    [(sign, 0, 2), (0, sign, 2), (sign, sign, 3), (-sign, sign, 3)]
                {
                    let other = Point::new(cell.x + dx, cell.y + dy);
                    let is_inside = self.districts.get(other) == Some(&self.districts[cell]);
                    depth[cell] =
                        depth[cell].min(if is_inside { depth[other] + cost } else { cost });
                }
            }
        }
        let mut deepest = vec![None; count + 1];
        for cell in cells(size) {
            if let Some(best) = deepest.get_mut(self.districts[cell] as usize)
                && best.is_none_or(|best| depth[cell] > depth[best])
            {
                *best = Some(cell);
            }
        }
        let in_pixels = |cell| (self.middle(cell, cell), f64::from(depth[cell]) / 2.0 * self.cell);
        deepest[1..].iter().map(|cell| cell.map(in_pixels)).collect()
    }

    fn trace(&self, label: impl Fn(Point) -> u32) -> String {
        let crossing = |inside, outside| self.middle(inside, outside);
        outlines(self.districts.size(), label, crossing, TOLERANCE * self.cell)
    }

    fn middle(&self, one: Point, other: Point) -> Pixel {
        let between = |one: i32, other: i32| f64::from(one + other + 1) / 2.0 * self.cell;
        Pixel { x: between(one.x, other.x), y: between(one.y, other.y) }
    }

    /// Paints the cells whose centres are inside `polygon`. Unpainted cells that an edge touches
    /// are painted too, so that no polygon is too thin to see.
    fn paint(&mut self, polygon: &Polygon, number: u32, in_cells: impl Fn(Location) -> Pixel) {
        let Size { width, height } = self.districts.size();
        let [low, high] = polygon.extent.corners().map(&in_cells);
        let (columns, rows) = (touched(low.x, high.x, width), touched(low.y, high.y, height));
        if columns.is_empty() || rows.is_empty() {
            return;
        }
        // A row changes between outside and inside at each edge that crosses it.
        let mut changes = vec![false; rows.len() * (columns.len() + 1)];
        let at = |row: i32, column: i32| {
            (row - rows.start) as usize * (columns.len() + 1) + (column - columns.start) as usize
        };
        for Edge(ends) in polygon.edges() {
            let [from, to] = ends.map(&in_cells);
            let x_at = |y: f64| {
                from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)).clamp(0.0, 1.0)
            };
            for y in touched(from.y, to.y, height) {
                let top = f64::from(y);
                if (from.y > top + 0.5) != (to.y > top + 0.5) {
                    let x = x_at(top + 0.5).round() as i32;
                    changes[at(y, x.clamp(columns.start, columns.end))] ^= true;
                }
                let [left, right] =
                    if from.y == to.y { [from.x, to.x] } else { [top, top + 1.0].map(x_at) };
                for x in touched(left, right, width) {
                    let cell = &mut self.districts[Point { x, y }];
                    *cell = if *cell == 0 { number } else { *cell };
                }
            }
        }
        for y in rows.clone() {
            let mut is_inside = false;
            for x in columns.clone() {
                is_inside ^= changes[at(y, x)];
                if is_inside {
                    self.districts[Point { x, y }] = number;
                }
            }
        }
    }
}

/// Of `count` cells in a line, those between two coordinates.
fn touched(one: f64, other: f64, count: usize) -> Range<i32> {
    let within = |coordinate: f64| coordinate.clamp(0.0, count as f64) as i32;
    within(one.min(other))..within(one.max(other) + 1.0)
}
