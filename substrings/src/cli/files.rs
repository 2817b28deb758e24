//! What `--files` and `--starter` do: from their paths to a set. One odd file in a folder is
//! skipped, but a fault in a file that the user has named is an error.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use patharg::InputArg;
use substrings::{File, Folder, InputError, Record, Set, parse_fasta, parse_whole};

use super::arguments::{Arguments, Content};
use super::console::tell;
use super::folders::{FileKind, Found};
use super::input::{Input, Reading};
use super::{lists, overlap};

/// Reads the files, and gives their set to `search`.
pub(crate) fn with_set(
    arguments: &Arguments,
    content: Content,
    search: impl FnOnce(&Set<'_>) -> Result<()>,
) -> Result<()> {
    overlap::refuse(&arguments.files, &arguments.starter)?;
    let reader =
        |reading| FileReader { arguments, input: Input::new(reading), skipped: Vec::new() };
    match content {
        Content::Text => {
            let sources = reader(Reading::AsText).read_all(|start| !start.contains(&0), text)?;
            check_texts(&sources)?;
            let folders = sources.iter().map(Source::borrowed);
            search(&with_starter(arguments, folders, Set::text_folders))
        }
        Content::Bytes => {
            let sources =
                reader(Reading::AsTheyAre).read_all(|_| true, |bytes, _| Ok(Some(bytes)))?;
            let folders = sources.iter().map(Source::borrowed);
            search(&with_starter(arguments, folders, Set::byte_folders))
        }
        Content::Fasta => {
            let is_fasta =
                |start: &[u8]| parse_fasta(start).next().is_some_and(|first| first.is_ok());
            let mut sources = reader(Reading::AsText).read_all(is_fasta, records)?;
            if arguments.shows_names() {
                let files = sources.iter().flat_map(Source::files);
                lists::note_repeated_id(
                    files.map(|(name, records)| File { name, content: &records[..] }),
                )?;
            }
            let contents = Vec::from_iter(
                sources.iter_mut().map(|source| std::mem::take(&mut source.contents)),
            );
            let folders =
                sources.iter().zip(contents).map(|(source, records)| source.folder(records));
            search(&with_starter(arguments, folders, Set::genome_folders))
        }
    }
}

/// A named file or folder, with the name and the content of each of its files.
struct Source<T> {
    name: String,
    names: Vec<String>,
    contents: Vec<T>,
}

impl<T> Source<T> {
    fn files(&self) -> impl Iterator<Item = (&String, &T)> {
        self.names.iter().zip(&self.contents)
    }

    fn folder<U>(&self, contents: impl IntoIterator<Item = U>) -> Folder<'_, U> {
        let files = self.names.iter().zip(contents).map(|(name, content)| File { name, content });
        Folder { name: &self.name, files: files.collect() }
    }
}

impl Source<Vec<u8>> {
    fn borrowed(&self) -> Folder<'_, &[u8]> {
        self.folder(self.contents.iter().map(Vec::as_slice))
    }
}

/// `folders` are those of `--files`, and then those of `--starter`.
fn with_starter<'a, T>(
    arguments: &Arguments,
    folders: impl Iterator<Item = Folder<'a, T>>,
    set_of: fn(Vec<Folder<'a, T>>) -> Set<'a>,
) -> Set<'a> {
    let mut strings = Vec::from_iter(folders);
    let starters = strings.split_off(arguments.files.len());
    if starters.is_empty() {
        set_of(strings)
    } else {
        set_of(strings).with_starter(set_of(starters))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Mention {
    Named,
    InFolder,
}

/// Turns a file into its content. `None` skips the file.
type Parse<T> = fn(Vec<u8>, Mention) -> Result<Option<T>>;

fn text(bytes: Vec<u8>, mention: Mention) -> Result<Option<Vec<u8>>> {
    if mention == Mention::Named {
        parse_whole(&bytes).map_err(|error| anyhow!("{error}, or compare it with --bytes"))?;
    }
    Ok((mention == Mention::Named || !bytes.contains(&0)).then_some(bytes))
}

#[expect(clippy::needless_pass_by_value, reason = "it has the type `Parse`")]
fn records(bytes: Vec<u8>, mention: Mention) -> Result<Option<Vec<Record>>> {
    match lists::collect(parse_fasta(&bytes)) {
        Err(error)
            if mention == Mention::InFolder
                && matches!(error.downcast_ref(), Some(InputError::Parse(_))) =>
        {
            Ok(None)
        }
        records => records.map(Some),
    }
}

struct FileReader<'a> {
    arguments: &'a Arguments,
    input: Input,
    skipped: Vec<String>,
}

