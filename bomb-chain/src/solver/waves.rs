//! Breadth-first search: wave 1 is the top-left bomb, and wave n + 1 is every new bomb that wave n
//! sets off. Each bomb explodes once, and queues four blasts.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use common::{Grid, Point};

use super::Cell;

/// The order in which a map's bombs go off.
#[derive(Clone, Debug)]
pub struct Waves<'a> {
    pub(crate) map: &'a Grid<Cell>,
    /// The wave, from 1, in which each bomb goes off.
    pub(crate) numbers: Grid<Option<NonZeroU32>>,
}

impl Waves<'_> {
    /// Whether every bomb is in some wave.
    pub fn all_explode(&self) -> bool {
        let mut cells = self.map.rows().flatten().zip(self.numbers.rows().flatten());
        cells.all(|(&cell, wave)| cell == Cell::Empty || wave.is_some())
    }
}

/// Numbers each bomb that explodes with its wave, in time linear in the cells.
pub fn waves(map: &Grid<Cell>) -> Waves<'_> {
    let mut numbers = Grid::filled(map.size(), None);
    let mut blasts = VecDeque::from([(Point::new(0, 0), NonZeroU32::MIN)]);
    while let Some((point, wave)) = blasts.pop_front() {
        let neighbours = match map.get(point) {
            None | Some(Cell::Empty) => continue,
            Some(_) if numbers[point].is_some() => continue,
            Some(Cell::Plus) => point.orthogonal_neighbours(),
            Some(Cell::Cross) => point.diagonal_neighbours(),
        };
        numbers[point] = Some(wave);
        blasts.extend(neighbours.map(|neighbour| (neighbour, wave.saturating_add(1))));
    }
    Waves { map, numbers }
}
