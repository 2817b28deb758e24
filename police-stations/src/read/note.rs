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
            Self::Shapes(count) => {
                write!(f, "shapes were read as stations at their middles: {count}")
            }
            Self::StrayQuote(line) => write!(
                f,
                "line {line}: a quote runs over what looks like another row, which is then lost"
            ),
            Self::OtherFieldCount(line) => write!(
                f,
                "line {line}: this row has another number of fields, so its columns may have shifted"
            ),
            Self::LineAbove(line) => write!(
                f,
                "line {line}: passed over as a title, though it has as many fields as the rows below"
            ),
            Self::BareLetter { lat, lon } => write!(
                f,
                "the latitude is read from {} and the longitude from {}, but a \
                 lone letter may be a row number",
                quoted(lat),
                quoted(lon)
            ),
            Self::Antimeridian(line) => write!(
                f,
                "line {line}: an edge spans over 180° of longitude; if it should cross the \
                 antimeridian, split it there, or write -170 as 190"
            ),
            Self::LinesBesideTowns => f.write_str(
                "there is no polygon, so its points were read as towns and its lines passed over",
            ),
            Self::Swapped => f.write_str(
                "the stations are all away from the region; are latitude and longitude swapped?",
            ),
        }
    }
}
