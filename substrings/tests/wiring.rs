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

/// The exit code and the message of a run that is refused.
fn refusal(folder: &Path, arguments: &str) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_substrings"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    assert!(output.stdout.is_empty(), "{arguments}");
    (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
}

fn gzip(text: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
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
            "skipped 2 files (the first is p/a.out); links, damaged files and files of another format are not compared",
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
        ("dos", b"one\r\ntwo"),
        ("unix", b"one\ntwo"),
        ("aligned.fa", b">a\nGAT--TAC.A\n>b\nG-ATTACA-"),
        ("assemblies.fa", b">a\nGATTNNNNNNNN\n>b\nnnnnnnnnCATT"),
        ("proteins.fa", b">a\nMLNNLEXXXXXXXX\n>b\nXXXXXXXXPLNNLF"),
        ("tenth.fa", b">a\nNNNNL\n>b\nNNNNA"),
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
        ("--files dos unix", "7"),
        ("--bytes --files dos unix", "4"),
        ("--format fasta aligned.fa", "7"),
        ("--format fasta assemblies.fa", "3"),
        ("--format fasta proteins.fa", "4"),
        ("--format fasta tenth.fa", "0"),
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
    for filters in [
        "--include=**.py --exclude=vendor",
        "--include=*.{c,{PY,h}} --exclude=[^m]*",
        "--exclude=*.lock --exclude=li?.py --exclude=ava",
    ] {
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
    for name in ["one", "other"] {
        fs::File::create(root.path().join(name)).unwrap().set_len((128 << 20) + 1).unwrap();
    }
    assert!(refusal(root.path(), "--files one other").1.contains("256 MiB"));
}

#[test]
fn an_odd_file_in_a_folder_is_skipped_whatever_its_size() {
    let cut = gzip(b">cut\nTTTTTTTTT");
    let late_nul = [&b">late\n"[..], &[b'T'; 70_000], b"\0\n"].concat();
    let root = tree(&[
        ("p/a.fa", b">a\nGATTACA"),
        ("p/a.fa.fai", b"a\t7\t3\t7\t8\n"),
        ("p/cut.gz", &cut[..cut.len() - 6]),
        ("p/late", &late_nul),
        ("q", b"; a comment\n>b\nGATTACATTTTTTTTT"),
    ]);
    fs::File::create(root.path().join("p/video")).unwrap().set_len(300 << 20).unwrap();
    for (options, answer, note) in [
        ("--dna --files", "7\n", "4 files (the first is p/a.fa.fai)"),
        ("--files", "8\n", "3 files (the first is p/cut.gz)"),
    ] {
        let Run { answers, notes } = run(root.path(), &format!("{options} p q"));
        assert!(
            answers == answer && notes.len() == 1 && notes[0].contains(note),
            "{answers} {notes:?}"
        );
    }
}

#[test]
fn a_pattern_matches_persian_letters() {
    let root = tree(&[("p/تمرین۱.py", b"stone"), ("p/تمرین۱۲.py", b"stones"), ("q", b"stones")]);
    assert_eq!(run(root.path(), "--include=تمرین?.py --files p q").answers, "5\n");
}

#[test]
fn input_that_would_mislead_is_refused() {
    let root = tree(&[
        ("a.fa", b">a\nGATTACA"),
        ("b.fa", b">b\nTGTAATC"),
        ("protein.fa", b">a\nMKVLAAGIEL\n>b\nMKVLPAGIEL"),
        ("class/ava", b"a"),
        ("text", b"b"),
        // The fault after the 2,001st string shows that reading stops there.
        ("lines", &[&b"a\n".repeat(2001)[..], b"\xFF"].concat()),
        ("records", &[&b">a\n".repeat(2002)[..], b"@"].concat()),
    ]);
    for (arguments, code, words) in [
        ("--files a.fa b.fa", 1, "add --dna"),
        ("--dna protein.fa", 1, "protein and not DNA"),
        ("--dna --pairs --min-length 2 --files protein.fa a.fa", 1, "use --format fasta"),
        ("--files text a.fa class/../text", 1, "text and class/../text are the same"),
        ("--files class class/ava", 1, "class/ava is inside class"),
        ("--min-length 1 --starter class --files class/ava text", 1, "twice"),
        ("--files class/", 2, "'--files class/*', or '--class class'"),
        ("--files text", 2, "only one file"),
        ("--files *.none", 2, "*.none was not found"),
        ("--include=*.{c --files class text", 2, "not closed"),
        ("--format lines --pairs --min-length 1 lines", 1, "more than 2000"),
        ("--format fasta --pairs --min-length 1 records", 1, "more than 2000"),
    ] {
        let (found, message) = refusal(root.path(), arguments);
        assert!(found == code && message.contains(words), "{arguments}: {message}");
    }
}

#[test]
fn a_note_says_why_nothing_is_found_or_shown() {
    let root = tree(&[
        ("a.fa", b">a\nGATTACA"),
        ("b.fa", b">b\nTGTAATC"),
        ("text", b"b"),
        ("hollow/.keep", b""),
        ("unix", b"a\nb"),
        ("class/ava", b"a"),
        ("twins.fa", b">c one\nAC\n>c two\nAC"),
    ]);
    for (arguments, expected) in [
        ("--files a.fa text", None),
        ("--dna --files a.fa b.fa", None),
        ("--files hollow text", Some("hollow has no files")),
        ("--min-length 1 --starter text --files a.fa text", None),
        ("--min-length 1 --starter class/ava --files class text", None),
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
    let Run { answers, notes } = run(root.path(), "--include=own --include=text --files p q");
    assert!(answers == "3\n" && notes[0].starts_with("skipped 1 file (p/link)"), "{notes:?}");
    let Run { answers, notes } = run(root.path(), "--files p/link p/own");
    assert_eq!((&*answers, notes.len()), ("3\n", 0));
    assert!(refusal(root.path(), "--files p/link q").1.contains("twice"));
}

#[test]
#[cfg(windows)]
fn wildcards_are_expanded() {
    let root = tree(&[("a.py", b"stone"), ("b.py", b"tones"), ("c.txt", b"one")]);
    assert_eq!(run(root.path(), "--files *.py").answers, "4\n");
    assert!(refusal(root.path(), "--files *.py *.none").1.contains("no file has such a name"));
}
