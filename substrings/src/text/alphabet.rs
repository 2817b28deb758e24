//! Numbers the characters that can be in an answer from 1, so that Persian text takes a byte a
//! character, like DNA. Every other character becomes a break.

use foldhash::HashMap;

use super::symbol::Symbol;

const BREAK: u32 = 0;

pub(crate) struct Alphabet {
    ascii: [u32; 128],
    others: HashMap<char, u32>,
    size: u32,
}

/// The type of a text's symbols.
pub(crate) enum Width {
    U8,
    U16,
    I32,
}

impl Alphabet {
    pub(crate) fn of<'a>(strings: impl IntoIterator<Item = &'a str>) -> Self {
        let mut alphabet = Self { ascii: [BREAK; 128], others: HashMap::default(), size: 0 };
        strings.into_iter().flat_map(str::chars).for_each(|character| {
            let number = match alphabet.ascii.get_mut(character as usize) {
                Some(number) => number,
                None => alphabet.others.entry(character).or_insert(BREAK),
            };
            if *number == BREAK {
                alphabet.size += 1;
                *number = alphabet.size;
            }
        });
        alphabet
    }

    /// The four bases, in an order that makes [`complement`] a subtraction. U is T.
    pub(crate) fn dna() -> Self {
        let mut alphabet = Self::of(["ACGT"]);
        alphabet.ascii[usize::from(b'U')] = alphabet.ascii[usize::from(b'T')];
        alphabet
    }

    pub(crate) fn size(&self) -> usize {
        self.size as usize
    }

    /// The best type for a text of about `length` symbols.
    pub(crate) fn width(&self, length: usize, shortest_16_bit_text: usize) -> Width {
        match self.size {
            ..=0xFF => Width::U8,
            ..=0xFFFF if length >= shortest_16_bit_text => Width::U16,
            _ => Width::I32,
        }
    }

    /// `S` must be able to hold [`Alphabet::size`].
    pub(crate) fn append<S: Symbol>(&self, string: &str, symbols: &mut Vec<S>) {
        if string.is_ascii() {
            // The mask changes nothing, but spares a bounds check.
            symbols.extend(string.bytes().map(|byte| S::new(self.ascii[usize::from(byte & 0x7F)])));
        } else {
            let number = |c| self.ascii.get(c as usize).or_else(|| self.others.get(&c)).copied();
            symbols.extend(string.chars().map(|c| S::new(number(c).unwrap_or(BREAK))));
        }
    }
}

/// The base opposite one of [`Alphabet::dna`].
pub(crate) fn complement<S: Symbol>(base: S) -> S {
    if base == S::BREAK { base } else { S::new(5 - base.number()) }
}
