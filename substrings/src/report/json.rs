//! One line of JSON for an answer, a passage or a pair.

use serde::{Serialize, Serializer};

use crate::{Answer, Pair, Passage, Place};

#[derive(Serialize)]
struct Line<'a> {
    length: usize,
    substring: &'a str,
    offsets: Vec<Option<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Places<'a>>,
}

/// A million places are written one at a time, without a copy of them all.
struct Places<'a>(&'a [Place<'a>]);

#[derive(Serialize)]
struct JsonPlace<'a> {
    string: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    strand: Option<String>,
    start: usize,
    end: usize,
    length: usize,
}

#[derive(Serialize)]
struct JsonPair<'a> {
    sides: [JsonSide<'a>; 2],
}

#[derive(Serialize)]
struct JsonSide<'a> {
    string: usize,
    name: &'a str,
    shared: usize,
    length: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
}

impl Answer<'_> {
    /// One line of JSON with `length`, `substring` and `offsets`.
    pub fn to_json(self) -> String {
        let offsets = self.offsets().into_iter().map(Some).collect();
        written(&Line { length: self.length(), substring: self.substring(), offsets, places: None })
    }
}

impl Passage<'_> {
    /// One line of JSON with `length`, `substring`, `offsets` and `places`.
    pub fn to_json(&self) -> String {
        let mut offsets = vec![(self.length == 0).then_some(0); self.set.count()];
        for place in &self.places {
            offsets[place.string] = Some(place.start);
        }
        let places = Some(Places(&self.places));
        written(&Line { length: self.length, substring: &self.substring(), offsets, places })
    }
}

impl Pair<'_> {
    /// One line of JSON with the two `sides`.
    pub fn to_json(&self) -> String {
        let sides = self.sides.each_ref().map(|side| JsonSide {
            string: side.string,
            name: &side.name,
            shared: side.shared,
            length: side.length,
            file: side.file,
        });
        written(&JsonPair { sides })
    }
}

fn written(line: &impl Serialize) -> String {
    serde_json::to_string(line).expect("numbers and text are always JSON")
}

impl Serialize for Places<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(|place| JsonPlace {
            string: place.string,
            file: place.file,
            line: place.lines.as_ref().map(|lines| *lines.start()),
            last_line: place.lines.as_ref().map(|lines| *lines.end()),
            record: place.record,
            strand: place.strand.map(|strand| strand.to_string()),
            start: place.start,
            end: place.end,
            length: place.length,
        }))
    }
}
