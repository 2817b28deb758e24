//! `--files` with each option and note, through the real binary, on an input where it matters.

#![cfg(feature = "cli")]

use std::fs;
use std::io::Write;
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
fn one_skipped_file_is_counted_and_named() {
    let root = tree(&[("p/a.out", b"\0"), ("p/main.c", b"stone"), ("q", b"stone")]);
    assert!(run(root.path(), "--files p q").notes[0].starts_with("skipped 1 file (p/a.out)"));
}

#[test]
fn each_option_changes_the_answer() {
    let gzip = |text: &[u8]| {
        let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        encoder.write_all(text).unwrap();
        encoder.finish().unwrap()
    };
    let utf16 = Vec::from_iter("\u{FEFF}a stone".encode_utf16().flat_map(u16::to_le_bytes));
    let root = tree(&[
        ("a", b"stone-bread+oil"),
        ("b", b"oil,STO NE,brea"),
        ("c", b"stone"),
        ("given", b"brea"),
        ("one.fa", b">one\nGATT\nACA"),
        ("two.fa", b">two\ngattaca"),
        ("other-strand.fa", b">three\nTGTAATC"),
        ("run", &[b'z'; 100]),
        ("run.gz", &gzip(&[b'z'; 100])),
        ("windows/text", &utf16),
    ]);
    for (arguments, expected) in [
        ("--files a b", "4"),
        ("--min-length 3 --files a b", "4 3"),
        ("--min-length 3 --top 1 --files a b", "4"),
        ("--min-length 3 --starter given --files a b", "3"),
        ("--fold --files b c", "3"),
        ("--fold --ignore-space --files b c", "5"),
        ("--files a b c", "1"),
        ("--at-least 2 --files a b c", "5"),
        ("--min-length 1 --at-most 2 --top 1 --files a b c", "2"),
        ("--format fasta --files one.fa two.fa", "7"),
        ("--format fasta --files one.fa other-strand.fa", "2"),
        ("--dna --files one.fa other-strand.fa", "7"),
        ("--files run run.gz", "100"),
        ("--bytes --files run run.gz", "0"),
        ("--files windows c", "5"),
    ] {
        let answers = run(root.path(), arguments).answers.replace('\n', " ");
        assert_eq!(answers.trim_end(), expected, "{arguments}");
    }
}

#[test]
fn json_gives_each_place_its_own_strand() {
    let root = tree(&[("a.fa", b">one\nCCGATTACA"), ("b.fa", b">two\nTGTAATC")]);
    let passage: serde_json::Value =
        serde_json::from_str(&run(root.path(), "--dna --json --files a.fa b.fa").answers).unwrap();
    let place = |string, file, record, strand, start| {
        serde_json::json!({
            "string": string, "file": file, "record": record, "strand": strand,
            "start": start, "end": start + 7, "length": 7,
        })
    };
    let expected = [place(0, "a.fa", "one", "+", 2), place(1, "b.fa", "two", "-", 0)];
    assert_eq!(passage["places"].as_array().unwrap(), &expected);
}

#[test]
fn the_size_limit_is_for_all_files_together() {
    let root = tree(&[]);
    fs::File::create(root.path().join("half")).unwrap().set_len((128 << 20) + 1).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_substrings"));
    let output = command.current_dir(&root).args(["--files", "half", "half"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("256 MiB"), "{output:?}");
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
