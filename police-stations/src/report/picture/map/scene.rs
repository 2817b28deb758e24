//! The subject of a map: one or more answers, with longitudes shifted so that they stay together.

use super::bands::Bands;
use super::labels::isolated;
use super::land::Land;
use super::shapes::{great_circle, in_one_piece, rim};
use super::view::View;
use crate::region::{Answer, Coverage, Extent, Location, Ranking, Unit};
use crate::report::explain::district_name;

/// The worst districts are marked. Each rank is a word, as a district may be named by a number.
const RANKS: [&str; 5] = ["1st", "2nd", "3rd", "4th", "5th"];

/// The colour scale is fitted to about this many places.
const SAMPLE_SIZE: usize = 2000;

pub(super) struct Scene<'a> {
    pub(super) ranking: &'a Ranking<'a>,
    /// Sorted worst first. The map draws the circle and the line of the first answer only.
    pub(super) answers: &'a [Answer<'a>],
    /// The farthest point matters little to a map of people or of new stations.
    pub(super) shows_farthest: bool,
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
        let shows_farthest =
            ranking.region.weight_key.is_none() && ranking.new_stations().is_empty();
        Self {
            ranking,
            answers,
            shows_farthest,
            region,
            point,
            rim: rim(point, worst.kilometres()),
            route,
        }
    }

    /// The region and the worst point's station; or if those go round the world, the world once.
    pub(super) fn extent(&self) -> Extent {
        let all = self
            .route
            .iter()
            .copied()
            .filter(|_| self.shows_farthest)
            .fold(self.region, Extent::including);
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

    /// The districts, worst first; none if the region is in one piece.
    pub(super) fn districts(&self) -> impl Iterator<Item = Ranked<'a>> {
        self.answers.iter().enumerate().map_while(|(index, &answer)| {
            Some(Ranked {
                rank: RANKS.get(index).copied(),
                name: isolated(&district_name(answer)?),
                answer,
            })
        })
    }
}

pub(super) struct Ranked<'a> {
    /// Only the worst few have one.
    pub(super) rank: Option<&'static str>,
    pub(super) name: String,
    pub(super) answer: Answer<'a>,
}

impl Ranked<'_> {
    /// The figure by which the district is ranked.
    pub(super) fn figure(&self) -> String {
        match self.answer.coverage() {
            Some(people @ Coverage { unit: Unit::People, .. }) => {
                format!("{} not", grouped(people.missed))
            }
            Some(coverage) => coverage.to_string(),
            None => format!("{} km", self.answer),
        }
    }
}

/// A number of people, such as `1,970,412`.
pub(super) fn grouped(people: f64) -> String {
    let mut digits = people.round().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}
