//! Chooses a region's features by their properties, and sorts them into districts.

use std::borrow::Cow;
use std::collections::HashMap;

use super::rings::{Rings, close};
use super::station::Station;
use crate::reader::ParseError;
use crate::text::{MOST_LISTED, listed, quoted};

/// Which features of a file are the region, and how it is split. The default is all, in one piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use = "each method returns the changed selection"]
pub struct Selection {
    conditions: Vec<Condition>,
    each: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Condition {
    key: String,
    value: String,
}

impl Selection {
    /// Keeps only features whose property `key` is `value`, or that meet another such condition.
    ///
    /// A number counts as it is written, and a missing or `null` value is the empty one.
    pub fn keep(mut self, key: &str, value: &str) -> Self {
        self.conditions.push(Condition { key: key.into(), value: value.into() });
        self
    }

    /// Makes a district of the features that have each value of `key`.
    pub fn each(self, key: &str) -> Self {
        Self { each: Some(key.into()), ..self }
    }
}

/// A file that cannot be read, or that does not have what a [`Selection`] asks for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SelectionError {
    /// The file is at fault.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// No feature has a key.
    #[error("no feature has the property {}; they have {}", quoted(key), listed(known))]
    UnknownKey {
        /// What was asked for.
        key: String,
        /// The keys that there are.
        known: Vec<String>,
    },
    /// No feature meets a condition.
    #[error("no feature's {} is {}; the values are {}", quoted(key), quoted(value), listed(known))]
    UnknownValue {
        /// The condition's key.
        key: String,
        /// Its value.
        value: String,
        /// Some values that the key has.
        known: Vec<String>,
    },
}

impl SelectionError {
    /// The error of a reader that was asked for no key.
    pub(crate) fn without_keys(self) -> ParseError {
        match self {
            Self::Parse(error) => error,
            other => unreachable!("no key was asked for, but {other}"),
        }
    }
}

/// Collects the polygons or towns of each district.
pub(super) struct Sorter<'a> {
    selection: &'a Selection,
    /// For each condition.
    seen: Vec<Seen>,
    has_district_key: bool,
    /// From a value to its place in `groups`, which are in the file's order.
    places: HashMap<String, usize>,
    groups: Vec<Group>,
}

#[derive(Clone, Default)]
struct Seen {
    is_met: bool,
    /// The first few; none if no feature has the key.
    values: Vec<String>,
}

/// The polygons, towns or stations of one district, or of the whole file.
#[derive(Default)]
pub(crate) struct Group {
    /// The district's value, if the file is split by a key.
    pub(crate) name: Option<String>,
    pub(crate) polygons: Vec<Rings>,
    pub(crate) places: Vec<Station>,
}

impl Group {
    /// `None` if there are no `places`, or one is not on the Earth.
    pub(crate) fn of_places(places: Vec<Station>) -> Option<Self> {
        let is_valid = !places.is_empty() && places.iter().all(|place| place.location.is_valid());
        is_valid.then_some(Self { places, ..Self::default() })
    }

    /// `None` if there are no `polygons`, one is empty, or a vertex is not on the Earth.
    pub(crate) fn of_polygons(mut polygons: Vec<Rings>) -> Option<Self> {
        polygons.iter_mut().flatten().for_each(close);
        let is_valid = !polygons.is_empty()
            && polygons.iter().all(|rings| !rings.is_empty() && !rings.iter().any(Vec::is_empty))
            && polygons.iter().flatten().flatten().all(|vertex| vertex.is_valid());
        is_valid.then_some(Self { polygons, ..Self::default() })
    }
}

impl<'a> Sorter<'a> {
    pub(super) fn new(selection: &'a Selection) -> Self {
        let seen = vec![Seen::default(); selection.conditions.len()];
        Self {
            selection,
            seen,
            has_district_key: false,
            places: HashMap::new(),
            groups: Vec::new(),
        }
    }

    /// Where the members of a feature belong, unless it is left out.
    pub(super) fn group_of<'b>(
        &mut self,
        property: impl Fn(&str) -> Option<Cow<'b, str>>,
    ) -> Option<&mut Group> {
        let mut is_kept = self.seen.is_empty();
        for (condition, seen) in self.selection.conditions.iter().zip(&mut self.seen) {
            let value = property(&condition.key);
            if value.as_deref().unwrap_or_default() == condition.value {
                seen.is_met = true;
                is_kept = true;
            }
            let is_new = |value: &Cow<'_, str>| {
                seen.values.len() <= MOST_LISTED && !seen.values.iter().any(|old| old == value)
            };
            seen.values.extend(value.filter(is_new).map(String::from));
        }
        let value = self.selection.each.as_deref().and_then(property);
        self.has_district_key |= value.is_some();
        is_kept.then(|| self.group(&value.unwrap_or_default()))
    }

    fn group(&mut self, value: &str) -> &mut Group {
        let place = self.places.get(value).copied().unwrap_or_else(|| {
            self.places.insert(value.into(), self.groups.len());
            self.groups.push(Group {
                name: self.selection.each.as_ref().map(|_| value.into()),
                ..Group::default()
            });
            self.groups.len() - 1
        });
        &mut self.groups[place]
    }

    /// The districts that have a member. `keys` is asked only to tell of an unknown one.
    pub(super) fn finish(
        self,
        keys: impl Fn() -> Vec<String>,
    ) -> Result<Vec<Group>, SelectionError> {
        let Selection { conditions, each } = self.selection;
        for (Condition { key, value }, seen) in conditions.iter().cloned().zip(self.seen) {
            if seen.values.is_empty() {
                return Err(SelectionError::UnknownKey { key, known: keys() });
            } else if !seen.is_met {
                return Err(SelectionError::UnknownValue { key, value, known: seen.values });
            }
        }
        if let Some(key) = each.clone().filter(|_| !self.has_district_key) {
            return Err(SelectionError::UnknownKey { key, known: keys() });
        }
        let is_empty = |group: &Group| group.polygons.is_empty() && group.places.is_empty();
        Ok(self.groups.into_iter().filter(|group| !is_empty(group)).collect())
    }
}
