//! Folders and zips as one kind of tree. Nothing is unpacked on the disk, and no link is followed.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, ensure};
use zip::ZipArchive;

use super::folders::{FileKind, Found, NameFilter};
use super::input::{Reading, decoded, read_all};

const LARGEST_ZIP: u64 = 256 << 20;
const MOST_UNPACKED: u64 = 4 << 30;

/// A zip in a zip is opened, but not a third.
const MOST_NESTED: u8 = 2;

/// These limits keep the list of a zip's files, which may be all empty, within the memory.
const MOST_FILES_IN_ZIP: usize = 300_000;
const LONGEST_PATH: usize = 1024;
const FILE_SIGNATURE: &[u8] = b"PK\x01\x02";

trait Bytes: Read + Seek {}
impl<T: Read + Seek> Bytes for T {}

type Archive = Rc<RefCell<ZipArchive<Box<dyn Bytes>>>>;

/// A file or folder at some depth of a tree.
pub(crate) struct Entry {
    /// The names from the top of the tree down, with `/` between them.
    pub(crate) path: String,
    pub(crate) kind: FileKind,
    storage: Storage,
}

enum Storage {
    Disk(PathBuf),
    Zip { archive: Archive, index: usize, depth: u8 },
}

impl Entry {
    /// A file that the user has named. Its path is empty, since it is the top of its tree.
    pub(crate) fn named(file: &Path) -> Self {
        Self { path: String::new(), kind: FileKind::File, storage: Storage::Disk(file.into()) }
    }

    pub(crate) fn on_disk(&self) -> Option<&Path> {
        if let Storage::Disk(path) = &self.storage { Some(path) } else { None }
    }

    pub(crate) fn starts_with(&self, start: &str) -> bool {
        let mut found = vec![0; start.len()];
        self.open(|_, file| file.read_exact(&mut found)).is_some() && found == start.as_bytes()
    }

    /// Gives the file and its size to `read`. Returns `None` if anything fails.
    fn open<T>(&self, read: impl FnOnce(u64, &mut dyn Read) -> io::Result<T>) -> Option<T> {
        match &self.storage {
            _ if self.kind != FileKind::File => None,
            Storage::Disk(path) => {
                let mut file = File::open(path).ok()?;
                read(file.metadata().ok()?.len(), &mut file).ok()
            }
            Storage::Zip { archive, index, .. } => {
                let mut archive = archive.borrow_mut();
                let mut file = archive.by_index(*index).ok()?;
                read(file.size(), &mut file).ok()
            }
        }
    }
}

pub(crate) struct Unpacker<'a> {
    filter: NameFilter<'a>,
    unpacked: u64,
}

impl<'a> Unpacker<'a> {
    pub(crate) fn new(filter: NameFilter<'a>) -> Self {
        Self { filter, unpacked: 0 }
    }

    /// All that is below `folder`, in the order of the paths.
    pub(crate) fn list_folder(&self, folder: &Path) -> Vec<Entry> {
        let entry = |Found { path, kind }| {
            let names = path.iter().skip(folder.iter().count()).map(|name| name.to_string_lossy());
            Entry { path: Vec::from_iter(names).join("/"), kind, storage: Storage::Disk(path) }
        };
        self.filter.walk(folder).map(entry).collect()
    }

    /// All that is in a student's `zip`; or `None` if that is damaged, too large or nested too
    /// deep.
    pub(crate) fn list_zip(&mut self, zip: &Entry) -> Result<Option<Vec<Entry>>> {
        let depth = if let Storage::Zip { depth, .. } = zip.storage { depth + 1 } else { 1 };
        let bytes = if depth <= MOST_NESTED { self.read_zip(zip, LARGEST_ZIP)? } else { None };
        Ok(bytes.and_then(|bytes| self.list_archive(bytes, depth)))
    }

