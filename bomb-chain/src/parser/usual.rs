//! The fast path for large maps, whose cells are nearly all written in the same five bytes. It
//! takes only text that the grammar would read the same way, and leaves the rest to it.

use crate::Cell;

/// The bytes in `"+", `.
const CELL: usize = 5;
const BLOCK: usize = 16 * CELL;

type Block = [u8; BLOCK];

/// Moves cells written exactly `"+", ` or `'+', ` to `cells`, sixteen at a time and without
/// decoding characters, and returns the text after them.
pub(super) fn usual_cells<'a>(input: &'a [u8], cells: &mut Vec<Cell>) -> &'a [u8] {
    let [zeros, pluses, crosses] = match input {
        [b'"', ..] => const { &uniform_blocks(b'"') },
        [b'\'', ..] => const { &uniform_blocks(b'\'') },
        _ => return input,
    };
    // `fold` does not stop early as `all` does, so the compiler can compare many bytes at once.
    let is_usual = |block: &&Block| {
        (0..BLOCK).fold(true, |so_far, at| {
            so_far
                & ((block[at] == zeros[at])
                    | (block[at] == pluses[at])
                    | (block[at] == crosses[at]))
        })
    };
    let blocks = input.as_chunks().0.iter().take_while(is_usual).count();
    let (run, rest) = input.split_at(blocks * BLOCK);
    cells.extend(run.as_chunks::<CELL>().0.iter().map(|written| match written[1] {
        b'+' => Cell::Plus,
        b'x' => Cell::Cross,
        _ => Cell::Empty,
    }));
    rest
}

/// A block of nothing but `0`, one of `+` and one of `x`.
const fn uniform_blocks(quote: u8) -> [Block; 3] {
    let mut blocks = [[0; BLOCK]; 3];
    let mut index = 0;
    while index < 3 * BLOCK {
        let kind = index / BLOCK;
        let at = index % BLOCK;
        blocks[kind][at] = [quote, b"0+x"[kind], quote, b',', b' '][at % CELL];
        index += 1;
    }
    blocks
}
