//! Integer points, the vectors between them, and the size of a rectangle.
//!
//! Every product here is exact while no vector has a component of 2³¹ or more, which holds between
//! any two points with non-negative coordinates.

use std::ops::{Add, Sub};

/// A point with integer coordinates, ordered by `x` and then by `y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// In a [`Grid`](crate::Grid), the column.
    pub x: i32,
    /// In a [`Grid`](crate::Grid), the row.
    pub y: i32,
}

impl Point {
    /// The point `(x, y)`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The square of the Euclidean distance to `other`.
    #[inline]
    pub fn squared_distance(self, other: Self) -> i64 {
        (self - other).squared_length()
    }

    /// The four points that share a side with this one.
    #[inline]
    pub fn orthogonal_neighbours(self) -> [Self; 4] {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].map(|(x, y)| self + Vector { x, y })
    }

    /// The four points that share only a corner with this one.
    #[inline]
    pub fn diagonal_neighbours(self) -> [Self; 4] {
        [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(x, y)| self + Vector { x, y })
    }
}

/// The step from one [`Point`] to another, wide enough to be multiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vector {
    /// The change in `x`.
    pub x: i64,
    /// The change in `y`.
    pub y: i64,
}

impl Vector {
    /// The square of the Euclidean length.
    #[inline]
    pub fn squared_length(self) -> i64 {
        self.x * self.x + self.y * self.y
    }

    /// Positive when `other` turns anticlockwise from this vector (`y` pointing up), zero when the
    /// two are parallel.
    #[inline]
    pub fn cross(self, other: Self) -> i64 {
        self.x * other.y - self.y * other.x
    }
}

impl Sub for Point {
    type Output = Vector;

    #[inline]
    fn sub(self, other: Self) -> Vector {
        Vector {
            x: i64::from(self.x) - i64::from(other.x),
            y: i64::from(self.y) - i64::from(other.y),
        }
    }
}

/// The sum must fit a [`Point`].
impl Add<Vector> for Point {
    type Output = Self;

    #[inline]
    fn add(self, step: Vector) -> Self {
        Self::new(self.x + step.x as i32, self.y + step.y as i32)
    }
}

/// The number of columns and rows in a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// The number of columns.
    pub width: usize,
    /// The number of rows.
    pub height: usize,
}

impl Size {
    /// The number of cells, or `usize::MAX` if there are more than that.
    #[inline]
    pub fn area(self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// Whether `point` names a cell, counting from `(0, 0)`.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        // A negative coordinate wraps to a value past any real side.
        (point.x as usize) < self.width && (point.y as usize) < self.height
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_distance_is_exact() {
        let far = Point::new(i32::MAX, i32::MAX);
        assert_eq!(far.squared_distance(Point::new(0, 0)), 9_223_372_028_264_841_218);
    }

    #[test]
    fn the_neighbourhoods_are_the_points_at_squared_distance_one_and_two() {
        let centre = Point::new(5, 7);
        let ring = |squared| -> Vec<_> {
            let points = (0..12).flat_map(|y| (0..12).map(move |x| Point::new(x, y)));
            points.filter(|point| point.squared_distance(centre) == squared).collect()
        };
        assert_eq!(ring(1), centre.orthogonal_neighbours());
        assert_eq!(ring(2), centre.diagonal_neighbours());
    }

    #[test]
    fn cross_is_positive_for_an_anticlockwise_turn() {
        let east = Vector { x: 2, y: 0 };
        let north = Vector { x: 0, y: 3 };
        assert_eq!([east.cross(north), north.cross(east), east.cross(east)], [6, -6, 0]);
    }
}
