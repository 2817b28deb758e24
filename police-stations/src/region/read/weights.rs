//! Reads how many people a feature or a row holds.

use bstr::ByteSlice;

use super::error::ReadError;
use super::sorter::most_similar_first;
use crate::reader::{ParseError, digit};
use crate::region::model::Note;
use crate::text::{is_alike, is_blank, quoted};

const HEAVIEST: f64 = 1e15;

/// A bad weight is kept for the end, because a point may turn out to be a label, which is not
/// weighed.
#[derive(Default)]
pub(super) struct Weights {
    /// In a table with semicolons, a comma may be a decimal mark, and a point may separate
    /// thousands.
    has_semicolons: bool,
    found: usize,
    missing: usize,
    first_error: Option<ParseError>,
}

impl Weights {
    pub(super) fn new(has_semicolons: bool) -> Self {
        Self { has_semicolons, ..Self::default() }
    }

    /// A weight without any digit, such as `NA`, counts as 0.
    pub(super) fn read(&mut self, written: &[u8], line: usize) -> f64 {
        if !written.chars().any(char::is_numeric) {
            self.missing += 1;
            return 0.0;
        }
        self.found += 1;
        number(written, self.has_semicolons).unwrap_or_else(|expected| {
            self.first_error
                .get_or_insert_with(|| ParseError::new(line, expected, quoted(written)));
            0.0
        })
    }

    pub(super) fn add(&mut self, other: Self) {
        self.found += other.found;
        self.missing += other.missing;
        self.first_error = self.first_error.take().or(other.first_error);
    }

    /// `key` is that of the weights, and `keys` lists those of the file.
    pub(super) fn finish(
        self,
        key: Option<&str>,
        keys: impl Fn() -> Vec<String>,
    ) -> Result<Option<Note>, ReadError> {
        match (self.first_error, key) {
            (Some(error), _) => Err(error.into()),
            (None, Some(key))
                if self.found == 0 && keys().iter().any(|known| is_alike(known, key)) =>
            {
                Err(ParseError::new(1, format!("a number in {}", quoted(key)), "none").into())
            }
            (None, Some(key)) if self.found == 0 => Err(ReadError::UnknownKey {
                key: key.into(),
                known: most_similar_first(keys(), key),
            }),
            _ => Ok((self.missing > 0).then_some(Note::NoWeight(self.missing))),
        }
    }
}

/// The error says what was expected.
fn number(written: &[u8], has_semicolons: bool) -> Result<f64, &'static str> {
    let written = written.trim_with(is_blank);
    let ascii =
        String::from_iter(written.char_indices().map(|(at, _, c)| match digit(&written[at..]) {
            Ok((_, value)) => char::from(b'0' + value),
            _ if c == '٫' => '.',
            _ if c == '٬' || c.is_whitespace() => ' ',
            _ => c,
        }));
    let (whole, rest) = ascii.split_at(ascii.find(['.', 'e', 'E']).unwrap_or(ascii.len()));
    let is_two_groups =
        |separator| ascii.matches(separator).count() == 1 && are_thousands(ascii.split(separator));
    let plain = if has_semicolons && (is_two_groups('.') || is_two_groups(',')) {
        return Err(
            "a weight with one reading (the mark may start decimals or thousands, so remove it or add a decimal)",
        );
    } else if are_thousands(whole.split([',', ' '])) {
        whole.replace([',', ' '], "") + rest
    } else if has_semicolons {
        ascii.replace(',', ".")
    } else {
        ascii.clone()
    };
    let number = plain.parse().ok().filter(|number| (0.0..=HEAVIEST).contains(number));
    number.map(f64::abs).ok_or("a weight from 0 to 10^15, such as 1200 or 1,200")
}

/// Whether the `groups` are like those of `12,345,678`.
fn are_thousands<'a>(mut groups: impl Iterator<Item = &'a str>) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.next().is_some_and(|first| {
        (1..=3).contains(&first.len()) && !first.starts_with('0') && is_digits(first)
    }) && groups.all(|group| group.len() == 3 && is_digits(group))
}
