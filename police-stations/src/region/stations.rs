//! The stations, and how their file was read.

use std::sync::OnceLock;

use super::index::Index;
use crate::read::{self, Columns, Contents, Group, Note, ReadError, Station, StationOptions};
use crate::sphere::{Extent, Location, UnitVector, kilometres};

/// A point, and its nearest station.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Nearest {
    pub(crate) point: Location,
    /// Its index in the list.
    pub(crate) station: usize,
    pub(crate) kilometres: f64,
}

/// One or more stations, and how their file was read.
#[derive(Clone, Debug)]
pub struct Stations {
    list: Vec<Station>,
    columns: Columns,
    name_column: Option<String>,
    notes: Vec<Note>,
    /// Both indexes are built on first use, and then serve every answer.
    index: OnceLock<Index>,
    by_latitude: OnceLock<Vec<Location>>,
}

/// Up to five million stations, from GeoJSON or from a table with commas, semicolons or tabs.
///
/// Without `columns`, a table's header must have a usual name for each coordinate, such as `lat`,
/// `stop_lon` or `Latitude (deg)`. Look at [`Stations::notes`] before you trust the result.
///
/// # Errors
///
/// If the columns are missing or ambiguous, a row or a feature is malformed, or there is no
/// station.
pub fn parse_stations(text: &[u8], columns: Option<&Columns>) -> Result<Stations, ReadError> {
    parse_named_stations(text, columns, None)
}

/// Like [`parse_stations`], with the names from the column that has this `name` or number.
///
/// ```
/// use police_stations::region::{Columns, parse_named_stations};
///
/// let columns = Columns { lat: "3".into(), lon: "4".into() };
/// let stations = parse_named_stations(b"7\tKhur\t33.8\t55.1\n", Some(&columns), Some("2"))?;
/// assert_eq!(stations.list()[0].name.as_deref(), Some("Khur"));
/// # Ok::<(), police_stations::region::ReadError>(())
/// ```
///
/// # Errors
///
/// Also if there is no such column.
pub fn parse_named_stations(
    text: &[u8],
    columns: Option<&Columns>,
    name: Option<&str>,
) -> Result<Stations, ReadError> {
    let mut options = StationOptions::default();
    options.columns = columns.cloned();
    options.name = name.map(String::from);
    Stations::parse(text, &options)
}

impl Stations {
    /// Like [`parse_stations`], with every option.
    ///
    /// ```
    /// use police_stations::region::{StationOptions, Stations};
    ///
    /// let table = b"type,lat,lon\nclosed,35,51\nopen,36,52\n";
    /// let stations = Stations::parse(table, &StationOptions::default().keep("type", "open"))?;
    /// assert_eq!(stations.list()[0].line, 3);
    /// # Ok::<(), police_stations::region::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Also if the file lacks a column that the options name, or no station meets a condition.
    pub fn parse(text: &[u8], options: &StationOptions) -> Result<Self, ReadError> {
        read::stations(text, options).map(Self::from_contents)
    }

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
        let groups = vec![Group::of_places(list)?];
        Some(Self::from_contents(Contents { groups, ..Contents::default() }))
    }

    fn from_contents(Contents { mut groups, columns, name_column, notes, .. }: Contents) -> Self {
        let list = groups.swap_remove(0).places;
        Self {
            list,
            columns,
            name_column,
            notes,
            index: OnceLock::new(),
            by_latitude: OnceLock::new(),
        }
    }

    /// The stations, in the file's order.
    pub fn list(&self) -> &[Station] {
        &self.list
    }

    /// The columns that the coordinates were read from; both are empty for GeoJSON's own geometry.
    pub fn columns(&self) -> &Columns {
        &self.columns
    }

    /// The column that the names were read from.
    pub fn name_column(&self) -> Option<&str> {
        self.name_column.as_deref()
    }

    /// What may be wrong with the file.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(crate) fn nearest(&self, point: Location) -> Nearest {
        let vector = point.vector();
        let station = self.index().nearest(vector);
        Nearest {
            point,
            station,
            kilometres: kilometres(vector, self.list[station].location.vector()),
        }
    }

    pub(super) fn within_chord(
        &self,
        point: UnitVector,
        chord: f64,
    ) -> impl Iterator<Item = UnitVector> {
        self.index().within_chord(point, chord)
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(self.locations()))
    }

    /// The stations whose latitudes are between the south and the north of `extent`.
    pub(super) fn in_latitudes_of(&self, extent: Extent) -> &[Location] {
        let sorted = self.by_latitude.get_or_init(|| {
            let mut all = Vec::from_iter(self.locations());
            all.sort_unstable_by(|one, other| one.lat.total_cmp(&other.lat));
            all
        });
        let start = sorted.partition_point(|at| at.lat < extent.south);
        &sorted[start..sorted.partition_point(|at| at.lat <= extent.north)]
    }

    pub(crate) fn locations(&self) -> impl Iterator<Item = Location> {
        self.list.iter().map(|station| station.location)
    }
}
