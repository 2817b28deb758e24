//! Grid and geometry types that the problem crates share.
//!
//! ```
//! use common::{Grid, Point, Size};
//!
//! let mut grid = Grid::filled(Size { width: 3, height: 2 }, '.');
//! let corner = Point::new(2, 1);
//! grid[corner] = '*';
//!
//! assert_eq!(grid.row(1), ['.', '.', '*']);
//! assert_eq!(grid.get(Point::new(3, 1)), None);
//! assert_eq!(corner.squared_distance(Point::new(0, 0)), 5);
//! ```

mod geometry;
mod grid;

pub use geometry::{Point, Size, Vector};
pub use grid::Grid;
