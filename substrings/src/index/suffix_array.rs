//! The suffix array and the LCP array of a text.
//!
//! A *suffix array* lists the start of every suffix, in sorted order. A suffix's index in that list
//! is its *rank*. The *LCP array* has the length of the longest common prefix of each suffix and
//! the suffix one rank before. For `abcd|xbcy|`, where `|` is a break:
//!
//! ```text
//! rank  position  suffix  LCP
//!    2         0  abcd      0
//!    3         1  bcd       0
//!    4         6  bcy       2    "bcd" and "bcy" both start with "bc"
//!    5         2  cd        0
//!    6         7  cy        1
//! ```
//!
//! Two facts make these arrays useful. The suffixes that start with a given substring have
//! consecutive ranks. And the common prefix of two suffixes is the smallest LCP between their
//! ranks.

use libsais::SuffixArrayConstruction;

use crate::text::{Symbol, Text, Typed};

pub(crate) struct Sorted {
    /// Where each suffix starts, in sorted order.
    pub(crate) suffix_array: Vec<i32>,
    /// The permuted LCP array: the LCP of each suffix, indexed by its position and not by its rank.
    pub(crate) lcp_by_position: Vec<i32>,
}

/// libsais has a different builder type for each type of symbol.
macro_rules! run_libsais {
    ($builder:expr) => {{
        let order =
            $builder.in_owned_buffer32().single_threaded().run().expect("it has its memory");
        let both = order.plcp_construction().single_threaded().run().expect("it has its memory");
        let (suffix_array, lcp_by_position, _) = both.into_parts();
        Sorted { suffix_array, lcp_by_position }
    }};
}

/// Sorts the suffixes. No LCP counts past a break, or is greater than `longest`.
pub(crate) fn sort<S: Symbol>(text: &mut Text<S>, longest: usize) -> Sorted {
    let mut sorted = match S::typed(&mut text.symbols) {
        Typed::U8(symbols) => run_libsais!(SuffixArrayConstruction::for_text(symbols)),
        Typed::U16(symbols) => run_libsais!(SuffixArrayConstruction::for_text(symbols)),
        // libsais uses 32-bit symbols as scratch space, and restores them.
        Typed::I32(symbols) => run_libsais!(SuffixArrayConstruction::for_text_mut(symbols)),
    };
    // libsais treats a break like any other symbol.
    let mut room = 0;
    for (lcp, &symbol) in sorted.lcp_by_position.iter_mut().zip(&text.symbols).rev() {
        room = if symbol == S::BREAK { 0 } else { room + 1 };
        *lcp = room.min(*lcp).min(longest as i32);
    }
    sorted
}
