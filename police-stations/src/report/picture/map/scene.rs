//! The subject of a map: one or more answers, with longitudes shifted so that they stay together.

use super::bands::Bands;
use super::labels::isolated;
use super::land::Land;
use super::shapes::{great_circle, in_one_piece, rim};
use super::view::View;
use crate::region::{Answer, Extent, Location, Ranking};
use crate::report::explain::district_name;

/// The worst districts are marked. Each rank is a word, as a district may be named by a number.
const RANKS: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

/// The colour scale is fitted to about this many places.
const SAMPLE_SIZE: usize = 2000;

pub(super) struct Scene<'a> {
    pub(super) ranking: &'a Ranking<'a>,
    /// Sorted worst first. The map draws the circle and the line of the first answer only.
    pub(super) answers: &'a [Answer<'a>],
    region: Extent,
    pub(super) point: Location,
    /// The circle around the point that holds no station.
    pub(super) rim: [Vec<Location>; 2],
    /// From the point to its station.
    pub(super) route: Vec<Location>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(ranking: &'a Ranking<'a>) -> Self {
        let answers = ranking.answers();
        let worst = answers[0];
        let region =
            in_one_piece(answers.iter().flat_map(|answer| answer.district.extents()).collect());
        let point = worst.point().near(region.centre().lon);
        let route = great_circle(point, worst.station().location);
        Self { ranking, answers, region, point, rim: rim(point, worst.kilometres()), route }
    }

    /// The region and the worst point's station; or if those go round the world, the world once.
    pub(super) fn extent(&self) -> Extent {
        let all = self.route.iter().copied().fold(self.region, Extent::including);
        if all.east - all.west <= 360.0 {
            return all;
        }
        let middle = self.region.centre().lon;
        Extent { west: middle - 180.0, east: middle + 180.0, ..all }
    }

    pub(super) fn bands(&self, view: &View) -> Bands {
        let worst = self.answers.iter().map(|answer| answer.kilometres()).fold(0.0, f64::max);
        if let Some(coverage) = self.answers[0].coverage() {
            return Bands::breaking_at(coverage.kilometres, worst);
        }
        let land = Land::new(self.answers, view, 1.0);
        let towns = self.answers.iter().flat_map(|answer| answer.district.towns());
        let mut places = Vec::from_iter(land.covered().map(|pixel| view.location(pixel)));
        places.extend(towns.map(|town| town.location));
        let sample = places.iter().step_by(places.len() / SAMPLE_SIZE + 1);
        Bands::fitting(sample.map(|&at| self.ranking.kilometres_at(at)).collect(), worst)
    }

    /// The worst few districts; none if the region is in one piece.
    pub(super) fn worst_districts(&self) -> impl Iterator<Item = Ranked<'a>> {
        let ranked = |(rank, &answer): (&'static str, &Answer<'a>)| {
            Some(Ranked { rank, name: isolated(&district_name(answer)?), answer })
        };
        RANKS.into_iter().zip(self.answers).filter_map(ranked)
    }
}

pub(super) struct Ranked<'a> {
    pub(super) rank: &'static str,
    pub(super) name: String,
    pub(super) answer: Answer<'a>,
}
