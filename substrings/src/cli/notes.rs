//! Lines on standard error about input that was read, but may not mean what its user thinks.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use patharg::InputArg;
use same_file::Handle;

use super::input::{Loaded, Source};

pub(crate) fn tell(message: &str) {
    _ = writeln!(io::stderr(), "substrings: {}", message.replace(char::is_control, "?"));
}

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
        tell(&format!("skipped {files}: a NUL byte is not text"));
    }
    if let Some(files) = some(&undecodable) {
        tell(&format!(
            "in {files}, bytes that are not UTF-8 match nothing; --bytes compares them too"
        ));
    }
}

pub(crate) fn suggest_dna(sources: &[Source]) {
    let mut files = sources.iter().flat_map(|source| &source.files).peekable();
    if files.peek().is_some() && files.all(|Loaded { content, .. }| content.starts_with(b">")) {
        tell("every file starts with `>`, but is compared as text; for genomes use --dna");
    }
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
            tell(&format!("{first:#} and {path:#} are the same, so all that it holds is shared"));
        }
    }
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
