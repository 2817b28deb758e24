//! A *sieve* discards the text that cannot be part of a long common substring.
//!
//! A *k-gram* is a substring of k symbols. If a k-gram of one string is missing from
//! another string, no common substring contains that k-gram. So the string can be cut there, and
//! the spans that are too short can be dropped. With k = 3:
//!
//! ```text
//! string 1     abcdefgh     its 3-grams: abc bcd cde def efg fgh
//! string 2     xxcdefyy     lacks:       abc bcd         efg fgh
//! kept of 1      cdef
//! ```
//!
//! Each string is cut against what is left of the string before, in a circle. On most data, almost
//! nothing is left after a few strings.
//!
//! The k-grams are looked up in a Bloom filter, which sometimes says "present" for a k-gram that is
//! missing. The sieve then misses a cut, and keeps too much. It never makes a wrong cut, so the
//! answer stays exact. The same holds when only every few k-grams are looked up.

mod filter;
mod mesh;
mod survivors;

use self::filter::Filter;
use self::mesh::Cutter;
pub(crate) use self::mesh::Mesh;
pub(crate) use self::survivors::Survivors;
use super::progress::{Progress, Reporter};
use super::tuning::SieveTuning;
use crate::text::{Symbol, Text};

/// Sieves the spans in `from`. Each k-gram that is added or looked up reduces `effort` by one, and
/// the sieve stops early when no effort is left.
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
            // With a stride, the filters stay in the cache, and a k-gram costs half as much.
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
            previous = index;
        }
        if !is_shrinking {
            break;
        }
    }
    survivors
}

/// Cuts `string` at each k-gram that `other` lacks. Returns how many k-grams `string` has left.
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
