//! A passage with its places, for people and for programs.

use std::fmt;

use serde_json::{Map, Value, json};

use super::answer::{first_offset, heading, printable, shortened, shown};
use crate::passages::set::{Kind, Origin};
use crate::{Passage, Place, Query, Strand};

/// Of a longer passage, this many lines are shown from the start and from the end.
const FIRST_LINES: usize = 6;
const LAST_LINES: usize = 3;

/// A longer line is shown as this many characters from each end.
const LINE_END_SHOWN: usize = 45;

/// The length.
impl fmt::Display for Passage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.length.fmt(f)
    }
}

impl Passage<'_> {
    /// The passage, each place as `FILE:LINE` or `ID:FIRST-LAST`, and the length.
    pub fn explain(&self) -> String {
        if self.length == 0 {
            return self.explain_empty() + "Answer: 0\n";
        }
        let (set, substring) = (self.set, self.substring());
        let is_whole_files = !set.files.is_empty() && set.kind != Kind::Text;
        let mut lines = String::new();
        if self.query == Query::default() && !is_whole_files {
            // The question that `solve` answers, so it is explained that way too.
            lines += &heading(&substring);
            for place in &self.places {
                lines += &first_offset(place.string, self.name(place.string), place.start);
            }
        } else {
            lines +=
                &format!("Passage in {} of {} {}", self.places.len(), set.count(), self.strings());
            lines += &if self.has_lines() {
                ":\n".into()
            } else {
                format!(": \"{}\"\n", shown(&substring))
            };
        }
        if self.has_lines() {
            lines += &excerpt(&substring);
        }
        lines.extend(self.places.iter().map(|place| self.describe(place)));
        lines + &format!("Answer: {self}\n")
    }

    /// One line of JSON with `length`, `substring`, `offsets` and `places`.
    pub fn to_json(&self) -> String {
        let mut offsets = vec![(self.length == 0).then_some(0); self.set.count()];
        for place in &self.places {
            offsets[place.string] = Some(place.start);
        }
        // A place at a time: as one tree of values, a million of them would take gigabytes.
        let places = Vec::from_iter(self.places.iter().map(place_json)).join(",");
        let (substring, offsets) = (json!(self.substring()), json!(offsets));
        format!(
            r#"{{"length":{self},"substring":{substring},"offsets":{offsets},"places":[{places}]}}"#
        )
    }

    fn explain_empty(&self) -> String {
        let (set, needed) = (self.set, self.query.needed(self.set));
        let mut lines = match self.query.at_least {
            Some(needed) => format!("No character occurs in {needed} {}\n", self.strings()),
            None => "No character occurs in every string\n".into(),
        };
        let is_skipped = |c| self.query.spelling(set).skips(c);
        let is_empty = |&string: &usize| {
            set.parts_of(string).iter().all(|part| part.text.chars().all(is_skipped))
        };
        let empty: Vec<_> = (0..set.count()).filter(is_empty).collect();
        if set.count() - empty.len() < needed {
            for string in empty {
                let name = self.name(string).map(|name| format!(" ({})", printable(name)));
                lines += &format!("String {}{} is empty\n", string + 1, name.unwrap_or_default());
            }
        }
        lines
    }

    fn has_lines(&self) -> bool {
        self.set.kind == Kind::Text && self.text.contains(['\n', '\r'])
    }

    fn strings(&self) -> &'static str {
        match self.set.kind {
            _ if !self.set.files.is_empty() => "files",
            Kind::Fasta => "records",
            _ => "lines",
        }
    }

    fn name(&self, string: usize) -> Option<&str> {
        match (
            self.set.files.get(string),
            self.set.parts_of(string).first().map(|part| &part.origin),
        ) {
            (Some(file), _) => Some(file),
            (_, Some(Origin::Header(header))) => Some(header),
            _ => None,
        }
    }

    fn describe(&self, place: &Place<'_>) -> String {
        let Place { start, end, length, .. } = *place;
        let file = printable(place.file.or(self.set.source).unwrap_or_default());
        let mut words = match (&place.lines, place.record) {
            (Some(lines), _) if lines.start() == lines.end() => format!("{file}:{}", lines.end()),
            (Some(lines), _) => format!("{file}:{} to line {}", lines.start(), lines.end()),
            (_, Some(id)) if file.is_empty() => format!("{}:{}-{end}", printable(id), start + 1),
            (_, Some(id)) => format!("{}:{}-{end} in {file}", printable(id), start + 1),
            (None, None) => format!("{file} from byte {start} (0x{start:x}) up to {end}"),
        };
        if let Some(strand) = place.strand {
            words += &format!(", strand {}", sign(strand));
        }
        if length < self.length {
            words += &format!(", only part: {length} of {self}");
        }
        format!("  {words}\n")
    }
}

fn excerpt(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split_terminator(['\n', '\r']).collect();
    let quote = |line: &&str| {
        let line = shortened(&line.replace('\t', "    "), LINE_END_SHOWN, printable);
        format!("  | {line}").trim_end().to_owned() + "\n"
    };
    match lines.len().saturating_sub(FIRST_LINES + LAST_LINES) {
        0..=2 => lines.iter().map(quote).collect(),
        hidden => {
            let start: String = lines[..FIRST_LINES].iter().map(quote).collect();
            let end: String = lines[FIRST_LINES + hidden..].iter().map(quote).collect();
            format!("{start}  [… {hidden} more lines …]\n{end}")
        }
    }
}

fn place_json(place: &Place<'_>) -> String {
    let entries = [
        ("string", json!(place.string)),
        ("file", json!(place.file)),
        ("line", json!(place.lines.as_ref().map(|lines| lines.start()))),
        ("last_line", json!(place.lines.as_ref().map(|lines| lines.end()))),
        ("record", json!(place.record)),
        ("strand", json!(place.strand.map(sign))),
        ("start", json!(place.start)),
        ("end", json!(place.end)),
    ];
    let present = entries.into_iter().filter(|(_, value)| !value.is_null());
    Value::Object(Map::from_iter(present.map(|(key, value)| (key.into(), value)))).to_string()
}

fn sign(strand: Strand) -> char {
    if strand == Strand::Plus { '+' } else { '-' }
}
