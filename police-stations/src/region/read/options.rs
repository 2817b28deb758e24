//! The options for reading stations.

use super::selection::Selection;
use crate::region::model::Columns;

/// How a file of stations is read. The default finds the columns itself, and keeps every station.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use = "each method returns the changed options"]
pub struct StationOptions {
    pub(crate) columns: Option<Columns>,
    pub(crate) name: Option<String>,
    pub(super) selection: Selection,
    pub(super) is_for_towns: bool,
}

impl StationOptions {
    /// Reads the coordinates from these columns, or from these properties of GeoJSON.
    pub fn columns(self, columns: Columns) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Reads the names from the column with this name, or this number from 1.
    pub fn name_column(self, column: &str) -> Self {
        Self { name: Some(column.into()), ..self }
    }

    /// Keeps only the stations whose column `key` is `value`. After several calls, a station must
    /// have one of the values of each key.
    pub fn keep(self, key: &str, value: &str) -> Self {
        Self { selection: self.selection.keep(key, value), ..self }
    }
}
