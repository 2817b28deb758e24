//! Tells from a row of names which columns hold the latitude, the longitude and a station's name.

use bstr::ByteSlice;
use csv::ByteRecord;

use crate::region::sphere::Axis;
use crate::text::is_blank;

/// The names of the two columns of coordinates, in any letter case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Columns {
    /// The latitude's.
    pub lat: String,
    /// The longitude's.
    pub lon: String,
}

/// How well a name fits, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Letter,
    Word,
    Whole,
}

/// A row that names both coordinates.
pub(super) struct Header {
    pub(super) names: Vec<String>,
    /// The columns that fit best: one or more of each.
    pub(super) lat: Vec<usize>,
    pub(super) lon: Vec<usize>,
}

impl Header {
    pub(super) fn new(row: &ByteRecord, given: Option<&Columns>) -> Option<Self> {
        let names: Vec<_> =
            row.iter().map(|field| trimmed(field).to_str_lossy().into_owned()).collect();
        let best = |axis, other| {
            // A name such as `lat/lon` is neither.
            let only = |name: &String| {
                fit(name, axis, given).filter(|_| fit(name, other, given).is_none())
            };
            let fits: Vec<_> = names.iter().map(only).collect();
            let best = fits.iter().copied().max().flatten()?;
            Some((0..fits.len()).filter(|&column| fits[column] == Some(best)).collect())
        };
        let (lat, lon) =
            (best(Axis::Latitude, Axis::Longitude)?, best(Axis::Longitude, Axis::Latitude)?);
        Some(Self { names, lat, lon })
    }

    pub(super) fn name_column(&self) -> Option<usize> {
        self.names.iter().position(|name| has_word(name, "name") || has_word(name, "نام"))
    }
}

/// A space before a quoted field keeps the library from removing its quotes.
pub(super) fn trimmed(field: &[u8]) -> &[u8] {
    let field = field.trim_with(is_blank);
    field.strip_prefix(b"\"").and_then(|rest| rest.strip_suffix(b"\"")).unwrap_or(field)
}

fn fit(name: &str, axis: Axis, given: Option<&Columns>) -> Option<Fit> {
    let whole = folded(name);
    if let Some(Columns { lat, lon }) = given {
        let wanted = if axis == Axis::Latitude { lat } else { lon };
        return (whole == folded(wanted)).then_some(Fit::Whole);
    }
    let (words, letter): (&[_], _) = match axis {
        Axis::Latitude => (&["lat", "latitude", "عرض جغرافیایی"], "y"),
        Axis::Longitude => (&["lon", "lng", "longitude", "طول جغرافیایی"], "x"),
    };
    // As a word, `long` is usually an adjective.
    if words.contains(&&*whole) || (axis == Axis::Longitude && whole == "long") {
        Some(Fit::Whole)
    } else if words.iter().any(|word| has_word(name, word)) {
        Some(Fit::Word)
    } else {
        (whole == letter).then_some(Fit::Letter)
    }
}

/// In lower case, with single spaces, and with the Persian yeh for the Arabic ones.
fn folded(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase().replace(['ي', 'ى'], "ی")
}

/// Words end at anything but a letter, and where the case changes: `stopLat`, `GPSLatitude`.
fn has_word(name: &str, word: &str) -> bool {
    let letters = Vec::from_iter(name.chars());
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let is_lower = |at: usize| letters.get(at).is_some_and(|other| other.is_lowercase());
        if letter.is_uppercase() && (is_lower(index.wrapping_sub(1)) || is_lower(index + 1)) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    format!(" {} ", folded(&spaced)).contains(&format!(" {word} "))
}
