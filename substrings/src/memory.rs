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
    Sieve,
    /// Its size is the number of samples.
    Census,
    SuffixArray,
    Ranking,
    /// Its size is the length of the longest passage.
    Places,
}

impl Stage {
    /// Checks that there is memory for this stage, on `size` symbols of so many `strings`.
    pub(crate) fn check(self, size: usize, strings: usize) -> Result<(), OutOfMemory> {
        let (bytes_per_symbol, bytes_per_string) = match self {
            // Two Bloom filters, and a few lists of spans for each string.
            Self::Sieve => (3, 400),
            // A hash, its entry in a table that may be half empty, and a span.
            Self::Census => (80, 400),
            // Two `i32` arrays and a flag.
            Self::SuffixArray => (9, 32),
            // Four `i32` arrays, plus scratch space while a passage's near copies are excluded.
            Self::Ranking => (22, 32),
            // The passage and its places, and both again as a line of JSON.
            Self::Places => (16, 500),
        };
        room_for(size * bytes_per_symbol + strings * bytes_per_string)
    }
}

/// The system refused the memory that a search needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not enough memory: the next step needs about {} MB more", bytes.div_ceil(1_000_000))]
pub struct OutOfMemory {
    pub(crate) bytes: usize,
}

/// Checks that the system would give `bytes` more bytes now.
///
/// A search makes these checks itself, so its caller need not.
///
/// # Errors
///
/// If the system refuses.
pub fn room_for(bytes: usize) -> Result<(), OutOfMemory> {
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
