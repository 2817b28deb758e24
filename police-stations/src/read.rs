//! Reads the files of a region and of its stations. Each may be GeoJSON or a table.
//!
//! `contents` has the two entry points. GeoJSON is read by `json`, then `geojson`. A table is cut
//! into `rows`, its `layout` and `header` are found, and `table` checks each row. In both, a
//! `sorter` applies the user's `selection`.

mod contents;
mod error;
mod geojson;
mod header;
mod json;
mod layout;
mod note;
mod number;
mod rings;
mod rows;
mod selection;
mod sorter;
mod station;
mod table;

pub(crate) use self::contents::{Contents, region, stations};
pub use self::error::ReadError;
pub use self::note::Note;
pub(crate) use self::rings::Rings;
pub use self::selection::Selection;
pub(crate) use self::sorter::Group;
pub use self::station::{Columns, Station, StationOptions};
