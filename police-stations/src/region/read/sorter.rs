//! Applies a selection: decides which features or rows are kept, and sorts them into groups.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashMap;

use bstr::ByteSlice;

use super::error::ReadError;
use super::selection::{Condition, Selection};
use crate::region::model::{District, Note, Polygon, Polygons, Shape, Station, Tract};
use crate::text::{MOST_LISTED, is_alike, shown};

/// Only this many characters of a value are compared, when similar values are listed.
const COMPARED_LENGTH: usize = 64;

/// The polygons, towns or stations of one district, or of the whole file.
#[derive(Default)]
pub(super) struct Group {
    /// The district's value, if the file is split by a key.
    pub(super) name: Option<String>,
    pub(super) polygons: Vec<Polygon>,
    pub(super) tracts: Vec<Tract>,
    pub(super) places: Vec<Station>,
}

impl Group {
    pub(super) fn is_empty(&self) -> bool {
        self.polygons.is_empty() && self.places.is_empty()
    }

    pub(super) fn people(&self) -> f64 {
        let in_towns = self.places.iter().map(|town| town.people);
        self.tracts.iter().map(|tract| tract.people).chain(in_towns).sum()
    }

    pub(super) fn into_district(self) -> District {
        let shape = if self.polygons.is_empty() {
            Shape::Towns(self.places)
        } else {
            Shape::Polygons(Polygons::new(self.polygons), self.tracts)
        };
        District { name: self.name, shape }
    }
}

pub(super) struct Sorter<'a> {
    selection: &'a Selection,
    /// For each condition.
    seen: Vec<Seen>,
    has_district_key: bool,
    has_broken_value: bool,
    /// Whether a condition has left out some feature or row.
    pub(super) is_filtered: bool,
    /// From a district's value to its index in `groups`, which are in the file's order.
    indices: HashMap<Vec<u8>, usize>,
    pub(super) groups: Vec<Group>,
}

/// What the file has for one condition.
#[derive(Clone, Default)]
struct Seen {
    has_key: bool,
    is_met: bool,
    is_met_by_latest: bool,
    /// Until the condition is met: each value of its key, and how many came before that value.
    values: HashMap<Vec<u8>, usize>,
}

impl<'a> Sorter<'a> {
    pub(super) fn new(selection: &'a Selection) -> Self {
        Self {
            selection,
            seen: vec![Seen::default(); selection.conditions.len()],
            has_district_key: false,
            has_broken_value: false,
            is_filtered: false,
            indices: HashMap::new(),
            groups: Vec::new(),
        }
    }

    /// The group of the feature or row that has this `property`, or `None` if it is not kept.
    pub(super) fn group_of<'b>(
        &mut self,
        property: impl Fn(&str) -> Option<Cow<'b, [u8]>>,
    ) -> Option<&mut Group> {
        for (condition, seen) in self.selection.conditions.iter().zip(&mut self.seen) {
            seen.record(property(&condition.key), &condition.value);
        }
        let value = self.selection.each.as_deref().and_then(property);
        self.has_district_key |= value.is_some();
        let is_kept = self.selection.keeps(|index| self.seen[index].is_met_by_latest);
        self.is_filtered |= !is_kept;
        is_kept.then(|| self.group(&value.unwrap_or_default()))
    }

    fn group(&mut self, value: &[u8]) -> &mut Group {
        let index = self.indices.get(value).copied().unwrap_or_else(|| {
            if self.selection.keeps_features_apart() {
                // Millions of features without geometry must not fill the memory.
                self.groups.pop_if(|group| group.is_empty());
            } else {
                self.indices.insert(value.into(), self.groups.len());
            }
            self.has_broken_value |= !value.is_utf8();
            let name = self.selection.each.as_ref().map(|_| value.to_str_lossy().into());
            // Often each town is a group of its own.
            self.groups.push(Group { name, places: Vec::with_capacity(1), ..Group::default() });
            self.groups.len() - 1
        });
        &mut self.groups[index]
    }

    pub(super) fn note(&self) -> Option<Note> {
        self.has_broken_value.then_some(Note::ValuesNotUtf8)
    }

    /// The groups that are not empty. `keys` is called only to list them in an error.
    pub(super) fn finish(
        mut self,
        keys: impl Fn() -> Vec<String>,
    ) -> Result<Vec<Group>, ReadError> {
        let unknown =
            |key: String| ReadError::UnknownKey { known: most_similar_first(keys(), &key), key };
        for (Condition { key, value }, seen) in
            self.selection.conditions.iter().cloned().zip(self.seen)
        {
            if !seen.has_key {
                return Err(unknown(key));
            } else if !seen.is_met {
                let mut values = Vec::from_iter(seen.values);
                values.sort_unstable_by_key(|&(_, order)| order);
                let values = values.iter().map(|(value, _)| value.to_str_lossy().into()).collect();
                let mut known = most_similar_first(values, &value);
                known.truncate(MOST_LISTED + 1);
                return Err(ReadError::UnknownValue { key, value, known });
            }
        }
        if let Some(key) = self.selection.each.clone().filter(|_| !self.has_district_key) {
            return Err(unknown(key));
        }
        self.groups.retain(|group| !group.is_empty());
        Ok(self.groups)
    }
}

impl Seen {
    fn record(&mut self, value: Option<Cow<'_, [u8]>>, wanted: &str) {
        self.has_key |= value.is_some();
        self.is_met_by_latest = is_alike(value.as_deref().unwrap_or_default(), wanted);
        self.is_met |= self.is_met_by_latest;
        if let Some(value) = value.filter(|_| !self.is_met) {
            let order = self.values.len();
            self.values.entry(value.into()).or_insert(order);
        }
    }
}

/// Sorts `words` by their Jaro-Winkler similarity to `wanted`, in any letter case.
pub(super) fn most_similar_first(mut words: Vec<String>, wanted: &str) -> Vec<String> {
    let folded = |word: &str| shown(word, COMPARED_LENGTH).to_lowercase();
    let wanted = folded(wanted);
    // The bits of a positive float sort as the float does.
    words
        .sort_by_cached_key(|word| Reverse(strsim::jaro_winkler(&folded(word), &wanted).to_bits()));
    words
}
