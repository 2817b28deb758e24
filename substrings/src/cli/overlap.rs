//! Refuses paths that would compare a file with itself.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use anyhow::{Result, bail};
use patharg::InputArg;
use same_file::Handle;

/// No two of `paths` may be the same, and none may lie inside another, or inside a starter.
pub(crate) fn refuse(paths: &[InputArg], starters: &[InputArg]) -> Result<()> {
    // A handle keeps its file open, so only its hash is remembered.
    let hasher = RandomState::new();
    let mut seen = HashMap::new();
    for path in paths {
        let Some(own) = handle(path) else { continue };
        if let Some(first) = seen.insert(hasher.hash_one(&own), path)
            && handle(first) == Some(own)
        {
            bail!("{first:#} and {path:#} are the same, so it is named twice; name it once");
        }
    }
    let real = |path: &InputArg| path.path_ref()?.canonicalize().ok();
    let outer: HashMap<PathBuf, _> =
        paths.iter().chain(starters).filter_map(|path| Some((real(path)?, path))).collect();
    for inner in paths {
        let real = real(inner).unwrap_or_default();
        if let Some(outer) = real.ancestors().skip(1).find_map(|folder| outer.get(folder)) {
            bail!(
                "{inner:#} is inside {outer:#}, so it would be read twice; name only one of them"
            );
        }
    }
    Ok(())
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
