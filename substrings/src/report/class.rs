//! A class and its pairs as lines, for people.

use std::fmt;

use crate::class::{Class, ScoredPair};
use crate::text::escape::printable;

/// For example, `Compared 214 files of 66 submissions as code; 131 other files were not compared.`
impl fmt::Display for Class<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let documents = || self.submissions.iter().flat_map(|submission| &submission.documents);
        let count = documents().count();
        let kind = match documents().filter(|document| !document.format.is_code()).count() {
            0 => "as code",
            prose if prose == count => "as prose",
            _ => "as code and as prose",
        };
        write!(f, "Compared {count} files of {} submissions {kind}", self.submissions.len())?;
        match self.submissions.iter().map(|submission| submission.other_files).sum() {
            0_usize => write!(f, "."),
            1 => write!(f, "; 1 other file was not compared."),
            others => write!(f, "; {others} other files were not compared."),
        }
    }
}

/// For example, ` 94%  ava (96%) and cyrus (93%), most in src/main.cpp`.
impl fmt::Display for ScoredPair<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [one, other] = self
            .sides
            .each_ref()
            .map(|side| format!("{} ({}%)", printable(side.name), side.share.per_cent()));
        write!(f, "{:3}%  {one} and {other}", self.score.per_cent())?;
        self.sides[0].file.map_or(Ok(()), |file| write!(f, ", most in {}", printable(file)))
    }
}
