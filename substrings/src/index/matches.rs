//! Finds every *maximal match* of two texts: a pair of equal spans that cannot be extended.
//!
//! Only every few k-grams of the *query* are indexed, as *samples*. With k = 3 and a stride of 4,
//! any 6 symbols in a row contain a whole sample:
//!
//! ```text
//! query      a b c d e f g h i j k      samples: abc, efg, ijk
//! target     x x c d e f g h x x        efg is a hit, and extends to cdefgh
//! ```
//!
//! So looking up every k-gram of the *target* finds all matches of 6 or more. The index is small,
//! and the time is linear unless the texts are full of repeats. E-MEM and copMEM work the same way.

use std::hint::black_box;

use super::bits::{Bits, GRAMS_PER_WORD};
use super::hash::RollingHash;
use crate::memory::{self, OutOfMemory, room_for};
use crate::text::{Span, Strand, Symbol, reverse_complement};

/// Symbols are compared this many at a time, which counts as one step.
const CHUNK: usize = 32;
/// The target is scanned this many k-grams at a time.
const BLOCK: usize = 256;
/// In DNA that is mostly A and T, shorter k-grams have several times as many hits by chance.
const LONG_GRAM: usize = 32;
const LONG_GRAM_FROM: usize = 50;

/// The order is by the start in the query, and then in the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct MaximalMatch {
    pub(crate) query_start: u32,
    /// On the strand that was given, whichever strand matches.
    pub(crate) target_start: u32,
    pub(crate) strand: Strand,
    pub(crate) length: u32,
}

impl MaximalMatch {
    pub(crate) fn in_query(self) -> Span {
        self.query_start as usize..(self.query_start + self.length) as usize
    }

    /// Where the target has `part`, which lies inside [`MaximalMatch::in_query`].
    pub(crate) fn in_target(self, part: &Span) -> Span {
        let offset = match self.strand {
            Strand::Plus => part.start - self.in_query().start,
            Strand::Minus => self.in_query().end - part.end,
        };
        let start = self.target_start as usize + offset;
        start..start + part.len()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct MatchSearch {
    pub(crate) min_length: usize,
    pub(crate) shortest_gram: usize,
    pub(crate) has_two_strands: bool,
    /// A step is a hit, or a chunk that is compared.
    pub(crate) most_steps: usize,
    pub(crate) most_matches: usize,
}

impl MatchSearch {
    /// The sorted matches; or `None` if there are too many, or they take too many steps to find.
    pub(crate) fn run<S: Symbol>(
        self,
        query: &[S],
        target: &[S],
    ) -> Result<Option<Vec<MaximalMatch>>, OutOfMemory> {
        let mut collector = Collector { search: self, matches: Vec::new(), steps: 0 };
        if query.len().min(target.len()) < self.min_length {
            return Ok(Some(collector.matches));
        }
        let samples = Samples::new(query, self)?;
        samples.scan(target, Strand::Plus, &mut collector)?;
        if self.has_two_strands && !collector.is_too_much() {
            room_for(size_of_val(target))?;
            let mut other_strand = target.to_vec();
            reverse_complement(&mut other_strand);
            samples.scan(&other_strand, Strand::Minus, &mut collector)?;
        }
        Ok((!collector.is_too_much()).then(|| {
            collector.matches.sort_unstable();
            collector.matches
        }))
    }
}

struct Collector {
    search: MatchSearch,
    matches: Vec<MaximalMatch>,
    steps: usize,
}

impl Collector {
    fn is_too_much(&self) -> bool {
        self.steps > self.search.most_steps || self.matches.len() > self.search.most_matches
    }
}

/// A hash table of the samples, without those that hold a break.
struct Samples<'a, S> {
    query: &'a [S],
    gram: usize,
    stride: usize,
    /// Most k-grams are no samples. This Bloom filter rejects them, and fits the cache.
    filter: Bits,
    /// Bucket `i` has the `starts` from `bounds[i]` up to `bounds[i + 1]`.
    bounds: Vec<u32>,
    starts: Vec<u32>,
}

impl<'a, S: Symbol> Samples<'a, S> {
    fn new(query: &'a [S], search: MatchSearch) -> Result<Self, OutOfMemory> {
        let gram = match search.min_length {
            LONG_GRAM_FROM.. => LONG_GRAM,
            length => (length / 2).max(search.shortest_gram).min(length),
        };
        let stride = search.min_length + 1 - gram;
        let count = query.len().div_ceil(stride);
        room_for(10 * count)?;
        let for_each_sample = |visit: &mut dyn FnMut(usize, u64)| {
            hasher(query, gram).for_each_batch(&(0..query.len()), stride, |first, hashes| {
                let samples = (first..).step_by(stride).zip(hashes);
                let unbroken =
                    samples.filter(|&(start, _)| !query[start..][..gram].contains(&S::BREAK));
                unbroken.for_each(|(start, &hash)| visit(start, hash));
            });
        };
        // A counting sort, by bucket.
        let mut filter = Bits::default();
        filter.reset(count / GRAMS_PER_WORD);
        let mut bounds = vec![0; count + 1];
        for_each_sample(&mut |_, hash| {
            filter.insert(hash);
            bounds[bucket(hash, count)] += 1;
        });
        (1..=count).for_each(|next| bounds[next] += bounds[next - 1]);
        let mut starts = vec![0; bounds[count] as usize];
        for_each_sample(&mut |start, hash| {
            let bound = &mut bounds[bucket(hash, count)];
            *bound -= 1;
            starts[*bound as usize] = start as u32;
        });
        Ok(Self { query, gram, stride, filter, bounds, starts })
    }

