//! Chooses the best of a list of sites, again and again.
//!
//! The choice uses *lazy evaluation*. A site's *gain* can only fall as stations are added, so an old
//! gain is an upper bound. Suppose that the old gains are 900, 700 and 400, and the first is now
//! 750. That still beats the others, so they need not be measured again.
//!
//! Of equal gains, the site with the shortest *trips* wins: the sum of its people's distances from
//! it. Thousands of sites may tie, so the trips start as a rough lower bound, which is made more
//! precise only while the site is at the top of the queue.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::uncovered::{Catchment, Uncovered};
use crate::region::model::Station;

/// Each lower bound looks this much deeper into the k-d tree, until it is past the deepest leaf.
const DEPTH_STEP: u32 = 3;
const EXACT_DEPTH: u32 = 24;
/// Without its lowest 22 bits, a float is precise to one part in 10⁹.
const IGNORED_BITS: u32 = 22;

pub(super) struct SiteQueue<'a, 'b> {
    sites: &'b [&'a Station],
    chord: f64,
    queue: BinaryHeap<Standing>,
}

/// The fields are in the order in which sites are compared.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    gain: u64,
    trips: Reverse<u64>,
    site: Reverse<usize>,
    depth: u32,
}

impl<'a, 'b> SiteQueue<'a, 'b> {
    pub(super) fn new(sites: &'b [&'a Station], chord: f64) -> Self {
        let unmeasured =
            |site| Standing { gain: u64::MAX, trips: Reverse(0), site: Reverse(site), depth: 0 };
        Self { sites, chord, queue: (0..sites.len()).map(unmeasured).collect() }
    }

    /// `None` if no site gains anything.
    pub(super) fn take_best(&mut self, uncovered: &Uncovered) -> Option<&'a Station> {
        loop {
            let old = self.queue.pop().filter(|old| old.gain > 0)?;
            let site = self.sites[old.site.0];
            let catchment = Catchment { centre: site.location.vector(), chord: self.chord };
            let gain = uncovered.gain(catchment);
            // With the same gain, the site has the same people, so its old trips still hold.
            self.queue.push(if gain < old.gain {
                Standing { gain, trips: Reverse(0), depth: 0, ..old }
            } else if old.depth < EXACT_DEPTH {
                let depth = old.depth + DEPTH_STEP;
                // The bits of a positive float sort as the float does.
                let trips = uncovered.trips(catchment, depth).to_bits() >> IGNORED_BITS;
                Standing { trips: Reverse(trips), depth, ..old }
            } else {
                return Some(site);
            });
        }
    }
}
