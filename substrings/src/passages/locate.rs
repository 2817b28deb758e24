//! The way back from symbols to places. Nothing is stored for it while searching: afterwards, each
//! string is walked once, as far as its last place.

use std::ops::RangeInclusive;

use super::set::{Origin, Part};
use super::{Found, Passage, Query, Set};

/// Which strand of DNA a place is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strand {
    /// It reads as the passage does.
    Plus,
    /// It is the reverse complement.
    Minus,
}

/// Where one string has a passage, or more than half of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place<'a> {
    /// Which string, from 0.
    pub string: usize,
    /// The file, if each string is one.
    pub file: Option<&'a str>,
    /// For text: the lines of the first and last character, from 1.
    pub lines: Option<RangeInclusive<usize>>,
    /// For FASTA: the first word of the record's header.
    pub record: Option<&'a str>,
    /// With [`Query::dna`].
    pub strand: Option<Strand>,
    /// In the string or the record, from 0, counting skipped white space too.
    pub start: usize,
    /// The position after the last character.
    pub end: usize,
    /// How much of the passage's length is here.
    pub length: usize,
}

/// Symbols of one string, counted from its start.
#[derive(Clone, Copy)]
pub(super) struct Occurrence {
    pub(super) string: usize,
    pub(super) start: usize,
    pub(super) length: usize,
    pub(super) strand: Strand,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SymbolAt {
    string: usize,
    index: usize,
}

/// A character of a part.
#[derive(Clone, Copy)]
struct Spot<'a> {
    part: &'a Part<'a>,
    byte: usize,
    position: usize,
    lines_before: usize,
}

impl Occurrence {
    fn ends(self) -> [SymbolAt; 2] {
        [self.start, self.start + self.length - 1]
            .map(|index| SymbolAt { string: self.string, index })
    }
}

pub(super) fn locate<'a>(set: &'a Set<'a>, query: Query, found: &[Found]) -> Vec<Passage<'a>> {
    let mut wanted: Vec<_> =
        found.iter().flat_map(|found| &found.copies).flat_map(|copy| copy.ends()).collect();
    wanted.sort_unstable();
    wanted.dedup();
    let mut spots = Vec::new();
    for of_string in wanted.chunk_by(|one, other| one.string == other.string) {
        walk(set, query, of_string, &mut spots);
    }
    let spot = |symbol| spots[wanted.partition_point(|&other| other < symbol)];

    let place = |copy: &Occurrence| {
        let [first, last]: [Spot<'a>; 2] = copy.ends().map(spot);
        let (lines, record) = match &first.part.origin {
            Origin::Line(line) => {
                (Some(line + first.lines_before..=line + last.lines_before), None)
            }
            Origin::Header(header) => (None, header.split_whitespace().next().or(Some(""))),
            Origin::Nowhere => (None, None),
        };
        Place {
            string: copy.string,
            file: set.files.get(copy.string).copied(),
            lines,
            record,
            strand: query.is_dna.then_some(copy.strand),
            start: first.position,
            end: last.position + 1,
            length: copy.length,
        }
    };
    let passage = |Found { own, copies }: &Found| {
        let [first, last]: [Spot<'a>; 2] = own.ends().map(spot);
        let last_width = first.part.text[last.byte..].chars().next().map_or(0, char::len_utf8);
        let text = &first.part.text[first.byte..last.byte + last_width];
        Passage { set, query, length: own.length, text, places: copies.iter().map(place).collect() }
    };
    found.iter().map(passage).collect()
}

/// Adds the spot of each of `wanted`, which are in one string and in order.
fn walk<'a>(set: &'a Set<'a>, query: Query, mut wanted: &[SymbolAt], spots: &mut Vec<Spot<'a>>) {
    let mut index = 0;
    for part in set.parts_of(wanted[0].string) {
        let mut lines_before = 0;
        for (position, (byte, c)) in part.text.char_indices().enumerate() {
            if !(query.ignores_space && set.is_space(c)) {
                if index == wanted[0].index {
                    spots.push(Spot { part, byte, position, lines_before });
                    wanted = &wanted[1..];
                    if wanted.is_empty() {
                        return;
                    }
                }
                index += 1;
            }
            if c == '\n' || (c == '\r' && !part.text[byte..].starts_with("\r\n")) {
                lines_before += 1;
            }
        }
        // The break between two parts.
        index += 1;
    }
}
