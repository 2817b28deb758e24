//! Saves the picture so that a failure leaves an existing file as it was.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use patharg::InputArg;
use same_file::Handle;

/// Whether `picture` is the file `input`, under any name or as standard input.
pub(crate) fn would_replace(picture: &Path, input: &InputArg) -> bool {
    let input = match input {
        InputArg::Stdin => Handle::stdin().ok(),
        InputArg::Path(path) => handle(path),
    };
    input.is_some() && input == handle(picture)
}

/// Opening a pipe to look at it would wait for its other end, so only a plain file gets a handle.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Writes a temporary file beside `path`, and renames it once it is whole.
pub(crate) fn save(path: &Path, contents: &str) -> io::Result<()> {
    if path == Path::new("/dev/stdout")
        || handle(path).is_some_and(|file| Handle::stdout().ok() == Some(file))
    {
        // Replacing the file of standard output would lose the answers.
        return io::stdout().write_all(contents.as_bytes());
    }
    let existing = fs::metadata(path).ok();
    if existing.as_ref().map_or(path.is_symlink(), |existing| !existing.is_file()) {
        // A device, a pipe or a link to a file that does not exist yet must not be replaced.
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
