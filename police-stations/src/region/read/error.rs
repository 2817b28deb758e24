//! Why the file of a region or of stations is refused.

use crate::reader::ParseError;
use crate::text::{listed, quoted};

/// A file that cannot be read, or that does not have what was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The file is at fault.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// A table's columns of coordinates are missing or ambiguous.
    #[error(transparent)]
    Columns(ParseError),
    /// A file with polygons also has a point outside them, on this line.
    #[error(
        "line {0}: this point is outside every polygon, so the file may be a list of places and not one region"
    )]
    PointOutside(usize),
    /// The weight on this line is the sum of all the others.
    #[error(
        "line {0}: this weight is the total of all the others, so everybody would count twice; remove it"
    )]
    Total(usize),
    /// So many people, over 5% of all, live in places that have no coordinates.
    #[error(
        "{0} people, over 5% of all, are in places without coordinates; add those, or remove the places"
    )]
    PeopleWithoutPlace(u64),
    /// No feature has a key.
    #[error("there is no column or property {}; the file has {}", quoted(key), listed(known))]
    UnknownKey {
        /// What was asked for.
        key: String,
        /// The keys that there are, the most similar first.
        known: Vec<String>,
    },
    /// No feature meets a condition.
    #[error(
        "nothing has {} equal to {}; the most similar values are {}",
        quoted(key),
        quoted(value),
        listed(known)
    )]
    UnknownValue {
        /// The condition's key.
        key: String,
        /// Its value.
        value: String,
        /// Some values that the key has, the most similar first.
        known: Vec<String>,
    },
}
