//! The share of a region that is within some distance of a station.

use std::fmt;

use super::discs::Discs;
use super::index::Index;
use super::pieces::{for_each_piece, square_kilometres};
use crate::region::model::{District, Shape};
use crate::text::fixed_point;

/// A share of an area is stored as a number of these parts.
const PARTS_OF_AN_AREA: u64 = 1_000_000_000_000;
const MOST_DECIMALS: usize = 9;

/// How much of a region or a district is within some distance of a station.
///
/// It displays in per cent with one decimal, or with the given precision. It is rounded down, so
/// `100.0%` means that no point is out of reach.
#[derive(Clone, Copy, Debug)]
pub struct Coverage {
    kilometres: f64,
    /// The share is `covered / total`. Integers keep 29 of 100 towns from printing as 28.9%.
    covered: u64,
    total: u64,
    square_kilometres: Option<f64>,
}

impl Coverage {
    /// `farthest` is the distance of the district's farthest point from a station.
    pub(super) fn new(
        district: &District,
        stations: &Index<'_>,
        kilometres: f64,
        farthest: f64,
    ) -> Self {
        if let Shape::Towns(towns) = &district.shape {
            let near = towns
                .iter()
                .filter(|town| stations.nearest(town.location).kilometres <= kilometres);
            return Self {
                kilometres,
                covered: near.count() as u64,
                total: towns.len() as u64,
                square_kilometres: None,
            };
        }
        let is_whole = farthest <= kilometres;
        let mut discs = Discs::new(stations, kilometres);
        let mut area = 0.0;
        for_each_piece(district.polygons(), |piece| {
            area += square_kilometres(piece);
            if !is_whole {
                discs.add(piece);
            }
        });
        let total = PARTS_OF_AN_AREA;
        let covered =
            if is_whole { total } else { ((discs.share() * total as f64) as u64).min(total - 1) };
        Self { kilometres, covered, total, square_kilometres: Some(area) }
    }

    /// The distance that counts as within reach.
    pub fn kilometres(self) -> f64 {
        self.kilometres
    }

    /// The covered share, from 0 to 1: of the area, correct to 0.001, or of the number of towns.
    ///
    /// It is 1 exactly if the farthest point is within reach. A region without area has 0 or 1.
    pub fn share(self) -> f64 {
        self.covered as f64 / self.total as f64
    }

    /// The area of the whole region or district, with overlaps counted once; `None` for towns.
    pub fn square_kilometres(self) -> Option<f64> {
        self.square_kilometres
    }

    /// How many towns are within reach; `None` for polygons.
    pub fn towns_covered(self) -> Option<usize> {
        self.square_kilometres.is_none().then_some(self.covered as usize)
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = f.precision().unwrap_or(1).min(MOST_DECIMALS) as u32;
        let scaled =
            100 * 10_u128.pow(decimals) * u128::from(self.covered) / u128::from(self.total);
        f.pad_integral(true, "", &(fixed_point(scaled, decimals) + "%"))
    }
}
