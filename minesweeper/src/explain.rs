//! The statement's pictures: the board as it fills up.

use std::io::{self, Write};

use crate::{Board, Minefield};

/// Writes the board after each bomb, with a blank line between boards. The last is the answer.
///
/// # Errors
///
/// If writing to `out` fails.
pub fn explain(minefield: &Minefield, out: &mut impl Write) -> io::Result<()> {
    let mut board = Board::empty(minefield.size);
    for (index, &bomb) in minefield.bombs.iter().enumerate() {
        if index > 0 {
            board.write_to(out)?;
            writeln!(out)?;
        }
        board.place(bomb);
    }
    board.write_to(out)
}
