//! What a reader wants its user to know about input that it accepted.

use std::fmt;

use crate::text::{counted, quoted};

/// Input that was read, but may not mean what its user thinks. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// So many rows had neither coordinate.
    SkippedRows(usize),
    /// So many features had no coordinates.
    SkippedFeatures(usize),
    /// So many stations are the middles of lines or polygons.
    Shapes(usize),
    /// The row on this line has a quote that runs over what looks like another row.
    StrayQuote(usize),
    /// The row on this line is the first with an unusual number of fields.
    OtherFieldCount(usize),
    /// This line was taken for a title, though it has as many fields as the rows below.
    LineAbove(usize),
    /// Just one of these columns is a bare `x` or `y`, which may be a row number.
    BareLetter {
        /// The column of the latitude.
        lat: String,
        /// The column of the longitude.
        lon: String,
    },
    /// The feature on this line has an edge of more than 180°.
    Antimeridian(usize),
    /// The region has lines, which may be meant as a border, but only its points count.
    LinesBesideTowns,
    /// The stations would be near the region if latitude and longitude changed places.
    Swapped,
    /// So many points lie outside every polygon. They are not part of the region.
    PointsOutside(usize),
    /// Several towns have this name, so they share one answer.
    SameName(String),
    /// Some values that name districts are not UTF-8, so they cannot be shown as they were meant.
    ValuesNotUtf8,
    /// The conditions have different keys, and a feature that meets any one of them is kept.
    AnyCondition,
    /// The station or town on this line is at exactly 0, 0, which often means an unknown place.
    AtZero(usize),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SkippedRows(count) => {
                write!(f, "skipped {} without coordinates", counted(*count, "row"))
            }
            Self::SkippedFeatures(count) => {
                write!(f, "skipped {} without coordinates", counted(*count, "feature"))
            }
            Self::Shapes(count) => write!(
                f,
                "some stations are shapes, such as buildings ({count} in all); the middle of each \
                 shape is used"
            ),
            Self::StrayQuote(line) => write!(
                f,
                "line {line}: a quote seems to be stray: it joins this row with another, which \
                 is then lost; remove the quote or close it"
            ),
            Self::OtherFieldCount(line) => write!(
                f,
                "line {line}: this row has an unusual number of fields; check that its columns \
                 have not shifted"
            ),
            Self::LineAbove(line) => write!(
                f,
                "line {line}: this line was skipped as a title, but it looks like a row of the \
                 table; check that it is not a station"
            ),
            Self::BareLetter { lat, lon } => write!(
                f,
                "the latitude is read from {} and the longitude from {}, but a column with a \
                 one-letter name may be a row number",
                quoted(lat),
                quoted(lon)
            ),
            Self::Antimeridian(line) => write!(
                f,
                "line {line}: an edge spans over 180° of longitude; if it should cross the \
                 antimeridian, split it there, or write -170 as 190"
            ),
            Self::LinesBesideTowns => f.write_str(
                "the file has no polygon, so its points were read as towns and its lines were \
                 ignored; if the lines are a border, convert them to a polygon",
            ),
            Self::Swapped => f.write_str(
                "the stations are all far from the region; are latitude and longitude swapped?",
            ),
            Self::PointsOutside(count) => write!(
                f,
                "only the polygons are the region, which leaves out {} outside them",
                counted(*count, "point")
            ),
            Self::SameName(name) => write!(
                f,
                "several towns are named {}, and towns of one name share one answer",
                quoted(name)
            ),
            Self::ValuesNotUtf8 => f.write_str(
                "some values are not UTF-8; they are kept apart, but to make them readable, \
                 save the file as UTF-8",
            ),
            Self::AnyCondition => f.write_str(
                "the conditions have different keys, and a feature is kept if it meets any one \
                 of them; it need not meet all",
            ),
            Self::AtZero(line) => write!(
                f,
                "line {line}: the place is at exactly 0, 0, which often means that it is \
                 unknown; it still counts, so remove it if it is not real"
            ),
        }
    }
}
