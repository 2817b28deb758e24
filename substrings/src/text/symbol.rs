//! The integer types that hold a character's number, and what is done differently for each.

use std::hash::Hash;

/// A text's symbols with their type made known, for code that cannot be generic.
pub(crate) enum Typed<'a> {
    U8(&'a mut [u8]),
    U16(&'a mut [u16]),
    I32(&'a mut [i32]),
}

/// The type of a text's symbols.
pub(crate) enum Width {
    U8,
    U16,
    I32,
}

/// Calls a function that is generic over [`Symbol`] with the type of a [`Width`].
macro_rules! with_width {
    ($width:expr, $function:ident($($argument:expr),*)) => {
        match $width {
            $crate::text::Width::U8 => $function::<u8>($($argument),*),
            $crate::text::Width::U16 => $function::<u16>($($argument),*),
            $crate::text::Width::I32 => $function::<i32>($($argument),*),
        }
    };
}
pub(crate) use with_width;

/// An integer type that holds a character's number. The narrower, the faster.
pub(crate) trait Symbol: Copy + Eq + Hash {
    const BREAK: Self;

    fn new(number: u32) -> Self;

    fn number(self) -> u32;

    fn typed(symbols: &mut [Self]) -> Typed<'_>;

    /// A function that tells where `needle` first occurs.
    fn finder(needle: &[Self]) -> impl Fn(&[Self]) -> Option<usize>;
}

macro_rules! symbol {
    ($integer:ty, $variant:ident, $finder:path) => {
        impl Symbol for $integer {
            const BREAK: Self = 0;

            fn new(number: u32) -> Self {
                number as Self
            }

            fn number(self) -> u32 {
                self as u32
            }

            fn typed(symbols: &mut [Self]) -> Typed<'_> {
                Typed::$variant(symbols)
            }

            fn finder(needle: &[Self]) -> impl Fn(&[Self]) -> Option<usize> {
                $finder(needle)
            }
        }
    };
}

symbol!(u8, U8, find_bytes);
symbol!(u16, U16, knuth_morris_pratt);
symbol!(i32, I32, knuth_morris_pratt);

fn find_bytes(needle: &[u8]) -> impl Fn(&[u8]) -> Option<usize> {
    let finder = memchr::memmem::Finder::new(needle);
    move |haystack| finder.find(haystack)
}

/// The Knuth-Morris-Pratt search, for symbols wider than a byte. `needle` must not be empty. After
/// a mismatch, the match falls back to its longest *border*: a suffix that is also a prefix.
fn knuth_morris_pratt<S: Symbol>(needle: &[S]) -> impl Fn(&[S]) -> Option<usize> {
    let extend = |borders: &[u32], mut matched: usize, symbol: S| {
        while matched > 0 && needle[matched] != symbol {
            matched = borders[matched - 1] as usize;
        }
        matched + usize::from(needle[matched] == symbol)
    };
    let mut borders = Vec::with_capacity(needle.len());
    borders.push(0);
    for (index, &symbol) in needle[1..].iter().enumerate() {
        borders.push(extend(&borders, borders[index] as usize, symbol) as u32);
    }
    move |haystack| {
        let mut matched = 0;
        let last = haystack.iter().position(|&symbol| {
            matched = extend(&borders, matched, symbol);
            matched == needle.len()
        })?;
        Some(last + 1 - needle.len())
    }
}
