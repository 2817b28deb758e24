//! Reads the files of each submission that are compared, or says why there are none.

use std::fmt;
use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Result, bail, ensure};
use substrings::Progress;
use substrings::class::{ClassError, Document, Format, MOST_SUBMISSIONS, PAGE_START, Submission};

use super::folders::{FileKind, NameFilter};
use super::input::Reading;
use super::students::{self, Paths, Tree};
use super::tree::{Entry, Unpacker, is_zip};

const LARGEST_FILE: u64 = 1 << 20;
/// A notebook or a document also holds markup and pictures.
const LARGEST_DOCUMENT: u64 = 32 << 20;
const MOST_COMPARED: usize = 64 << 20;
const MOST_FILES: usize = 500_000;

#[derive(Default)]
pub(crate) struct HandedIn {
    /// This year's, and then those of earlier years.
    pub(crate) submissions: Vec<Submission>,
    /// For each submission.
    pub(crate) faults: Vec<Option<Fault>>,
    /// The number of submissions of earlier years.
    pub(crate) earlier: usize,
    pub(crate) starter: Vec<Document>,
}

/// Why a submission has nothing to compare.
pub(crate) enum Fault {
    Unreadable { file: String },
    NotCode { file: String },
    NotIncluded { file: String },
    NoFiles,
}

impl Fault {
    pub(crate) fn cure(&self) -> Option<&'static str> {
        let Self::Unreadable { file } = self else { return None };
        // The file may be inside a locked zip, so each name in its path counts.
        file.to_lowercase().rsplit('/').find_map(|name| match name.rsplit_once('.')?.1 {
            "pdf" | "rtf" | "doc" => Some("Convert a PDF, RTF or .doc file to .docx or to text"),
            "zip" | "rar" | "7z" | "tar" | "gz" | "tgz" | "bz2" | "xz" => {
                Some("If an archive cannot be read, unpack it into a folder for that student")
            }
            _ => None,
        })
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable { file } => write!(f, "{file} cannot be read"),
            Self::NotCode { file } => write!(f, "{file} is not code"),
            Self::NotIncluded { file } => write!(f, "{file} does not match --include"),
            Self::NoFiles => write!(f, "no files"),
        }
    }
}

/// Only code is read if at least half of the submissions have some, unless `filter` chooses files.
pub(crate) fn read(
    paths: &Paths,
    filter: NameFilter<'_>,
    report: impl Fn(Progress),
) -> Result<HandedIn> {
    let mut unpacker = Unpacker::new(filter);
    let mut trees = students::find(&paths.class, &paths.starters, &mut unpacker)?;
    let this_year = trees.len();
    for path in &paths.earlier {
        trees.extend(find_earlier(path, &paths.starters, &mut unpacker)?);
    }
    trees[this_year..].sort_by(|one, other| one.name.cmp(&other.name));
    ensure!(trees.len() <= MOST_SUBMISSIONS, ClassError::TooMany);

    let read_all = |reader: &mut SubmissionReader<'_>| -> Result<Vec<_>> {
        let read = |(number, tree)| {
            report(Progress::at("reading submission", number, trees.len()));
            reader.submission(tree)
        };
        trees.iter().enumerate().map(read).collect()
    };
    let choice = if filter.include.is_empty() { Choice::Code } else { Choice::Included };
    let mut reader = SubmissionReader::new(filter, choice);
    let mut submissions = read_all(&mut reader)?;
    let with_documents = submissions.iter().filter(|own| !own.documents.is_empty()).count();
    if choice == Choice::Code && 2 * with_documents < trees.len() {
        reader = SubmissionReader::new(filter, Choice::Included);
        submissions = read_all(&mut reader)?;
    }
    let earlier = &submissions[this_year..];
    ensure!(
        paths.earlier.is_empty() || earlier.iter().any(|own| !own.documents.is_empty()),
        "--earlier has nothing to compare; name a folder or zip with the same kind of files"
    );

    let mut handed_in = HandedIn { earlier: earlier.len(), submissions, ..HandedIn::default() };
    for (tree, submission) in trees.iter().zip(&handed_in.submissions) {
        let fault = submission.documents.is_empty().then(|| reader.fault_of(tree));
        handed_in.faults.push(fault.transpose()?);
    }
    for path in &paths.starters {
        handed_in.starter.extend(reader.starter(path)?);
    }
    Ok(handed_in)
}

/// The submissions of an earlier year are named `PATH/NAME`.
fn find_earlier(
    path: &PathBuf,
    starters: &[PathBuf],
    unpacker: &mut Unpacker<'_>,
) -> Result<Vec<Tree>> {
    let mut trees = students::find(slice::from_ref(path), starters, unpacker)?;
    if path.is_dir() || is_zip(&path.to_string_lossy()) {
        for tree in &mut trees {
            tree.name = format!("{}/{}", path.components().as_path().display(), tree.name);
        }
    }
    Ok(trees)
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Code,
    /// The files that `--include` names, or all files.
    Included,
}

