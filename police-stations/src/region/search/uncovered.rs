//! The people who are not yet covered, in a k-d tree that knows the sum of each subtree.
//!
//! A subtree that lies wholly within reach is counted in one step. So a query visits only the towns
//! near the rim of its circle, however many towns the circle holds.

use crate::region::model::{UnitVector, squared_chord};

/// A subtree of up to this many towns is not split.
const LEAF: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Resident {
    pub(super) at: UnitVector,
    pub(super) people: u64,
}

pub(super) struct Uncovered {
    /// The corners of the bounding box.
    low: UnitVector,
    high: UnitVector,
    people: u64,
    content: Content,
}

enum Content {
    Towns(Vec<Resident>),
    Halves(Box<[Uncovered; 2]>),
}

enum Overlap {
    None,
    Part,
    Whole,
}

impl Uncovered {
    pub(super) fn new(mut towns: Vec<Resident>) -> Self {
        let along = |axis: usize| towns.iter().map(move |town| town.at[axis]);
        let low = [0, 1, 2].map(|axis| along(axis).fold(1.0, f64::min));
        let high = [0, 1, 2].map(|axis| along(axis).fold(-1.0, f64::max));
        let people = towns.iter().map(|town| town.people).sum();
        if towns.len() <= LEAF {
            towns.shrink_to_fit();
            return Self { low, high, people, content: Content::Towns(towns) };
        }
        let side = |axis: usize| high[axis] - low[axis];
        let axis =
            (1..3).fold(0, |longest, axis| if side(axis) > side(longest) { axis } else { longest });
        let middle = towns.len() / 2;
        towns.select_nth_unstable_by(middle, |one, other| one.at[axis].total_cmp(&other.at[axis]));
        let halves = [towns.split_off(middle), towns].map(Self::new);
        Self { low, high, people, content: Content::Halves(halves.into()) }
    }

    pub(super) fn total(&self) -> u64 {
        self.people
    }

    /// The people within a straight distance of `chord` from `centre`.
    pub(super) fn people_near(&self, centre: UnitVector, chord: f64) -> u64 {
        match (self.overlap(centre, chord), &self.content) {
            (Overlap::None, _) => 0,
            (Overlap::Whole, _) => self.people,
            (_, Content::Halves(halves)) => {
                halves.iter().map(|half| half.people_near(centre, chord)).sum()
            }
            (_, Content::Towns(towns)) => {
                towns.iter().map(|town| town.people * u64::from(town.is_near(centre, chord))).sum()
            }
        }
    }

    pub(super) fn remove_near(&mut self, centre: UnitVector, chord: f64) {
        self.people = match (self.overlap(centre, chord), &mut self.content) {
            (Overlap::None, _) => self.people,
            (Overlap::Whole, _) => 0,
            (_, Content::Halves(halves)) => {
                halves.iter_mut().for_each(|half| half.remove_near(centre, chord));
                halves.iter().map(Self::total).sum()
            }
            (_, Content::Towns(towns)) => {
                towns.retain(|town| !town.is_near(centre, chord));
                towns.iter().map(|town| town.people).sum()
            }
        };
    }

    fn overlap(&self, centre: UnitVector, chord: f64) -> Overlap {
        let mut nearest = 0.0;
        let mut farthest = 0.0;
        for (axis, at) in centre.into_iter().enumerate() {
            let (below, above) = (self.low[axis] - at, at - self.high[axis]);
            nearest += below.max(above).max(0.0).powi(2);
            farthest += below.min(above).powi(2);
        }
        if self.people == 0 || nearest > chord * chord {
            Overlap::None
        } else if farthest <= chord * chord {
            Overlap::Whole
        } else {
            Overlap::Part
        }
    }
}

impl Resident {
    fn is_near(self, centre: UnitVector, chord: f64) -> bool {
        squared_chord(self.at, centre) <= chord * chord
    }
}
