//! The longest passages of enough strings, one after another, from one suffix array.
//!
//! A position's *reach* is the length of the longest stretch from it that is in enough strings and
//! holds no used symbol. The next passage is the first position of the greatest reach. Its near
//! copies are found beside its own suffixes in sorted order. Using them up only ever lowers a
//! reach, so a queue of blocks of positions can keep old maxima as upper bounds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::locate::Copies;
use crate::solver::engine::suffixes::sort;
use crate::solver::engine::window::Window;
use crate::solver::progress::{Progress, Report};
use crate::solver::tuning::RankingTuning;
use crate::text::{Layout, Occurrence, Sorted, Span, Strand, Symbol, Text};

pub(super) fn top<S: Symbol>(
    text: &mut Text<S>,
    needed: usize,
    count: usize,
    tuning: &RankingTuning,
    report: Report<'_>,
) -> Vec<Copies> {
    report(Progress::SORTING);
    let mut index = Index::new(text, needed);
    let mut queue = index.blocks(&text.strings, tuning.block);
    let mut found = Vec::new();

    while found.len() < count
        && let Some(block) = queue.pop()
    {
        let positions = block.start.0..block.end;
        let first_longest = positions.map(|start| (index.reach(start), Reverse(start))).max();
        let Some((reach @ 1.., Reverse(start))) = first_longest else { continue };
        if reach == block.bound {
            report(Progress::at("finding passage", found.len(), count));
            found.push(take(&text.strings, &mut index, start..start + reach));
        }
        queue.push(Block { bound: reach, ..block });
    }
    found
}

/// Finds the places of `passage`, and uses up its near copies.
fn take(strings: &Layout, index: &mut Index, passage: Span) -> Copies {
    let own = strings.occurrence(passage.clone());
    let mut near = Vec::new();
    index.near_copies(passage, |copy| near.push(strings.occurrence(copy)));
    near.sort_unstable_by_key(|copy| (copy.string, copy.start));

    let mut copies = Vec::new();
    for of_string in near.chunk_by(|one, other| one.string == other.string) {
        let string = of_string[0].string;
        let order =
            |copy: &&Occurrence| (Reverse(copy.length), copy.start, copy.strand == Strand::Minus);
        copies.extend(if string == own.string {
            Some(&own)
        } else {
            of_string.iter().min_by_key(order)
        });

        let offset = strings.forward(string).start;
        let mut used_to = 0;
        for Occurrence { start, length, .. } in of_string {
            index.use_up(offset + used_to.max(*start)..offset + start + length);
            used_to = used_to.max(start + length);
        }
    }
    Copies { own, best: copies }
}

/// Positions that a passage may start at. Of two with the same bound, the earlier is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    bound: usize,
    start: Reverse<usize>,
    end: usize,
}

struct Index {
    /// By rank: where the suffix starts, what it shares with the one before, and its reach.
    starts: Vec<i32>,
    shared: Vec<u32>,
    reaches: Vec<u32>,
    /// By position.
    ranks: Vec<i32>,
}

impl Index {
    fn new<S: Symbol>(text: &mut Text<S>, needed: usize) -> Self {
        let Sorted { starts, shared: mut ranks } = sort(text, text.symbols.len());
        // A position's shared length is read once, so its rank can take that place.
        let swap = |(rank, &start): (i32, &i32)| {
            std::mem::replace(&mut ranks[start as usize], rank) as u32
        };
        let shared = (0..).zip(&starts).map(swap).collect();
        let mut index = Self { reaches: vec![0; starts.len()], starts, shared, ranks };
        if needed == 1 {
            index.reach_to_breaks(&text.symbols);
        } else {
            index.reach_in(text, needed);
        }
        index
    }

    /// With a single string, every stretch is in enough strings.
    fn reach_to_breaks<S: Symbol>(&mut self, symbols: &[S]) {
        let mut room = 0;
        for (&rank, &symbol) in self.ranks.iter().zip(symbols).rev() {
            room = if symbol == S::BREAK { 0 } else { room + 1 };
            self.reaches[rank as usize] = room;
        }
    }

    /// A window gives the reach of its last rank, and a rank has as much of its neighbour's reach as
    /// the two share.
    fn reach_in<S: Symbol>(&mut self, text: &Text<S>, needed: usize) {
        let mut window = Window::new(&text.strings, &self.starts, needed);
        let mut carried = 0;
        for (rank, (&shared, reach)) in self.shared.iter().zip(&mut self.reaches).enumerate() {
            if shared == 0 {
                window.clear();
            }
            let own = if shared == 0 { None } else { window.extend(rank, shared) };
            carried = carried.min(shared).max(own.unwrap_or(0));
            *reach = carried;
        }
        carried = 0;
        for (&shared, reach) in self.shared.iter().zip(&mut self.reaches).rev() {
            *reach = carried.max(*reach);
            carried = shared.min(*reach);
        }
    }

    fn blocks(&self, strings: &Layout, size: usize) -> BinaryHeap<Block> {
        let mut bounds = vec![0; self.starts.len().div_ceil(size)];
        for (&start, &reach) in self.starts.iter().zip(&self.reaches) {
            let bound = &mut bounds[start as usize / size];
            *bound = reach.max(*bound);
        }
        let mut blocks = Vec::new();
        for Span { start, end } in (0..strings.count()).map(|string| strings.forward(string)) {
            blocks.extend((start / size..end.div_ceil(size)).map(|block| Block {
                bound: bounds[block] as usize,
                start: Reverse(start.max(block * size)),
                end: end.min((block + 1) * size),
            }));
        }
        blocks.into()
    }

    fn reach(&self, position: usize) -> usize {
        self.reaches[self.ranks[position] as usize] as usize
    }

    /// Visits, for each position where a near copy of `passage` starts, the longest one; and perhaps
    /// a shorter one too.
    fn near_copies(&self, passage: Span, mut visit: impl FnMut(Span)) {
        let shortest = passage.len() / 2 + 1;
        let mut own: Vec<_> =
            (passage.start..=passage.end - shortest).map(|at| self.ranks[at]).collect();
        own.sort_unstable();
        let rest_of_passage = |rank: i32| passage.end - self.starts[rank as usize] as usize;

        // From each of its own suffixes, walk one way and then the other while enough is shared.
        for step in [1, -1] {
            let mut seeds = own.iter().copied().peekable();
            while let Some(mut rank) = seeds.next() {
                let mut length = rest_of_passage(rank);
                while length >= shortest {
                    let start = self.starts[rank as usize] as usize;
                    visit(start..start + length);
                    let link = self.shared.get(rank.max(rank + step) as usize);
                    (length, rank) =
                        (length.min(link.map_or(0, |&link| link as usize)), rank + step);
                    length = length.max(seeds.next_if_eq(&rank).map_or(0, rest_of_passage));
                }
            }
            own.reverse();
        }
    }

    /// Keeps every later passage out of `used`.
    fn use_up(&mut self, used: Span) {
        if used.is_empty() {
            return;
        }
        for position in used.clone() {
            self.reaches[self.ranks[position] as usize] = 0;
        }
        // A stretch ends no later than the next position's, so the first that stops short is the last.
        for (room, position) in (1..).zip((0..used.start).rev()) {
            let reach = &mut self.reaches[self.ranks[position] as usize];
            if *reach <= room {
                break;
            }
            *reach = room;
        }
    }
}
