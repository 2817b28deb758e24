//! Discards what cannot lie in a long common substring.
//!
//! A *gram* is a window of a fixed length. If a gram of one string is missing from another, no
//! common substring contains it, so the string can be cut there and short spans dropped. Each
//! string is cut against what is left of the one before, round and round, and on most data almost
//! nothing is left after a few of them.
//!
//! Grams are looked up in a Bloom filter, and perhaps only at a stride. Either can overlook a cut,
//! which keeps too much; neither can make a wrong one. So the sieve is exact.
//!
//! What only some strings share cannot be cut against one other string. A `census` finds the grams
//! that are in too few, and cuts at those in the same way.

mod bits;
mod census;
mod filter;
mod hash;
mod mesh;
mod survivors;

pub(crate) use self::census::{Quorum, census};
use self::filter::Filter;
use self::mesh::Cutter;
pub(crate) use self::mesh::Mesh;
pub(crate) use self::survivors::{BYTES_PER_STRING, Origins, Survivors};
use super::progress::{Progress, Reporter};
use super::tuning::SieveTuning;
use crate::text::{Symbol, Text};

/// What is left of `from`. Each gram that is added or looked up costs one of `effort`, and the
/// sieve stops early when that runs out.
pub(crate) fn sieve<S: Symbol>(
    text: &Text<S>,
    from: &Survivors,
    mesh: Mesh,
    tuning: &SieveTuning,
    effort: &mut usize,
    report: Reporter<'_>,
) -> Survivors {
    let mut survivors = from.at_least(mesh.shortest_kept());
    let count = text.strings.count();
    let mut previous = survivors.smallest();
    let mut filter = Filter::new(&text.symbols, mesh, tuning.most_grams_per_lookup);

    for _ in 0..tuning.most_laps {
        let mut is_shrinking = false;
        for _ in 0..count {
            if survivors.strings[previous].is_empty() {
                return survivors;
            }
            let index = (previous + 1) % count;
            let [known, before] =
                [previous, index].map(|string| mesh.grams(&survivors.strings[string]));
            // With a stride, the filters stay in the cache, and a gram costs half as much.
            let cost = (known + before / mesh.stride) / mesh.stride.min(2);
            *effort = effort.saturating_sub(cost);
            if *effort == 0 {
                return survivors;
            }
            report(Progress::at("sieving string", index, count));
            let after = cut(&mut survivors, index, previous, mesh, &mut filter);
            is_shrinking |= 4 * after < 3 * before;
            if tuning.good_shrinkage * after < before {
                *effort += cost / 2;
            }
            // What is left may be only the filter's mistakes. Looking back tells that at little
            // cost.
            if tuning.look_back * known.max(after) < before
                && cut(&mut survivors, previous, index, mesh, &mut filter) == 0
            {
                return survivors;
            }
            previous = index;
        }
        if !is_shrinking {
            break;
        }
    }
    survivors
}

/// Cuts `string` wherever it has a gram that `other` lacks, and returns how many it has left.
fn cut(
    survivors: &mut Survivors,
    string: usize,
    other: usize,
    mesh: Mesh,
    filter: &mut Filter<impl Symbol>,
) -> usize {
    filter.fill(&survivors.strings[other], &survivors.strings[string]);
    let mut cutter = Cutter::new(mesh);
    for span in &survivors.strings[string] {
        cutter.start(span);
        filter.for_each_missing_run(span, |missing| cutter.cut(missing));
    }
    survivors.strings[string] = cutter.finish();
    mesh.grams(&survivors.strings[string])
}
