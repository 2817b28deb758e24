//! Saves the picture so that a failure leaves an existing file as it was.

use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use bstr::ByteSlice;
use same_file::Handle;

/// The first element of an SVG file is within this many bytes.
const LONGEST_PROLOGUE: u64 = 4096;

/// A picture may replace only an empty file or another SVG picture.
pub(crate) fn refuse_to_replace(path: &Path) -> Result<()> {
    if !path.is_file() || is_stdout(path) {
        return Ok(());
    }
    let mut start = Vec::new();
    fs::File::open(path)?.take(LONGEST_PROLOGUE).read_to_end(&mut start)?;
    let mut tags = start.trim_start_with(|c| c.is_whitespace() || c == '\u{FEFF}').split_str("<");
    let is_svg = tags.next() == Some(b"")
        && tags
            .find(|tag| !matches!(tag, [b'?' | b'!', ..]))
            .is_some_and(|tag| tag.starts_with(b"svg"));
    ensure!(start.is_empty() || is_svg, "it exists, and is no SVG picture; name another file");
    Ok(())
}

fn is_stdout(path: &Path) -> bool {
    path == Path::new("/dev/stdout")
        || handle(path).is_some_and(|file| Handle::stdout().ok() == Some(file))
}

/// Opening a pipe to look at it would wait for its other end, so only a plain file gets a handle.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}

/// Writes a temporary file beside `path`, and renames it once it is whole.
pub(crate) fn save(path: &Path, contents: &str) -> io::Result<()> {
    if is_stdout(path) {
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
