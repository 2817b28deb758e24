//! A class and its pairs as lines, for people.

use std::fmt;

use crate::class::{Class, LeftOut, ScoredPair, Shortlist};
use crate::text::escape::printable;

/// For example, `Compared 214 files of 66 submissions as code; 131 other files were not compared.`
impl fmt::Display for Class<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.documents().all(|document| document.format.is_code()) {
            "as code"
        } else if self.documents().any(|document| document.format.is_code()) {
            "as code and as prose"
        } else {
            "as prose"
        };
        let (own, earlier) = self.submissions.split_at(self.this_year);
        let files = counted(own.iter().map(|own| own.documents.len()).sum(), "file");
        write!(f, "Compared {files} of {} {kind}", counted(own.len(), "submission"))?;
        if !earlier.is_empty() {
            write!(f, ", also with {}", counted(earlier.len(), "earlier submission"))?;
        }
        match own.iter().map(|submission| submission.other_files).sum() {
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

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NothingToCompare => "nothing to compare",
            Self::OnlyTheStarter => "only the starter",
            Self::TooShort => "too short to compare",
            Self::SameAsMost => "the same as most of the class",
        })
    }
}

/// The sentences and headings that a terminal and the page both show.
impl<'a> Shortlist<'a> {
    /// The heading of the pairs that are not worth a look.
    pub const OTHERS: &'static str =
        "The closest other pairs, which may be chance, a short task or starter code:";

    /// What to say if [`Shortlist::has_common_text`].
    pub const COMMON_TEXT: &'static str = "Most of the class has the same text: \
        starter code, or one answer that most have copied.";

    /// The pairs that are worth a look, and the other pairs.
    pub fn lists(&self) -> [&[ScoredPair<'a>]; 2] {
        self.pairs.split_at(self.pairs.partition_point(|pair| pair.worth_a_look)).into()
    }

    /// The heading of the pairs that are worth a look.
    pub fn verdict(&self) -> &'static str {
        if self.lists()[0].is_empty() { "No pair stands out." } else { "Worth a look:" }
    }

    /// For example, `Two submissions usually score 9%.`
    pub fn usual_line(&self) -> Option<String> {
        self.usual.map(|usual| format!("Two submissions usually score {}%.", usual.per_cent()))
    }

    /// For example, `A group of 3: ava, cyrus, elham`.
    pub fn group_lines(&self) -> impl Iterator<Item = String> {
        let line = |names: &Vec<_>| format!("A group of {}: {}", names.len(), names.join(", "));
        self.groups.iter().map(move |names| printable(&line(names)))
    }

    /// For example, `2087 more, 3 of them worth a look.`
    pub fn rest_line(&self) -> Option<String> {
        match (self.not_shown, self.worth_a_look_not_shown) {
            (0, _) => None,
            (rest, 0) => Some(format!("{rest} more.")),
            (rest, named) => Some(format!("{rest} more, {named} of them worth a look.")),
        }
    }
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
