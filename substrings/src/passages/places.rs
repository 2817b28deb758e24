//! Turns occurrences, which count symbols, into places, which have a file, lines and positions.
//!
//! A search stores nothing for this purpose. To find a place, its string is read again up to the
//! occurrence. Bookmarks along a long string let later places start nearby.

use foldhash::HashMap;

use super::passage::{Passage, Place};
use super::query::Query;
use super::ranking::Copies;
use crate::input::{Origin, Part, Set};
use crate::text::{Occurrence, Spelling};

/// Points at one character of a string, while the string is read from its start.
#[derive(Clone, Copy, Default)]
struct Cursor {
    /// The number of symbols before the character, in the whole string.
    symbol: usize,
    /// The index of the part that holds the character.
    part: usize,
    /// The numbers of bytes, characters and line ends before the character, in that part.
    byte: usize,
    position: usize,
    line_ends: usize,
}

pub(super) struct Locator<'a> {
    set: &'a Set<'a>,
    query: Query,
    step: usize,
    /// For a long string, the cursor at every `step`-th symbol so far.
    bookmarks: HashMap<usize, Vec<Cursor>>,
}

impl<'a> Locator<'a> {
    pub(super) fn new(set: &'a Set<'a>, query: Query, step: usize) -> Self {
        Self { set, query, step, bookmarks: HashMap::default() }
    }

    pub(super) fn passage(&mut self, Copies { own, best }: &Copies) -> Passage<'a> {
        let text = self.text(*own);
        let places = best.iter().map(|&copy| self.place(copy)).collect();
        Passage { set: self.set, query: self.query, length: own.length, text, places }
    }

    pub(super) fn empty_passage(&self) -> Passage<'a> {
        Passage { set: self.set, query: self.query, length: 0, text: "", places: Vec::new() }
    }

    fn text(&mut self, copy: Occurrence) -> &'a str {
        let [first, last] = self.ends(copy);
        let text = &self.set.parts_of(copy.string)[first.part].text;
        let last_width = text[last.byte..].chars().next().map_or(0, char::len_utf8);
        &text[first.byte..last.byte + last_width]
    }

    fn place(&mut self, copy: Occurrence) -> Place<'a> {
        let [first, last] = self.ends(copy);
        let part = &self.set.parts_of(copy.string)[first.part];
        let lines = |start| Some(start + first.line_ends..=start + last.line_ends);
        let (lines, record) = match &part.origin {
            Origin::Line(line) => (lines(*line), None),
            Origin::Record(id) => (None, Some(&**id)),
            Origin::Bytes => (None, None),
        };
        Place {
            string: copy.string,
            file: part.file,
            lines,
            record,
            strand: self.query.is_dna.then_some(copy.strand),
            start: first.position,
            end: last.position + 1,
            length: copy.length,
        }
    }

    fn ends(&mut self, Occurrence { string, start, length, .. }: Occurrence) -> [Cursor; 2] {
        let parts = self.set.parts_of(string);
        let spelling = self.query.spelling(self.set);
        [start, start + length - 1].map(|symbol| {
            if symbol < self.step {
                return walk(parts, spelling, Cursor::default(), symbol);
            }
            let marks = self.bookmarks.entry(string).or_insert_with(|| vec![Cursor::default()]);
            for next in marks.len()..=symbol / self.step {
                marks.push(walk(parts, spelling, marks[next - 1], next * self.step));
            }
            walk(parts, spelling, marks[symbol / self.step], symbol)
        })
    }
}

/// Moves `cursor` on to `symbol`.
fn walk(parts: &[Part<'_>], spelling: Spelling, mut cursor: Cursor, symbol: usize) -> Cursor {
    loop {
        let text = &parts[cursor.part].text;
        for c in text[cursor.byte..].chars() {
            let is_half_line_end = c == '\r' && text[cursor.byte + 1..].starts_with('\n');
            let is_symbol = !(spelling.skips(c) || (spelling.skips_cr && is_half_line_end));
            if is_symbol && cursor.symbol == symbol {
                return cursor;
            }
            cursor.symbol += usize::from(is_symbol);
            cursor.byte += c.len_utf8();
            cursor.position += 1;
            if c == '\n' || (c == '\r' && !is_half_line_end) {
                cursor.line_ends += 1;
            }
        }
        // The break after a part is a symbol too.
        if cursor.symbol == symbol {
            return cursor;
        }
        cursor = Cursor { symbol: cursor.symbol + 1, part: cursor.part + 1, ..Cursor::default() };
    }
}
