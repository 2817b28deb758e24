//! DNA can be read from either strand. The other strand is the *reverse complement*: the bases
//! backwards, with A and T swapped, and C and G swapped.
//!
//! In a text, a *mirrored* string is followed by its reverse complement. Here `·` is a break
//! between two records, and `|` is the break after a strand:
//!
//! ```text
//! A A C · G | C · G T T |
//! ```

use std::fmt;

use serde::Serialize;

use super::symbol::Symbol;

/// Which strand of DNA a place is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Strand {
    /// It reads as the passage does.
    #[serde(rename = "+")]
    Plus,
    /// It is the reverse complement.
    #[serde(rename = "-")]
    Minus,
}

/// `+` or `-`.
impl fmt::Display for Strand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Plus { "+" } else { "-" })
    }
}

/// Which strings of a text have their other strand too.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mirrored {
    None,
    All,
    /// For a passage of all strings, the first string needs only its given strand.
    AllButFirst,
}

impl Mirrored {
    pub(crate) fn includes(self, string: usize) -> bool {
        self == Self::All || (self == Self::AllButFirst && string > 0)
    }
}

/// Turns bases of `Alphabet::dna` into their reverse complement.
pub(crate) fn reverse_complement<S: Symbol>(bases: &mut [S]) {
    bases.reverse();
    for base in bases {
        *base = if *base == S::BREAK { *base } else { S::new(5 - base.number()) };
    }
}
