//! Turns a lack of memory into an error.
//!
//! In Rust, a failed allocation aborts the program. So before each large stage, its memory is
//! estimated, requested in a way that may fail, and released again untouched.

use std::hint::black_box;

/// A smaller request is not checked, because the check would take longer than the work.
const SMALLEST_CHECKED: usize = 1 << 16;

/// For the small allocations beside the large ones.
const SPARE: usize = 2 << 20;

/// The stages whose memory must be estimated. `tests/memory.rs` runs each under tight limits.
#[derive(Clone, Copy)]
pub(crate) enum Stage {
    Sieve { symbols: usize },
    SuffixArray { symbols: usize },
    Ranking { symbols: usize },
    Pairs { symbols: usize, strings: usize },
    Places { symbols: usize, strings: usize },
}

impl Stage {
    pub(crate) fn check_memory(self) -> Result<(), OutOfMemory> {
        room_for(match self {
            // Two Bloom filters, and the lists of spans.
            Self::Sieve { symbols } => 3 * symbols,
            // Two `i32` arrays and a flag.
            Self::SuffixArray { symbols } => 9 * symbols,
            // Four `i32` arrays, plus scratch space while a passage's near copies are excluded.
            Self::Ranking { symbols } => 22 * symbols,
            // Three `i32` arrays, a flag and the holders; and a table of all pairs.
            Self::Pairs { symbols, strings } => 23 * symbols + 20 * strings * strings,
            // The longest passage and its places, and both again as a line of JSON.
            Self::Places { symbols, strings } => 16 * symbols + 500 * strings,
        })
    }
}

/// The system refused the memory that a search needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not enough memory: the next step needs about {} MB more", bytes.div_ceil(1_000_000))]
pub struct OutOfMemory {
    pub(crate) bytes: usize,
}

/// Checks that the system would give `bytes` more bytes now.
pub(crate) fn room_for(bytes: usize) -> Result<(), OutOfMemory> {
    if bytes < SMALLEST_CHECKED {
        return Ok(());
    }
    let bytes = bytes.saturating_add(SPARE);
    let mut trial = Vec::<u8>::new();
    trial.try_reserve_exact(bytes).map_err(|_| OutOfMemory { bytes })?;
    // The compiler would drop an allocation that nothing looks at.
    black_box(&trial);
    Ok(())
}

/// Appends `item`, unless there is no memory for it.
#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    items.try_reserve(1).map_err(|_| OutOfMemory { bytes: size_of_val(&items[..]) })?;
    items.push(item);
    Ok(())
}
