//! The subject of a map: one or more answers, with longitudes shifted so that they stay together.

use super::bands::Bands;
use super::labels::isolated;
use super::shapes::{Disc, great_circle, in_one_piece};
use crate::region::working::district_name;
use crate::region::{Answer, Location};
use crate::sphere::Extent;

/// So many of the worst districts are labelled.
const LABELLED: usize = 5;

pub(super) struct Scene<'a> {
    /// Sorted worst first. The map draws the point, circle and line of the first answer only.
    pub(super) answers: &'a [Answer<'a>],
    region: Extent,
    pub(super) bands: Bands,
    pub(super) point: Location,
    pub(super) disc: Disc,
    /// From the point to its station.
    pub(super) route: Vec<Location>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(answers: &'a [Answer<'a>]) -> Self {
        let worst = answers[0];
        let region =
            in_one_piece(answers.iter().flat_map(|answer| answer.district.extents()).collect());
        let point = worst.point().near(region.centre().lon);
        Self {
            answers,
            region,
            bands: Bands::up_to(worst.kilometres()),
            point,
            disc: Disc::new(point, worst.kilometres()),
            route: great_circle(point, worst.station().location),
        }
    }

    /// The region, the circle and the station; or if those go round the world, the world once.
    pub(super) fn extent(&self) -> Extent {
        let all =
            Extent::around([&self.region.corners()[..], &self.disc.outline, &self.route].concat());
        if all.east - all.west <= 360.0 {
            return all;
        }
        let middle = self.region.centre().lon;
        Extent { west: middle - 180.0, east: middle + 180.0, ..all }
    }

    /// The worst few districts; none if the region is in one piece.
    pub(super) fn worst_districts(&self) -> impl Iterator<Item = Ranked<'a>> {
        let ranked = |(rank, &answer): (usize, &Answer<'a>)| {
            Some(Ranked { rank, name: isolated(&district_name(answer)?), answer })
        };
        (1..=LABELLED).zip(self.answers).filter_map(ranked)
    }
}

pub(super) struct Ranked<'a> {
    /// From 1.
    pub(super) rank: usize,
    pub(super) name: String,
    pub(super) answer: Answer<'a>,
}
