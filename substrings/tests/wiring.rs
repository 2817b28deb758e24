//! Folders among `--files`, and the notes about files.

#![cfg(feature = "cli")]

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;

use tempfile::TempDir;

fn tree(files: &[(&str, &[u8])]) -> TempDir {
    let root = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    root
}

struct Run {
    answers: String,
    notes: Vec<String>,
}

/// A run that succeeds, with `/` in the names that it prints.
fn run(folder: &Path, arguments: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_substrings"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let text = |bytes| String::from_utf8(bytes).unwrap().replace(MAIN_SEPARATOR, "/");
    let notes =
        text(output.stderr).lines().map(|line| line.replacen("substrings: ", "", 1)).collect();
    Run { answers: text(output.stdout), notes }
}

#[test]
fn a_folder_s_files_come_in_the_order_of_their_paths() {
    let root = tree(&[
        ("p/a.c", b"stone"),
        ("p/a/تمرین.c", b"stone"),
        ("p/.git/B", b"stones"),
        ("q", b"stones"),
    ]);
    let Run { answers, notes } = run(root.path(), "--explain --files p q");
    assert_eq!(
        answers,
        "Passage in 2 of 2 files and folders: \"stone\"\n  p/a/تمرین.c:1\n  q:1\nAnswer: 5\n"
    );
    assert!(notes.is_empty());
}

#[test]
fn what_is_not_text_gets_a_note_and_the_rest_is_compared() {
    let root = tree(&[
        ("p/a.out", b"return\0"),
        ("p/b.pyc", b"\0"),
        ("p/old.py", b"\xE3\xE3\xE3re"),
        ("q/new.py", b"\xE3\xE3\xE3return"),
    ]);
    let Run { answers, notes } = run(root.path(), "--files p q");
    assert_eq!(answers, "2\n");
    assert_eq!(
        notes,
        [
            "skipped 2 files (the first is p/a.out): a NUL byte is not text",
            "in 2 files (the first is p/old.py), bytes that are not UTF-8 match nothing; --bytes compares them too",
        ]
    );
    let Run { answers, notes } = run(root.path(), "--bytes --files p q");
    assert_eq!((&*answers, notes.len()), ("6\n", 0));
}

#[test]
fn a_likely_slip_gets_a_note() {
    let root = tree(&[
        ("a.fa", b">a\nGATTACA"),
        ("b.fa", b">b\nTGTAATC"),
        ("text", b"b"),
        ("hollow/.keep", b""),
    ]);
    for (arguments, expected) in [
        ("--files a.fa b.fa", Some("use --dna")),
        ("--files a.fa text", None),
        ("--dna --files a.fa b.fa", None),
        ("--files hollow text", Some("hollow has no files")),
        ("--files text a.fa hollow/../text", Some("text and hollow/../text are the same")),
        ("--min-length 1 --starter text --files a.fa text", Some("are the same")),
    ] {
        let notes = run(root.path(), arguments).notes;
        assert_eq!(notes.len(), expected.iter().len(), "{arguments}");
        assert!(expected.is_none_or(|words| notes[0].contains(words)), "{notes:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_only_if_it_is_named() {
    let root = tree(&[("p/own", b"one"), ("q/text", b"stone")]);
    std::os::unix::fs::symlink(root.path().join("q"), root.path().join("p/link")).unwrap();
    assert_eq!(run(root.path(), "--files p q").answers, "3\n");
    let Run { answers, notes } = run(root.path(), "--files p/link q");
    assert_eq!((&*answers, notes.len()), ("5\n", 1));
}

#[test]
#[cfg(windows)]
fn wildcards_are_expanded() {
    let root = tree(&[("a.py", b"stone"), ("b.py", b"tones"), ("c.txt", b"one")]);
    assert_eq!(run(root.path(), "--files *.py").answers, "4\n");
    let none = Command::new(env!("CARGO_BIN_EXE_substrings")).args(["--files", "*.none"]).output();
    assert!(String::from_utf8_lossy(&none.unwrap().stderr).contains("no file has such a name"));
}
