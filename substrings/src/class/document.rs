//! What a student hands in: files of code or prose.

use bstr::ByteSlice;

use super::format::Format;
use super::markup::{code_cells, html_text, office_text};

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
    pub(crate) format: Format,
    pub(crate) text: String,
}

impl Document {
    /// The file at `path`. Bytes that are not UTF-8 become U+FFFD. For a `docx` or `odt` file,
    /// `bytes` are the XML that [`Format::zip_members`] names.
    ///
    /// Returns `None` for a PDF or RTF file, a file with a NUL, and a damaged notebook or document.
    pub fn new(path: &str, bytes: &[u8]) -> Option<Self> {
        if bytes.contains(&0) {
            return None;
        }
        let format = Format::of(path);
        let content = bytes.to_str_lossy();
        let text = match format {
            Format::Code(_) | Format::Plain => content.into(),
            Format::Notebook => code_cells(&content)?,
            Format::Word => office_text(&content, "t")?,
            Format::OpenDocument => office_text(&content, "p h")?,
            Format::Html => html_text(&content),
            Format::Unreadable => return None,
        };
        Some(Self { path: Some(path.into()), format, text })
    }

    /// The number of bytes that are compared.
    pub fn size(&self) -> usize {
        self.text.len()
    }
}
