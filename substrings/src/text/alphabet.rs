//! Numbers the characters that can be in an answer from 1, so that Persian text takes a byte a
//! character, like DNA. Every other character becomes a break, unless it is skipped.

use foldhash::HashMap;

use super::spelling::Spelling;
use super::symbol::{Symbol, Width};

const BREAK: u32 = 0;
const SKIPPED: u32 = u32::MAX;

pub(crate) struct Alphabet {
    spelling: Spelling,
    ascii: [u32; 128],
    others: HashMap<char, u32>,
    size: u32,
}

impl Alphabet {
    pub(crate) fn of<'a>(strings: impl IntoIterator<Item = &'a str>, spelling: Spelling) -> Self {
        let mut alphabet =
            Self { spelling, ascii: [BREAK; 128], others: HashMap::default(), size: 0 };
        alphabet.mark_skipped();
        strings.into_iter().flat_map(str::chars).for_each(|c| {
            if alphabet.number(c) == BREAK && !spelling.unknown.contains(&c) {
                alphabet.add(c);
            }
        });
        alphabet
    }

    /// A, C, G and T are 1 to 4, so the complement of a base is 5 minus the base. U counts as T.
    pub(crate) fn dna(spelling: Spelling) -> Self {
        let mut alphabet = Self::of(["ACGT"], spelling);
        for (letter, base) in "acgtuU".bytes().zip("ACGTTT".chars()) {
            alphabet.ascii[usize::from(letter)] = alphabet.number(base);
        }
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
        if self.spelling.skips_cr {
            self.spelling.without_crs(string).for_each(|line| self.append_all(line, symbols));
        } else {
            self.append_all(string, symbols);
        }
    }

    fn append_all<S: Symbol>(&self, string: &str, symbols: &mut Vec<S>) {
        if !self.spelling.is_literal() {
            let numbers = string.chars().map(|c| self.number(c));
            symbols.extend(numbers.filter(|&number| number != SKIPPED).map(S::new));
        } else if string.is_ascii() {
            // The mask changes nothing, but spares a bounds check.
            symbols.extend(string.bytes().map(|byte| S::new(self.ascii[usize::from(byte & 0x7F)])));
        } else {
            symbols.extend(string.chars().map(|c| S::new(self.number_of_folded(c))));
        }
    }

    #[inline]
    fn number(&self, c: char) -> u32 {
        match self.ascii.get(c as usize) {
            Some(&number) => number,
            None if self.spelling.skips(c) => SKIPPED,
            None => self.number_of_folded(self.spelling.fold(c)),
        }
    }

    #[inline]
    fn number_of_folded(&self, c: char) -> u32 {
        self.ascii.get(c as usize).or_else(|| self.others.get(&c)).copied().unwrap_or(BREAK)
    }

    fn add(&mut self, c: char) {
        self.size += 1;
        let folded = self.spelling.fold(c);
        if !folded.is_ascii() {
            self.others.insert(folded, self.size);
            return;
        }
        self.ascii[folded as usize] = self.size;
        if self.spelling.folds {
            self.ascii[folded.to_ascii_uppercase() as usize] = self.size;
        }
    }

    /// Marks the skipped ASCII characters in the table, so that encoding needs only one lookup.
    fn mark_skipped(&mut self) {
        if !self.spelling.is_literal() {
            for c in ('\0'..='\x7F').filter(|&c| self.spelling.skips(c)) {
                self.ascii[c as usize] = SKIPPED;
            }
        }
    }
}
