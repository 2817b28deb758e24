//! The share of a region that is within some distance of a station.

use std::fmt;

use super::discs::Discs;
use super::farthest::farthest;
use super::index::Index;
use super::pieces::{for_each_piece, square_kilometres};
use crate::region::model::{District, Polygon, Polygons, Town};
use crate::text::fixed_point;

const MOST_DECIMALS: usize = 9;

/// If any point is out of reach, at least this share of an area is missed.
const LEAST_MISSED: f64 = 1e-12;

/// How much of a region or a district is within some distance of a station.
///
/// It displays in per cent with one decimal, or with the given precision. It is rounded down, so
/// `100.0%` means that nothing is out of reach.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Coverage {
    /// The distance that counts as within reach.
    pub kilometres: f64,
    /// What `total` and `missed` count.
    pub unit: Unit,
    /// The whole region or district. Where polygons overlap, the area counts once.
    pub total: f64,
    /// The part that is out of reach. For polygons, it is correct to a thousandth of `total`.
    pub missed: f64,
}

/// What a [`Coverage`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// The area of polygons.
    SquareKilometres,
    /// Each town counts as 1.
    Towns,
    /// The weights of [`Selection::weight`](crate::region::Selection::weight).
    People,
}

impl Coverage {
    /// The covered share, from 0 to 1. It is 1 exactly if nothing is missed.
    pub fn share(self) -> f64 {
        let [covered, total] = self.as_integers();
        if covered == total { 1.0 } else { (covered as f64 / total as f64).min(1_f64.next_down()) }
    }

    /// The share as a fraction of integers, which keeps 29 of 100 towns from printing as 28.9%.
    fn as_integers(self) -> [u128; 2] {
        if self.missed == 0.0 {
            return [1, 1];
        }
        // Multiplying by a power of two changes no digit.
        let scale = (80.0 - self.total.log2().ceil()).min(1000.0).exp2();
        let total = ((self.total * scale) as u128).max(1);
        [total.saturating_sub((self.missed * scale).ceil() as u128), total]
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(1).min(MOST_DECIMALS) as u32;
        let [covered, total] = self.as_integers();
        f.pad_integral(
            true,
            "",
            &(fixed_point(100 * 10_u128.pow(decimals) * covered / total, decimals) + "%"),
        )
    }
}

/// The stations, and how far each of them reaches.
#[derive(Clone, Copy)]
pub(super) struct Reach<'a> {
    pub(super) stations: &'a Index<'a>,
    pub(super) kilometres: f64,
}

impl Reach<'_> {
    pub(super) fn misses(self, town: &Town) -> bool {
        self.stations.nearest(town.location).kilometres > self.kilometres
    }

    pub(super) fn of_towns(self, towns: &[Town], unit: Unit) -> Coverage {
        let total = towns.iter().fold(0.0, |sum, town| sum + town.people);
        let missed =
            towns.iter().filter(|town| self.misses(town)).fold(0.0, |sum, town| sum + town.people);
        Coverage { kilometres: self.kilometres, unit, total, missed }
    }

    /// `farthest` is the distance of the polygons' farthest point from a station.
    pub(super) fn of_area(self, polygons: &[Polygon], farthest: f64) -> Coverage {
        let is_whole = farthest <= self.kilometres;
        let mut discs = Discs::new(self.stations, self.kilometres);
        let mut total = 0.0;
        for_each_piece(polygons, |piece| {
            total += square_kilometres(piece);
            if !is_whole {
                discs.add(piece);
            }
        });
        // A region without any area is missed too, unless all of it is within reach.
        let missed = if is_whole {
            0.0
        } else {
            ((1.0 - discs.share()).max(LEAST_MISSED) * total).max(f64::MIN_POSITIVE)
        };
        Coverage { kilometres: self.kilometres, unit: Unit::SquareKilometres, total, missed }
    }

    pub(super) fn of_tracts(self, district: &District) -> Coverage {
        let mut coverage =
            Coverage { kilometres: self.kilometres, unit: Unit::People, total: 0.0, missed: 0.0 };
        for (people, polygons) in district.tracts().filter(|&(people, _)| people > 0.0) {
            coverage.total += people;
            coverage.missed += people * self.missed_share(polygons);
        }
        coverage
    }

    pub(super) fn missed_share(self, polygons: &[Polygon]) -> f64 {
        let mut discs = Discs::new(self.stations, self.kilometres);
        for_each_piece(polygons, |piece| discs.add(piece));
        // The search for the farthest point is slow, so it runs only if the discs leave a doubt.
        let is_whole = || {
            farthest(&Polygons::new(polygons.into()), self.stations).kilometres <= self.kilometres
        };
        if discs.share() == 1.0 || (discs.may_cover_all() && is_whole()) {
            0.0
        } else {
            (1.0 - discs.share()).max(LEAST_MISSED)
        }
    }
}
