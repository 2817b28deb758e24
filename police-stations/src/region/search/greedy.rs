//! Proposes new stations, each in the town where it covers the most people who are still left.
//!
//! This is the greedy algorithm for maximum coverage, with *lazy evaluation*. A town's *gain* can
//! only fall as stations are added, so an old gain is an upper bound. Suppose that the old gains
//! are 900, 700 and 400, and the first is now 750. That still beats the others, so they need not be
//! measured again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::coverage::{Coverage, Reach};
use super::uncovered::{Resident, Uncovered};
use crate::region::model::{Town, chord_of};

/// A station that is proposed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NewStation<'a> {
    /// Where it should be.
    pub town: &'a Town,
    /// The people or towns that it covers, and no earlier station does.
    pub gain: f64,
    /// The coverage with this station and all earlier ones.
    pub coverage: Coverage,
}

/// Up to `most` stations, which improve the coverage `before`. `report` is told again and again how
/// many are chosen.
pub(super) fn propose<'a>(
    towns: &[&'a Town],
    reach: Reach<'_>,
    before: Coverage,
    most: usize,
    mut report: impl FnMut(usize),
) -> Vec<NewStation<'a>> {
    // Sums of integers do not depend on their order, so equal gains are found to be equal.
    let scale = (62.0 - before.missed.log2().ceil()).min(1000.0).exp2();
    let resident = |town: &&Town| Resident {
        at: town.location.vector(),
        people: (town.people * scale).ceil() as u64,
    };
    let mut uncovered =
        Uncovered::new(towns.iter().filter(|town| reach.misses(town)).map(resident).collect());
    let chord = chord_of(reach.kilometres);

    // Of equal gains, the earlier town comes first.
    let mut queue = BinaryHeap::from_iter((0..towns.len()).map(|town| (u64::MAX, Reverse(town))));
    let mut stations = Vec::new();
    while stations.len() < most
        && uncovered.total() > 0
        && let Some((_, Reverse(index))) = queue.pop()
    {
        report(stations.len());
        let at = towns[index].location.vector();
        let gain = uncovered.people_near(at, chord);
        if queue.peek().is_some_and(|&next| next > (gain, Reverse(index))) {
            queue.push((gain, Reverse(index)));
            continue;
        }
        uncovered.remove_near(at, chord);
        let coverage = Coverage { missed: uncovered.total() as f64 / scale, ..before };
        stations.push(NewStation { town: towns[index], gain: gain as f64 / scale, coverage });
    }
    stations
}
