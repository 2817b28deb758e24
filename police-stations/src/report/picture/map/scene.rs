//! The subject of a map: one or more answers, with longitudes shifted so that they stay together.

use super::bands::Bands;
use super::land::Land;
use super::shapes::{great_circle, in_one_piece, rim};
use super::towns::square_pixels_per_person;
use super::view::View;
use crate::region::{Answer, Extent, Location, Ranking};

/// This many of the worst districts are numbered on the map, and named in the heading.
pub(super) const MOST_NUMBERED: usize = 5;

/// The colour scale is fitted to about this many places.
const SAMPLE_SIZE: usize = 2000;

pub(super) struct Scene<'a> {
    pub(super) ranking: &'a Ranking<'a>,
    /// Sorted worst first. The map draws the circle and the line of the first answer only.
    pub(super) answers: &'a [Answer<'a>],
    /// The farthest point matters little to a map of coverage.
    pub(super) shows_farthest: bool,
    /// If people are counted, the square of a dot's diameter for each person.
    pub(super) dot_scale: Option<f64>,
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
        let districts = answers.iter().flat_map(|answer| answer.district.extents());
        let new_stations = ranking.new_stations().iter().map(|new| Extent::around([new.location]));
        let region = in_one_piece(districts.chain(new_stations).collect());
        let point = worst.point().near(region.centre().lon);
        let route = great_circle(point, worst.station().location);
        let shows_farthest = worst.coverage().is_none();
        Self {
            ranking,
            answers,
            shows_farthest,
            dot_scale: square_pixels_per_person(ranking.region),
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

    pub(super) fn has_empty_land(&self) -> bool {
        let mut tracts = self.answers.iter().flat_map(|answer| answer.district.tracts());
        !self.shows_farthest && tracts.any(|(people, _)| people == 0.0)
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
}

/// A number of people, such as `1,970,412`.
pub(super) fn grouped(people: f64) -> String {
    let mut digits = people.round().to_string();
    for at in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(at, ',');
    }
    digits
}
