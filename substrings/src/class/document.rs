//! What a student hands in: files of code or prose.

use std::path::Path;

use serde::Deserialize;

/// The work of one student.
#[derive(Clone, Debug)]
pub struct Submission {
    /// How the output names the student.
    pub name: String,
    /// The files that are compared.
    pub documents: Vec<Document>,
    /// The number of files that are not compared.
    pub other_files: usize,
}

/// A file that is compared.
#[derive(Clone, Debug)]
pub struct Document {
    /// The path from the submission down, or `None` if the submission is this one file.
    pub path: Option<String>,
    pub(crate) language: Language,
    pub(crate) text: String,
}

impl Document {
    /// The file at `path`. Bytes that are not UTF-8 become U+FFFD.
    ///
    /// Returns `None` for a PDF file, a file with a NUL, and a notebook that is not valid.
    pub fn new(path: &str, bytes: &[u8]) -> Option<Self> {
        if bytes.contains(&0) || bytes.starts_with(b"%PDF-") {
            return None;
        }
        let language = Language::of(path);
        let text = String::from_utf8_lossy(bytes);
        let text = if language == Language::Notebook { code_cells(&text)? } else { text.into() };
        Some(Self { path: Some(path.into()), language, text })
    }

    /// The number of bytes that are compared.
    pub fn size(&self) -> usize {
        self.text.len()
    }
}

/// How a file is split into tokens. Languages of code differ only in their comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// Code with the comments `//` and `/* */`.
    C,
    /// Code with the comments `#` and `""" """`.
    Python,
    /// Code with the comment `%`.
    Matlab,
    /// A Jupyter notebook, whose code cells are read as Python.
    Notebook,
    /// Any other file.
    Prose,
}

impl Language {
    /// The language of a file, by its extension.
    pub fn of(path: &str) -> Self {
        let extension = Path::new(path).extension().unwrap_or_default().to_ascii_lowercase();
        let is_any = |list: &str| list.split(' ').any(|listed| extension == listed);
        if is_any("c h cc cpp cxx hpp cs java kt scala go rs swift dart js jsx ts tsx php v sv") {
            Self::C
        } else if is_any("py rb r sh pl jl") {
            Self::Python
        } else if is_any("m") {
            Self::Matlab
        } else if is_any("ipynb") {
            Self::Notebook
        } else {
            Self::Prose
        }
    }
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    source: Option<Source>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Source {
    Whole(String),
    Lines(Vec<String>),
}

fn code_cells(json: &str) -> Option<String> {
    let Notebook { cells } = serde_json::from_str(json).ok()?;
    let code = cells.into_iter().filter(|cell| cell.cell_type == "code");
    let sources = code.filter_map(|cell| cell.source).map(|source| match source {
        Source::Whole(text) => text,
        Source::Lines(lines) => lines.concat(),
    });
    Some(Vec::from_iter(sources).join("\n"))
}
