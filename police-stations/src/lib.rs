//! The point of a city that is farthest from every station, exactly, for sides of up to 10⁹.
//!
//! [`parse`] turns text into [`City`] values, [`solve`] turns each into an [`Answer`], and [`draw`]
//! makes a picture of them. [`region`] answers the same question on a real map.
//!
//! ```
//! use police_stations::{Point, parse, solve};
//!
//! let city = parse(b"10 10 2\n2 3\n6 7\n").next().unwrap()?;
//! let answer = solve(&city);
//!
//! assert_eq!((city.corner(), city.stations().len()), (Point::new(10, 10), 2));
//! assert_eq!((answer.point(), answer.station()), (Point::new(10, 1), Point::new(6, 7)));
//! assert_eq!(answer.distance().squared(), 52);
//! assert_eq!(answer.distance().to_string(), "7.211102");
//! # Ok::<(), police_stations::ParseError>(())
//! ```

mod parser;
mod reader;
pub mod region;
mod report;
mod solver;
mod text;

pub use common::Point;
pub use parser::parse;
pub use reader::ParseError;
pub use report::{Panel, draw};
pub use solver::{Answer, City, Distance, solve};
