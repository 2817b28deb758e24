//! The worst-served point of a region, or of each of its districts.

use std::fmt;

use super::coverage::{Coverage, Reach, Unit};
use super::farthest::farthest;
use super::greedy::{NewStation, Proposal};
use super::index::{Index, Nearest};
use crate::region::model::{District, Location, Region, Shape, Station, Stations, Town};

/// The worst-served point of a region or a district. It displays as kilometres, with three
/// decimals.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    pub(crate) district: &'a District,
    pub(crate) stations: &'a Stations,
    best: Nearest,
    town: Option<&'a Town>,
    coverage: Option<Coverage>,
}

/// Finds the point of `region` that is farthest from its nearest station, inside the region or not.
///
/// If the region is split into districts, this is the answer of the worst district.
pub fn solve<'a>(region: &'a Region, stations: &'a Stations) -> Answer<'a> {
    rank(region, stations).answers[0]
}

/// An answer for each district of a region.
#[derive(Clone, Debug)]
pub struct Ranking<'a> {
    answers: Vec<Answer<'a>>,
    new_stations: Vec<NewStation<'a>>,
    pub(crate) region: &'a Region,
    index: Index<'a>,
}

impl<'a> Ranking<'a> {
    /// The answers, sorted worst first. Equal answers are in the file's order. There is at least
    /// one.
    pub fn answers(&self) -> &[Answer<'a>] {
        &self.answers
    }

    /// Gives each answer its [`Coverage`] within so many `kilometres`, and sorts the least covered
    /// first, or those with the most people out of reach. Equal answers keep their order. A
    /// distance that is negative or NaN counts as 0.
    ///
    /// ```
    /// use police_stations::region::{parse_region, parse_stations, rank};
    ///
    /// let towns = parse_region(b"lat,lon\n0,1\n0,2\n0,3\n")?;
    /// let stations = parse_stations(b"lat,lon\n0,0\n", None)?;
    /// let answer = rank(&towns, &stations).within(250.0).answers()[0];
    /// assert_eq!(answer.coverage().unwrap().to_string(), "66.6%");
    /// # Ok::<(), police_stations::region::ReadError>(())
    /// ```
    #[must_use]
    pub fn within(mut self, kilometres: f64) -> Self {
        let reach = Reach { stations: &self.index, kilometres: kilometres.max(0.0) };
        let counts_people = self.region.weight_key.is_some();
        for answer in &mut self.answers {
            answer.coverage = Some(match &answer.district.shape {
                Shape::Towns(towns) => {
                    reach.of_towns(towns, if counts_people { Unit::People } else { Unit::Towns })
                }
                Shape::Polygons(..) if counts_people => reach.of_tracts(answer.district),
                Shape::Polygons(polygons, _) => reach.of_area(&polygons.list, answer.kilometres()),
            });
        }
        let order =
            |coverage: Coverage| if counts_people { -coverage.missed } else { coverage.share() };
        let order = |answer: &Answer<'_>| answer.coverage.map_or(0.0, order);
        self.answers.sort_by(|one, other| order(one).total_cmp(&order(other)));
        self
    }

    /// After [`Ranking::within`], proposes up to `most` new stations, in a region of towns or of one
    /// district. Each is where it covers the most that is still left: at one of the `sites`, or else
    /// in a town, or else anywhere in the region. `report` is told often how many are chosen.
    #[must_use]
    pub fn propose(
        mut self,
        most: usize,
        sites: Option<&'a Stations>,
        report: impl FnMut(usize),
    ) -> Self {
        let Some(before) = self.overall().filter(|all| all.missed > 0.0) else { return self };
        let reach = Reach { stations: &self.index, kilometres: before.kilometres };
        let proposal = Proposal { most, sites, before, report };
        if let [district @ District { shape: Shape::Polygons(polygons, _), .. }] =
            &self.region.districts[..]
        {
            self.new_stations = proposal.for_land(district, polygons, reach);
        } else if self.region.polygons().next().is_none() {
            self.new_stations = proposal.for_towns(&Vec::from_iter(self.region.towns()), reach);
        }
        self
    }

    /// The stations that [`Ranking::propose`] has proposed, in order.
    pub fn new_stations(&self) -> &[NewStation<'a>] {
        &self.new_stations
    }

