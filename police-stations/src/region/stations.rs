//! The stations, and how their file was read.

use std::sync::OnceLock;

use super::index::Index;
use crate::read::Note;
use crate::sphere::{Extent, Location, kilometres};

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
}

/// The two columns of coordinates: their names, in any letter case, or their numbers from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    /// The latitude's.
    pub lat: String,
    /// The longitude's.
    pub lon: String,
}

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
    /// Each is made when it is first needed, and then serves every answer.
    index: OnceLock<Index>,
    by_latitude: OnceLock<Vec<Location>>,
}

impl Stations {
    pub(crate) fn new(
        list: Vec<Station>,
        columns: Columns,
        name_column: Option<String>,
        notes: Vec<Note>,
    ) -> Self {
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

    /// How many rows or features had no coordinates.
    pub fn skipped(&self) -> usize {
        let count = |note: &Note| match *note {
            Note::SkippedRows(count) | Note::SkippedFeatures(count) => count,
            _ => 0,
        };
        self.notes.iter().map(count).sum()
    }

    /// What may be wrong with the file.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    pub(crate) fn nearest(&self, point: Location) -> Nearest {
        let vector = point.vector();
        let station = self.index.get_or_init(|| Index::new(self.locations())).nearest(vector);
        Nearest {
            point,
            station,
            kilometres: kilometres(vector, self.list[station].location.vector()),
        }
    }

    /// The stations from the south of `extent` to its north.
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
