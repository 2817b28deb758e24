//! A rectangle of cells in one flat vector, row after row.

use std::ops::{Index, IndexMut};

use crate::{Point, Size};

/// A rectangle of cells, indexed by a [`Point`]; `(0, 0)` is the top-left cell.
///
/// Indexing outside it panics, as with a slice; [`Grid::get`] does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, cells: vec![value; size.area()] }
    }

    /// A grid of `cells` given row after row, or `None` if their number does not match `size`.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Option<Self> {
        (cells.len() == size.area()).then_some(Self { size, cells })
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `point`, if the grid has one.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.offset(point).map(|offset| &self.cells[offset])
    }

    /// Row `y`, which must exist.
    pub fn row(&self, y: usize) -> &[T] {
        &self.cells[y * self.size.width..][..self.size.width]
    }

    /// Every row, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        (0..self.size.height).map(|y| self.row(y))
    }

    fn offset(&self, point: Point) -> Option<usize> {
        self.size.contains(point).then(|| point.y as usize * self.size.width + point.x as usize)
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;

    fn index(&self, point: Point) -> &T {
        self.get(point).expect("the point is inside the grid")
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, point: Point) -> &mut T {
        let offset = self.offset(point).expect("the point is inside the grid");
        &mut self.cells[offset]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Size = Size { width: 3, height: 2 };

    #[test]
    fn rows_do_not_wrap_at_the_edges() {
        let grid = Grid::from_cells(SIZE, vec![1, 2, 3, 4, 5, 6]).unwrap();
        assert_eq!(grid[Point::new(0, 1)], 4);
        for (x, y) in [(3, 0), (-1, 1), (0, 2), (0, -1)] {
            assert_eq!(grid.get(Point::new(x, y)), None);
        }
    }

    #[test]
    fn the_cells_must_fill_the_size() {
        assert_eq!(Grid::from_cells(SIZE, vec![0; 5]), None);
    }

    #[test]
    fn a_grid_without_columns_has_empty_rows() {
        let grid = Grid::filled(Size { width: 0, height: 2 }, 0);
        assert_eq!(grid.rows().map(<[_]>::len).collect::<Vec<_>>(), [0, 0]);
    }
}
