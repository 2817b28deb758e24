//! Saves the picture so that a failure leaves an existing file as it was.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use patharg::InputArg;
use same_file::Handle;

/// Whether `picture` is the file `input`, under any name or as standard input.
pub(crate) fn would_replace(picture: &Path, input: &InputArg) -> bool {
    // Opening a pipe to look at it would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = match input {
        InputArg::Stdin => Handle::stdin().ok(),
        InputArg::Path(path) => handle(path),
    };
    input.is_some() && input == handle(picture)
}

/// Writes a temporary file beside `path`, and renames it once it is whole.
pub(crate) fn save(path: &Path, contents: &str) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe must be written to, not replaced.
        return fs::write(path, contents);
    }
    // Following a symbolic link keeps the link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;

    // Unlike the default, `create_new` gives the permissions of any other new file.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    if let Some(existing) = existing {
        if existing.permissions().readonly() {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file_mut().write_all(contents.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}
