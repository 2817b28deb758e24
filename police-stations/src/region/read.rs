//! From the text of real files to a `region` and its `stations`. Either may be `geojson` or a
//! `table`.

mod coordinates;
mod geojson;
mod header;
mod json;
mod layout;
mod maker;
mod number;
mod polygons;
pub(super) mod region;
mod rows;
pub(super) mod selection;
pub(super) mod stations;
mod table;
