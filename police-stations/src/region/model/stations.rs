//! The stations, and how their file was read.

use super::note::Note;
use super::sphere::Location;

/// A row of a table, or a point of GeoJSON.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Station {
    /// Where it is.
    pub location: Location,
    /// The line on which its row or feature starts, from 1.
    pub line: usize,
    /// Its name, if the file has a column for that. Bytes that are not UTF-8 become U+FFFD.
    pub name: Option<String>,
    /// The people of a town. Without a weight, each town counts as 1.
    pub(crate) people: f64,
}

impl Station {
    /// A station or a town that comes from no file. Its `line` is 0.
    pub fn new(location: Location, name: Option<&str>) -> Self {
        Self { location, line: 0, name: name.map(String::from), people: 1.0 }
    }
}

/// The two columns of coordinates: their names, in any letter case, or their numbers from 1.
///
/// Give the same column twice if it holds both, as `35.7, 51.4` or `POINT (51.4 35.7)`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// The column of the latitude.
    pub lat: String,
    /// The column of the longitude.
    pub lon: String,
}

impl Columns {
    pub(crate) fn is_single(&self) -> bool {
        self.lat == self.lon
    }
}

/// One or more stations, and how their file was read.
#[derive(Clone, Debug)]
pub struct Stations {
    pub(crate) list: Vec<Station>,
    /// Both are empty if the coordinates come from GeoJSON's own geometry.
    pub(crate) columns: Columns,
    pub(crate) name_column: Option<String>,
    pub(crate) notes: Vec<Note>,
}

impl Stations {
    /// The stations of `list`, if it has any and every location is in degrees.
    ///
    /// ```
    /// use police_stations::region::{Location, Region, Station, Stations, solve};
    ///
    /// let place = |lon, name| Station::new(Location { lon, lat: 0.0 }, Some(name));
    /// let stations = Stations::new(vec![place(0.0, "Harbour")]).unwrap();
    /// let towns = Region::from_towns(vec![place(1.0, "Near"), place(2.0, "Far")]).unwrap();
    /// assert_eq!(format!("{:>8.1}", solve(&towns, &stations)), "   222.4");
    /// ```
    pub fn new(list: Vec<Station>) -> Option<Self> {
        let is_valid = !list.is_empty() && list.iter().all(|station| station.location.is_valid());
        is_valid.then(|| Self {
            list,
            columns: Columns::default(),
            name_column: None,
            notes: Vec::new(),
        })
    }

    /// The stations, in the file's order.
    pub fn list(&self) -> &[Station] {
        &self.list
    }

    /// What had to be left out of the file.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(crate) fn locations(&self) -> impl Iterator<Item = Location> {
        self.list.iter().map(|station| station.location)
    }
}
