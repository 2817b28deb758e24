//! The sum over a 3 × 3 window is a sum of three column sums. So each row takes two plain passes:
//! add the rows above and below to it, then add each column sum to its two neighbours. Only the
//! bombs are stored; the numbers are made a row at a time, as they are written.

use std::fmt;
use std::io::{self, Write};

use common::{Grid, Point, Size};

pub(crate) const CELL_LIMIT: usize = 100_000_000;

/// The size of a board and its bombs, in the order given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minefield {
    pub(crate) size: Size,
    pub(crate) bombs: Vec<Point>,
}

impl Minefield {
    /// The number of columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The bombs in the order given, with their columns and rows from 0.
    ///
    /// ```
    /// use minesweeper::{Point, Size, parse};
    ///
    /// let minefield = parse(b"2 3  1  1 3")?;
    /// assert_eq!(minefield.size(), Size { width: 3, height: 2 });
    /// assert_eq!(minefield.bombs(), [Point::new(2, 0)]);
    /// # Ok::<(), minesweeper::ParseError>(())
    /// ```
    pub fn bombs(&self) -> &[Point] {
        &self.bombs
    }
}

/// What a cell of the board shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// `*`.
    Bomb,
    /// The number of bombs among the eight neighbours.
    Count(u8),
}

/// The answer: a board with its bombs in place. It displays as the statement prints it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// 1 for a bomb, else 0, so that cells can be added up.
    bombs: Grid<u8>,
}

/// Places every bomb, in time linear in the cells and the bombs.
pub fn solve(minefield: &Minefield) -> Board {
    let mut board = Board::empty(minefield.size);
    minefield.bombs.iter().for_each(|&bomb| board.place(bomb));
    board
}

impl Board {
    pub(crate) fn empty(size: Size) -> Self {
        Self { bombs: Grid::filled(size, 0) }
    }

    pub(crate) fn place(&mut self, bomb: Point) {
        self.bombs[bomb] = 1;
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size {
        self.bombs.size()
    }

    /// The cell in column `x` and row `y`, both from 0, if the board has one.
    pub fn cell(&self, point: Point) -> Option<Cell> {
        if *self.bombs.get(point)? == 1 {
            return Some(Cell::Bomb);
        }
        let around = [point.orthogonal_neighbours(), point.diagonal_neighbours()];
        Some(Cell::Count(around.as_flattened().iter().filter_map(|&at| self.bombs.get(at)).sum()))
    }

    /// Writes a line a row: `*` for a bomb, else the number of bombs among the eight neighbours.
    ///
    /// # Errors
    ///
    /// If writing to `out` fails.
    pub fn write_to(&self, out: &mut impl Write) -> io::Result<()> {
        let Size { width, height } = self.bombs.size();
        // With an empty column on each side, the edges need no special case.
        let mut column_sums = vec![0; width + 2];
        let mut line = vec![[b' '; 2]; width];

        for (y, row) in self.bombs.rows().enumerate() {
            column_sums.fill(0);
            for nearby in y.saturating_sub(1)..height.min(y + 2) {
                for (sum, bomb) in column_sums[1..].iter_mut().zip(self.bombs.row(nearby)) {
                    *sum += bomb;
                }
            }
            let (left, middle, right) = (&column_sums[..], &column_sums[1..], &column_sums[2..]);
            for x in 0..width {
                let digit = b'0' + left[x] + middle[x] + right[x];
                line[x] = [if row[x] == 1 { b'*' } else { digit }, b' '];
            }
            line[width - 1][1] = b'\n';
            out.write_all(line.as_flattened())?;
        }
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines = Vec::new();
        self.write_to(&mut lines).map_err(|_| fmt::Error)?;
        f.write_str(String::from_utf8_lossy(&lines).trim_end())
    }
}