/// A file of a submission.
struct Handed<'a> {
    entry: &'a Entry,
    /// From the top of the submission down. It is empty if the submission is this one file.
    path: &'a str,
    name: &'a str,
}

struct SubmissionReader<'a> {
    unpacker: Unpacker<'a>,
    filter: NameFilter<'a>,
    choice: Choice,
    compared: usize,
    files: usize,
}

impl<'a> SubmissionReader<'a> {
    fn new(filter: NameFilter<'a>, choice: Choice) -> Self {
        Self { unpacker: Unpacker::new(filter), filter, choice, compared: 0, files: 0 }
    }

    fn submission(&mut self, tree: &Tree) -> Result<Submission> {
        let mut submission =
            Submission { name: tree.name.clone(), documents: Vec::new(), other_files: 0 };
        self.for_each_file(&tree.entries, "", tree, &mut |reader, file| {
            let is_chosen = reader.filter.includes(file.name)
                && (reader.choice == Choice::Included || Format::of(file.name).is_code());
            match if is_chosen { reader.document(file)? } else { None } {
                Some(document) => {
                    reader.compared += document.size();
                    submission.documents.push(document);
                }
                None => submission.other_files += 1,
            }
            let cure = "leave out libraries and data with --exclude=NAME";
            ensure!(reader.compared <= MOST_COMPARED, "there is over 64 MiB to compare; {cure}");
            ensure!(reader.files <= MOST_FILES, "there are over {MOST_FILES} files; {cure}");
            Ok(())
        })?;
        Ok(submission)
    }

    fn starter(&mut self, path: &Path) -> Result<Vec<Document>> {
        let tree = Tree::named(path, &self.unpacker)?;
        let documents = self.submission(&tree)?.documents;
        if documents.is_empty() {
            let fault = self.fault_of(&tree)?;
            let cure = fault.cure().map(|cure| format!(". {cure}")).unwrap_or_default();
            bail!("the starter {} has nothing to compare: {fault}{cure}", tree.name);
        }
        Ok(documents)
    }

    /// For a `tree` that has nothing to compare: its first file that cannot be read, or else its
    /// first file.
    fn fault_of(&mut self, tree: &Tree) -> Result<Fault> {
        let mut fault = Fault::NoFiles;
        self.for_each_file(&tree.entries, "", tree, &mut |reader, handed| {
            let file = if handed.path.is_empty() { handed.name } else { handed.path }.into();
            match fault {
                Fault::Unreadable { .. } => {}
                _ if reader.document(handed)?.is_none() => fault = Fault::Unreadable { file },
                Fault::NoFiles if reader.choice == Choice::Code => fault = Fault::NotCode { file },
                Fault::NoFiles => fault = Fault::NotIncluded { file },
                _ => {}
            }
            Ok(())
        })?;
        Ok(fault)
    }

    /// Visits the files among `entries`, and those in their zips. The `entries` are at the path
    /// `above` in `tree`.
    fn for_each_file(
        &mut self,
        entries: &[Entry],
        above: &str,
        tree: &Tree,
        visit: &mut impl FnMut(&mut Self, &Handed<'_>) -> Result<()>,
    ) -> Result<()> {
        for entry in entries.iter().filter(|entry| entry.kind != FileKind::Folder) {
            let path = format!("{above}/{}", entry.path);
            let path = path.trim_start_matches('/');
            let name = Path::new(if path.is_empty() { &*tree.name } else { path }).file_name();
            let name = &name.unwrap_or_default().to_string_lossy();
            if is_zip(name)
                && let Some(inner) = self.unpacker.list_zip(entry)?
            {
                self.for_each_file(&inner, path, tree, visit)?;
            } else {
                visit(self, &Handed { entry, path, name })?;
            }
        }
        Ok(())
    }

    /// `None` if the file cannot be read.
    fn document(&mut self, &Handed { entry, path, name }: &Handed<'_>) -> Result<Option<Document>> {
        self.files += 1;
        let bytes = match Format::of(name) {
            format @ (Format::Word | Format::OpenDocument) => {
                self.unpacker.read_member(entry, format.zip_members(), LARGEST_DOCUMENT)?
            }
            Format::Notebook | Format::Html => {
                self.unpacker.read(entry, LARGEST_DOCUMENT, Reading::AsText)?
            }
            _ => self.unpacker.read(entry, LARGEST_FILE, Reading::AsText)?,
        };
        let bytes = bytes.filter(|bytes| !bytes.starts_with(PAGE_START.as_bytes()));
        let mut document = bytes.and_then(|bytes| Document::new(name, &bytes));
        if let Some(document) = &mut document {
            document.path = (!path.is_empty()).then(|| path.into());
        }
        Ok(document)
    }
}
