//! Discards what cannot lie in a long common substring.
//!
//! A *gram* is a window of a fixed length. If a gram of one string is missing from another, no
//! common substring contains it, so the string can be cut there and short pieces dropped. Each
//! string is cut against what is left of the one before, round and round, and on most data almost
//! nothing is left after a few of them.
//!
//! Grams are looked up in a Bloom filter, and perhaps only at a stride. Either can overlook a cut,
//! which keeps too much; neither can make a wrong one. So the sieve is exact.

use super::filter::Filter;
use super::pieces::{Survivors, size};
use super::progress::{Progress, Report};
use super::text::{Piece, Symbol, Text};
use super::tuning::MOST_LAPS;

/// Looks up grams of length `gram`, at every `stride`-th position.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mesh {
    pub(super) gram: usize,
    pub(super) stride: usize,
}

impl Mesh {
    /// The shortest piece that is kept: anything this long contains a gram that is looked up.
    pub(super) fn shortest_kept(self) -> usize {
        self.gram + self.stride - 1
    }
}

/// What is left of `from`. Each gram that is added or looked up costs one of `effort`, and the
/// sieve stops early when that runs out.
pub(super) fn sieve<S: Symbol>(
    text: &Text<S>,
    from: &Survivors,
    mesh: Mesh,
    effort: &mut usize,
    report: Report<'_>,
) -> Survivors {
    let mut survivors = from.at_least(mesh.shortest_kept());
    let (count, mut previous) = (text.count(), survivors.smallest());
    let mut filter = Filter::new(&text.symbols, mesh.gram);

    for _ in 0..MOST_LAPS {
        let mut is_shrinking = false;
        for _ in 0..count {
            if survivors.strings[previous].is_empty() {
                return survivors;
            }
            let index = (previous + 1) % count;
            report(Progress::at("sieving string", index, count));
            let before = grams(&survivors.strings[index], mesh.gram);
            let (added, lookups) =
                (grams(&survivors.strings[previous], mesh.gram), before / mesh.stride);
            let Some(left) = effort.checked_sub(added + lookups) else {
                *effort = 0;
                return survivors;
            };
            *effort = left;
            filter.reset(added, lookups);
            for piece in &survivors.strings[previous] {
                filter.add(piece.start..piece.end - mesh.gram + 1);
            }
            let kept = cut(&survivors.strings[index], mesh, &mut filter);
            is_shrinking |= 4 * grams(&kept, mesh.gram) < 3 * before;
            (survivors.strings[index], previous) = (kept, index);
        }
        if !is_shrinking {
            break;
        }
    }
    survivors
}

fn grams(pieces: &[Piece], gram: usize) -> usize {
    size(pieces) - pieces.len() * (gram - 1)
}

fn cut(pieces: &[Piece], mesh: Mesh, filter: &mut Filter<impl Symbol>) -> Vec<Piece> {
    let mut kept = Vec::new();
    let mut keep = |piece: Piece| {
        if piece.len() >= mesh.shortest_kept() {
            kept.push(piece);
        }
    };
    for piece in pieces {
        let mut start = piece.start;
        filter.for_each_gap(piece.start..piece.end - mesh.gram + 1, mesh.stride, |gap| {
            // A common substring may overlap a missing gram, but not contain all of it.
            keep(start..gap.start() + mesh.gram - 1);
            start = gap.end() + 1;
        });
        keep(start..piece.end);
    }
    kept
}
