//! Every measured guess that steers the search. They change its time and memory, never its answer,
//! so tests lower them to let short strings reach every stage.

use super::sieve::mesh::Mesh;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// Strings shorter than this on average are not sieved.
    pub(super) shortest_sieved: usize,
    /// Nor is a text with fewer symbols than this.
    pub(super) smallest_sieved: usize,
    pub(super) first_mesh: Mesh,
    /// Survivors are worth a try when they are no more than the text divided by this.
    pub(super) reduction: usize,
    /// All sieves together may add and look up this many grams for each symbol of the text.
    pub(super) effort: usize,
    /// An automaton whose table has up to this many entries stays in the cache.
    pub(super) cached_table: usize,
}

impl Tuning {
    pub(crate) const FASTEST: Self = Self {
        shortest_sieved: 200,
        smallest_sieved: 1 << 16,
        first_mesh: Mesh { gram: 24, stride: 64 },
        reduction: 16,
        effort: 3,
        cached_table: 1 << 20,
    };
}

pub(super) const MOST_SIEVES: usize = 10;

/// When no sieve is left, survivors are worth a try if they are the text divided by this…
pub(super) const LAST_REDUCTION: usize = 8;

/// …or by this, if they are certain to hold the answer.
pub(super) const CERTAIN_REDUCTION: usize = 2;

/// A sieve goes round the strings at most this often.
pub(super) const MOST_LAPS: usize = 3;

/// A step of a sieve is paying, and counts for half its effort, if it shrinks a string this much.
pub(super) const PAYING: usize = 4;

/// The string before is cut again if both are now this many times smaller than the step was.
pub(super) const LOOK_BACK: usize = 16;

/// How many candidates of the greatest possible length are looked for directly.
pub(super) const DIRECT_CHECKS: usize = 8;

/// A gram of this length seldom recurs by chance in prose.
pub(super) const SELECTIVE_GRAM: usize = 16;

/// In random text, a gram is selective if there are this many possible ones for each position.
pub(super) const GRAMS_PER_POSITION: usize = 16;

/// A gram is at most this many times as long as one that kept too much.
pub(super) const GRAM_GROWTH: usize = 4;

/// A string is nearly periodic if, in a sample of this many grams…
pub(super) const SAMPLED_GRAMS: usize = 4096;

/// …the average one recurs this often.
pub(super) const PERIODIC_REPEATS: usize = 16;

/// Clearing more table entries than this for each symbol takes longer than sorting the suffixes.
pub(super) const ENTRIES_PER_SYMBOL: usize = 96;

/// An automaton may take as many bytes for each symbol as the suffix array would.
pub(super) const BYTES_PER_SYMBOL: usize = 9;

/// Masks take 16 bytes for each symbol, and this many stay in the fastest cache.
pub(super) const MOST_MASKS: usize = 2048;
