//! One line of JSON for an answer, a passage or a pair.

use serde::Serialize;

use crate::class::ScoredPair;
use crate::{Answer, Pair, Passage, Place};

#[derive(Serialize)]
struct JsonLine<'a> {
    length: usize,
    substring: &'a str,
    offsets: Vec<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<&'a [Place<'a>]>,
}

impl Answer<'_> {
    /// One line of JSON with `length`, `substring` and `offsets`.
    pub fn to_json(self) -> String {
        let offsets = self.offsets().into_iter().map(Some).collect();
        written(&JsonLine {
            length: self.length(),
            substring: self.substring(),
            offsets,
            places: None,
        })
    }
}

impl Passage<'_> {
    /// One line of JSON with `length`, `substring`, `offsets` and `places`.
    pub fn to_json(&self) -> String {
        let mut offsets = vec![(self.length == 0).then_some(0); self.set.count()];
        for place in &self.places {
            offsets[place.string] = Some(place.start);
        }
        let places = Some(self.places());
        written(&JsonLine { length: self.length, substring: &self.substring(), offsets, places })
    }
}

impl Pair<'_> {
    /// One line of JSON with the two `sides`.
    pub fn to_json(&self) -> String {
        written(self)
    }
}

impl ScoredPair<'_> {
    /// One line of JSON with the `score` and the two `sides`.
    pub fn to_json(&self) -> String {
        written(self)
    }
}

fn written(line: &impl Serialize) -> String {
    serde_json::to_string(line).expect("numbers and text are always JSON")
}
