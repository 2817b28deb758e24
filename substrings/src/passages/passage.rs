//! What a search finds.

use std::fmt;
use std::ops::RangeInclusive;

use super::query::Query;
use super::set::Set;
use crate::text::Strand;

/// A stretch that enough strings share, and where they have it.
#[derive(Clone)]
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

    /// For each string that has more than half of the passage in one piece, the longest such piece,
    /// unless that is below [`Query::min_length`].
    pub fn places(&self) -> &[Place<'a>] {
        &self.places
    }
}

/// Without the set, which may be huge.
impl fmt::Debug for Passage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Passage");
        fields.field("length", &self.length).field("substring", &self.substring());
        fields.field("places", &self.places).finish_non_exhaustive()
    }
}

/// The length.
impl fmt::Display for Passage<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.length.fmt(f)
    }
}

/// Where one string has a passage, or more than half of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place<'a> {
    /// Which string, from 0.
    pub string: usize,
    /// The file, if each string is a file or a folder.
    pub file: Option<&'a str>,
    /// For text: the lines of the first and last character, from 1.
    pub lines: Option<RangeInclusive<usize>>,
    /// For FASTA: the first word of the record's header.
    pub record: Option<&'a str>,
    /// With [`Query::dna`].
    pub strand: Option<Strand>,
    /// In the line, file or record, from 0, counting skipped white space too.
    pub start: usize,
    /// The position after the last character.
    pub end: usize,
    /// How much of the passage's length is here.
    pub length: usize,
}
