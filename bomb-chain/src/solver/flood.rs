//! A flood fill on bit masks. Each row is cut into words of 64 cells, and a shift by one bit moves
//! all the blasts of a word one column at once.
//!
//! The order of explosions does not change which bombs explode, so this is exact. A word is queued
//! only when it loses a bomb, so it is linear.

use std::array;

use common::{Grid, Point, Size};

use super::Cell;

const BITS: usize = u64::BITS as usize;

/// Up to 64 cells of a row; the lowest bit is the leftmost.
#[derive(Clone, Copy, Default)]
struct Word {
    unexploded: u64,
    plus: u64,
}

struct Flood {
    /// Transposed (`x` is the row), so that a chain running downwards stays in the cache.
    words: Grid<Word>,
    exploding: Vec<Explosion>,
}

/// Bombs of one word that have gone off, and have yet to reach their neighbours.
struct Explosion {
    at: Point,
    bombs: u64,
}

pub(super) fn all_explode(map: &Grid<Cell>) -> bool {
    let mut flood = Flood { words: pack(map), exploding: Vec::new() };
    let mut next = flood.ignite(Point::new(0, 0), 1);
    while let Some(explosion) = next {
        next = flood.spread(explosion).or_else(|| flood.exploding.pop());
    }
    flood.words.rows().flatten().all(|word| word.unexploded == 0)
}

impl Flood {
    fn ignite(&mut self, at: Point, blast: u64) -> Option<Explosion> {
        let bombs @ 1.. = self.words.get(at)?.unexploded & blast else { return None };
        self.words[at].unexploded ^= bombs;
        Some(Explosion { at, bombs })
    }

    fn queue(&mut self, at: Point, blast: u64) {
        if let Some(explosion) = self.ignite(at, blast) {
            self.exploding.push(explosion);
        }
    }

    /// Queues the explosions that this one causes. One explosion in the row above or below is
    /// returned instead of queued, which makes a vertical chain faster.
    fn spread(&mut self, Explosion { at, mut bombs }: Explosion) -> Option<Explosion> {
        let word = &mut self.words[at];
        // First the chain runs along the word itself.
        while let reached @ 1.. = sideways(bombs & word.plus) & word.unexploded {
            word.unexploded ^= reached;
            bombs |= reached;
        }
        let (plus, cross) = (bombs & word.plus, bombs & !word.plus);

        let [left, above, below, right] = at.orthogonal_neighbours();
        // Only a word's first and last cells reach the words to either side.
        if bombs & (1 | 1 << 63) != 0 {
            let [above_left, below_left, above_right, below_right] = at.diagonal_neighbours();
            self.queue(left, plus << 63);
            self.queue(above_left, cross << 63);
            self.queue(below_left, cross << 63);
            self.queue(right, plus >> 63);
            self.queue(above_right, cross >> 63);
            self.queue(below_right, cross >> 63);
        }
        let blast = plus | sideways(cross);
        match (self.ignite(above, blast), self.ignite(below, blast)) {
            (Some(up), Some(down)) => {
                self.exploding.push(up);
                Some(down)
            }
            (up, down) => up.or(down),
        }
    }
}

fn sideways(bits: u64) -> u64 {
    bits << 1 | bits >> 1
}

fn pack(map: &Grid<Cell>) -> Grid<Word> {
    let size = Size { width: map.size().height, height: map.size().width.div_ceil(BITS) };
    let mut words = Grid::filled(size, Word::default());
    for (x, row) in (0..).zip(map.rows()) {
        for (y, cells) in (0..).zip(row.chunks(BITS)) {
            let mut padded = [Cell::Empty; BITS];
            padded[..cells.len()].copy_from_slice(cells);
            let plus = mask(&padded, Cell::Plus);
            words[Point { x, y }] = Word { unexploded: plus | mask(&padded, Cell::Cross), plus };
        }
    }
    words
}

/// A bit for each cell that is `kind`.
fn mask(cells: &[Cell; BITS], kind: Cell) -> u64 {
    let flags = cells.map(|cell| u8::from(cell == kind));
    // The product moves bit 8i to bit 56 + i. No two of its terms collide, so nothing carries.
    let gather =
        |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    u64::from_le_bytes(array::from_fn(|index| gather(flags.as_chunks().0[index])))
}
