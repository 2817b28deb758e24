//! The reach of every position, and a quick way to find the greatest.
//!
//! A priority queue has one entry for each block of positions, with the block's greatest reach.
//! Excluding symbols only lowers reaches, so an old entry is still an upper bound. The entry is
//! corrected when it comes to the top of the queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::text::Span;

pub(super) struct Reaches {
    by_position: Vec<i32>,
    queue: BinaryHeap<BlockBound>,
    block_size: usize,
}

/// The queue gives the block with the greatest bound first. Of equal ones, the earliest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BlockBound {
    bound: i32,
    start: Reverse<usize>,
}

impl Reaches {
    pub(super) fn new(by_position: Vec<i32>, block_size: usize) -> Self {
        let block =
            |(start, reaches)| BlockBound { bound: greatest(reaches), start: Reverse(start) };
        let queue =
            (0..).step_by(block_size).zip(by_position.chunks(block_size)).map(block).collect();
        Self { by_position, queue, block_size }
    }

    /// The span of the greatest reach. Of equal ones, the first. It is empty if no passage is left.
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

    /// Excludes `length` symbols from each of the `starts`, which must be in rising order.
    pub(super) fn exclude(&mut self, starts: impl Iterator<Item = usize>, length: usize) {
        let mut excluded_to = 0;
        for start in starts {
            // Shorten the reaches that run into the excluded symbols. Once a position's reach ends
            // before them, so do the reaches of all earlier positions.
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