impl FileReader<'_> {
    /// A file in a folder is read only if its start `is_wanted`.
    fn read_all<T>(
        mut self,
        is_wanted: fn(&[u8]) -> bool,
        parse: Parse<T>,
    ) -> Result<Vec<Source<T>>> {
        let mut sources = Vec::new();
        for path in self.arguments.files.iter().chain(&self.arguments.starter) {
            let name = format!("{path:#}");
            let mut source = Source { name: name.clone(), names: Vec::new(), contents: Vec::new() };
            if let Some(folder) = path.path_ref().filter(|path| path.is_dir()) {
                self.read_folder(folder, &mut source, is_wanted, parse)?;
            } else {
                let content = self.input.read(path).and_then(|bytes| parse(bytes, Mention::Named));
                source.contents.extend(content.with_context(|| name.clone())?);
                source.names.push(name);
            }
            sources.push(source);
        }
        if let Some(files) = some(&self.skipped) {
            tell(&format!(
                "skipped {files}; links, damaged files and files of another format are not compared"
            ));
        }
        for Source { name, .. } in sources.iter().filter(|source| source.names.is_empty()) {
            tell(&format!("{name} has no files to compare"));
        }
        Ok(sources)
    }

    fn read_folder<T>(
        &mut self,
        folder: &Path,
        source: &mut Source<T>,
        is_wanted: fn(&[u8]) -> bool,
        parse: Parse<T>,
    ) -> Result<()> {
        let filter = self.arguments.name_filter();
        for Found { path, kind } in
            filter.walk(folder).filter(|found| found.kind != FileKind::Folder)
        {
            let is_file = kind == FileKind::File;
            // `--include` chooses among files, so a link to a folder is always told of.
            if !filter.includes(&path.file_name().unwrap_or_default().to_string_lossy())
                && (is_file || !path.is_dir())
            {
                continue;
            }
            let name = path.display().to_string();
            let bytes = if is_file {
                self.input.read_if(&InputArg::Path(path), is_wanted)
            } else {
                Ok(None)
            };
            let content = match bytes {
                Ok(Some(bytes)) => parse(bytes, Mention::InFolder),
                Err(error) if !is_unreadable(&error) => Err(error),
                _ => Ok(None),
            };
            if let Some(content) = content.with_context(|| name.clone())? {
                source.contents.push(content);
                source.names.push(name);
            } else {
                self.skipped.push(name);
            }
        }
        Ok(())
    }
}

/// Whether one file is at fault, and not the memory or the size of all files.
fn is_unreadable(error: &anyhow::Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() != io::ErrorKind::OutOfMemory)
}

fn check_texts(sources: &[Source<Vec<u8>>]) -> Result<()> {
    let files = || sources.iter().flat_map(Source::files);
    ensure!(
        files().next().is_none() || files().any(|(_, text)| !text.starts_with(b">")),
        "every file starts with `>`, as FASTA does; add --dna for genomes, --format fasta for \
         proteins, or --bytes to compare the files as they are"
    );
    // A named file is known to be UTF-8.
    let in_folders = sources.iter().filter(|source| source.names != [&*source.name]);
    let undecodable =
        in_folders.flat_map(Source::files).filter(|(_, text)| str::from_utf8(text).is_err());
    if let Some(files) = some(&Vec::from_iter(undecodable.map(|(name, _)| name.clone()))) {
        tell(&format!(
            "in {files}, bytes that are not UTF-8 match nothing; --bytes compares them too"
        ));
    }
    Ok(())
}

/// For example, `2 files (the first is a.out)`; or `None` if there are no `names`.
fn some(names: &[String]) -> Option<String> {
    match names {
        [] => None,
        [only] => Some(format!("1 file ({only})")),
        [first, ..] => Some(format!("{} files (the first is {first})", names.len())),
    }
}
