//! What a reader had to leave out, or cannot show.

use std::fmt;

use crate::text::counted;

/// Something that a user should know about a file that was read. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Some stations or towns have no coordinates, or are at exactly 0, 0.
    Skipped {
        /// How many were skipped.
        count: usize,
        /// How many there are, with the skipped ones.
        total: usize,
    },
    /// Some features of a region have an open line, or no geometry.
    LeftOut {
        /// How many there are.
        count: usize,
        /// The line of the first.
        line: usize,
    },
    /// So many people live in the places or features that were left out.
    PeopleLeftOut(u64),
    /// So many features or rows have no number of people, and count as 0.
    NoWeight(usize),
    /// Some values that name districts are not UTF-8, so they cannot be shown as they were meant.
    ValuesNotUtf8,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Skipped { count, total } => {
                write!(
                    f,
                    "skipped {count} of {total} places, whose coordinates are missing or 0, 0"
                )
            }
            Self::LeftOut { count, line } => write!(
                f,
                "left out the open lines or unusable geometry of {}; the first is on line {line}",
                counted(count, "feature")
            ),
            Self::PeopleLeftOut(people) => {
                write!(f, "the places that were left out hold {people} people, who are not counted")
            }
            Self::NoWeight(count) => {
                write!(f, "{} with no weight counted as 0", counted(count, "place"))
            }
            Self::ValuesNotUtf8 => f.write_str(
                "some values are not UTF-8; they are kept apart, but to make them readable, \
                 save the file as UTF-8",
            ),
        }
    }
}
