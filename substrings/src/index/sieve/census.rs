//! A sieve for substrings that several strings share, though perhaps not all.
//!
//! A *census* takes every few k-grams of the text as samples. Then it reads all k-grams once, and
//! counts the strings that hold each sample. Suppose that a passage must be in 3 strings, and the
//! sample `xyz` is in only 2. No passage can contain `xyz`, so the text is cut there.
//!
//! The k-grams are compared by their hashes. A collision makes a count too high, so the census
//! keeps too much, but it never loses a passage.

use foldhash::{HashMap, HashMapExt};

use super::bits::{Bits, GRAMS_PER_WORD};
use super::hash::RollingHash;
use super::mesh::{Cutter, Mesh};
use super::survivors::Survivors;
use crate::index::progress::{Progress, Reporter};
use crate::index::tuning::SieveTuning;
use crate::memory::{OutOfMemory, Stage};
use crate::text::{Mirrored, Span, Symbol, Text, reverse_complement};

/// The rule that says when a substring is in enough strings.
#[derive(Clone, Copy)]
pub(crate) struct Quorum {
    pub(crate) needed: usize,
    /// The starter: whatever it holds must be kept, so that it can be excluded later.
    pub(crate) decisive: Option<usize>,
    /// The strings whose reverse complement counts too. The text has only the given strand.
    pub(crate) mirrored: Mirrored,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    strings: u32,
    /// The number, from 1, of the last string that was counted. No string counts twice.
    latest: u32,
}

struct Census {
    /// Most k-grams are not samples. This Bloom filter rejects them faster than the hash map.
    filter: Bits,
    tallies: HashMap<u64, Tally>,
}

/// The spans of `text` that may hold a substring of enough strings.
pub(crate) fn census<S: Symbol>(
    text: &Text<S>,
    quorum: Quorum,
    mesh: Mesh,
    tuning: &SieveTuning,
    report: Reporter<'_>,
) -> Result<Survivors, OutOfMemory> {
    let count = text.strings.count();
    Stage::Census { samples: text.symbols.len() / mesh.stride }.check_memory()?;
    let mut survivors = Survivors::everything(text, tuning).at_least(mesh.shortest_kept());
    let mut samples = Vec::with_capacity(survivors.size() / mesh.stride + count);
    let mut hasher = hasher(&text.symbols, mesh);
    for span in survivors.strings.iter().flatten() {
        hasher.for_each_batch(span, mesh.stride, |_, batch| samples.extend(batch));
    }

    let mut census = Census::new(&samples);
    for (string, spans) in survivors.strings.iter().enumerate() {
        report(Progress::at("sieving string", string, count));
        let weight = if quorum.decisive == Some(string) { quorum.needed } else { 1 };
        let holder = Holder { number: string as u32 + 1, weight: weight as u32 };
        for span in spans {
            census.count(&text.symbols[span.clone()], mesh, holder);
            if quorum.mirrored.includes(string) {
                let mut other_strand = text.symbols[span.clone()].to_vec();
                reverse_complement(&mut other_strand);
                census.count(&other_strand, mesh, holder);
            }
        }
    }

    let mut is_rare =
        samples.iter().map(|hash| (census.tallies[hash].strings as usize) < quorum.needed);
    for spans in &mut survivors.strings {
        *spans = cut(spans, mesh, &mut is_rare);
    }
    Ok(survivors)
}

/// `is_rare` says for each sample, in order, whether too few strings hold it.
fn cut(spans: &[Span], mesh: Mesh, is_rare: &mut impl Iterator<Item = bool>) -> Vec<Span> {
    let mut cutter = Cutter::new(mesh);
    for span in spans {
        cutter.start(span);
        let starts = (span.start..=span.end - mesh.gram).step_by(mesh.stride);
        starts
            .zip(&mut *is_rare)
            .filter(|&(_, is_rare)| is_rare)
            .for_each(|(start, _)| cutter.cut(start..=start));
    }
    cutter.finish()
}

/// Every hasher from this function has the same base, so equal k-grams get equal hashes.
fn hasher<S: Symbol>(symbols: &[S], mesh: Mesh) -> RollingHash<'_, S> {
    let mut hasher = RollingHash::new(symbols, mesh.gram);
    hasher.change_base();
    hasher
}

#[derive(Clone, Copy)]
struct Holder {
    /// The string, from 1.
    number: u32,
    weight: u32,
}

impl Census {
    fn new(samples: &[u64]) -> Self {
        let mut census =
            Self { filter: Bits::default(), tallies: HashMap::with_capacity(samples.len()) };
        census.filter.reset(samples.len() / GRAMS_PER_WORD);
        for &hash in samples {
            census.filter.insert(hash);
            census.tallies.insert(hash, Tally::default());
        }
        census
    }

    fn count<S: Symbol>(&mut self, symbols: &[S], mesh: Mesh, holder: Holder) {
        hasher(symbols, mesh).for_each_batch(&(0..symbols.len()), 1, |_, batch| {
            for hash in batch.iter().filter(|&&hash| self.filter.contains(hash)) {
                if let Some(tally) =
                    self.tallies.get_mut(hash).filter(|tally| tally.latest != holder.number)
                {
                    *tally =
                        Tally { strings: tally.strings + holder.weight, latest: holder.number };
                }
            }
        });
    }
}
