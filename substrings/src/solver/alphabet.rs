//! Numbers the characters of the shortest string from 1, so that Persian text takes a byte a
//! character, like DNA. Every other character becomes 0. That is exact: the shortest string has no
//! 0, so no common substring has one.

use std::hash::Hash;
use std::ops::Range;

use foldhash::HashMap;

/// Stands for any character that the shortest string lacks.
pub(super) const FOREIGN: u32 = 0;

/// An integer type that holds a character's number.
pub(super) trait Symbol: Copy + Default + Eq + Hash + Into<u32> + TryFrom<u32> {}

impl<S: Copy + Default + Eq + Hash + Into<u32> + TryFrom<u32>> Symbol for S {}

/// All the strings as symbols, end to end. The first starts at 0.
pub(super) struct Text<S> {
    pub(super) symbols: Vec<S>,
    pub(super) strings: Vec<Range<usize>>,
    pub(super) alphabet_size: usize,
}

pub(super) struct Alphabet {
    ascii: [u32; 128],
    others: HashMap<char, u32>,
    size: u32,
}

impl Alphabet {
    pub(super) fn of(string: &str) -> Self {
        let mut alphabet = Self { ascii: [FOREIGN; 128], others: HashMap::default(), size: 0 };
        for character in string.chars() {
            let number = match alphabet.ascii.get_mut(character as usize) {
                Some(number) => number,
                None => alphabet.others.entry(character).or_insert(FOREIGN),
            };
            if *number == FOREIGN {
                alphabet.size += 1;
                *number = alphabet.size;
            }
        }
        alphabet
    }

    pub(super) fn size(&self) -> usize {
        self.size as usize
    }

    /// `S` must be able to hold [`Alphabet::size`].
    pub(super) fn encode<S: Symbol>(&self, strings: &[&str]) -> Text<S> {
        let narrow = |number| S::try_from(number).unwrap_or_default();
        let ascii = self.ascii.map(narrow);
        let other = |character| narrow(self.others.get(&character).copied().unwrap_or(FOREIGN));
        let symbol = |c: char| ascii.get(c as usize).copied().unwrap_or_else(|| other(c));
        let mut symbols = Vec::with_capacity(strings.iter().map(|string| string.len()).sum());
        let mut append = |string: &&str| {
            let start = symbols.len();
            if string.is_ascii() {
                // The mask changes nothing, but spares a bounds check.
                symbols.extend(string.bytes().map(|byte| ascii[usize::from(byte & 0x7F)]));
            } else {
                symbols.extend(string.chars().map(symbol));
            }
            start..symbols.len()
        };
        let strings = strings.iter().map(&mut append).collect();
        Text { symbols, strings, alphabet_size: self.size() }
    }
}
