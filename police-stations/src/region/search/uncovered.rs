//! The people who are not yet covered, in a k-d tree that knows the sum of each subtree.
//!
//! A subtree that lies wholly within reach is counted in one step. So a query visits only the
//! residents near the rim of its catchment, however many the catchment holds.

use crate::region::model::{UnitVector, kilometres_of, squared_chord};

/// A subtree of up to this many residents is not split.
const LEAF: usize = 16;

/// Some people at one point: a town, a small patch of land, or the centre of mass of a subtree.
#[derive(Clone, Copy, Default)]
pub(super) struct Resident {
    pub(super) at: UnitVector,
    /// In a unit so small that an integer is precise enough. A sum of integers does not depend on
    /// its order, so equal gains are found to be equal.
    pub(super) people: u64,
    /// The people that one station would reach, if all land were as crowded as here.
    pub(super) most_in_reach: u64,
}

impl Resident {
    fn joined(self, other: Self) -> Self {
        let people = self.people + other.people;
        if self.people == 0 || other.people == 0 {
            return if self.people == 0 { other } else { self };
        }
        let part = other.people as f64 / people as f64;
        let at = [0, 1, 2].map(|axis| self.at[axis] + part * (other.at[axis] - self.at[axis]));
        Self { at, people, most_in_reach: self.most_in_reach.max(other.most_in_reach) }
    }
}

/// The points within a straight distance of `chord` from `centre`.
#[derive(Clone, Copy)]
pub(super) struct Catchment {
    pub(super) centre: UnitVector,
    pub(super) chord: f64,
}

impl Catchment {
    fn holds(self, resident: &Resident) -> bool {
        squared_chord(resident.at, self.centre) <= self.chord * self.chord
    }
}

pub(super) struct Uncovered {
    /// The corners of the bounding box.
    low: UnitVector,
    high: UnitVector,
    sum: Resident,
    content: Content,
}

enum Content {
    Residents(Vec<Resident>),
    Halves(Box<[Uncovered; 2]>),
}

enum Overlap {
    None,
    Part,
    Whole,
}

impl Uncovered {
    pub(super) fn new(mut residents: Vec<Resident>) -> Self {
        let along = |axis: usize| residents.iter().map(move |resident| resident.at[axis]);
        let low = [0, 1, 2].map(|axis| along(axis).fold(1.0, f64::min));
        let high = [0, 1, 2].map(|axis| along(axis).fold(-1.0, f64::max));
        let content = if residents.len() <= LEAF {
            residents.shrink_to_fit();
            Content::Residents(residents)
        } else {
            let side = |axis: usize| high[axis] - low[axis];
            let axis = (1..3)
                .fold(0, |longest, axis| if side(axis) > side(longest) { axis } else { longest });
            let middle = residents.len() / 2;
            residents.select_nth_unstable_by(middle, |one, other| {
                one.at[axis].total_cmp(&other.at[axis])
            });
            Content::Halves([residents.split_off(middle), residents].map(Self::new).into())
        };
        Self { low, high, sum: content.sum(), content }
    }

    pub(super) fn total(&self) -> u64 {
        self.sum.people
    }

    /// The people in `catchment`, but no more than one station can reach on its most crowded land.
    pub(super) fn gain(&self, catchment: Catchment) -> u64 {
        let (mut people, mut most) = (0, 0);
        self.for_each_in(catchment, 0, &mut |resident| {
            people += resident.people;
            most = resident.most_in_reach.max(most);
        });
        people.min(most)
    }

    /// A lower bound for the sum of the people's distances from the centre of `catchment`. A subtree
    /// at `depth` counts as if all its people lived at its centre of mass, which can only lower the
    /// sum (Jensen's inequality). With a `depth` beyond the leaves, the sum is exact.
    pub(super) fn trips(&self, catchment: Catchment, depth: u32) -> f64 {
        let mut sum = 0.0;
        self.for_each_in(catchment, depth, &mut |resident| {
            sum += resident.people as f64
                * kilometres_of(squared_chord(resident.at, catchment.centre).sqrt());
        });
        sum
    }

    pub(super) fn centre_of_mass(&self, catchment: Catchment) -> UnitVector {
        let mut sum = Resident::default();
        self.for_each_in(catchment, 0, &mut |resident| sum = sum.joined(*resident));
        sum.at
    }

    /// A subtree that lies wholly in `catchment`, at `depth` or deeper, is visited as one resident.
    fn for_each_in(&self, catchment: Catchment, depth: u32, visit: &mut impl FnMut(&Resident)) {
        match (self.overlap(catchment), &self.content) {
            (Overlap::None, _) => {}
            (Overlap::Whole, _) if depth == 0 || self.low == self.high => visit(&self.sum),
            (_, Content::Halves(halves)) => {
                halves
                    .iter()
                    .for_each(|half| half.for_each_in(catchment, depth.saturating_sub(1), visit));
            }
            (_, Content::Residents(all)) => {
                all.iter().filter(|one| catchment.holds(one)).for_each(visit);
            }
        }
    }

    pub(super) fn remove(&mut self, catchment: Catchment) {
        match (self.overlap(catchment), &mut self.content) {
            (Overlap::None, _) => return,
            (Overlap::Whole, content) => *content = Content::Residents(Vec::new()),
            (_, Content::Halves(halves)) => {
                halves.iter_mut().for_each(|half| half.remove(catchment));
            }
            (_, Content::Residents(all)) => all.retain(|one| !catchment.holds(one)),
        }
        self.sum = self.content.sum();
    }

    fn overlap(&self, Catchment { centre, chord }: Catchment) -> Overlap {
        let mut nearest = 0.0;
        let mut farthest = 0.0;
        for (axis, at) in centre.into_iter().enumerate() {
            let (below, above) = (self.low[axis] - at, at - self.high[axis]);
            nearest += below.max(above).max(0.0).powi(2);
            farthest += below.min(above).powi(2);
        }
        if self.sum.people == 0 || nearest > chord * chord {
            Overlap::None
        } else if farthest <= chord * chord {
            Overlap::Whole
        } else {
            Overlap::Part
        }
    }
}

impl Content {
    fn sum(&self) -> Resident {
        match self {
            Self::Residents(all) => all.iter().copied().fold(Resident::default(), Resident::joined),
            Self::Halves(halves) => halves[0].sum.joined(halves[1].sum),
        }
    }
}
