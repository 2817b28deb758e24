//! Lines on standard error about input that was read, but may not mean what its user thinks.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use bstr::ByteSlice;
use patharg::InputArg;
use same_file::Handle;
use substrings::{File, Record};

use super::console::tell;
use super::input::{Loaded, Source};

/// Drops the binary files in folders. Writes a note about those, and about files that are not
/// UTF-8.
pub(crate) fn keep_text(sources: &mut [Source]) {
    let mut skipped = Vec::new();
    let mut undecodable = Vec::new();
    for folder in sources.iter_mut().filter(|source| source.is_folder) {
        skipped.extend(
            folder.files.extract_if(.., |file| file.content.contains(&0)).map(|file| file.name),
        );
        let broken = folder.files.iter().filter(|file| str::from_utf8(&file.content).is_err());
        undecodable.extend(broken.map(|file| file.name.clone()));
    }
    if let Some(files) = some(&skipped) {
        tell(&format!("skipped {files}, because a file with a NUL byte is not text"));
    }
    if let Some(files) = some(&undecodable) {
        tell(&format!(
            "in {files}, bytes that are not UTF-8 match nothing; --bytes compares them too"
        ));
    }
}

pub(crate) fn suggest_dna(sources: &[Source]) {
    let mut files = all_files(sources).peekable();
    if files.peek().is_some() && files.all(|Loaded { content, .. }| content.starts_with(b">")) {
        tell("every file starts with `>`, but is compared as text; for genomes use --dna");
    }
}

pub(crate) fn compare_line_ends(sources: &[Source]) {
    let has_crlf = |file: &&Loaded| file.content.contains_str("\r\n");
    let Some(crlf) = all_files(sources).find(has_crlf) else { return };
    if let Some(lf) =
        all_files(sources).find(|file| file.content.contains(&b'\n') && !has_crlf(file))
    {
        tell(&format!(
            "{} has Windows line ends (CRLF) and {} has LF, so their matches stop at each line end; \
             add --ignore-space",
            crlf.name, lf.name
        ));
    }
}

pub(crate) fn name_notebooks(sources: &[Source]) {
    let names = all_files(sources).map(|file| &file.name).filter(|name| name.ends_with(".ipynb"));
    if let Some(files) = some(&Vec::from_iter(names.cloned())) {
        tell(&format!(
            "in {files}, a notebook's outputs and metadata are compared too; to compare only the \
             code, run `jupyter nbconvert --to script` on each, and add --exclude='*.ipynb'"
        ));
    }
}

pub(crate) fn name_lone_source(sources: &[Source]) {
    let [Source { name, is_folder, .. }] = sources else { return };
    let advice = if *is_folder {
        format!("to compare what is in it, write {}/*", name.trim_end_matches(['/', '\\']))
    } else {
        "name two or more".into()
    };
    tell(&format!("--files names only one path ({name}), so nothing is compared; {advice}"));
}

/// Tells of the first FASTA file in which two records have the same ID.
pub(crate) fn name_repeated_id<'a>(
    files: impl IntoIterator<Item = File<'a, &'a [Record<'a>]>>,
) -> Result<()> {
    for File { name, content: records } in files {
        let mut ids = HashSet::new();
        ids.try_reserve(records.len())?;
        if let Some(id) = records.iter().map(Record::id).find(|&id| !ids.insert(id)) {
            tell(&format!(
                "{name}: two records have the ID `{id:.40}`, so the output cannot tell them apart; \
                 an ID is the first word of a header"
            ));
            break;
        }
    }
    Ok(())
}

pub(crate) fn name_empty_folders(sources: &[Source]) {
    for Source { name, .. } in sources.iter().filter(|source| source.files.is_empty()) {
        tell(&format!("{name} has no files to compare"));
    }
}

/// A handle keeps its file open, so only its hash is remembered.
pub(crate) fn name_repeats<'a>(paths: impl Iterator<Item = &'a InputArg>) {
    let hasher = RandomState::new();
    let mut seen = HashMap::new();
    for path in paths {
        let Some(own) = handle(path) else { continue };
        let first = *seen.entry(hasher.hash_one(&own)).or_insert(path);
        if !std::ptr::eq(first, path) && handle(first) == Some(own) {
            tell(&format!(
                "{first:#} and {path:#} are the same, so everything in them counts as shared"
            ));
        }
    }
}

/// Tells of each path that lies inside another.
pub(crate) fn name_nested<'a>(paths: impl Iterator<Item = &'a InputArg>) {
    let real = Vec::from_iter(
        paths.filter_map(|path| Some((path.path_ref()?.canonicalize().ok()?, path))),
    );
    let given: HashMap<_, _> = real.iter().map(|(real, path)| (real.as_path(), path)).collect();
    for (real, inner) in &real {
        if let Some(outer) = real.ancestors().skip(1).find_map(|folder| given.get(folder)) {
            tell(&format!(
                "{inner:#} is inside {outer:#}, so the same text is compared with itself"
            ));
        }
    }
}

fn all_files(sources: &[Source]) -> impl Iterator<Item = &Loaded> {
    sources.iter().flat_map(|source| &source.files)
}

fn handle(path: &InputArg) -> Option<Handle> {
    match path {
        InputArg::Stdin => Handle::stdin().ok(),
        // Opening a pipe again would wait for its other end.
        InputArg::Path(path) => {
            (path.is_file() || path.is_dir()).then(|| Handle::from_path(path).ok())?
        }
    }
}

/// For example, `2 files (the first is a.out)`; or `None` if there are no `names`.
fn some(names: &[String]) -> Option<String> {
    match names {
        [] => None,
        [only] => Some(format!("1 file ({only})")),
        [first, ..] => Some(format!("{} files (the first is {first})", names.len())),
    }
}
