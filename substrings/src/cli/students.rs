//! Finds each student's files in what a teacher has downloaded. No file is read yet.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use substrings::class::PAGE_START;

use super::folders::FileKind;
use super::tree::{Entry, Unpacker, is_zip};

const UNREADABLE_ZIP: &str =
    "this zip is damaged, too large, nested too deep, or has two files of one name";

pub(crate) struct Paths {
    pub(crate) class: Vec<PathBuf>,
    pub(crate) earlier: Vec<PathBuf>,
    pub(crate) starters: Vec<PathBuf>,
}

/// A submission before it is read. If it is one file, that file's path is empty.
pub(crate) struct Tree {
    pub(crate) name: String,
    pub(crate) entries: Vec<Entry>,
}

impl Tree {
    pub(crate) fn named(path: &Path, unpacker: &Unpacker<'_>) -> Result<Self> {
        let name = path.display().to_string();
        let real = path.canonicalize().with_context(|| name.clone())?;
        Ok(Self {
            name,
            entries: if real.is_dir() {
                unpacker.list_folder(&real)
            } else {
                vec![Entry::named(&real)]
            },
        })
    }

    fn only_file(&self) -> Option<&Entry> {
        self.entries.first().filter(|entry| entry.path.is_empty() && entry.kind != FileKind::Folder)
    }
}

/// Several paths are the submissions. One path is opened again and again, until it has several
/// entries. The result is in the order of the names.
pub(crate) fn find(
    paths: &[PathBuf],
    starters: &[PathBuf],
    unpacker: &mut Unpacker<'_>,
) -> Result<Vec<Tree>> {
    let starters = Vec::from_iter(starters.iter().filter_map(|path| path.canonicalize().ok()));
    let is_starter = |path: &Path| starters.iter().any(|starter| path.starts_with(starter));
    let others =
        paths.iter().filter(|path| !path.canonicalize().is_ok_and(|real| is_starter(&real)));
    let mut trees = others.map(|path| Tree::named(path, unpacker)).collect::<Result<Vec<_>>>()?;
    trees.sort_by(|one, other| one.name.cmp(&other.name));
    loop {
        trees.retain(|tree| !tree.only_file().is_some_and(|file| file.starts_with(PAGE_START)));
        let only = match (&mut trees[..], paths) {
            ([only], [_]) => only,
            (_, [_]) => return Ok(by_student(trees)),
            _ => return Ok(trees),
        };
        let entries = match only.only_file() {
            None => std::mem::take(&mut only.entries),
            Some(file) if file.kind == FileKind::File && is_zip(&only.name) => {
                let entries = unpacker.list_download(file).with_context(|| only.name.clone())?;
                entries.with_context(|| format!("{}: {UNREADABLE_ZIP}", only.name))?
            }
            Some(_) => return Ok(trees),
        };
        trees.clear();
        for mut entry in entries {
            if entry.path.is_empty() || entry.on_disk().is_some_and(is_starter) {
                continue;
            }
            let path = std::mem::take(&mut entry.path);
            let (name, below) = path.split_once('/').unwrap_or((&path, ""));
            entry.path = below.into();
            match trees.last_mut() {
                Some(tree) if tree.name == name => tree.entries.push(entry),
                _ => trees.push(Tree { name: name.into(), entries: vec![entry] }),
            }
        }
    }
}

/// A course site writes an entry for each file or attempt. This joins the entries of each student.
fn by_student(trees: Vec<Tree>) -> Vec<Tree> {
    // Other names can look like those of Canvas by chance, as `hw_1403_40112_main.py` does.
    let on_canvas = Vec::from_iter(trees.iter().filter_map(|tree| canvas(&tree.name)));
    let is_canvas = 2 * on_canvas.len() > trees.len() && BTreeSet::from_iter(on_canvas).len() > 1;

    let mut students = BTreeMap::<String, Vec<Entry>>::new();
    for Tree { name, mut entries } in trees {
        let student = moodle(&name).or(blackboard(&name)).or_else(|| brightspace(&name));
        let student = student.or_else(|| canvas(&name).filter(|_| is_canvas));
        if student.is_some() {
            entries.retain(|_| !is_blackboard_receipt(&name));
            for entry in &mut entries {
                entry.path = format!("{name}/{}", entry.path).trim_end_matches('/').into();
            }
        }
        students.entry(student.unwrap_or(name)).or_default().extend(entries);
    }
    students.into_iter().map(|(name, entries)| Tree { name, entries }).collect()
}

/// `Ava Karimi_4711_assignsubmission_file_` is by `Ava Karimi_4711`.
fn moodle(name: &str) -> Option<String> {
    name.split_once("_assignsubmission_").map(|(student, _)| student.into())
}

/// `HW4_ava_attempt_2024-03-01-10-00-00_main.c` is by `HW4_ava`.
fn blackboard(name: &str) -> Option<String> {
    let mut attempts = name.match_indices("_attempt_");
    let (end, _) = attempts.find(|(at, word)| has_shape(&name[at + word.len()..], "0000-"))?;
    Some(name[..end].into())
}

fn is_blackboard_receipt(name: &str) -> bool {
    const ENDING: &str = "_attempt_0000-00-00-00-00-00.txt";
    let ending = blackboard(name).map(|student| &name[student.len()..]);
    ending.is_some_and(|ending| ending.len() == ENDING.len() && has_shape(ending, ENDING))
}

/// `4711-982 - Ava Karimi - Mar 1, 2024 1000 AM - main.c` is by `4711-982 - Ava Karimi`.
fn brightspace(name: &str) -> Option<String> {
    let [numbers, person, _] = Vec::from_iter(name.splitn(3, " - "))[..] else { return None };
    let (user, task) = numbers.split_once('-')?;
    (is_number(user) && is_number(task)).then(|| format!("{numbers} - {person}"))
}

/// `karimiava_4711_88123_main.c` and `karimiava_LATE_4711_text.html` are by `karimiava_4711`.
fn canvas(name: &str) -> Option<String> {
    let (person, rest) = name.split_once('_')?;
    let rest = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_")).unwrap_or(rest);
    let (user, rest) = rest.split_once('_')?;
    let file = rest.split(['_', '.']).next()?;
    let is_id = |word: &str| word.len() >= 3 && is_number(word);
    (is_id(user) && (is_id(file) || file == "text")).then(|| format!("{person}_{user}"))
}

/// Whether `text` starts with `shape`, in which `0` stands for any digit.
fn has_shape(text: &str, shape: &str) -> bool {
    text.replace(|c: char| c.is_ascii_digit(), "0").starts_with(shape)
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}
