//! An answer or a passage with where it is, for people.

use crate::input::{Kind, Origin};
use crate::text::escape::{printable, shortened};
use crate::{Answer, Passage, Place, Query};

/// A longer substring or name is shown as this many characters from each end.
const END_SHOWN: usize = 30;

/// Of a longer passage, this many lines are shown from the start and from the end.
const FIRST_LINES: usize = 6;
const LAST_LINES: usize = 3;

/// A longer line is shown as this many characters from each end.
const LINE_END_SHOWN: usize = 45;

impl Answer<'_> {
    /// The substring, where it first occurs in each string and the answer, a line each.
    pub fn explain(self) -> String {
        if self.substring().is_empty() {
            return "No character occurs in every string\nAnswer: 0\n".into();
        }
        let mut lines = format!("Longest common substring: \"{}\"\n", shown(self.substring()));
        for (string, offset) in (1..).zip(self.offsets()) {
            lines += &format!("In string {string}: first at offset {offset}\n");
        }
        lines + &format!("Answer: {self}\n")
    }
}

impl Passage<'_> {
    /// The passage, each place as `FILE:LINE` or `ID:FIRST-LAST`, and the length. Places that hold
    /// only part of it come last.
    pub fn explain(&self) -> String {
        if self.length == 0 {
            return self.explain_empty() + "Answer: 0\n";
        }
        let substring = self.substring();
        let mut lines = self.heading(&substring);
        if self.has_lines() {
            lines += &excerpt(&substring);
        }
        let partial = self.places.iter().filter(|place| place.length < self.length);
        lines.extend(self.whole_places().chain(partial).map(|place| self.describe(place)));
        lines + &format!("Answer: {self}\n")
    }

    fn whole_places(&self) -> impl Iterator<Item = &Place<'_>> {
        self.places.iter().filter(|place| place.length == self.length)
    }

    fn heading(&self, substring: &str) -> String {
        let holders = self.whole_places().count();
        let quote =
            if self.has_lines() { String::new() } else { format!(" \"{}\"", shown(substring)) };
        let more = match self.places.len() - holders {
            0 => String::new(),
            more => format!(", and most of it in {more} more"),
        };
        format!("Passage in {holders} of {} {}{more}:{quote}\n", self.set.count(), self.strings())
    }

    fn explain_empty(&self) -> String {
        let set = self.set;
        let needed = self.query.needed(self.set);
        let Query { at_least, min_length, .. } = self.query;
        let leaves_out = self.query.leaves_out(set);
        let what =
            min_length.map_or("character".into(), |length| format!("passage of {length} or more"));
        let holders = if at_least.is_some() || leaves_out {
            format!("{needed} {}", self.strings())
        } else {
            "every string".into()
        };
        let apart = if leaves_out { ", apart from what is left out" } else { "" };
        let mut lines = format!("No {what} occurs in {holders}{apart}\n");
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
        match (self.set.names.len(), self.set.folders) {
            (0, _) if self.set.kind == Kind::Fasta => "records",
            (0, _) => "lines",
            (_, 0) => "files",
            (all, folders) if folders == all => "folders",
            _ => "files and folders",
        }
    }

    fn name(&self, string: usize) -> Option<&str> {
        let id = || match &self.set.parts_of(string).first()?.origin {
            Origin::Record(id) => Some(&**id),
            _ => None,
        };
        self.set.names.get(string).copied().or_else(id)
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
            words += &format!(", strand {strand}");
        }
        if length < self.length {
            words += &format!(", only part: {length} of {self}");
        }
        format!("  {words}\n")
    }
}

/// The first and last lines of `text`. There may be millions, so they are not collected.
fn excerpt(text: &str) -> String {
    let lines = || {
        let up_to_lf = text.split_terminator('\n');
        up_to_lf.flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
    };
    let quote = |line: &str| {
        let line = printable(&shortened(&line.replace('\t', "    "), LINE_END_SHOWN));
        format!("  | {line}").trim_end().to_owned() + "\n"
    };
    match lines().count().saturating_sub(FIRST_LINES + LAST_LINES) {
        0..=2 => lines().map(quote).collect(),
        hidden => {
            let start: String = lines().take(FIRST_LINES).map(quote).collect();
            let end: String = lines().skip(FIRST_LINES + hidden).map(quote).collect();
            format!("{start}  [… {hidden} more lines …]\n{end}")
        }
    }
}

/// `text`, short, and fit to stand between double quotes.
fn shown(text: &str) -> String {
    printable(&shortened(text, END_SHOWN).replace('\\', r"\\").replace('"', "\\\""))
}
