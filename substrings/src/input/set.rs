//! The strings to compare. Each has one or more *parts*: lines, files or FASTA records. No match
//! runs from one part into the next.

use std::borrow::Cow;

use memchr::memchr3_iter;

use super::fasta::Record;
use crate::memory::{OutOfMemory, room_for};
use crate::parser::parse_lines;
use crate::reader::{InputError, count_line_ends};
use crate::text::{Alphabet, Mirrored, Symbol, Text};

/// A file's name, and what it holds.
#[derive(Clone, Copy, Debug)]
pub struct File<'a, T> {
    /// How places name the file.
    pub name: &'a str,
    /// Its text, bytes or records.
    pub content: T,
}

/// Files that are one string together, as a student's submission is.
#[derive(Clone, Debug)]
pub struct Folder<'a, T> {
    /// How the string is named. Places name its files.
    pub name: &'a str,
    /// No match runs from one into the next.
    pub files: Vec<File<'a, T>>,
}

/// The strings to search for [`passages`](crate::passages), and where they came from.
#[derive(Clone, Debug)]
pub struct Set<'a> {
    pub(crate) kind: Kind,
    pub(crate) parts: Vec<Part<'a>>,
    /// For each string, the index after its last part.
    ends: Vec<usize>,
    /// For each string, if each is a file or a folder.
    pub(crate) names: Vec<&'a str>,
    /// How many of those are folders.
    pub(crate) folders: usize,
    /// The file of all the strings, if they are its lines.
    pub(crate) source: Option<&'a str>,
    pub(crate) is_protein: bool,
    pub(crate) starter: Option<Vec<Part<'a>>>,
    /// An error if memory ran out while the set was made. A search then refuses the set.
    pub(crate) memory: Result<(), OutOfMemory>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Text,
    /// Each byte is held as the code point of its value.
    Bytes,
    Fasta,
}

impl<'a> Set<'a> {
    /// A string for each line that is not blank, as [`parse_lines`] reads them.
    ///
    /// # Errors
    ///
    /// As for [`parse_lines`].
    pub fn lines(File { name, content }: File<'a, &'a [u8]>) -> Result<Self, InputError> {
        let mut set = Self { source: Some(name), ..Self::new(Kind::Text) };
        let mut line = 1;
        let mut counted = 0;
        for text in parse_lines(content) {
            let text = text?;
            set.reserve(1)?;
            let start = text.as_ptr().addr() - content.as_ptr().addr();
            line += count_line_ends(&content[counted..start]);
            counted = start + text.len();
            set.push(Part::new(text, Origin::Line(line)));
        }
        Ok(set)
    }

    /// A string for each FASTA record. X matches nothing, and neither does N unless the records are
    /// proteins.
    pub fn records(records: Vec<Record>) -> Self {
        let mut set = Self::new(Kind::Fasta);
        set.memory = set.reserve(records.len());
        if set.memory.is_ok() {
            records.into_iter().for_each(|record| set.push(Part::of_record(record)));
        }
        Self { is_protein: is_protein(&set.parts), ..set }
    }

    /// A string for each file: its whole text.
    pub fn texts(files: impl IntoIterator<Item = File<'a, &'a str>>) -> Self {
        Self::text_folders(files.into_iter().map(|File { name, content }| Folder {
            name,
            files: vec![File { name, content: content.as_bytes() }],
        }))
    }

    /// A string for each folder of text. A CR before an LF is skipped. Bytes that are not UTF-8
    /// become U+FFFD, which matches nothing.
    pub fn text_folders(folders: impl IntoIterator<Item = Folder<'a, &'a [u8]>>) -> Self {
        Self::of_folders(Kind::Text, folders, |bytes| match str::from_utf8(bytes) {
            Ok(text) => Ok([Part::new(text, Origin::Line(1))]),
            // U+FFFD takes three bytes, in a string whose capacity doubles.
            Err(_) => room_for(6 * bytes.len())
                .map(|()| [Part::new(String::from_utf8_lossy(bytes), Origin::Line(1))]),
        })
    }

    /// A string for each folder, compared byte by byte.
    pub fn byte_folders(folders: impl IntoIterator<Item = Folder<'a, &'a [u8]>>) -> Self {
        Self::of_folders(Kind::Bytes, folders, |bytes| {
            // A byte above 127 takes two bytes as a character.
            room_for(2 * bytes.len())?;
            let mut text = String::with_capacity(2 * bytes.len());
            text.extend(bytes.iter().copied().map(char::from));
            Ok([Part::new(text, Origin::Bytes)])
        })
    }

    /// A string for each folder of FASTA files.
    pub fn genome_folders(folders: impl IntoIterator<Item = Folder<'a, Vec<Record>>>) -> Self {
        let set = Self::of_folders(Kind::Fasta, folders, |records| {
            Ok(records.into_iter().map(Part::of_record))
        });
        Self { is_protein: is_protein(&set.parts), ..set }
    }

