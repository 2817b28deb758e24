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
    // JSON writes a backslash of a Windows path twice.
    let text =
        |bytes| String::from_utf8(bytes).unwrap().replace(r"\\", "/").replace(MAIN_SEPARATOR, "/");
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
            "skipped 2 files (the first is p/a.out), because a file with a NUL byte is not text",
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
        ("--min-length ۳ --top ١ --files a b", "4"),
        ("--min-length 3 --starter given --files a b", "3"),
        ("--fold --files b c", "3"),
        ("--fold --ignore-space --files b c", "5"),
        ("--files a b c", "1"),
        ("--at-least ۲ --files a b c", "5"),
        ("--min-length 1 --at-most ۲ --top 1 --files a b c", "2"),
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
fn filters_and_starters_choose_what_a_pair_shares() {
    let root = tree(&[
        ("ava/main.py", b"ONE-ONE copied"),
        ("ava/yarn.lock", b"0123456789"),
        ("ava/vendor/lib.py", b"LIBRARY"),
        ("bahram/main.py", b"TWO+TWO;own"),
        ("bahram/yarn.lock", b"0123456789"),
        ("bahram/vendor/lib.py", b"LIBRARY"),
        ("cyrus", b"TWO+TWO copied and so on"),
        ("one", b"ONE-ONE"),
        ("two/main.py", b"TWO+TWO"),
    ]);
    let pairs = |options: &str| {
        let Run { answers, notes } =
            run(root.path(), &format!("--pairs --min-length 5 {options} --files ava bahram cyrus"));
        assert!(notes.is_empty(), "{notes:?}");
        answers
    };
    let lock = "60% of bahram, 54% of ava: 17 characters, 10 of them in bahram/yarn.lock\n";
    assert_eq!(pairs("--top 1"), lock);
    let copy = "100% of ava, 41% of cyrus: 7 characters, 7 of them in ava/main.py\n";
    for filters in
        ["--include=**.py --exclude=vendor", "--exclude=*.lock --exclude=li?.py --exclude=ava"]
    {
        assert_eq!(pairs(&format!("--starter one --starter two {filters}")), copy);
    }
    insta::assert_snapshot!(pairs("--json"));
}

#[test]
fn a_pair_names_lines_and_records() {
    let root = tree(&[("list", b"abXYZW\n\nabc"), ("two.fa", b">a note\nGATTACA\n>b\nTGTAATCNC")]);
    let pairs =
        |arguments| run(root.path(), &format!("--pairs --min-length 2 {arguments}")).answers;
    assert_eq!(pairs("--format lines list"), "66% of line 3, 33% of line 1: 2 characters\n");
    assert_eq!(pairs("--dna two.fa"), "100% of a, 87% of b: 7 characters\n");
}

#[test]
fn a_direction_mark_in_a_name_is_escaped() {
    let root = tree(&[("p/\u{202E}a", b"\0"), ("p/\u{202E}b", b"s"), ("\u{202E}q", b"st")]);
    let Run { answers, notes } = run(root.path(), "--pairs --min-length 1 --files p \u{202E}q");
    assert!(!(answers.clone() + &notes[0]).contains('\u{202E}'));
    assert_eq!([&answers, &notes[0]].map(|text| text.matches("u{202e}").count()), [2, 1]);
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
        ("dos", b"a\r\nb\n"),
        ("unix", b"a\nb"),
        ("work/x.ipynb", b"{}"),
        ("class/ava", b"a"),
        ("twins.fa", b">c one\nAC\n>c two\nAC"),
    ]);
    for (arguments, expected) in [
        ("--files a.fa b.fa", Some("use --dna")),
        ("--files a.fa text", None),
        ("--dna --files a.fa b.fa", None),
        ("--files hollow text", Some("hollow has no files")),
        ("--files text a.fa hollow/../text", Some("text and hollow/../text are the same")),
        ("--min-length 1 --starter text --files a.fa text", Some("are the same")),
        ("--files class class/ava", Some("class/ava is inside class")),
        ("--min-length 1 --starter class/ava --files class text", Some("is inside class")),
        ("--files class/", Some("write class/*")),
        ("--files text", Some("only one path (text)")),
        ("--files unix dos", Some("dos has Windows line ends (CRLF) and unix has LF")),
        ("--min-length 1 --starter dos --files unix text", Some("--ignore-space")),
        ("--ignore-space --files unix dos", None),
        ("--files dos text", None),
        ("--files work text", Some("(work/x.ipynb), a notebook")),
        ("--min-length 2 --files a.fa text unix", Some("all 3 strings")),
        ("--min-length 1 --files b.fa text unix", None),
        ("--min-length 9 --files text unix", None),
        ("--min-length 9 --at-least 3 --files a.fa text unix", None),
        ("--min-length 9 --at-most 2 --files a.fa text unix", None),
        ("--min-length 9 --starter b.fa --files a.fa text unix", None),
        ("--files a.fa text unix", None),
        ("--pairs --min-length 9 --files a.fa text unix", Some("no pair")),
        ("--dna --explain twins.fa", Some("twins.fa: two records have the ID `c`")),
        ("--dna --pairs --min-length 1 twins.fa", Some("the ID `c`")),
        ("--dna --json --files a.fa twins.fa", Some("twins.fa: two records")),
        ("--dna --json --files a.fa b.fa", None),
        ("--dna twins.fa", None),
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
