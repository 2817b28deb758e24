//! A position's *reach* is the length of the longest stretch from it that is in enough strings and
//! holds no used symbol. Using symbols up only ever lowers a reach, so a queue of blocks of
//! positions can keep old maxima as upper bounds.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::text::Span;

pub(super) struct Reaches {
    by_position: Vec<i32>,
    queue: BinaryHeap<Block>,
    block_size: usize,
}

/// Of two with the same bound, the earlier is the greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    bound: i32,
    start: Reverse<usize>,
}

impl Reaches {
    pub(super) fn new(by_position: Vec<i32>, block_size: usize) -> Self {
        let block = |(start, reaches)| Block { bound: greatest(reaches), start: Reverse(start) };
        let queue =
            (0..).step_by(block_size).zip(by_position.chunks(block_size)).map(block).collect();
        Self { by_position, queue, block_size }
    }

    /// The stretch from the first position of the greatest reach, which may be empty.
    pub(super) fn longest(&mut self) -> Span {
        while let Some(mut block) = self.queue.peek_mut() {
            let Reverse(start) = block.start;
            let rest = &self.by_position[start..];
            let reaches = &rest[..rest.len().min(self.block_size)];
            match reaches.iter().position(|&reach| reach == block.bound) {
                Some(offset) => return start + offset..start + offset + block.bound as usize,
                None => block.bound = greatest(reaches),
            }
        }
        0..0
    }

    /// Keeps every later passage out of the `length` symbols from each of the sorted `starts`.
    pub(super) fn exclude(&mut self, starts: impl Iterator<Item = usize>, length: usize) {
        let mut excluded_to = 0;
        for start in starts {
            // A stretch ends no later than the next position's, so the first that stops short is
            // the last.
            let before = self.by_position[excluded_to.min(start)..start].iter_mut().rev();
            for (room, reach) in (1..).zip(before).take_while(|(room, reach)| **reach > *room) {
                *reach = room;
            }
            self.by_position[excluded_to.max(start)..start + length].fill(0);
            excluded_to = start + length;
        }
    }
}

fn greatest(reaches: &[i32]) -> i32 {
    reaches.iter().copied().fold(0, i32::max)
}
