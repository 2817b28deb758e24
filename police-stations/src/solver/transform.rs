//! An exact distance transform, one row at a time.
//!
//! In a given row, only each column's nearest station matters. If it is g rows away in column c,
//! then the squared distance from x to it is the parabola (x − c)² + g², and the row's distances
//! are the lower envelope of these parabolas. A parabola is convex, so the row's maximum is at an
//! end of one of the envelope's arcs. Most rows need no envelope, because circles of the best
//! radius so far already cover them.
//!
//! Rows run along the shorter side, so they have at most 2¹⁶ points. Gaps are below 2³¹, and
//! their squares fit an `i64`.

use std::hint::select_unpredictable;

use common::{Grid, Point, Size};

use super::{Answer, City, SIDE_LIMIT};

/// Keeps the bitmap of stations near 512 MiB at most.
pub(super) const AREA_LIMIT: u64 = 1 << 32;

/// Stands for "no station": a gap longer than any real one.
const BEYOND: i32 = SIDE_LIMIT + 1;

pub(super) fn farthest(city: &City) -> Answer {
    let is_wide = city.corner.x > city.corner.y;
    let upright = |point: Point| if is_wide { Point::new(point.y, point.x) } else { point };
    let corner = upright(city.corner);

    let mut columns = Sweep::new(corner, city.stations.iter().copied().map(upright));
    let mut best = Answer::at(upright(city.stations[0]));
    let mut circle = Circle::new(0, corner.x);
    let mut arcs = Vec::new();

    for y in 1..=corner.y {
        columns.advance_to(y);
        if circle.covers(columns.gaps(y)) {
            continue;
        }
        let before = best.squared();
        lower_envelope(columns.gaps(y), corner.x, &mut arcs);
        let mut last = corner.x;
        for arc in arcs.iter().rev() {
            let station = columns.nearest_station(arc.column, y);
            for x in [arc.first, last] {
                best.improve(Answer { point: Point { x, y }, station });
            }
            last = arc.first - 1;
        }
        // While the best keeps growing, a larger circle would be out of date at once.
        if best.squared() == before && circle.squared_radius < before {
            circle = Circle::new(before, corner.x);
        }
    }
    Answer { point: upright(best.point), station: upright(best.station) }
}

/// Each column's stations, and the two that are next to the current row.
struct Sweep {
    /// A grid row for each column, with a bit for each of its points.
    bitmap: Grid<u64>,
    previous: Vec<i32>,
    next: Vec<i32>,
    /// Room to list the columns whose next station the sweep has passed.
    passed: Vec<usize>,
}

impl Sweep {
    fn new(corner: Point, stations: impl Iterator<Item = Point>) -> Self {
        let size = Size { width: corner.y as usize / 64 + 1, height: corner.x as usize };
        let mut bitmap = Grid::filled(size, 0);
        for Point { x, y } in stations {
            bitmap[Point::new(y / 64, x - 1)] |= 1 << (y % 64);
        }
        let next = bitmap.rows().map(|bits| first_station_from(bits, 1)).collect();
        Self { bitmap, previous: vec![-BEYOND; size.height], next, passed: vec![0; size.height] }
    }

    fn advance_to(&mut self, y: i32) {
        // Listing the columns first avoids a branch that is unpredictable in a dense city.
        let mut count = 0;
        for (column, &next) in self.next.iter().enumerate() {
            self.passed[count] = column;
            count += usize::from(next < y);
        }
        for &column in &self.passed[..count] {
            self.previous[column] = self.next[column];
            self.next[column] = first_station_from(self.bitmap.row(column), y);
        }
    }

    fn gaps(&self, y: i32) -> impl Iterator<Item = i32> {
        self.previous
            .iter()
            .zip(&self.next)
            .map(move |(previous, next)| (y - previous).min(next - y))
    }

    fn nearest_station(&self, x: i32, y: i32) -> Point {
        let previous = self.previous[x as usize - 1];
        let next = self.next[x as usize - 1];
        Point::new(x, if y - previous <= next - y { previous } else { next })
    }
}

fn first_station_from(bits: &[u64], y: i32) -> i32 {
    let mut wanted = u64::MAX << (y % 64);
    for (index, word) in bits.iter().enumerate().skip(y as usize / 64) {
        if word & wanted != 0 {
            return 64 * index as i32 + (word & wanted).trailing_zeros() as i32;
        }
        wanted = u64::MAX;
    }
    2 * BEYOND
}

/// A circle around a station. For each gap between the station and a row, it has the distance that
/// the circle reaches to the left and right in that row.
struct Circle {
    squared_radius: i64,
    /// Ends in -1, which covers nothing and serves for every longer gap.
    reach_by_gap: Vec<i32>,
}

impl Circle {
    /// Ignores gaps longer than a row, so that it costs no more than an envelope. Covering too
    /// little only means building an envelope that was not needed.
    fn new(squared_radius: i64, row_length: i32) -> Self {
        let gaps = 0..=squared_radius.isqrt().min(row_length.into());
        let reaches = gaps.map(|gap| (squared_radius - gap * gap).isqrt() as i32);
        Self { squared_radius, reach_by_gap: reaches.chain([-1]).collect() }
    }

    /// Whether the circles around the stations cover the whole row.
    ///
    /// One pass from the left is enough. A circle that starts after the first uncovered point
    /// matters only if a later circle covers that point. That later circle then reaches farther on
    /// both sides.
    fn covers(&self, gaps: impl Iterator<Item = i32>) -> bool {
        let longest_gap = self.reach_by_gap.len() - 1;
        let mut uncovered = 0;
        let mut x = 0;
        for gap in gaps {
            let reach = self.reach_by_gap[longest_gap.min(gap as usize)];
            uncovered =
                uncovered.max(select_unpredictable(x - reach <= uncovered, x + reach + 1, 0));
            x += 1;
        }
        uncovered >= x
    }
}

/// The parabola of `column`, which is the lowest from `first` up to the next arc.
struct Arc {
    column: i32,
    first: i32,
    /// The parabola is x² − 2·column·x + constant.
    constant: i64,
}

fn lower_envelope(gaps: impl Iterator<Item = i32>, row_length: i32, arcs: &mut Vec<Arc>) {
    arcs.clear();
    for (column, gap) in (1..).zip(gaps).filter(|&(_, gap)| gap < BEYOND) {
        let constant = i64::from(column).pow(2) + i64::from(gap).pow(2);
        let mut first = 1;
        while let Some(arc) = arcs.last() {
            // The new parabola is the lower one where slope·x > excess.
            let slope = 2 * i64::from(column - arc.column);
            let excess = constant - arc.constant;
            if slope * i64::from(arc.first) <= excess {
                first = excess / slope + 1;
                break;
            }
            arcs.pop();
        }
        if first <= row_length.into() {
            arcs.push(Arc { column, first: first as i32, constant });
        }
    }
}