    /// The samples that may have this hash.
    fn hits(&self, hash: u64) -> &[u32] {
        let bucket = bucket(hash, self.bounds.len() - 1);
        &self.starts[self.bounds[bucket] as usize..self.bounds[bucket + 1] as usize]
    }

    /// Looks up a few k-grams, so that a search of endless repeats is given up before it starts.
    fn estimated_hits(&self, target: &[S]) -> usize {
        let step = 16 * self.stride + 1;
        let mut hits = 0_usize;
        hasher(target, self.gram).for_each_batch(&(0..target.len()), step, |_, hashes| {
            let present = hashes.iter().filter(|&&hash| self.filter.contains(hash));
            hits += present.map(|&hash| self.hits(hash).len()).sum::<usize>();
        });
        hits.saturating_mul(step)
    }

    /// `target` is already turned round if `strand` is the other one.
    fn scan(
        &self,
        target: &[S],
        strand: Strand,
        collector: &mut Collector,
    ) -> Result<(), OutOfMemory> {
        if self.estimated_hits(target) > collector.search.most_steps {
            collector.steps = usize::MAX;
            return Ok(());
        }
        let mut hasher = hasher(target, self.gram);
        let (mut present, mut hits) = (Vec::new(), Vec::new());
        // Each stage runs over a whole block before the next, so that its cache misses overlap.
        for start in (0..=target.len() - self.gram).step_by(BLOCK) {
            let block = start..target.len().min(start + BLOCK + self.gram - 1);
            hasher.for_each_batch(&block, 1, |first, hashes| {
                let grams = (first..).zip(hashes.iter().copied());
                present.extend(grams.filter(|&(_, hash)| self.filter.contains(hash)));
            });
            hits.clear();
            hits.extend(present.drain(..).map(|(position, hash)| (position, self.hits(hash))));
            let samples = hits.iter().flat_map(|&(_, samples)| samples);
            // Safe Rust has no prefetch instruction, so a symbol of each sample is read instead.
            black_box(samples.fold(0, |all, &sample| all | self.query[sample as usize].number()));
            for &(position, samples) in &hits {
                for &sample in samples {
                    self.extend(sample as usize, target, position, strand, collector)?;
                }
                if collector.is_too_much() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    /// Adds the match around one hit, if this is the match's first sample.
    fn extend(
        &self,
        sample: usize,
        target: &[S],
        position: usize,
        strand: Strand,
        collector: &mut Collector,
    ) -> Result<(), OutOfMemory> {
        collector.steps += 1 + self.stride / CHUNK;
        let ((query_before, query_after), (before, after)) =
            (self.query.split_at(sample), target.split_at(position));
        if let (Some(one), Some(other)) =
            (last(query_before, self.stride), last(before, self.stride))
            && are_equal(one, other)
        {
            return Ok(());
        }
        let back = equal_count(query_before.iter().rev().zip(before.iter().rev()));
        let chunks = query_after.chunks_exact(CHUNK).zip(after.chunks_exact(CHUNK));
        let whole = CHUNK * chunks.take_while(|(one, other)| are_equal(one, other)).count();
        let ahead = whole + equal_count(query_after[whole..].iter().zip(&after[whole..]));
        collector.steps += whole / CHUNK;
        if ahead < self.gram || back + ahead < collector.search.min_length {
            return Ok(());
        }
        let target_start = match strand {
            Strand::Plus => position - back,
            Strand::Minus => target.len() - (position + ahead),
        };
        let [query_start, target_start, length] =
            [sample - back, target_start, back + ahead].map(|number| number as u32);
        memory::push(
            &mut collector.matches,
            MaximalMatch { query_start, target_start, strand, length },
        )
    }
}

/// Every hasher from this function has the same base, so equal k-grams get equal hashes.
fn hasher<S: Symbol>(symbols: &[S], gram: usize) -> RollingHash<'_, S> {
    let mut hasher = RollingHash::new(symbols, gram);
    hasher.change_base();
    hasher
}

fn bucket(hash: u64, buckets: usize) -> usize {
    (((hash >> 32) * buckets as u64) >> 32) as usize
}

fn last<S>(symbols: &[S], count: usize) -> Option<&[S]> {
    symbols.get(symbols.len().checked_sub(count)?..)
}

/// `fold` does not stop early as `all` does, so the compiler can compare many symbols at once.
fn are_equal<S: Symbol>(one: &[S], other: &[S]) -> bool {
    one.iter().zip(other).fold(true, |all, (&a, &b)| all & (a == b) & (a != S::BREAK))
}

fn equal_count<'a, S: Symbol + 'a>(pairs: impl Iterator<Item = (&'a S, &'a S)>) -> usize {
    pairs.take_while(|&(&a, &b)| a == b && a != S::BREAK).count()
}
