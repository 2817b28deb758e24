//! Counts the characters that one string shares with one other, file by file.

use crate::input::Set;
use crate::text::{Span, Spelling};

/// The symbols of one file, and the break after them, counted from the start of their string.
pub(super) struct FileSpan {
    pub(super) first_part: u32,
    pub(super) span: Span,
}

/// A FASTA file has a part for each record, and any other file is one part.
pub(super) fn files_of(set: &Set<'_>, string: usize, spelling: Spelling) -> Vec<FileSpan> {
    let mut first_part = 0;
    let mut end = 0;
    let mut files = Vec::new();
    for parts in set.parts_of(string).chunk_by(|one, next| one.file == next.file) {
        let start = end;
        for part in parts {
            let characters = spelling.without_crs(&part.text).flat_map(str::chars);
            end += characters.filter(|&c| !spelling.skips(c)).count() + 1;
        }
        files.push(FileSpan { first_part, span: start..end });
        first_part += parts.len() as u32;
    }
    files
}

/// What one string shares with one other.
#[derive(Clone, Copy, Default)]
pub(super) struct Shared {
    pub(super) characters: u32,
    /// The file with the most shared characters, by its first part, and their number.
    pub(super) best_file: u32,
    pub(super) in_best_file: u32,
}

/// Adds up the spans that one other string holds. They must come in the order of their starts.
#[derive(Clone, Default)]
pub(super) struct Counter {
    pub(super) shared: Shared,
    /// The characters before this position are counted, or are not shared.
    counted_to: usize,
    file: u32,
    in_file: u32,
}

impl Counter {
    /// A span may start before the last one ends, and the overlap must count only once.
    pub(super) fn start_span(&mut self, start: usize) {
        self.counted_to = self.counted_to.max(start);
    }

    pub(super) fn end_span(&mut self, end: usize, file: u32) {
        if end <= self.counted_to {
            return;
        }
        let characters = (end - self.counted_to) as u32;
        self.counted_to = end;
        self.shared.characters += characters;
        self.in_file = characters + if file == self.file { self.in_file } else { 0 };
        self.file = file;
        if self.in_file > self.shared.in_best_file {
            self.shared.best_file = file;
            self.shared.in_best_file = self.in_file;
        }
    }
}
