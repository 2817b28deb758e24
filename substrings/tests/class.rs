//! `--class` through the real binary: folders, zips, notes, limits and the page.

#![cfg(feature = "cli")]

use std::collections::BTreeSet;
use std::fs;
use std::io::{Cursor, Write};
use std::ops::Range;
use std::process::Command;

use bstr::ByteSlice;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

const WORK: &str = "total = 0\nfor item in items[1:]:\n    if item % 7 == 3 and not seen[item]:\n        total += item * (item - 11)\n";

fn copy() -> Vec<u8> {
    WORK.replace("total", "acc").replace("item", "thing").replace('\n', "  # mine\r\n").into()
}

/// Code that shares nothing with that of another `seed`.
fn own(seed: usize) -> Vec<u8> {
    String::from_iter((0..60).map(|number| format!("{seed}{number:02} "))).into()
}

fn zipped(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

struct Download(TempDir);

struct Run {
    code: i32,
    output: String,
    messages: String,
}

impl Download {
    /// The `files` are in the folder `hw`, and in `hw.zip`.
    fn new(files: &[(&str, Vec<u8>)]) -> Self {
        let root = tempfile::tempdir().unwrap();
        for (name, content) in files {
            let path = root.path().join("hw").join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, content).unwrap();
        }
        fs::write(root.path().join("hw.zip"), zipped(files)).unwrap();
        Self(root)
    }

    fn run(&self, arguments: &str) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_substrings"));
        let output = command
            .current_dir(&self.0)
            .arg("--class")
            .args(arguments.split(' '))
            .output()
            .unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap(), output: stdout, messages: stderr }
    }

    fn page(&self) -> String {
        assert_eq!(self.run("hw --html page.html").code, 0);
        fs::read_to_string(self.0.path().join("page.html")).unwrap()
    }
}

fn handed_in() -> Download {
    let utf16 = |text: &[u8]| {
        [0xFF, 0xFE].into_iter().chain(text.iter().flat_map(|&byte| [byte, 0])).collect()
    };
    let notebook = serde_json::json!({ "cells": [
        { "cell_type": "markdown", "source": str::from_utf8(&own(1)).unwrap() },
        { "cell_type": "code", "source": Vec::from_iter(WORK.split_inclusive('\n').skip(2)) },
    ] });
    Download::new(&[
        ("3/ava/main.py", [WORK.into(), own(1)].concat()),
        ("3/ava/README.md", own(9)),
        ("3/ava/.git/old.py", own(2)),
        ("3/ava/venv/lib.py", own(2)),
        ("3/ava/huge.c", own(2).repeat(4500)),
        ("3/bahram/main.c", own(2)),
        ("3/bahram/README.md", own(9)),
        ("3/cyrus.ZIP", zipped(&[("src\\a.py", utf16(&copy())), ("__MACOSX/a.py", own(2))])),
        ("3/dara.ipynb", notebook.to_string().into()),
        ("3/elham.pdf", b"%PDF-1.4".into()),
        ("3/farid.zip", zipped(&[("main.py", WORK.into())])[..99].into()),
        ("3/golnar/.keep", Vec::new()),
        ("__MACOSX/3/ava/main.py", WORK.into()),
    ])
}

#[test]
fn a_folder_and_its_zip_give_the_same_report() {
    let download = handed_in();
    for path in ["hw", "hw.zip", "hw/3"] {
        let Run { code, output, messages } = download.run(&format!("{path} --top 2"));
        insta::allow_duplicates! { insta::assert_snapshot!("report", format!("{code}\n{output}\n{messages}")); }
    }
}

