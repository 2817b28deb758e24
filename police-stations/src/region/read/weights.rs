//! Reads how many people a feature or a row holds, and refuses a count that would mislead.

use bstr::ByteSlice;

use super::error::ReadError;
use super::sorter::{Group, most_similar_first};
use crate::reader::{ParseError, digit};
use crate::region::model::Note;
use crate::text::{is_alike, is_blank, quoted};

const HEAVIEST: f64 = 1e15;
/// A smaller weight may equal the sum of the others by chance.
const SMALLEST_TOTAL: f64 = 1000.0;
/// If a larger share of the people has no place, the answer would say too little about them all.
const MOST_LEFT_OUT: f64 = 0.05;
const TWO_READINGS: &str = "a weight with one reading (the mark may start decimals or thousands, \
    so save the numbers without marks between thousands, or add a decimal)";

/// The weight of one row or feature, as it is written.
pub(super) struct Weight<'a> {
    pub(super) text: &'a [u8],
    /// A JSON number has one reading.
    pub(super) is_number: bool,
    pub(super) line: usize,
    /// Whether the row or feature has coordinates.
    pub(super) is_placed: bool,
}

/// A bad weight is kept for the end, because a point may turn out to be a label, which is not
/// weighed.
#[derive(Default)]
pub(super) struct Weights {
    is_table: bool,
    /// Whether the table has semicolons, or commas in its coordinates.
    has_decimal_commas: bool,
    /// Whether a weight such as `0.5` shows that points do not separate thousands.
    has_decimal_points: bool,
    found: usize,
    missing: usize,
    above_zero: usize,
    sum: f64,
    heaviest: Heaviest,
    first_error: Option<ParseError>,
    /// For the first weight like `1.234`.
    first_doubt: Option<ParseError>,
}

/// Only the heaviest row or feature can be the total of the others.
#[derive(Default)]
struct Heaviest {
    people: f64,
    line: usize,
    is_placed: bool,
    is_called_total: bool,
}

impl Weights {
    pub(super) fn of_table(has_decimal_commas: bool) -> Self {
        Self { is_table: true, has_decimal_commas, ..Self::default() }
    }

    /// A weight without any digit, such as `NA`, counts as 0. `name` gives the place's name.
    pub(super) fn read(&mut self, weight: &Weight<'_>, name: impl Fn() -> Vec<u8>) -> f64 {
        let &Weight { text, line, is_placed, .. } = weight;
        let written = in_ascii(text);
        if !text.chars().any(char::is_numeric) && !written.starts_with('#') {
            self.missing += usize::from(is_placed);
            return 0.0;
        }
        let error = |expected| Some(ParseError::new(line, expected, quoted(text)));
        let people = number(&written, self.has_decimal_commas).unwrap_or_else(|expected| {
            self.first_error =
                self.first_error.take().or_else(|| error(expected).filter(|_| is_placed));
            0.0
        });
        if is_two_groups(&written, '.') && !weight.is_number {
            self.first_doubt = self.first_doubt.take().or_else(|| error(TWO_READINGS));
        } else {
            self.has_decimal_points |= written.contains('.') && people > 0.0;
        }
        self.found += 1;
        self.above_zero += usize::from(people > 0.0);
        self.sum += people;
        if people > self.heaviest.people {
            let name = name().to_str_lossy().to_lowercase().replace('ك', "ک");
            let is_called_total =
                ["total", "whole", "جمع", "کل"].iter().any(|word| name.contains(word));
            self.heaviest = Heaviest { people, line, is_placed, is_called_total };
        }
        people
    }

    /// `key` is that of the weights, `keys` lists those of the file, and `groups` are what is kept.
    pub(super) fn finish(
        self,
        key: Option<&str>,
        keys: impl Fn() -> Vec<String>,
        groups: &[Group],
    ) -> Result<Vec<Note>, ReadError> {
        let Some(key) = key else { return Ok(Vec::new()) };
        let is_doubtful = self.has_decimal_commas || !self.has_decimal_points;
        if let Some(error) = self.first_error.or(self.first_doubt.filter(|_| is_doubtful)) {
            return Err(error.into());
        } else if self.found == 0 && keys().iter().any(|known| is_alike(known, key)) {
            return Err(ParseError::new(1, format!("a number in {}", quoted(key)), "none").into());
        } else if self.found == 0 {
            let known = most_similar_first(keys(), key);
            return Err(ReadError::UnknownKey { key: key.into(), known });
        }

        let Heaviest { people, line, is_placed, is_called_total } = self.heaviest;
        let others = self.sum - people;
        let is_sum_of_others = |tolerance: f64| (people - others).abs() <= tolerance * others;
        let fewest_others = if is_called_total { 2 } else { 10 };
        if is_placed
            && people >= SMALLEST_TOTAL
            && self.above_zero > fewest_others
            && is_sum_of_others(1e-9)
        {
            return Err(ReadError::Total(line));
        }
        let all =
            if self.is_table && !is_placed && is_sum_of_others(0.01) { others } else { self.sum };
        let left_out = all - groups.iter().map(Group::people).sum::<f64>();
        if left_out > MOST_LEFT_OUT * all {
            return Err(ReadError::PeopleWithoutPlace(left_out.round() as u64));
        }
        // The tolerance is for the rounding of a long sum.
        let lost = (left_out > 1e-9 * all).then_some(Note::PeopleLeftOut(left_out.round() as u64));
        Ok(lost
            .into_iter()
            .chain((self.missing > 0).then_some(Note::NoWeight(self.missing)))
            .collect())
    }
}

/// With Latin digits, and a space for each mark that can only separate thousands.
fn in_ascii(text: &[u8]) -> String {
    let text = text.trim_with(is_blank);
    String::from_iter(text.char_indices().map(|(at, _, c)| match digit(&text[at..]) {
        Ok((_, value)) => char::from(b'0' + value),
        _ if c == '٬' || c.is_whitespace() => ' ',
        _ => c,
    }))
}

/// The error says what was expected.
fn number(written: &str, has_decimal_commas: bool) -> Result<f64, &'static str> {
    if has_decimal_commas && is_two_groups(written, ',') {
        return Err(TWO_READINGS);
    } else if written.matches('.').count() > 1
        || written.split_once('.').is_some_and(|(_, rest)| rest.contains(','))
    {
        return Err("a weight without points between its thousands");
    }
    let is_comma_decimal = has_decimal_commas && written.matches([',', '.']).count() == 1;
    let text = written.replace(|c| c == '٫' || (c == ',' && is_comma_decimal), ".");
    let (whole, rest) = text.split_at(text.find(['.', 'e', 'E']).unwrap_or(text.len()));
    let plain = if are_thousands(whole.split([',', ' '])) {
        whole.replace([',', ' '], "") + rest
    } else {
        text
    };
    let number = plain.parse().ok().filter(|number| (0.0..=HEAVIEST).contains(number));
    number.map(f64::abs).ok_or("a weight from 0 to 10^15, such as 1200 or 1,200")
}

/// Whether `written` is like `1.234`, where the `mark` may start decimals or thousands.
fn is_two_groups(written: &str, mark: char) -> bool {
    written.matches(mark).count() == 1 && are_thousands(written.split(mark))
}

/// Whether the `groups` are like those of `12,345,678`.
fn are_thousands<'a>(mut groups: impl Iterator<Item = &'a str>) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.next().is_some_and(|first| {
        (1..=3).contains(&first.len()) && !first.starts_with('0') && is_digits(first)
    }) && groups.all(|group| group.len() == 3 && is_digits(group))
}
