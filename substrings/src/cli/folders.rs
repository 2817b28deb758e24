//! Which files below a folder are read.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use glob::{MatchOptions, Pattern};
use walkdir::{DirEntry, WalkDir};

/// A pattern of `--include` or `--exclude`, with its braces expanded: `*.{c,h}` is `*.c` or `*.h`.
///
/// The library `globset` has braces, but its `?` and `[…]` do not match a Persian letter.
#[derive(Clone)]
pub(crate) struct Glob(Vec<Pattern>);

impl Glob {
    pub(crate) fn new(text: &str) -> Result<Self> {
        ensure!(!text.contains('/'), "give a pattern for one name, without `/`, such as `*.py`");
        // In `[{]`, the brace is an ordinary character.
        let last_brace = text.rmatch_indices('{').find(|(at, _)| !text[at + 1..].starts_with(']'));
        let Some((brace, _)) = last_brace else {
            // In one name, `**` means the same as `*`, but the library refuses it.
            let mut characters = Vec::from_iter(text.replace("[^", "[!").chars());
            characters.dedup_by(|one, other| [*one, *other] == ['*'; 2]);
            return Ok(Self(vec![Pattern::new(&String::from_iter(characters))?]));
        };
        let (choices, after) = text[brace + 1..].split_once('}').context("a `{` is not closed")?;
        let mut patterns = Vec::new();
        for choice in choices.split(',') {
            patterns.extend(Self::new(&[&text[..brace], choice, after].concat())?.0);
        }
        Ok(Self(patterns))
    }

    fn matches(&self, name: &str) -> bool {
        let any_case = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
        self.0.iter().any(|pattern| pattern.matches_with(name, any_case))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct NameFilter<'a> {
    pub(crate) include: &'a [Glob],
    pub(crate) exclude: &'a [Glob],
}

/// Something below a folder.
pub(crate) struct Found {
    pub(crate) path: PathBuf,
    pub(crate) kind: FileKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileKind {
    File,
    Folder,
    /// A symbolic link, a pipe, a device, or a folder that cannot be listed.
    Other,
}

impl NameFilter<'_> {
    /// Whether a file or folder of this name is passed over, with all that is in it.
    pub(crate) fn passes_over(self, name: &str) -> bool {
        name.starts_with('.') || self.exclude.iter().any(|glob| glob.matches(name))
    }

    pub(crate) fn includes(self, file_name: &str) -> bool {
        self.include.is_empty() || self.include.iter().any(|glob| glob.matches(file_name))
    }

    /// All that is below `folder` and is not passed over, in the order of the paths. Symbolic links
    /// are not followed.
    pub(crate) fn walk(self, folder: &Path) -> impl Iterator<Item = Found> {
        // The folder itself was named on the command line, so it is always read.
        let is_kept = move |entry: &DirEntry| {
            entry.depth() == 0 || !self.passes_over(&entry.file_name().to_string_lossy())
        };
        let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_kept);
        entries.filter_map(move |entry| {
            let (kind, path) = match entry {
                Ok(entry) if entry.depth() == 0 => return None,
                Ok(entry) if entry.file_type().is_dir() => (FileKind::Folder, entry.into_path()),
                Ok(entry) if entry.file_type().is_file() => (FileKind::File, entry.into_path()),
                Ok(entry) => (FileKind::Other, entry.into_path()),
                Err(error) => (FileKind::Other, error.path().unwrap_or(folder).into()),
            };
            Some(Found { path, kind })
        })
    }
}