    /// The text of the member of `zip` that has one of `names`. Each may have `largest` bytes.
    pub(crate) fn read_member(
        &mut self,
        zip: &Entry,
        names: &[&str],
        largest: u64,
    ) -> Result<Option<Vec<u8>>> {
        let member = self.read_zip(zip, largest)?.and_then(|bytes| {
            let archive = ZipArchive::new(bytes).ok()?;
            let index = names.iter().find_map(|name| archive.index_for_name(name))?;
            let archive = Rc::new(RefCell::new(archive));
            let storage = Storage::Zip { archive, index, depth: MOST_NESTED };
            Some(Entry { path: String::new(), kind: FileKind::File, storage })
        });
        member.map_or(Ok(None), |member| self.read(&member, largest, Reading::AsText))
    }

    fn read_zip(&mut self, zip: &Entry, largest: u64) -> Result<Option<Box<dyn Bytes>>> {
        let is_listable = |bytes: &Vec<u8>| {
            memchr::memmem::find_iter(bytes, FILE_SIGNATURE).count() <= MOST_FILES_IN_ZIP
        };
        let bytes = self.read(zip, largest, Reading::AsTheyAre)?.filter(is_listable);
        Ok(bytes.map(|bytes| Box::new(Cursor::new(bytes)) as _))
    }

    /// Like [`Unpacker::list_zip`], for the zip of a whole class, which may have any size.
    pub(crate) fn list_download(&mut self, zip: &Entry) -> Result<Option<Vec<Entry>>> {
        let Some(path) = zip.on_disk() else { return self.list_zip(zip) };
        Ok(self.list_archive(Box::new(BufReader::new(File::open(path)?)), 1))
    }

    fn list_archive(&self, bytes: Box<dyn Bytes>, depth: u8) -> Option<Vec<Entry>> {
        // Of two files with one name, the library would give only the last.
        let archive = ZipArchive::new(bytes).ok().filter(|zip| !zip.has_duplicate_names())?;
        let archive = Rc::new(RefCell::new(archive));
        let listing = archive.borrow();
        let entry = |index| {
            let file = listing.by_index_data(index).ok()?;
            // macOS writes UTF-8 without saying so, and PowerShell writes `\` between names.
            let written =
                str::from_utf8(file.name_raw()).map(Into::into).or_else(|_| file.name()).ok()?;
            let mut names = written.split(['/', '\\']).filter(|name| !matches!(*name, "" | "."));
            let kept =
                Vec::from_iter(names.clone().take_while(|name| !self.filter.passes_over(name)));
            // A zip need not list its folders, so a file that is passed over stands for its folder.
            let kind = if file.is_dir() || names.nth(kept.len()).is_some() {
                FileKind::Folder
            } else if file.is_symlink() {
                FileKind::Other
            } else {
                FileKind::File
            };
            let storage = Storage::Zip { archive: Rc::clone(&archive), index, depth };
            Some(Entry { path: kept.join("/"), kind, storage })
                .filter(|entry| (1..=LONGEST_PATH).contains(&entry.path.len()))
        };
        let mut entries = Vec::from_iter((0..listing.len()).filter_map(entry));
        entries.sort_by(|one, other| one.path.split('/').cmp(other.path.split('/')));
        Some(entries)
    }

    /// `None` if the file has over `largest` bytes or cannot be read, or is binary and text is
    /// wanted.
    pub(crate) fn read(
        &mut self,
        file: &Entry,
        largest: u64,
        reading: Reading,
    ) -> Result<Option<Vec<u8>>> {
        let bytes = file.open(|size, bytes| {
            if size > largest {
                return Ok(None);
            }
            self.unpacked += if file.on_disk().is_none() { size } else { 0 };
            // A zip may lie about the size.
            let mut bytes = bytes.take(size + 1);
            let content = match reading {
                Reading::AsTheyAre => read_all(&mut bytes, |_| true)?,
                Reading::AsText => read_all(decoded(&mut bytes), |start| !start.contains(&0))?,
            };
            Ok(content.filter(|_| bytes.limit() > 0))
        });
        ensure!(self.unpacked <= MOST_UNPACKED, "there is more to unpack than the limit of 4 GiB");
        Ok(bytes.flatten())
    }
}

pub(crate) fn is_zip(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}
