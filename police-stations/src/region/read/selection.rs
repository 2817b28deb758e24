//! Which features or rows of a file are wanted, and how they are split into districts.

use crate::text::is_alike;

/// Which features of a file are the region, and how it is split. The default is all, in one piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use = "each method returns the changed selection"]
pub struct Selection {
    pub(super) conditions: Vec<Condition>,
    pub(super) each: Option<String>,
    pub(super) is_separate: bool,
    pub(super) weight: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Condition {
    pub(super) key: String,
    pub(super) value: String,
}

impl Selection {
    /// Keeps only features whose property `key` is `value`. After several calls, a feature must
    /// have one of the values of each key.
    ///
    /// Letter case and surrounding white space do not matter. A number counts as it is written, and
    /// a missing or `null` value is the empty one.
    pub fn keep(mut self, key: &str, value: &str) -> Self {
        self.conditions.push(Condition { key: key.into(), value: value.into() });
        self
    }

    /// Makes a district of the features that have each value of `key`. With the key `name`, each
    /// feature is a district of its own.
    pub fn each(self, key: &str) -> Self {
        Self { each: Some(key.into()), ..self }
    }

    /// Makes a district of every feature or row, even where several have the same value. A feature
    /// is then its polygons or, if it has none, its points.
    pub fn separate(self) -> Self {
        Self { is_separate: true, ..self }
    }

    /// Makes coverage count people instead of area or towns. Each feature or row holds as many as
    /// its value of `key`, spread evenly over its area or its points.
    pub fn weight(self, key: &str) -> Self {
        Self { weight: Some(key.into()), ..self }
    }

    /// Whether a feature is kept, if `is_met` tells by index which conditions it meets.
    pub(super) fn keeps(&self, is_met: impl Fn(usize) -> bool) -> bool {
        let met = || (0..self.conditions.len()).filter(|&index| is_met(index));
        self.conditions
            .iter()
            .all(|wanted| met().any(|index| is_alike(&self.conditions[index].key, &wanted.key)))
    }

    /// Many places have one name, so a name does not join features into a district.
    pub(super) fn keeps_features_apart(&self) -> bool {
        self.is_separate
            || self.each.iter().any(|key| is_alike(key, "name") || is_alike(key, "نام"))
    }
}
