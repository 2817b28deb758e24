//! Real inputs in one form: each string is one or more *parts*, and no match leaves its part.

use std::borrow::Cow;

use crate::reader::count_line_ends;
use crate::{ParseError, Record, parse_lines};

/// A file's name, and what it holds.
#[derive(Clone, Copy, Debug)]
pub struct File<'a, T> {
    /// How places name the file.
    pub name: &'a str,
    /// Its text, bytes or records.
    pub content: T,
}

/// The strings to search for [`passages`](crate::passages), and where they came from.
#[derive(Clone, Debug)]
pub struct Set<'a> {
    pub(crate) kind: Kind,
    pub(crate) parts: Vec<Part<'a>>,
    /// For each string, the index after its last part.
    ends: Vec<usize>,
    /// For each string, if each is a file.
    pub(crate) files: Vec<&'a str>,
    /// The file of all the strings, if they are its lines.
    pub(crate) source: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Text,
    /// Each byte is held as the code point of its value.
    Bytes,
    Fasta,
}

#[derive(Clone, Debug)]
pub(crate) struct Part<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) origin: Origin<'a>,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin<'a> {
    Line(usize),
    Header(Cow<'a, str>),
    Nowhere,
}

impl<'a> Set<'a> {
    /// A string for each line that is not blank, as [`parse_lines`] reads them.
    ///
    /// # Errors
    ///
    /// As for [`parse_lines`].
    pub fn lines(File { name, content }: File<'a, &'a [u8]>) -> Result<Self, ParseError> {
        let mut set = Self { source: Some(name), ..Self::new(Kind::Text) };
        let mut line = 1;
        let mut counted = 0;
        for text in parse_lines(content)? {
            let start = text.as_ptr().addr() - content.as_ptr().addr();
            (line, counted) =
                (line + count_line_ends(&content[counted..start]), start + text.len());
            set.push([Part { text: text.into(), origin: Origin::Line(line) }]);
        }
        Ok(set)
    }

    /// A string for each file: its whole text.
    pub fn texts(files: impl IntoIterator<Item = File<'a, &'a str>>) -> Self {
        Self::of_files(Kind::Text, files, |text| {
            [Part { text: text.into(), origin: Origin::Line(1) }]
        })
    }

    /// A string for each file, compared byte by byte.
    pub fn bytes(files: impl IntoIterator<Item = File<'a, &'a [u8]>>) -> Self {
        let widen = |bytes: &[u8]| bytes.iter().copied().map(char::from).collect();
        Self::of_files(Kind::Bytes, files, |bytes| {
            [Part { text: widen(bytes), origin: Origin::Nowhere }]
        })
    }

    /// A string for each FASTA record.
    pub fn records(records: Vec<Record<'a>>) -> Self {
        let mut set = Self::new(Kind::Fasta);
        records.into_iter().for_each(|record| set.push([record.into()]));
        set
    }

    /// A string for each FASTA file. No match runs from one of its records into the next.
    pub fn genomes(files: impl IntoIterator<Item = File<'a, Vec<Record<'a>>>>) -> Self {
        Self::of_files(Kind::Fasta, files, |records| records.into_iter().map(Part::from))
    }

    fn new(kind: Kind) -> Self {
        Self { kind, parts: Vec::new(), ends: Vec::new(), files: Vec::new(), source: None }
    }

    fn of_files<T, P: IntoIterator<Item = Part<'a>>>(
        kind: Kind,
        files: impl IntoIterator<Item = File<'a, T>>,
        parts: impl Fn(T) -> P,
    ) -> Self {
        let mut set = Self::new(kind);
        for File { name, content } in files {
            set.files.push(name);
            set.push(parts(content));
        }
        set
    }

    fn push(&mut self, parts: impl IntoIterator<Item = Part<'a>>) {
        self.parts.extend(parts);
        self.ends.push(self.parts.len());
    }

    pub(crate) fn count(&self) -> usize {
        self.ends.len()
    }

    /// The bytes of all parts.
    pub(crate) fn size(&self) -> usize {
        self.parts.iter().map(|part| part.text.len()).sum()
    }

    pub(crate) fn parts_of(&self, string: usize) -> &[Part<'a>] {
        let start = string.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.parts[start..self.ends[string]]
    }

    /// A stretch of a part, as it is reported.
    pub(crate) fn spell(&self, text: &str) -> String {
        match self.kind {
            Kind::Bytes => text.chars().map(|byte| format!("{:02x}", u32::from(byte))).collect(),
            Kind::Text | Kind::Fasta => text.into(),
        }
    }
}

impl<'a> From<Record<'a>> for Part<'a> {
    fn from(Record { name, sequence }: Record<'a>) -> Self {
        Self { text: sequence.into(), origin: Origin::Header(name) }
    }
}
