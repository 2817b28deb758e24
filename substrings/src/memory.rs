//! A failed allocation aborts the program. So before each large stage, its memory is asked for once
//! in a way that may fail, and given back untouched.

use std::hint::black_box;

/// Asking for less would take longer than the work itself.
const SMALLEST_CHECKED: usize = 1 << 16;

/// For the small allocations beside the large ones.
const SPARE: usize = 2 << 20;

/// The system refused the memory that a search needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not enough memory: the next step needs about {} MB more", bytes.div_ceil(1_000_000))]
pub struct OutOfMemory {
    bytes: usize,
}

/// Whether the system would give so many more `bytes` now.
///
/// A search asks this for itself. Making a [`Set`](crate::Set) of files or records cannot fail, so
/// under a tight limit ask first.
///
/// # Errors
///
/// If it would not.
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
