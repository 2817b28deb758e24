//! A map as it is read: the cells of all rows in one vector.

use common::{Grid, Size};

use crate::Cell;
use crate::reader::{ParseError, Reader};

#[derive(Default)]
pub(super) struct Rows {
    pub(super) cells: Vec<Cell>,
    width: usize,
    height: usize,
}

impl Rows {
    /// Makes a row of the newest cells, which were read from `start` on.
    pub(super) fn end_row(&mut self, start: &Reader<'_>) -> Result<(), ParseError> {
        let length = self.cells.len() - self.width * self.height;
        if self.height > 0 && length != self.width {
            let expected = format!("a row of length {}, like the first", self.width);
            return Err(start.mismatch(expected, format!("one of length {length}")));
        }
        (self.width, self.height) = (length, self.height + 1);
        Ok(())
    }

    pub(super) fn into_grid(self) -> Grid<Cell> {
        let size = Size { width: self.width, height: self.height };
        Grid::from_cells(size, self.cells).expect("every row has the width of the first")
    }
}