#[test]
fn each_option_changes_the_report() {
    let download = handed_in();
    for (arguments, words) in [
        ("hw --json --top 1", r#""name":"cyrus.ZIP","share":"#),
        ("hw --include=*.MD", "as prose; 7 other files"),
        ("hw --include=*.md", "100%  ava (100%) and bahram (100%), most in README.md"),
        ("hw --include=*.md --include=*.c", "as code and as prose"),
        ("hw --exclude=cyrus*", "of 6 submissions"),
        ("hw --starter hw/3/cyrus.ZIP", "of 6 submissions"),
        ("hw --starter hw/3/cyrus.ZIP", "only the starter: 1 submission: dara.ipynb"),
        ("hw --include=*.c", "dara.ipynb (dara.ipynb does not match --include)"),
        ("hw/3/ava hw/3/bahram --earlier hw/3/cyrus.ZIP", "and hw/3/cyrus.ZIP/a.py (100%)"),
        ("hw/3/cyrus.ZIP hw/3/dara.ipynb", "and hw/3/dara.ipynb (100%), most in src/a.py"),
    ] {
        let Run { output, messages, .. } = download.run(arguments);
        assert!(
            output.contains(words) || messages.contains(words),
            "{arguments}: {output}{messages}"
        );
    }
}

#[test]
fn prose_is_compared_if_fewer_than_half_have_code() {
    let [ava, bahram] = [("ava.txt", own(1)), ("bahram.txt", own(1))];
    let [cyrus, dara] = [("cyrus.c", own(2)), ("dara.c", own(3))];
    let output = |files: &[_]| Download::new(files).run("hw").output;
    assert!(output(&[ava.clone(), bahram.clone(), cyrus.clone()]).contains("100%  ava.txt"));
    assert!(output(&[ava, bahram, cyrus, dara]).contains("2 files of 4 submissions as code;"));
}

#[test]
fn a_third_zip_is_not_opened() {
    let download = Download::new(&[
        ("ava.zip", zipped(&[("inner.zip", zipped(&[("a.py", WORK.into())]))])),
        ("bahram.py", copy()),
        ("cyrus.py", own(1)),
    ]);
    assert!(download.run("hw").output.contains("most in inner.zip/a.py"));
    assert!(download.run("hw.zip").messages.contains("ava.zip (inner.zip cannot be read)"));
}

#[test]
fn an_answer_that_most_have_is_named() {
    let names = Vec::from_iter((0..20).map(|number| format!("s{number:02}.py")));
    let files = names.iter().enumerate().map(|(number, name)| (&**name, own(number.max(14))));
    let Run { output, messages, .. } = Download::new(&Vec::from_iter(files)).run("hw");
    assert!(output.contains("Most of the class has the same text"), "{output}");
    assert!(messages.contains("same as most") && messages.contains(": 15 submissions: s00.py, "));
    assert!(messages.contains("s09.py and others"), "{messages}");
}

#[test]
fn copies_are_named_with_their_groups_and_a_short_match_is_not() {
    let short = &own(9)[..100];
    let names = Vec::from_iter(('a'..='l').map(|name| format!("{name}.c")));
    let texts =
        [1, 2, 1, 2, 1, 3, 3, 3, 4, 5].map(own).into_iter().chain([short.into(), short.into()]);
    let download = Download::new(&Vec::from_iter(names.iter().map(|name| &**name).zip(texts)));
    insta::assert_snapshot!("verdict", download.run("hw").output);
    assert!(download.run("hw --top 2").output.contains("\n6 more, 5 of them worth a look."));
}

#[test]
fn the_entries_of_one_student_on_a_course_site_are_one_submission() {
    for (entry, student) in [
        ("WHO K_47_assignsubmission_file_/mainN.c", "WHO K_47"),
        ("HW_4_WHO_attempt_2024-03-0N-10-00-00_main.c", "HW_4_WHO"),
        ("47-982 - WHO K - Mar N, 2024 1000 AM - main.c", "47-982 - WHO K"),
        ("WHO_LATE_4711_8812N_main.c", "WHO_4711"),
    ] {
        let files = [("ava", 1, 1), ("ava", 2, 1), ("bahram", 1, 2), ("cyrus", 1, 1)]
            .map(|(who, n, seed)| (entry.replace("WHO", who).replace('N', &n.to_string()), seed));
        let files = files.each_ref().map(|(name, seed)| (&**name, own(*seed)));
        let output = Download::new(&files).run("hw.zip").output;
        let [ava, cyrus] = ["ava", "cyrus"].map(|who| student.replace("WHO", who));
        assert!(output.contains("4 files of 3 submissions"), "{output}");
        assert!(output.contains(&format!("100%  {ava} (100%) and {cyrus} (100%)")), "{output}");
    }
    let alike = Download::new(&[("hw_1403_401_a.c", own(1)), ("hw_1403_402_a.c", own(1))]);
    assert!(alike.run("hw").output.contains("100%  hw_1403_401_a.c"));
}

#[test]
fn essays_are_read_from_word_files_and_a_receipt_is_passed_over() {
    let xml = [b"<w:t>", &own(1)[..], b"</w:t>"].concat();
    let output = Download::new(&[
        ("a_attempt_2024-03-01-10-00-00.txt", own(2)),
        ("a_attempt_2024-03-01-10-00-00_x.docx", zipped(&[("word/document.xml", xml)])),
        ("b.txt", own(1)),
        ("~$b.docx", own(2)),
    ])
    .run("hw.zip")
    .output;
    assert!(output.contains("2 files of 2 submissions as prose.") && output.contains("100%  a"));
}

#[test]
fn what_is_no_class_is_refused() {
    let download = handed_in();
    let names = Vec::from_iter((0..2001).map(|number| format!("{number}.c")));
    let crowd = zipped(&Vec::from_iter(names.iter().map(|name| (&**name, Vec::new()))));
    let bomb =
        zipped(&Vec::from_iter(names[..65].iter().map(|name| (&**name, vec![b' '; 1 << 20]))));
    fs::write(download.0.path().join("crowd.zip"), crowd).unwrap();
    fs::write(download.0.path().join("bomb.zip"), bomb).unwrap();
    let twins = zipped(&[("one.c", own(1)), ("two.c", own(1)), ("six.c", own(1))]);
    fs::write(download.0.path().join("twins.zip"), twins.replace("two.c", "one.c")).unwrap();
    for (arguments, code, words) in [
        ("hw/3/bahram --exclude=*.md", 1, "holds the submissions. Found 1 submission: main.c"),
        ("twins.zip", 1, "two files of one name"),
        ("hw --starter hw/3/elham.pdf", 1, "starter hw/3/elham.pdf has nothing to compare"),
        ("hw --earlier hw/3/ava", 1, "twice"),
        ("hw/3/ava hw/3/bahram --earlier hw/3/golnar", 1, "--earlier has nothing"),
        ("hw/3/farid.zip", 1, "farid.zip: this zip is damaged"),
        ("hw/3/ava hw/3/ava", 1, "twice"),
        ("absent", 1, "absent"),
        ("crowd.zip", 1, "more than 2000"),
        ("bomb.zip", 1, "64 MiB"),
        ("hw --html hw.zip", 1, "no earlier page"),
        ("hw --min-length 8", 2, "--min-length"),
    ] {
        let run = download.run(arguments);
        assert!(run.code == code && run.messages.contains(words), "{arguments}: {}", run.messages);
    }
}

#[test]
fn an_earlier_page_is_replaced_and_is_no_submission() {
    let download = handed_in();
    let [first, again] = [(); 2].map(|()| download.run("hw --html hw/page.html"));
    assert_eq!((again.code, again.output), (0, first.output));
}

#[test]
#[cfg(unix)]
fn no_link_is_followed_out_of_the_class() {
    let download = Download::new(&[("ava.py", own(1)), ("bahram.py", own(2))]);
    let path = |name| download.0.path().join(name);
    std::os::unix::fs::symlink(path("hw/ava.py"), path("hw/cyrus.py")).unwrap();
    std::os::unix::fs::symlink(path("outside"), path("hw/page.html")).unwrap();
    assert!(download.run("hw").messages.contains("no pair"));
    assert!(download.run("hw --html hw/page.html").code == 1 && !path("outside").exists());
}

/// For each row of the page, the marked text of its two cells.
fn marked_rows(page: &str) -> Vec<Vec<String>> {
    let marked = |cell: &str| {
        cell.split("<mark>").skip(1).map(|rest| rest.split_once("</mark>").unwrap().0).collect()
    };
    let cells = |row: &str| row.split(r#"<td class="text">"#).skip(1).map(marked).collect();
    page.split("<tr>").map(cells).filter(|cells: &Vec<String>| !cells.concat().is_empty()).collect()
}

#[test]
fn each_line_of_a_renamed_and_reordered_copy_stands_beside_its_original() {
    let function = |number: usize| {
        let lines = (0..3 + number % 4)
            .map(|line| format!("v = f({number}{line}, v[{line}]) * {number}\n"));
        String::from_iter(lines)
    };
    let original = |numbers: Range<usize>| String::from_iter(numbers.map(function));
    let copy = |numbers: Range<usize>| {
        String::from_iter(numbers.rev().map(function))
            .replace('v', "mine")
            .replace('\n', " # a\n\n")
    };
    let page = Download::new(&[
        ("ava/one.py", original(1..9).into()),
        ("ava/two.py", original(9..20).into()),
        ("bahram/x.py", copy(5..20).into()),
        ("bahram/y.py", copy(1..5).into()),
    ])
    .page();
    let rows = BTreeSet::from_iter(marked_rows(&page));
    let row = |line: &str| vec![line.into(), line.replace('v', "mine")];
    assert_eq!(rows, BTreeSet::from_iter(original(1..20).lines().map(row)));
}

#[test]
fn only_what_counts_is_marked_and_text_stays_text() {
    let [given, work] = [own(1), own(2)].map(|code| String::from_utf8(code).unwrap());
    let download = Download::new(&[
        ("ava.c", format!("{given}\n{work}\n;<script>\u{202E}\n\n\n.\n@far").into()),
        ("bahram.c", format!("{given}\n{}\n;b", work.replace("215", "/* mine */ 215")).into()),
        (".given.c", given.into()),
    ]);
    download.run("hw --starter hw/.given.c --html page.html");
    let page = fs::read_to_string(download.0.path().join("page.html")).unwrap();
    for part in [
        r#"<span class="common">100 101"#,
        r#"<td class="number">2</td><td class="text"><div><mark>200 201"#,
        "214</mark> /* mine */ <mark>215",
        r"<div>;&lt;script&gt;\u{202e}</div>",
        r#"<section class="" id="pair-1">"#,
    ] {
        assert!(page.contains(part), "{part}: {page}");
    }
    assert!(!page.contains("@far") && !page.contains("<script"));
}

#[test]
fn a_section_has_a_limited_size() {
    let lines = String::from_iter((0..700).map(|line| format!("v = {line};\n\n")));
    let code = format!("{}\n{lines}", "1 + ".repeat(600));
    let page = Download::new(&[("a.c", code.clone().into()), ("b.c", code.into())]).page();
    assert_eq!(marked_rows(&page).len(), 600);
    assert!(page.contains("101 more rows") && page.contains("cut after 2000 characters"));
}

#[test]
fn a_row_of_prose_has_forty_words_and_each_line_has_its_direction() {
    let words = |word: &str, count| String::from_iter((0..count).map(|n| format!("{word}{n} ")));
    let essay = format!("{}\n{}", words("واژه", 45), words("word", 5));
    let longer = format!("{}{essay}", words("far", 11));
    let page = Download::new(&[("a.txt", essay.into()), ("b.txt", longer.into())]).page();
    assert_eq!(marked_rows(&page)[0], [words("واژه", 40).trim(); 2]);
    assert!(page.contains(r#"<div dir="rtl"><mark>واژه40"#) && page.contains("<div><mark>word0"));
    assert!(page.contains("far1 ") && !page.contains("far0"), "{page}");
}