    /// The coverage of all districts together, unless some count area and others towns.
    pub(crate) fn overall(&self) -> Option<Coverage> {
        let add = |sum: Coverage, answer: &Answer<'_>| {
            let own = answer.coverage.filter(|own| own.unit == sum.unit)?;
            Some(Coverage { total: sum.total + own.total, missed: sum.missed + own.missed, ..sum })
        };
        let sum = self.answers[1..].iter().try_fold(self.answers[0].coverage?, add)?;
        if sum.unit != Unit::SquareKilometres || self.answers.len() == 1 {
            return Some(sum);
        }
        // Districts may overlap, and the overlap counts once.
        let polygons =
            Vec::from_iter(self.region.districts.iter().flat_map(District::polygons).cloned());
        let farthest = self.answers.iter().map(|answer| answer.kilometres()).fold(0.0, f64::max);
        Some(
            Reach { stations: &self.index, kilometres: sum.kilometres }
                .of_area(&polygons, farthest),
        )
    }

    /// How many stations lie in the district of `answer`. This is 0 for towns.
    pub fn stations_inside(&self, answer: Answer<'_>) -> usize {
        let Shape::Polygons(polygons, _) = &answer.district.shape else { return 0 };
        let extent = answer.district.extent();
        let is_inside = |station: &&Location| {
            station.aliases().any(|at| extent.contains(at) && polygons.contains(at))
        };
        self.index.in_latitudes_of(extent).iter().filter(is_inside).count()
    }

    /// The distance from any place to its nearest station.
    pub(crate) fn kilometres_at(&self, place: Location) -> f64 {
        self.index.nearest(place).kilometres
    }
}

/// Answers for each district of `region`. The stations are indexed once for them all.
///
/// ```
/// use police_stations::region::{Selection, parse_selection, parse_stations, rank};
///
/// let towns = b"name,lat,lon\nNear,0,1\nFar,0,2\n";
/// let region = parse_selection(towns, &Selection::default().each("name"))?;
/// let stations = parse_stations(b"lat,lon\n0,0\n", None)?;
/// let worst = rank(&region, &stations).answers()[0];
///
/// assert_eq!((worst.district(), &*worst.to_string()), (Some("Far"), "222.390"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rank<'a>(region: &'a Region, stations: &'a Stations) -> Ranking<'a> {
    let index = Index::new(stations);
    let mut answers =
        Vec::from_iter(region.districts.iter().map(|district| Answer::new(district, &index)));
    answers.sort_by(|one, other| other.kilometres().total_cmp(&one.kilometres()));
    Ranking { answers, new_stations: Vec::new(), region, index }
}

impl<'a> Answer<'a> {
    fn new(district: &'a District, index: &Index<'a>) -> Self {
        let stations = index.stations;
        match &district.shape {
            Shape::Polygons(polygons, _) => Self {
                district,
                stations,
                best: farthest(polygons, index),
                town: None,
                coverage: None,
            },
            Shape::Towns(towns) => {
                let at = |town: &'a Town| Self {
                    district,
                    stations,
                    best: index.nearest(town.location),
                    town: Some(town),
                    coverage: None,
                };
                let farther = |best: Self, next: Self| {
                    if next.kilometres() > best.kilometres() { next } else { best }
                };
                towns.iter().map(at).reduce(farther).expect("a district is never empty")
            }
        }
    }

    /// A point of the region; the same one on every run. No other is farther from a station by more
    /// than a metre or one part in 10⁵, whichever is more. Its longitude is from -180 to 180.
    pub fn point(self) -> Location {
        self.best.point.near(0.0)
    }

    /// The town at that point, if the region is towns.
    pub fn town(self) -> Option<&'a Town> {
        self.town
    }

    /// The station nearest to the point.
    pub fn station(self) -> &'a Station {
        &self.stations.list()[self.best.station]
    }

    /// The distance from the point to its station, along a great circle.
    pub fn kilometres(self) -> f64 {
        self.best.kilometres
    }

    /// How much is within reach of a station, after [`Ranking::within`].
    pub fn coverage(self) -> Option<Coverage> {
        self.coverage
    }

    /// The district's value, if the region is split by a key.
    pub fn district(self) -> Option<&'a str> {
        self.district.name.as_deref()
    }
}

impl fmt::Display for Answer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Unlike `pad`, this does not cut the text to the precision.
        f.pad_integral(true, "", &format!("{:.*}", f.precision().unwrap_or(3), self.kilometres()))
    }
}