    /// Leaves out what everyone was given: every substring of
    /// [`min_length`](crate::Query::min_length) that occurs in `starter`. Two strings are then
    /// enough for a passage, unless the query asks for more.
    ///
    /// ```
    /// use substrings::{File, Query, Set, passages};
    ///
    /// let file = |content| File { name: "", content };
    /// let class = Set::texts(["template;copy", "template,copy", "template"].map(file));
    /// let class = class.with_starter(Set::texts([file("template")]));
    /// let found = passages(&class, Query::default().min_length(3).top(usize::MAX), |_| {})?;
    ///
    /// assert_eq!(Vec::from_iter(found.iter().map(|passage| passage.substring())), ["copy"]);
    /// # Ok::<(), substrings::QueryError>(())
    /// ```
    #[must_use]
    pub fn with_starter(self, starter: Self) -> Self {
        Self { starter: Some(starter.parts), memory: self.memory.and(starter.memory), ..self }
    }

    fn new(kind: Kind) -> Self {
        Self {
            kind,
            parts: Vec::new(),
            ends: Vec::new(),
            names: Vec::new(),
            folders: 0,
            source: None,
            is_protein: false,
            starter: None,
            memory: Ok(()),
        }
    }

    fn of_folders<T, P: IntoIterator<Item = Part<'a>, IntoIter: ExactSizeIterator>>(
        kind: Kind,
        folders: impl IntoIterator<Item = Folder<'a, T>>,
        parts_of: impl Fn(T) -> Result<P, OutOfMemory>,
    ) -> Self {
        let mut set = Self::new(kind);
        set.memory = folders.into_iter().try_for_each(|Folder { name, files }| {
            set.folders += usize::from(!matches!(&files[..], [file] if file.name == name));
            for File { name, content } in files {
                let parts = parts_of(content)?.into_iter();
                set.reserve(parts.len())?;
                set.parts.extend(parts.map(|part| Part { file: Some(name), ..part }));
            }
            set.names.push(name);
            set.ends.push(set.parts.len());
            Ok(())
        });
        set
    }

    fn reserve(&mut self, parts: usize) -> Result<(), OutOfMemory> {
        let reserved = self.parts.try_reserve(parts).and_then(|()| self.ends.try_reserve(parts));
        reserved
            .map_err(|_| OutOfMemory { bytes: (self.parts.len() + parts) * size_of::<Part<'_>>() })
    }

    fn push(&mut self, string: Part<'a>) {
        self.parts.push(string);
        self.ends.push(self.parts.len());
    }

    /// The number of strings, without the starter.
    pub fn count(&self) -> usize {
        self.ends.len()
    }

    /// Whether over a tenth of the letters of FASTA records are E, F, I, L, P or Q.
    pub fn is_protein(&self) -> bool {
        self.is_protein
    }

    /// The bytes of all parts.
    pub(crate) fn size(&self) -> usize {
        self.parts.iter().map(|part| part.text.len()).sum()
    }

    pub(crate) fn parts_of(&self, string: usize) -> &[Part<'a>] {
        let start = string.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.parts[start..self.ends[string]]
    }

    /// The text that is searched. The starter, if there is one, is its last string.
    pub(crate) fn encode<S: Symbol>(
        &self,
        alphabet: &Alphabet,
        mirrored: Mirrored,
    ) -> Result<Text<S>, OutOfMemory> {
        let strings =
            (0..self.count()).map(|string| self.parts_of(string)).chain(self.starter.as_deref());
        Text::encode(alphabet, mirrored, strings.map(|parts| parts.iter().map(|part| &*part.text)))
    }

    /// A substring of a part, as it is reported.
    pub(crate) fn spell(&self, text: &str) -> String {
        match self.kind {
            Kind::Bytes => text.chars().map(|byte| format!("{:02x}", u32::from(byte))).collect(),
            Kind::Text | Kind::Fasta => text.into(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Part<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) file: Option<&'a str>,
    pub(crate) origin: Origin,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// Text that starts on this line.
    Line(usize),
    /// A FASTA record, with its ID.
    Record(String),
    Bytes,
}

impl<'a> Part<'a> {
    pub(crate) fn new(text: impl Into<Cow<'a, str>>, origin: Origin) -> Self {
        Self { text: text.into(), file: None, origin }
    }

    pub(crate) fn of_record(Record { id, sequence }: Record) -> Self {
        Self::new(sequence, Origin::Record(id))
    }
}

/// Whether over a tenth of the letters are amino acids that stand for no base or choice of bases.
fn is_protein(parts: &[Part<'_>]) -> bool {
    let bytes = || parts.iter().map(|part| part.text.as_bytes());
    let count_of =
        |[a, b, c]: [u8; 3]| bytes().map(|text| memchr3_iter(a, b, c, text).count()).sum::<usize>();
    let only_in_proteins = count_of(*b"EFI") + count_of(*b"LPQ");
    let letters = || bytes().flatten().filter(|byte| byte.is_ascii_alphabetic()).count();
    only_in_proteins > 0 && 10 * only_in_proteins > letters()
}
