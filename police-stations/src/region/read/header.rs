//! Tells from the names of columns which hold the latitude, the longitude and a station's name.

use bstr::ByteSlice;
use nom::Parser;
use nom::combinator::all_consuming;
use nom::multi::many1;

use super::number::Coordinates;
use super::rows::Row;
use crate::reader::{ParseError, digit};
use crate::region::model::{Axis, Columns};
use crate::text::{is_alike, listed, quoted};

/// How well a name fits, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Letter,
    Word,
    Whole,
}

/// The names of a table's columns.
pub(super) struct Header {
    pub(super) names: Vec<String>,
    /// The columns whose names fit best, for each coordinate. More than one is ambiguous.
    pub(super) lat: Vec<usize>,
    pub(super) lon: Vec<usize>,
}

impl Header {
    /// The header that `row` is, if it names both coordinates.
    pub(super) fn new(row: &Row<'_>, given: Option<&Columns>) -> Option<Self> {
        let name = |column| row.field(column).to_str_lossy();
        let names = || (0..row.count).map(|column| name(column).into()).collect();
        if let Some(Columns { lat: wanted, .. }) = given.filter(|given| given.is_single()) {
            let wanted = folded(wanted);
            let both =
                Vec::from_iter((0..row.count).filter(|&column| folded(&name(column)) == wanted));
            return (!both.is_empty()).then(|| Self {
                names: names(),
                lat: both.clone(),
                lon: both,
            });
        }
        let fits = Vec::from_iter((0..row.count).map(|column| axis_named(&name(column), given)));
        let best = |axis| {
            fits.iter().flatten().filter(|fit| fit.0 == axis).max_by_key(|fit| fit.1).copied()
        };
        let mut both = [best(Axis::Latitude)?, best(Axis::Longitude)?];
        // `y` and `x` count only together, because a lone `X` is often a row number.
        if both.iter().any(|&(_, fit)| fit == Fit::Letter) {
            both = both.map(|(axis, _)| (axis, Fit::Letter));
        }
        let [lat, lon] = both.map(|best| {
            Vec::from_iter((0..row.count).filter(|&column| fits[column] == Some(best)))
        });
        (!lat.is_empty() && !lon.is_empty()).then(|| Self { names: names(), lat, lon })
    }

    /// For a table without a header: its `count` columns are named by their numbers.
    pub(super) fn numbered(count: usize, [lat, lon]: [usize; 2]) -> Self {
        let names = (1..=count).map(|number| number.to_string()).collect();
        Self { names, lat: vec![lat], lon: vec![lon] }
    }

    /// The coordinates in a row below this header. `field` gives the row's text in a column.
    pub(super) fn coordinates<'a>(&self, field: impl Fn(usize) -> &'a [u8]) -> Coordinates<'a> {
        coordinates([self.lat[0], self.lon[0]], field)
    }
}

/// The coordinates in the columns `lat` and `lon`, which may be one column.
pub(super) fn coordinates<'a>(
    [lat, lon]: [usize; 2],
    field: impl Fn(usize) -> &'a [u8],
) -> Coordinates<'a> {
    if lat == lon {
        Coordinates::in_one_field(field(lat))
    } else {
        Coordinates::in_two_fields(field(lat), field(lon))
    }
}

/// The index of a column that is given by its number.
pub(super) fn index(number: &str) -> Option<usize> {
    let digits = all_consuming(many1(digit)).parse(number.as_bytes()).ok()?.1;
    let append = |sum: usize, digit: u8| sum.checked_mul(10)?.checked_add(digit.into());
    digits.into_iter().try_fold(0, append)?.checked_sub(1)
}

/// The column with the stations' names: the `wanted` one, or else the best, if there is any.
pub(super) fn name_column(
    names: &[String],
    wanted: Option<&str>,
    line: usize,
) -> Result<Option<usize>, ParseError> {
    let Some(wanted) = wanted else {
        let has_word =
            |name: &String| [" name ", " نام "].iter().any(|word| words(name).contains(word));
        let whole = names.iter().position(|name| matches!(&*folded(name), "name" | "نام"));
        return Ok(whole.or_else(|| names.iter().position(has_word)));
    };
    let numbered = index(wanted).filter(|&column| column < names.len());
    position(names, wanted)
        .or(numbered)
        .map(Some)
        .ok_or_else(|| no_such_column(names, wanted, line))
}

/// The column with the towns' names. In `city,admin_name`, the second column is the province.
pub(super) fn town_name_column(names: &[String]) -> Option<usize> {
    let mut usual = "name نام city town village شهر روستا آبادی".split(' ');
    usual.find_map(|name| position(names, name)).or_else(|| name_column(names, None, 1).ok()?)
}

/// The column called `wanted`. An exact match wins over a match in another letter case.
pub(super) fn position(names: &[String], wanted: &str) -> Option<usize> {
    let same = names.iter().position(|name| name == wanted);
    same.or_else(|| names.iter().position(|name| is_alike(name, wanted)))
}

pub(super) fn no_such_column(names: &[String], wanted: &str, line: usize) -> ParseError {
    ParseError::new(line, format!("a column {}", quoted(wanted)), listed(names))
}

/// The coordinate that `name` stands for. A name that has both, such as `lat/lon`, stands for
/// neither.
fn axis_named(name: &str, given: Option<&Columns>) -> Option<(Axis, Fit)> {
    if name.is_empty() {
        return None;
    }
    let whole = folded(name);
    let fits = match given {
        Some(Columns { lat, lon }) => {
            [lat, lon].map(|wanted| (whole == folded(wanted)).then_some(Fit::Whole))
        }
        None => {
            let words = words(name);
            [Axis::Latitude, Axis::Longitude].map(|axis| fit(&whole, &words, axis))
        }
    };
    match fits {
        [Some(fit), None] => Some((Axis::Latitude, fit)),
        [None, Some(fit)] => Some((Axis::Longitude, fit)),
        _ => None,
    }
}

fn fit(whole: &str, words: &str, axis: Axis) -> Option<Fit> {
    let (usual, letter): (&[_], _) = match axis {
        Axis::Latitude => (&[" lat ", " latitude ", " عرض جغرافیایی "], "y"),
        Axis::Longitude => (&[" lon ", " lng ", " longitude ", " طول جغرافیایی "], "x"),
    };
    // As a word, `long` is usually an adjective.
    if usual.iter().any(|word| word.trim() == whole) || (axis == Axis::Longitude && whole == "long")
    {
        Some(Fit::Whole)
    } else if usual.iter().any(|word| words.contains(word)) {
        Some(Fit::Word)
    } else {
        (whole == letter).then_some(Fit::Letter)
    }
}

/// In lower case, with single spaces, and with the Persian yeh for the Arabic ones.
fn folded(name: &str) -> String {
    Vec::from_iter(name.split_whitespace()).join(" ").to_lowercase().replace(['ي', 'ى'], "ی")
}

/// Each word of `name`, folded and between spaces. Words end at anything but a letter, and where
/// the case changes: `stopLat`, `GPSLatitude`.
fn words(name: &str) -> String {
    let letters = Vec::from_iter(name.chars());
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let is_lower = |at: usize| letters.get(at).is_some_and(|other| other.is_lowercase());
        if letter.is_uppercase() && (is_lower(index.wrapping_sub(1)) || is_lower(index + 1)) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_alphabetic() { letter } else { ' ' });
    }
    format!(" {} ", folded(&spaced))
}
