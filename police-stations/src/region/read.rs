//! From the text of real files to a region and its stations.

pub(crate) mod geojson;
pub(crate) mod header;
mod rows;
pub(crate) mod table;
