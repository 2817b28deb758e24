//! Finds the submissions in what a teacher has downloaded, and reads the files that are compared.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use substrings::Progress;
use substrings::class::{ClassError, Document, Format, MOST_SUBMISSIONS, PAGE_START, Submission};

use super::folders::{FileKind, NameFilter};
use super::input::Reading;
use super::tree::{Entry, Unpacker, is_zip};

const LARGEST_FILE: u64 = 1 << 20;
/// A notebook or a document also holds markup and pictures.
const LARGEST_DOCUMENT: u64 = 32 << 20;
const MOST_COMPARED: usize = 64 << 20;
const MOST_FILES: usize = 500_000;

pub(crate) struct HandedIn {
    pub(crate) submissions: Vec<Submission>,
    pub(crate) starter: Vec<Document>,
}

/// Only code is read if at least half of the submissions have some, unless `filter` chooses files.
pub(crate) fn read(
    paths: &[PathBuf],
    starters: &[PathBuf],
    filter: NameFilter<'_>,
    report: impl Fn(Progress),
) -> Result<HandedIn> {
    let trees = find(paths, starters, &mut Unpacker::new(filter))?;
    ensure!(trees.len() <= MOST_SUBMISSIONS, ClassError::TooMany);
    let read_with = |choice| -> Result<_> {
        let mut reader =
            Reader { unpacker: Unpacker::new(filter), filter, choice, compared: 0, files: 0 };
        let mut handed_in = HandedIn { submissions: Vec::new(), starter: Vec::new() };
        for (number, tree) in trees.iter().enumerate() {
            report(Progress::at("reading submission", number, trees.len()));
            handed_in.submissions.push(reader.submission(tree)?);
        }
        for path in starters {
            let tree = Tree::named(path, &reader.unpacker)?;
            handed_in.starter.extend(reader.submission(&tree)?.documents);
        }
        Ok(handed_in)
    };
    if filter.include.is_empty() {
        let code = read_with(Choice::Code)?;
        let with_code = code.submissions.iter().filter(|own| !own.documents.is_empty()).count();
        if 2 * with_code >= trees.len() {
            return Ok(code);
        }
    }
    read_with(Choice::Included)
}

/// A submission before it is read. If it is one file, that file's path is empty.
struct Tree {
    name: String,
    entries: Vec<Entry>,
}

impl Tree {
    fn named(path: &Path, unpacker: &Unpacker<'_>) -> Result<Self> {
        let name = path.display().to_string();
        let real = path.canonicalize().with_context(|| name.clone())?;
        Ok(Self {
            name,
            entries: if real.is_dir() {
                unpacker.list_folder(&real)
            } else {
                vec![Entry::named(&real)]
            },
        })
    }

    fn only_file(&self) -> Option<&Entry> {
        self.entries.first().filter(|entry| entry.path.is_empty() && entry.kind != FileKind::Folder)
    }
}

/// Several paths are the submissions. One path is opened again and again, until it has several
/// entries.
fn find(paths: &[PathBuf], starters: &[PathBuf], unpacker: &mut Unpacker<'_>) -> Result<Vec<Tree>> {
    let starters = Vec::from_iter(starters.iter().filter_map(|path| path.canonicalize().ok()));
    let is_starter = |path: &Path| starters.iter().any(|starter| path.starts_with(starter));
    let others =
        paths.iter().filter(|path| !path.canonicalize().is_ok_and(|real| is_starter(&real)));
    let mut trees = others.map(|path| Tree::named(path, unpacker)).collect::<Result<Vec<_>>>()?;
    loop {
        trees.retain(|tree| !tree.only_file().is_some_and(|file| file.starts_with(PAGE_START)));
        let ([only], [_]) = (&mut trees[..], paths) else { return Ok(trees) };
        let entries = match only.only_file() {
            None => std::mem::take(&mut only.entries),
            Some(file) if file.kind == FileKind::File && is_zip(&only.name) => {
                let entries = unpacker.list_download(file).with_context(|| only.name.clone())?;
                entries.with_context(|| {
                    format!("{}: this zip is damaged, too large or nested too deep", only.name)
                })?
            }
            Some(_) => return Ok(trees),
        };
        trees.clear();
        for mut entry in entries {
            if entry.path.is_empty() || entry.on_disk().is_some_and(is_starter) {
                continue;
            }
            let path = std::mem::take(&mut entry.path);
            let (name, below) = path.split_once('/').unwrap_or((&path, ""));
            entry.path = below.into();
            match trees.last_mut() {
                Some(tree) if tree.name == name => tree.entries.push(entry),
                _ => trees.push(Tree { name: name.into(), entries: vec![entry] }),
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Code,
    /// The files that `--include` names, or all files.
    Included,
}

struct Reader<'a> {
    unpacker: Unpacker<'a>,
    filter: NameFilter<'a>,
    choice: Choice,
    compared: usize,
    files: usize,
}

impl Reader<'_> {
    fn submission(&mut self, Tree { name, entries }: &Tree) -> Result<Submission> {
        let mut submission =
            Submission { name: name.clone(), documents: Vec::new(), other_files: 0 };
        for entry in entries {
            self.add(entry, &entry.path, &mut submission)?;
        }
        Ok(submission)
    }

    /// `path` leads from the top of the submission to `entry`.
    fn add(&mut self, entry: &Entry, path: &str, submission: &mut Submission) -> Result<()> {
        let name = Path::new(if path.is_empty() { &*submission.name } else { path }).file_name();
        let name = name.unwrap_or_default().to_string_lossy().into_owned();
        if entry.kind == FileKind::Folder {
            return Ok(());
        } else if is_zip(&name)
            && let Some(entries) = self.unpacker.list_zip(entry)?
        {
            return entries.iter().try_for_each(|inner| {
                self.add(
                    inner,
                    format!("{path}/{}", inner.path).trim_start_matches('/'),
                    submission,
                )
            });
        }
        match self.document(entry, &name)? {
            Some(mut document) => {
                document.path = (!path.is_empty()).then(|| path.into());
                submission.documents.push(document);
            }
            None => submission.other_files += 1,
        }
        Ok(())
    }

    fn document(&mut self, file: &Entry, name: &str) -> Result<Option<Document>> {
        let format = Format::of(name);
        if !self.filter.includes(name) || (self.choice == Choice::Code && !format.is_code()) {
            return Ok(None);
        }
        let bytes = match format {
            Format::Word | Format::OpenDocument => {
                self.unpacker.read_member(file, format.zip_members(), LARGEST_DOCUMENT)?
            }
            Format::Notebook | Format::Html => {
                self.unpacker.read(file, LARGEST_DOCUMENT, Reading::AsText)?
            }
            _ => self.unpacker.read(file, LARGEST_FILE, Reading::AsText)?,
        };
        let bytes = bytes.filter(|bytes| !bytes.starts_with(PAGE_START.as_bytes()));
        let document = bytes.and_then(|bytes| Document::new(name, &bytes));
        self.compared += document.as_ref().map_or(0, Document::size);
        self.files += 1;
        let cure = "leave out libraries and data with --exclude=NAME";
        ensure!(
            self.compared <= MOST_COMPARED,
            "there is more to compare than the limit of 64 MiB; {cure}"
        );
        ensure!(
            self.files <= MOST_FILES,
            "there are more files than the limit of {MOST_FILES}; {cure}"
        );
        Ok(document)
    }
}
