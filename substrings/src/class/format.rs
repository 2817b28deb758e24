//! What a file's name says about how to read the file.

use std::path::Path;

/// How a file becomes text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// A program, whose comments do not count.
    Code(&'static Syntax),
    /// A Jupyter notebook, whose code cells are read as Python.
    Notebook,
    /// A `docx` file.
    Word,
    /// An `odt` file.
    OpenDocument,
    /// A web page.
    Html,
    /// A PDF or RTF file. Two such files share their markup, so they must not be read as text.
    Unreadable,
    /// Any other file is prose.
    Plain,
}

/// How a family of programming languages writes its comments. Nothing else in its syntax matters here.
#[derive(Debug, PartialEq, Eq)]
pub struct Syntax {
    extensions: &'static str,
    /// Each starts a comment that runs to the end of its line.
    pub(super) line_comments: &'static [&'static str],
    /// The opening and the closing of each other kind of comment.
    pub(super) block_comments: &'static [[&'static str; 2]],
}

const PYTHON: Syntax = Syntax {
    extensions: "py rb r rmd sh pl jl",
    line_comments: &["#"],
    block_comments: &[["\"\"\"", "\"\"\""], ["'''", "'''"]],
};

const LANGUAGES: &[Syntax] = &[
    Syntax {
        extensions: "c h cc cpp cxx hh hpp ino cu cs java kt scala go rs swift dart \
            js mjs jsx ts tsx php v sv css",
        line_comments: &["//"],
        block_comments: &[["/*", "*/"]],
    },
    PYTHON,
    Syntax {
        extensions: "sql hs lua vhd vhdl",
        line_comments: &["--"],
        block_comments: &[["/*", "*/"]],
    },
    Syntax {
        extensions: "asm s lisp scm rkt clj",
        line_comments: &[";", "#", "//"],
        block_comments: &[],
    },
    Syntax { extensions: "ml fs", line_comments: &["//"], block_comments: &[["(*", "*)"]] },
    Syntax {
        extensions: "pas pp dpr",
        line_comments: &["//"],
        block_comments: &[["(*", "*)"], ["{", "}"]],
    },
    Syntax { extensions: "m", line_comments: &["%"], block_comments: &[] },
];

impl Format {
    /// The format of a file, by its extension in any letter case.
    pub fn of(path: &str) -> Self {
        let path = path.to_ascii_lowercase();
        // Notepad saves `main.py` as `main.py.txt`.
        let before_txt = path.strip_suffix(".txt").map(Self::by_extension);
        before_txt.filter(|format| format.is_code()).unwrap_or_else(|| Self::by_extension(&path))
    }

    fn by_extension(path: &str) -> Self {
        let extension = Path::new(path).extension().unwrap_or_default().to_string_lossy();
        let has_it = |language: &&Syntax| language.extensions.split(' ').any(|e| e == extension);
        match &*extension {
            "ipynb" => Self::Notebook,
            "docx" => Self::Word,
            "odt" => Self::OpenDocument,
            "html" | "htm" => Self::Html,
            "pdf" | "rtf" => Self::Unreadable,
            _ => LANGUAGES.iter().find(has_it).map_or(Self::Plain, Self::Code),
        }
    }

    /// Whether the file is compared as code, and not as prose.
    pub fn is_code(self) -> bool {
        self.language().is_some()
    }

    /// A `docx` or `odt` file is a zip. These are the names that the member with the text has.
    pub fn zip_members(self) -> &'static [&'static str] {
        match self {
            Self::Word => &["word/document.xml", "word/document2.xml"],
            Self::OpenDocument => &["content.xml"],
            _ => &[],
        }
    }

    pub(super) fn language(self) -> Option<&'static Syntax> {
        match self {
            Self::Code(language) => Some(language),
            Self::Notebook => Some(&PYTHON),
            _ => None,
        }
    }
}
