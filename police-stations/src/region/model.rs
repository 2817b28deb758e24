//! Regions and stations as plain data, with the geometry that both reading and searching need.

mod area;
mod note;
mod polygons;
mod sphere;
mod stations;

pub(crate) use self::area::{District, Shape, Tract};
pub use self::area::{Region, Town};
pub use self::note::Note;
pub(crate) use self::polygons::{Edge, Polygon, Polygons, Rings, outside};
pub use self::sphere::Location;
pub(crate) use self::sphere::{
    Axis, Extent, KM_PER_DEGREE, RADIUS, TURNS, UnitVector, chord_of, kilometres, kilometres_of,
    squared_chord,
};
pub use self::stations::{Columns, Station, Stations};
