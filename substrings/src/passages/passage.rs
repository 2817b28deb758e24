//! What a search finds.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::query::Query;
use crate::input::Set;
use crate::text::Strand;

/// A substring that enough strings share, and where they have it.
#[derive(Clone, Debug)]
pub struct Passage<'a> {
    pub(crate) set: &'a Set<'a>,
    pub(crate) query: Query,
    pub(crate) length: usize,
    pub(crate) text: &'a str,
    pub(crate) places: Vec<Place<'a>>,
}

impl<'a> Passage<'a> {
    /// In code points or bytes, without skipped white space.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The passage as it stands in its own string; for [`Set::byte_folders`], in lower-case hex.
    pub fn substring(&self) -> String {
        self.set.spell(self.text)
    }

    /// The longest near copy in each string that has one, unless that copy is shorter than
    /// [`Query::min_length`].
    pub fn places(&self) -> &[Place<'a>] {
        &self.places
    }
}

/// The length.
impl fmt::Display for Passage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.length.fmt(f)
    }
}

/// Where one string has a passage, or more than half of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place<'a> {
    /// Which string, from 0.
    pub string: usize,
    /// The file, if each string is a file or a folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
    /// For text: the lines of the first and last character, from 1.
    #[serde(flatten, serialize_with = "first_and_last")]
    pub lines: Option<RangeInclusive<usize>>,
    /// For FASTA: the first word of the record's header.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<&'a str>,
    /// With [`Query::dna`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strand: Option<Strand>,
    /// In the line, file or record, from 0, counting skipped white space too.
    pub start: usize,
    /// The position after the last character.
    pub end: usize,
    /// How much of the passage's length is here.
    pub length: usize,
}

fn first_and_last<S: Serializer>(
    lines: &Option<RangeInclusive<usize>>,
    json: S,
) -> Result<S::Ok, S::Error> {
    json.collect_map(
        lines.iter().flat_map(|lines| [("line", lines.start()), ("last_line", lines.end())]),
    )
}
