//! The thresholds that steer a search, each found by measuring.
//!
//! A threshold changes the time and memory of a search, but never its answer. So the tests draw low
//! thresholds at random, which lets short strings reach every branch.

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tuning {
    /// Preparing a search for a long substring is slow, so a prefix of this length is tried first.
    pub(crate) opening: usize,
    /// A shorter text uses 32-bit symbols: for 16-bit symbols, libsais must first clear megabytes
    /// of tables.
    pub(crate) shortest_16_bit_text: usize,
    /// When places are located, a bookmark is kept once in this many symbols.
    pub(crate) bookmark_step: usize,
    /// The queue of passages has one entry for this many positions of a suffix array's text.
    pub(crate) queue_block: usize,
    pub(crate) search: SearchTuning,
    pub(crate) sieve: SieveTuning,
    pub(crate) engine: EngineTuning,
    pub(crate) matches: MatchTuning,
}

/// Chooses the sieves, and says when an engine may search the spans that a sieve has left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchTuning {
    /// Strings shorter than this on average are not sieved.
    pub(crate) shortest_sieved: usize,
    /// A text with fewer symbols than this is not sieved.
    pub(crate) smallest_sieved: usize,
    /// The first sieve looks up k-grams of this length, one at every `first_stride`-th position.
    pub(crate) first_gram: usize,
    pub(crate) first_stride: usize,
    pub(crate) most_sieves: usize,
    /// All sieves together may add and look up this many k-grams for each symbol of the text.
    pub(crate) effort: usize,
    /// If this is 16, an engine is tried once a sieve has left 1/16 of the text.
    pub(crate) reduction: usize,
    /// Up to this many candidates for the answer are searched for directly, without an engine.
    pub(crate) direct_checks: usize,
    /// In prose, a k-gram of this length seldom occurs twice by chance.
    pub(crate) selective_gram: usize,
    /// For random text, k is chosen to give this many possible k-grams for each position.
    pub(crate) grams_per_position: usize,
    /// After a sieve that kept too much, k grows by at most this factor.
    pub(crate) gram_growth: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SieveTuning {
    /// A run of breaks, such as a genome's gap, is dropped at once if it covers a block this long.
    pub(crate) gap_block: usize,
    /// A sieve goes round the strings at most this often.
    pub(crate) most_laps: usize,
    /// If a cut makes a string this many times smaller, only half of its k-grams count as `effort`.
    pub(crate) good_shrinkage: usize,
    /// With more k-grams than this for each lookup, a filter holds only the k-grams that will be
    /// looked up.
    pub(crate) most_grams_per_lookup: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct EngineTuning {
    /// A longer text does not use the engine `masks`, whose 16 bytes a symbol must fit the cache.
    pub(crate) most_masks: usize,
    /// An automaton whose table has up to this many entries stays in the cache.
    pub(crate) cached_table: usize,
    /// Clearing more table entries than this for each symbol takes longer than sorting the
    /// suffixes.
    pub(crate) entries_per_symbol: usize,
    /// An automaton may take as many bytes for each symbol as the suffix array would.
    pub(crate) bytes_per_symbol: usize,
    /// This many k-grams are sampled, to test whether a string is nearly periodic.
    pub(crate) sampled_grams: usize,
    /// A string is nearly periodic if the average sampled k-gram occurs this often.
    pub(crate) periodic_repeats: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MatchTuning {
    /// Shorter matches are too many, and the suffix array is used instead.
    pub(crate) shortest_match: usize,
    /// Shorter k-grams have too many hits by chance.
    pub(crate) shortest_gram: usize,
    /// For the top few passages, matches of this length are tried first.
    pub(crate) first_try: usize,
    /// The search for matches gives up after this many steps for each symbol.
    pub(crate) steps_for_passages: usize,
    pub(crate) steps_for_pairs: usize,
    /// It also gives up with more matches than one for this many of those steps.
    pub(crate) steps_per_match: usize,
}

impl Tuning {
    pub(crate) const FASTEST: Self = Self {
        opening: 32,
        shortest_16_bit_text: 1 << 20,
        bookmark_step: 256,
        queue_block: 256,
        search: SearchTuning {
            shortest_sieved: 200,
            smallest_sieved: 1 << 16,
            first_gram: 24,
            first_stride: 64,
            most_sieves: 10,
            effort: 3,
            reduction: 16,
            direct_checks: 8,
            selective_gram: 16,
            grams_per_position: 16,
            gram_growth: 4,
        },
        sieve: SieveTuning {
            gap_block: 64,
            most_laps: 3,
            good_shrinkage: 4,
            most_grams_per_lookup: 8,
        },
        engine: EngineTuning {
            most_masks: 2048,
            cached_table: 1 << 20,
            entries_per_symbol: 96,
            bytes_per_symbol: 9,
            sampled_grams: 4096,
            periodic_repeats: 16,
        },
        matches: MatchTuning {
            shortest_match: 16,
            shortest_gram: 14,
            first_try: 80,
            steps_for_passages: 16,
            steps_for_pairs: 8,
            steps_per_match: 16,
        },
    };

    /// Thresholds so low that strings of a few dozen symbols fall on both sides of each.
    #[cfg(test)]
    pub(crate) fn low(seed: u64) -> Self {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut any = |values: &[usize]| values[random.usize(..values.len())];
        Self {
            opening: any(&[1, 3, 32]),
            shortest_16_bit_text: Self::FASTEST.shortest_16_bit_text,
            bookmark_step: any(&[1, 3, 256]),
            queue_block: any(&[1, 4, 256]),
            search: SearchTuning {
                shortest_sieved: any(&[0, 0, 0, 30]),
                smallest_sieved: 0,
                first_gram: any(&[1, 2, 3, 5, 8]),
                first_stride: any(&[1, 1, 2, 3, 12]),
                most_sieves: any(&[1, 2, 10]),
                effort: any(&[1, 3, 100]),
                reduction: any(&[1, 2, 4, 1000]),
                direct_checks: any(&[1, 8]),
                selective_gram: any(&[1, 4, 16]),
                grams_per_position: any(&[1, 16]),
                gram_growth: any(&[2, 4]),
            },
            sieve: SieveTuning {
                gap_block: any(&[1, 2, 64]),
                most_laps: any(&[1, 3]),
                good_shrinkage: any(&[1, 4]),
                most_grams_per_lookup: any(&[0, 8]),
            },
            engine: EngineTuning {
                most_masks: any(&[0, 0, 2048]),
                cached_table: any(&[0, 1 << 20]),
                entries_per_symbol: any(&[1, 96]),
                bytes_per_symbol: any(&[0, 1000]),
                sampled_grams: any(&[8, 4096]),
                periodic_repeats: any(&[2, 16]),
            },
            matches: MatchTuning {
                shortest_match: any(&[1, 1, 2, 3]),
                shortest_gram: any(&[1, 2, 3]),
                first_try: any(&[3, 5, 8]),
                steps_for_passages: any(&[0, 4, 1000, 1000]),
                steps_for_pairs: any(&[0, 4, 1000, 1000]),
                steps_per_match: any(&[1, 32]),
            },
        }
    }
}
