//! Which features or rows of a file are wanted, and how they are split into districts.

/// Which features of a file are the region, and how it is split. The default is all, in one piece.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use = "each method returns the changed selection"]
pub struct Selection {
    pub(super) conditions: Vec<Condition>,
    /// Whether a condition must be met for each key, and not just any one condition.
    needs_every_key: bool,
    pub(super) each: Option<String>,
    pub(super) is_separate: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Condition {
    pub(super) key: String,
    pub(super) value: String,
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

    /// Makes a district of every feature or row, even where several have the same value. A feature
    /// is then its polygons or, if it has none, its points.
    pub fn separate(self) -> Self {
        Self { is_separate: true, ..self }
    }

    pub(super) fn needing_every_key(self) -> Self {
        Self { needs_every_key: true, ..self }
    }

    /// Whether a feature is kept, if `is_met` tells by index which conditions it meets.
    pub(super) fn keeps(&self, is_met: impl Fn(usize) -> bool) -> bool {
        let met = || (0..self.conditions.len()).filter(|&index| is_met(index));
        let has_key =
            |wanted: &Condition| met().any(|index| self.conditions[index].key == wanted.key);
        match self.needs_every_key {
            true => self.conditions.iter().all(has_key),
            false => self.conditions.is_empty() || met().next().is_some(),
        }
    }

    /// Whether a condition on one key is enough, though a user may expect that all keys must match.
    pub(super) fn mixes_keys(&self) -> bool {
        !self.needs_every_key && self.conditions.windows(2).any(|pair| pair[0].key != pair[1].key)
    }
}
