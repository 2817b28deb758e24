//! Greedy string tiling: matches the tokens of two submissions, the longest run first.
//!
//! For `a b c d x y z` and `x y z a b c d`, the first tile is `a b c d` and the second is `x y z`.
//! No token is in two tiles, so a line is never shown as the copy of two others.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::ops::Range;

use foldhash::HashMap;

/// A k-gram is tried at no more than this many places of the other side.
const MOST_TRIED: usize = 16;

/// The tokens of one side.
#[derive(Debug, Default)]
pub(super) struct Sequence {
    pub(super) hashes: Vec<u64>,
    /// The shared k-grams that weigh anything, in order. Each tile holds at least one.
    pub(super) seeds: Vec<Range<usize>>,
}

/// A run of tokens that both sides have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tile {
    pub(super) starts: [usize; 2],
    pub(super) length: usize,
}

impl Tile {
    pub(super) fn on(self, side: usize) -> Range<usize> {
        self.starts[side]..self.starts[side] + self.length
    }

    /// Cuts the tile wherever the `key` of its pairs of tokens changes.
    pub(super) fn cut_by<K: PartialEq>(self, key: impl Fn([usize; 2]) -> K) -> Vec<Self> {
        let mut parts = Vec::<Self>::new();
        for starts in (0..self.length).map(|offset| self.starts.map(|start| start + offset)) {
            match parts.last_mut() {
                Some(last) if key(last.starts) == key(starts) => last.length += 1,
                _ => parts.push(Self { starts, length: 1 }),
            }
        }
        parts
    }
}

/// The tiles, in the order of the `left` side.
pub(super) fn tiles(left: &Sequence, right: &Sequence) -> Vec<Tile> {
    let holds_a_seed = |run: &Tile| {
        let first = left.seeds.partition_point(|seed| seed.start < run.starts[0]);
        left.seeds.get(first).is_some_and(|seed| seed.end <= run.on(0).end)
    };
    let by_length = |run: Tile| (run.length, Reverse(run));
    let mut runs = BinaryHeap::from_iter(maximal_runs(left, right).into_iter().map(by_length));
    let mut used = [left, right].map(|side| vec![false; side.hashes.len()]);
    let mut tiles = Vec::new();
    while let Some((_, Reverse(run))) = runs.pop() {
        let is_free = |[one, other]: [usize; 2]| !used[0][one] && !used[1][other];
        let mut parts = run.cut_by(is_free);
        parts.retain(|part| is_free(part.starts) && holds_a_seed(part));
        if parts == [run] {
            (0..2).for_each(|side| used[side][run.on(side)].fill(true));
            tiles.push(run);
        } else {
            runs.extend(parts.into_iter().map(by_length));
        }
    }
    tiles.sort_unstable();
    tiles
}

/// Extends each pair of equal seeds in both directions, as far as the tokens are equal.
fn maximal_runs(left: &Sequence, right: &Sequence) -> Vec<Tile> {
    let mut places = HashMap::<_, VecDeque<_>>::default();
    for seed in &right.seeds {
        places.entry(&right.hashes[seed.clone()]).or_default().push_back(seed.start);
    }
    // A diagonal is all pairs of positions with one difference. This has its latest run's end.
    let mut diagonal_ends = vec![0; left.hashes.len() + right.hashes.len()];
    let mut runs = Vec::new();
    for seed in &left.seeds {
        let Some(places) = places.get_mut(&left.hashes[seed.clone()]) else { continue };
        let earlier = places.iter().skip(MOST_TRIED / 2).rev().take(MOST_TRIED / 2);
        for &place in places.iter().take(MOST_TRIED / 2).chain(earlier) {
            let end = &mut diagonal_ends[seed.start + right.hashes.len() - place];
            if seed.start >= *end {
                let (one, other) = (left.hashes.split_at(seed.start), right.hashes.split_at(place));
                let before = equal_count(one.0.iter().rev().zip(other.0.iter().rev()));
                let after = equal_count(one.1.iter().zip(other.1));
                let starts = [seed.start - before, place - before];
                runs.push(Tile { starts, length: before + after });
                *end = seed.start + after;
            }
        }
        // In a copy, the next such k-gram on the left is likely near the next one on the right.
        places.rotate_left(1);
    }
    runs
}

fn equal_count<'a>(pairs: impl Iterator<Item = (&'a u64, &'a u64)>) -> usize {
    pairs.take_while(|(one, other)| one == other).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Tries every pair of positions, for each tile anew.
    fn brute_force(left: &Sequence, right: &Sequence) -> Vec<Tile> {
        let mut free = [left, right].map(|side| Vec::from_iter(side.hashes.iter().map(Some)));
        let mut tiles = Vec::new();
        loop {
            let run = |[one, other]: [usize; 2]| {
                let pairs = free[0][one..].iter().zip(&free[1][other..]);
                Tile {
                    starts: [one, other],
                    length: pairs.take_while(|(a, b)| a == b && a.is_some()).count(),
                }
            };
            let holds =
                |run: &Tile, seed: &Range<_>| seed.clone().all(|at| run.on(0).contains(&at));
            let starts = (0..free[0].len()).flat_map(|a| (0..free[1].len()).map(move |b| [a, b]));
            let runs = starts.map(run).filter(|run| left.seeds.iter().any(|seed| holds(run, seed)));
            let Some(tile) = runs.min_by_key(|run| Reverse(run.length)) else { break };
            (0..2).for_each(|side| free[side][tile.on(side)].fill(None));
            tiles.push(tile);
        }
        tiles.sort_unstable();
        tiles
    }

    #[test]
    fn tiles_match_the_definition() {
        let mut rng = fastrand::Rng::with_seed(48);
        for _ in 0..2000 {
            let [left, right] = [(); 2].map(|()| {
                let hashes = Vec::from_iter((0..rng.u8(2..30)).map(|_| rng.u64(0..3)));
                // A k-gram that starts with 0 weighs nothing.
                let starts = (0..hashes.len() - 1).filter(|&start| hashes[start] > 0);
                Sequence { seeds: starts.map(|start| start..start + 2).collect(), hashes }
            });
            assert_eq!(tiles(&left, &right), brute_force(&left, &right), "{left:?} {right:?}");
        }
    }
}
