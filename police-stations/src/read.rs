//! From the text of real files to a `region` and its `stations`. Either may be `geojson` or a
//! `table`.

mod geojson;
mod header;
mod json;
mod layout;
mod note;
mod number;
pub(crate) mod region;
mod rings;
mod rows;
mod selection;
mod station;
pub(crate) mod stations;
mod table;

pub use self::note::Note;
pub use self::selection::{Selection, SelectionError};
