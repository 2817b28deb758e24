//! The statement's picture of a chain reaction.

use std::io::{self, Write};

use crate::{Answer, Cell, Waves};

impl Waves<'_> {
    /// Writes the map with each exploded bomb replaced by its wave number, then the answer.
    ///
    /// # Errors
    ///
    /// If writing to `out` fails.
    pub fn explain(&self, out: &mut impl Write) -> io::Result<()> {
        let last_wave = self.numbers.rows().flatten().flatten().max();
        let width = last_wave.map_or(1, |wave| wave.ilog10() as usize + 1);

        for (cells, waves) in self.map.rows().zip(self.numbers.rows()) {
            for (column, (cell, wave)) in cells.iter().zip(waves).enumerate() {
                let end = if column + 1 < cells.len() { ' ' } else { '\n' };
                match (wave, cell) {
                    (Some(wave), _) => write!(out, "{wave:>width$}{end}"),
                    (None, Cell::Empty) => write!(out, "{:>width$}{end}", '0'),
                    (None, Cell::Plus) => write!(out, "{:>width$}{end}", '+'),
                    (None, Cell::Cross) => write!(out, "{:>width$}{end}", 'x'),
                }?;
            }
        }
        writeln!(out, "{}", Answer { all_explode: self.all_explode() })
    }
}
