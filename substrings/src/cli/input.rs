//! Reads files, and all the files below a folder, within one size limit for all of them together.

use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use glob::Pattern;
use patharg::InputArg;
use walkdir::{DirEntry, WalkDir};

const LIMIT: u64 = 256 << 20;
const BLOCK: usize = 64 << 10;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

/// What becomes of a file's bytes.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reading {
    AsTheyAre,
    /// They are decompressed, and then UTF-8 without a BOM.
    AsText,
}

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

/// Which files below a folder are read.
#[derive(Clone, Copy)]
pub(crate) struct NameFilter<'a> {
    pub(crate) include: &'a [Pattern],
    pub(crate) exclude: &'a [Pattern],
}

impl NameFilter<'_> {
    fn allows(self, entry: &DirEntry) -> bool {
        let name = entry.file_name().to_string_lossy();
        let matches = |patterns: &[Pattern]| patterns.iter().any(|pattern| pattern.matches(&name));
        let is_included =
            self.include.is_empty() || entry.file_type().is_dir() || matches(self.include);
        // The folder itself was named on the command line, so it is always read.
        entry.depth() == 0 || (is_included && !name.starts_with('.') && !matches(self.exclude))
    }
}

#[derive(Default)]
pub(crate) struct Input {
    bytes_read: u64,
}

impl Input {
    pub(crate) fn load(&mut self, file: &InputArg, reading: Reading) -> Result<Loaded> {
        let name = format!("{file:#}");
        Ok(Loaded { content: self.read(file, reading).with_context(|| name.clone())?, name })
    }

    pub(crate) fn source(
        &mut self,
        path: &InputArg,
        reading: Reading,
        filter: NameFilter<'_>,
    ) -> Result<Source> {
        let folder = path.path_ref().filter(|path| path.is_dir());
        let files = match folder {
            Some(folder) => self.below(folder, reading, filter)?,
            None => vec![self.load(path, reading)?],
        };
        Ok(Source { name: format!("{path:#}"), is_folder: folder.is_some(), files })
    }

    /// The files in the order of their paths. Symbolic links are not followed.
    fn below(
        &mut self,
        folder: &Path,
        reading: Reading,
        filter: NameFilter<'_>,
    ) -> Result<Vec<Loaded>> {
        let mut files = Vec::new();
        for entry in WalkDir::new(folder)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| filter.allows(entry))
        {
            // The library's message has its cause in it already.
            let entry = entry.map_err(|error| anyhow!("{error}"))?;
            if entry.file_type().is_file() {
                files.try_reserve(1)?;
                files.push(self.load(&InputArg::Path(entry.into_path()), reading)?);
            }
        }
        Ok(files)
    }

    fn read(&mut self, file: &InputArg, reading: Reading) -> Result<Vec<u8>> {
        let mut source = file.open().map_err(|error| match error.kind() {
            // This is all that Windows says of a wildcard that matches nothing.
            io::ErrorKind::InvalidFilename => anyhow!("no file has such a name"),
            _ => error.into(),
        })?;
        // The decoder waits for three bytes, so a terminal is read without it.
        if file.is_stdin() && io::stdin().is_terminal() {
            _ = writeln!(
                io::stderr(),
                "Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter)."
            );
            return self.read_within_limit(source, Reading::AsTheyAre);
        }
        let mut start = Vec::new();
        source.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut start)?;
        let source = start.chain(source);
        if reading == Reading::AsText && start == GZIP_MAGIC {
            let bytes = self.read_within_limit(MultiGzDecoder::new(source), reading);
            return bytes.context("cannot decompress the gzip stream");
        }
        self.read_within_limit(source, reading)
    }

    fn read_within_limit(&mut self, source: impl Read, reading: Reading) -> Result<Vec<u8>> {
        let mut bytes = source.take(LIMIT + 1 - self.bytes_read);
        let content = match reading {
            Reading::AsTheyAre => read_all(&mut bytes)?,
            Reading::AsText => read_all(
                DecodeReaderBytesBuilder::new()
                    .utf8_passthru(true)
                    .strip_bom(true)
                    .build(&mut bytes),
            )?,
        };
        self.bytes_read = LIMIT + 1 - bytes.limit();
        ensure!(self.bytes_read <= LIMIT, "larger than the limit of 256 MiB for all files");
        Ok(content)
    }
}

fn read_all(mut source: impl Read) -> io::Result<Vec<u8>> {
    // The capacity doubles as the text grows. From this start, it ends just above the limit.
    let mut bytes = Vec::new();
    bytes.try_reserve(BLOCK + 1024)?;
    // One long `read_to_end` would touch up to twice the memory.
    while source.by_ref().take(BLOCK as u64).read_to_end(&mut bytes)? == BLOCK {
        bytes.try_reserve(BLOCK)?;
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}
