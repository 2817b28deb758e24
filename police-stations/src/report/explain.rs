//! The text of `--explain`, for a city and for a region.

use std::fmt;

use crate::City;
use crate::region::{
    Answer, Columns, Coverage, Location, NewStation, Ranking, Station, Stations, Unit,
};
use crate::text::{counted, quoted, shown};

const LONGEST_NAME: usize = 60;

impl crate::Answer {
    /// The farthest point, its nearest station and the squared distance, a line each.
    pub fn explain(self, city: &City) -> String {
        let Self { point, station } = self;
        let step = point - station;
        let squared = self.distance().squared();
        format!(
            "City: {city}\n\
             A farthest point is ({}, {})\n\
             Its nearest station is ({}, {})\n\
             Squared distance: {}² + {}² = {squared}\n",
            point.x,
            point.y,
            station.x,
            station.y,
            step.x.abs(),
            step.y.abs(),
        )
    }
}

impl Ranking<'_> {
    /// How the inputs were read, the farthest point and its nearest station, a line each. With a
    /// coverage, also the area or the number of towns.
    pub fn explain(&self, answer: Answer<'_>) -> String {
        let district = answer.printable_district().map(|name| format!("District: {name}\n"));
        let farthest = match answer.town() {
            Some(town) => format!("town is at {}", whereabouts(town)),
            None => format!("point is at {}", written(answer.point())),
        };
        format!(
            "{}{}Stations: {}, {}\nThe farthest {farthest}\nIts nearest station is at {}\n{}",
            district.unwrap_or_default(),
            columns(answer.stations),
            answer.stations.list().len(),
            self.places_counted(answer),
            whereabouts(answer.station()),
            answer
                .coverage()
                .map(|coverage| self.what_is_covered(answer, coverage))
                .unwrap_or_default(),
        )
    }

    fn what_is_covered(
        &self,
        answer: Answer<'_>,
        coverage @ Coverage { total, missed, .. }: Coverage,
    ) -> String {
        let what = match coverage.unit {
            Unit::SquareKilometres => {
                // An area below 10 km² keeps two significant digits.
                let decimals = if total > 0.0 { (1.0 - total.log10().floor()) as usize } else { 0 };
                format!("{coverage} of {total:.decimals$} km²")
            }
            Unit::Towns => format!("{} of {}", total - missed, counted(total as usize, "town")),
            Unit::People => {
                let key = quoted(self.region.weight_key.as_deref().unwrap_or_default());
                format!("{coverage} of {} in {key}; {} not", total.round(), missed.round())
            }
        };
        format!(
            "The farthest distance is {answer} km\nWithin {} km of a station: {what}\n",
            coverage.kilometres
        )
    }

    fn places_counted(&self, answer: Answer<'_>) -> String {
        if answer.town().is_some() {
            return format!("for {}", counted(answer.district.towns().len(), "town"));
        }
        match (self.stations_inside(answer), answer.district()) {
            (inside, None) => format!("with {inside} inside the region"),
            (inside, Some(_)) => format!("with {inside} inside the district"),
        }
    }
}

/// For example, `+1296694 to 67.1% at 35.42873, 51.57570: Qarchak`. A precision is that of the
/// share.
impl fmt::Display for NewStation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { lon, lat } = self.location;
        let gain = match self.coverage.unit {
            Unit::SquareKilometres => format!("{:.1} km²", self.gain),
            _ => self.gain.round().to_string(),
        };
        let decimals = f.precision().unwrap_or(1);
        write!(f, "+{gain} to {:.decimals$} at {lat:.5}, {lon:.5}", self.coverage)?;
        self.site.map_or(Ok(()), |site| write!(f, ": {}", name_or_line(site)))
    }
}

impl Answer<'_> {
    /// [`Answer::district`], whole, but with anything that a terminal would obey escaped.
    pub fn printable_district(self) -> Option<String> {
        self.district().map(|name| shown(name, usize::MAX))
    }
}

/// The name comes last, so that one in a right-to-left script moves nothing else.
fn whereabouts(place: &Station) -> String {
    let name = name(place).map(|name| format!(": {name}")).unwrap_or_default();
    format!("{}, on line {}{name}", written(place.location), place.line)
}

/// A line that says what was read, or nothing for GeoJSON without names.
fn columns(stations: &Stations) -> String {
    let Columns { lat, lon } = &stations.columns;
    let columns = [
        ("latitude", &**lat),
        ("longitude", lon),
        ("name", stations.name_column.as_deref().unwrap_or_default()),
    ];
    let read = columns.iter().filter(|(_, column)| !column.is_empty());
    let read = Vec::from_iter(read.map(|(role, column)| format!("{role} {}", quoted(column))));
    if read.is_empty() { String::new() } else { format!("Columns: {}\n", read.join(", ")) }
}

/// To about a metre, in the order that a map's search box takes.
pub(super) fn written(Location { lon, lat }: Location) -> String {
    format!("latitude {lat:.5}, longitude {lon:.5}")
}

pub(super) fn name(station: &Station) -> Option<String> {
    station.name.as_ref().filter(|name| !name.is_empty()).map(|name| shown(name, LONGEST_NAME))
}

pub(super) fn name_or_line(town: &Station) -> String {
    name(town).unwrap_or_else(|| format!("line {}", town.line))
}

/// The district's value, shortened for a map.
pub(super) fn district_name(answer: Answer<'_>) -> Option<String> {
    answer
        .district()
        .map(|name| if name.is_empty() { "(no value)".into() } else { shown(name, LONGEST_NAME) })
}
