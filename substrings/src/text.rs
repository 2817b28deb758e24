//! What every search runs on: the strings as small numbers, end to end, with a *break* after each.
//! A break matches nothing, not even another break, and may also stand inside a string.

pub(crate) mod alphabet;
pub(crate) mod find;

use std::hash::Hash;
use std::ops::Range;

use libsais::SuffixArrayConstruction;

/// A range of a [`Text`]'s symbols.
pub(crate) type Span = Range<usize>;

pub(crate) struct Text<S> {
    pub(crate) symbols: Vec<S>,
    /// Where each string's final break is.
    pub(crate) ends: Vec<u32>,
    /// The symbols other than the break are numbered from 1 to this.
    pub(crate) letters: usize,
}

impl<S: Symbol> Text<S> {
    pub(crate) fn new(letters: usize, capacity: usize) -> Self {
        Self { symbols: Vec::with_capacity(capacity), ends: Vec::new(), letters }
    }

    /// Makes a string of the symbols that were added since the last one.
    pub(crate) fn end_string(&mut self) {
        let end = i32::try_from(self.symbols.len()).expect("a text has fewer than 2³¹ symbols");
        self.ends.push(end.cast_unsigned());
        self.symbols.push(S::BREAK);
    }

    pub(crate) fn count(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn string(&self, index: usize) -> Span {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before] as usize + 1);
        start..self.ends[index] as usize
    }

    pub(crate) fn strings(&self) -> impl Iterator<Item = Span> {
        (0..self.count()).map(|index| self.string(index))
    }

    /// The index of the shortest string.
    pub(crate) fn shortest(&self) -> usize {
        (0..self.count()).min_by_key(|&index| self.string(index).len()).unwrap_or(0)
    }

    /// The index of the string that holds `position`.
    pub(crate) fn owner(&self, position: usize) -> usize {
        self.ends.partition_point(|&end| (end as usize) < position)
    }
}

/// Every suffix of a text, sorted by libsais, which takes a break for a symbol like any other.
pub(crate) struct Sorted {
    /// Where each suffix starts, in sorted order.
    pub(crate) starts: Vec<i32>,
    /// By position: how long a prefix the suffix shares with the one before it in that order.
    pub(crate) shared: Vec<i32>,
}

/// An integer type that holds a character's number. The narrower, the faster.
pub(crate) trait Symbol: Copy + Eq + Hash {
    const BREAK: Self;

    fn new(number: u32) -> Self;

    fn number(self) -> u32;

    /// libsais borrows the widest symbols as scratch space, and leaves them as they were.
    fn sort(symbols: &mut [Self]) -> Sorted;

    /// A function that tells where `needle` first occurs.
    fn finder(needle: &[Self]) -> impl Fn(&[Self]) -> Option<usize>;
}

macro_rules! symbol {
    ($integer:ty, $for_text:ident, $finder:path) => {
        impl Symbol for $integer {
            const BREAK: Self = 0;

            fn new(number: u32) -> Self {
                number as Self
            }

            fn number(self) -> u32 {
                self as u32
            }

            fn sort(symbols: &mut [Self]) -> Sorted {
                let order = SuffixArrayConstruction::$for_text(symbols).in_owned_buffer32();
                let order = order.single_threaded().run().expect("libsais has its memory");
                let both = order.plcp_construction().single_threaded().run();
                let (starts, shared, _) = both.expect("libsais has its memory").into_parts();
                Sorted { starts, shared }
            }

            fn finder(needle: &[Self]) -> impl Fn(&[Self]) -> Option<usize> {
                $finder(needle)
            }
        }
    };
}

symbol!(u8, for_text, find::bytes);
symbol!(u16, for_text, find::knuth_morris_pratt);
symbol!(i32, for_text_mut, find::knuth_morris_pratt);
