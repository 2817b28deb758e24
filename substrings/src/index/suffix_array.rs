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

use crate::text::{Sorted, Symbol, Text};

/// Sorts the suffixes. No LCP counts past a break, or is greater than `longest`.
pub(crate) fn sort<S: Symbol>(text: &mut Text<S>, longest: usize) -> Sorted {
    let mut sorted = S::sort(&mut text.symbols);
    let mut room = 0;
    for (lcp, &symbol) in sorted.lcp_by_position.iter_mut().zip(&text.symbols).rev() {
        room = if symbol == S::BREAK { 0 } else { room + 1 };
        *lcp = room.min(*lcp).min(longest as i32);
    }
    sorted
}
