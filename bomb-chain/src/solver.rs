//! A bomb explodes exactly when a chain of blasts leads to it from the top-left cell, so this is
//! reachability in a directed graph. `waves` is the plain breadth-first search; `flood` forgets the
//! order, and in return handles 64 cells at once.

mod flood;
mod waves;

use std::fmt;

use common::Grid;
pub use waves::{Waves, waves};

/// On a narrower map, most of each of the flood's words would be wasted.
const NARROWEST_FLOOD: usize = 8;

/// What a cell of the map holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// `0`: no bomb.
    Empty,
    /// `+`: a bomb that sets off its four orthogonal neighbours.
    Plus,
    /// `x`: a bomb that sets off its four diagonal neighbours.
    Cross,
}

/// Whether a map's bombs all explode. It displays as the statement prints it: `True` or `False`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) all_explode: bool,
}

impl Answer {
    /// Whether no bomb is left.
    ///
    /// ```
    /// let maps = bomb_chain::parse(b"[[+, x]] [[x, +]]").flatten();
    /// assert!(maps.map(|map| bomb_chain::solve(&map).all_explode()).eq([true, false]));
    /// ```
    pub fn all_explode(self) -> bool {
        self.all_explode
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if self.all_explode { "True" } else { "False" })
    }
}

/// [`all_explode`], ready to print.
pub fn solve(map: &Grid<Cell>) -> Answer {
    Answer { all_explode: all_explode(map) }
}

/// Whether every bomb explodes once the top-left cell does, in time linear in the cells.
///
/// An empty top-left cell sets nothing off, so the answer is then true only without bombs.
///
/// ```
/// use bomb_chain::Cell::{Cross, Empty, Plus};
/// use bomb_chain::{Grid, Size, all_explode};
///
/// let size = Size { width: 2, height: 2 };
/// assert!(all_explode(&Grid::from_cells(size, vec![Cross, Empty, Empty, Plus]).unwrap()));
/// assert!(!all_explode(&Grid::from_cells(size, vec![Plus, Empty, Empty, Cross]).unwrap()));
/// ```
pub fn all_explode(map: &Grid<Cell>) -> bool {
    if map.size().width < NARROWEST_FLOOD {
        waves(map).all_explode()
    } else {
        flood::all_explode(map)
    }
}
