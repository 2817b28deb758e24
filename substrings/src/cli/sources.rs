//! Reads what is named on the command line: files, and all the files below a folder.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use patharg::InputArg;
use walkdir::{DirEntry, WalkDir};

use super::input::{Input, Reading};

/// A named file or folder.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) is_folder: bool,
    pub(crate) files: Vec<Loaded>,
}

pub(crate) struct Loaded {
    pub(crate) name: String,
    pub(crate) content: Vec<u8>,
}

impl Input {
    pub(crate) fn load(&mut self, file: &InputArg, reading: Reading) -> Result<Loaded> {
        let name = format!("{file:#}");
        Ok(Loaded { content: self.read(file, reading).with_context(|| name.clone())?, name })
    }

    pub(crate) fn source(&mut self, path: &InputArg, reading: Reading) -> Result<Source> {
        let folder = path.path_ref().filter(|path| path.is_dir());
        let files = match folder {
            Some(folder) => self.below(folder, reading)?,
            None => vec![self.load(path, reading)?],
        };
        Ok(Source { name: format!("{path:#}"), is_folder: folder.is_some(), files })
    }

    /// In the order of their paths, without hidden names and symbolic links.
    fn below(&mut self, folder: &Path, reading: Reading) -> Result<Vec<Loaded>> {
        let is_shown = |entry: &DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        let mut files = Vec::new();
        for entry in WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_shown) {
            // The library's message has its cause in it already.
            let entry = entry.map_err(|error| anyhow!("{error}"))?;
            if entry.file_type().is_file() {
                files.try_reserve(1)?;
                files.push(self.load(&InputArg::Path(entry.into_path()), reading)?);
            }
        }
        Ok(files)
    }
}
