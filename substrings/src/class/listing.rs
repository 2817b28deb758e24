//! One side of a pair: all its files as one sequence of tokens and of lines.

use std::ops::Range;

use super::document::Document;
use super::grams::Gram;
use super::tiling::Sequence;
use super::tokens::tokens;

/// A longer text in one cell is cut.
pub(crate) const LONGEST_CELL: usize = 2000;

#[derive(Default)]
pub(super) struct Listing<'a> {
    pub(super) sequence: Sequence,
    pub(super) tokens: Vec<Placed>,
    /// The lines that are not blank.
    pub(super) lines: Vec<Line<'a>>,
}

pub(super) struct Placed {
    /// Where the token is in its document.
    pub(super) bytes: Range<usize>,
    /// An index of [`Listing::lines`].
    pub(super) line: usize,
    /// Whether the token lies in a shared k-gram that weighs anything.
    weighs: bool,
}

pub(super) struct Line<'a> {
    pub(super) document: &'a Document,
    number: usize,
    pub(super) bytes: Range<usize>,
    pub(super) tokens: Range<usize>,
}

/// What one side shows in one row.
pub(crate) struct Cell<'a> {
    /// The number of the line on which the text starts, from 1.
    pub(crate) line: usize,
    pub(crate) parts: Vec<(&'a str, Shade)>,
    pub(crate) is_cut: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shade {
    Unmatched,
    /// Matched, but it is starter code, or most of the class has it.
    Common,
    Marked,
}

impl<'a> Listing<'a> {
    /// `separator` follows each file. The two sides need different ones, so that no tile runs from
    /// one file into the next.
    pub(super) fn new(
        documents: &'a [Document],
        separator: u64,
        is_seed: impl Fn(Gram) -> bool,
    ) -> Self {
        let mut listing = Self::default();
        for document in documents {
            let (first, own) = (listing.tokens.len(), tokens(document));
            let mut unplaced = own.iter().peekable();
            let lines = document.text.split("\r\n").flat_map(|part| part.split(['\r', '\n']));
            for (number, text) in (1..).zip(lines).filter(|(_, text)| !text.trim().is_empty()) {
                let start = text.as_ptr().addr() - document.text.as_ptr().addr();
                let (bytes, from) = (start..start + text.len(), listing.tokens.len());
                while let Some(token) = unplaced.next_if(|token| token.bytes.start < bytes.end) {
                    let line = listing.lines.len();
                    listing.tokens.push(Placed { bytes: token.bytes.clone(), line, weighs: false });
                }
                listing.lines.push(Line {
                    document,
                    number,
                    bytes,
                    tokens: from..listing.tokens.len(),
                });
            }
            for (start, gram) in (first..).zip(own.windows(Gram::length(document.format))) {
                if is_seed(Gram::of(gram)) {
                    let seed = start..start + gram.len();
                    listing.tokens[seed.clone()].iter_mut().for_each(|token| token.weighs = true);
                    listing.sequence.seeds.push(seed);
                }
            }
            let end = document.text.trim_end().len();
            let line = listing.lines.len().saturating_sub(1);
            listing.tokens.push(Placed { bytes: end..end, line, weighs: false });
            listing.sequence.hashes.extend(own.iter().map(|token| token.hash).chain([separator]));
        }
        listing
    }

    pub(super) fn line_of(&self, token: usize) -> &Line<'a> {
        &self.lines[self.tokens[token].line]
    }

    /// The text at `bytes`, which starts on `line` and holds `tokens`.
    pub(super) fn cell(
        &self,
        line: &Line<'a>,
        bytes: Range<usize>,
        tokens: Range<usize>,
        is_matched: impl Fn(usize) -> bool,
    ) -> Cell<'a> {
        let text = &line.document.text;
        let cut = text[bytes.clone()].char_indices().nth(LONGEST_CELL);
        let end = cut.map_or(bytes.end, |(length, _)| bytes.start + length);
        let mut shaded = Vec::<(Range<usize>, Shade)>::new();
        let mut previous = None;
        for index in tokens.take_while(|&index| self.tokens[index].bytes.end <= end) {
            let Placed { bytes, weighs, .. } = &self.tokens[index];
            let shade =
                is_matched(index).then_some(if *weighs { Shade::Marked } else { Shade::Common });
            // One mark runs over spaces and the punctuation of prose, but not over a comment.
            let joins = |gap: &str| !line.document.format.is_code() || gap.trim().is_empty();
            match shaded.last_mut() {
                Some((last, _))
                    if shade.is_some()
                        && shade == previous
                        && joins(&text[last.end..bytes.start]) =>
                {
                    last.end = bytes.end;
                }
                _ => shaded.extend(shade.map(|shade| (bytes.clone(), shade))),
            }
            previous = shade;
        }
        let mut parts = Vec::new();
        let mut at = bytes.start;
        for (range, shade) in shaded {
            parts.extend([
                (&text[at..range.start], Shade::Unmatched),
                (&text[range.clone()], shade),
            ]);
            at = range.end;
        }
        parts.push((&text[at..end], Shade::Unmatched));
        Cell { line: line.number, parts, is_cut: cut.is_some() }
    }
}
