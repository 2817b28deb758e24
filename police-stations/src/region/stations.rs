//! The stations, and how their file was read.

use super::area::Region;
use super::note::Note;
use super::sphere::{Extent, Location};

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

/// One or more stations, and how their file was read.
#[derive(Clone, Debug)]
pub struct Stations {
    pub(super) list: Vec<Station>,
    pub(super) columns: Columns,
    pub(super) name_column: Option<String>,
    pub(super) notes: Vec<Note>,
}

impl Stations {
    pub(super) fn new(
        list: Vec<Station>,
        columns: Columns,
        name_column: Option<String>,
        notes: Vec<Note>,
    ) -> Self {
        Self { list, columns, name_column, notes }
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

    /// What may be wrong with using these stations for `region`.
    pub fn note_for(&self, region: &Region) -> Option<Note> {
        let given = Extent::around(self.list.iter().map(|station| station.location));
        let swapped =
            Extent { west: given.south, east: given.north, south: given.west, north: given.east };
        let region = Extent::around(region.vertices());
        (!region.meets(given) && region.meets(swapped)).then_some(Note::Swapped)
    }
}
