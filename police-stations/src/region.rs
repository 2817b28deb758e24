//! The worst-served point of a real region: the one that is farthest from every station, along the
//! surface of the Earth.
//!
//! [`parse_region`] reads an outline or towns, [`parse_stations`] reads the stations, and [`solve`]
//! turns the two into an [`Answer`]. [`parse_selection`] and [`rank`] answer for each district.
//! [`Ranking::within`] asks how much of each is within reach of a station, and [`Ranking::propose`]
//! where to build. Both inputs have [`Note`]s about what had to be left out.
//!
//! ```
//! use police_stations::region::{parse_region, parse_stations, solve};
//!
//! let region = parse_region(br#"{"type":"Polygon","coordinates":[[[0,0],[2,0],[0,1]]]}"#)?;
//! let stations = parse_stations(b"name,lat,lon\nHarbour,0,0\n", None)?;
//! let answer = solve(&region, &stations);
//!
//! assert_eq!((answer.point().lon, answer.point().lat), (2.0, 0.0));
//! assert_eq!(answer.station().name.as_deref(), Some("Harbour"));
//! assert_eq!(answer.to_string(), "222.390");
//! # Ok::<(), police_stations::region::ReadError>(())
//! ```

mod model;
mod read;
mod search;

pub use self::model::{Columns, Location, Note, Region, Station, Stations, Town};
pub(crate) use self::model::{Edge, Extent, KM_PER_DEGREE, Polygon, TURNS, kilometres};
pub use self::read::{
    ReadError, Selection, StationOptions, parse_named_stations, parse_region, parse_selection,
    parse_stations,
};
pub use self::search::{Answer, Coverage, NewStation, Ranking, Unit, rank, solve};
