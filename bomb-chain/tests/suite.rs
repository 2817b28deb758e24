//! `--check`, and `--tests` as judged by a plain solution that can be told to make one mistake.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_bomb-chain");

/// Each mistake has the name of the test that should be the first, after the sample, to catch it.
const MISTAKES: &[&str] = &[
    "empty-cells-need-not-explode",
    "plus-goes-left",
    "cross-goes-up-left",
    "plus-is-not-diagonal",
    "plus-sets-off-two",
    "top-does-not-wrap",
    "cross-does-not-wrap-at-the-left",
    "rows-do-not-wrap",
    "one-row",
    "marks-start-afresh",
    "decided-empty-start-is-no-cross",
    "decided-long-chain",
];

fn solution(input: &str, mistake: &str) -> String {
    let mut exploded = std::collections::HashSet::new();
    let mut output = String::new();
    for line in input.lines() {
        let cells = |row: &str| row.chars().filter(|c| "+x0".contains(*c)).collect();
        let map: Vec<Vec<char>> = line.split("], [").map(cells).collect();
        let (height, width) = (map.len() as i32, map[0].len() as i32);
        if mistake != "marks-start-afresh" {
            exploded.clear();
        }
        let mut blasts = vec![(0, 0, 1, false)];
        while let Some((y, x, depth, is_diagonal)) = blasts.pop() {
            let (y, x) = match mistake {
                "top-does-not-wrap" if y == -1 => (height - 1, x),
                "cross-does-not-wrap-at-the-left" if x == -1 && is_diagonal => (y, width - 1),
                "rows-do-not-wrap" if x == width => (y + 1, 0),
                "one-row" if x >= height => continue,
                // Python's recursion stops here.
                "decided-long-chain" if depth > 1000 => continue,
                _ => (y, x),
            };
            let cell = map.get(y as usize).and_then(|row| row.get(x as usize));
            let is_cross =
                mistake == "decided-empty-start-is-no-cross" && depth == 1 && cell == Some(&'0');
            if is_cross {
                blasts.push((1, 1, 2, true));
            }
            if matches!(cell, None | Some('0')) || !exploded.insert((y, x)) {
                continue;
            }
            if mistake == "plus-sets-off-two" && cell == Some(&'+') {
                blasts.clear();
            }
            for (dy, dx) in (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| (dy, dx))) {
                let reaches = match mistake {
                    "plus-goes-left" if dx < 0 || dy < 0 => false,
                    "cross-goes-up-left" if (dy, dx) == (-1, -1) => false,
                    "plus-is-not-diagonal" => true,
                    _ => (cell == Some(&'x')) == (dy * dx != 0),
                };
                blasts.extend(reaches.then_some((y + dy, x + dx, depth + 1, dy * dx != 0)));
            }
        }
        let is_needed = |&&cell: &&char| cell != '0' || mistake == "empty-cells-need-not-explode";
        let is_total = exploded.len() >= map.iter().flatten().filter(is_needed).count();
        output += if is_total { "True\n" } else { "False\n" };
    }
    output
}

#[derive(PartialEq)]
struct Test {
    name: String,
    input: String,
    output: String,
}

fn suite(options: &str) -> Vec<Test> {
    let parent = tempfile::tempdir().unwrap();
    let mut command = Command::new(BINARY);
    let folder = parent.path().join("tests");
    command.arg("--tests").arg(&folder).args(options.split_whitespace());
    assert!(command.output().unwrap().status.success());

    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    let tests = paths.as_chunks().0.iter().map(|[input, output]| Test {
        name: input.file_stem().unwrap().display().to_string(),
        input: fs::read_to_string(input).unwrap(),
        output: fs::read_to_string(output).unwrap(),
    });
    tests.collect()
}

#[test]
fn the_right_solution_passes() {
    for test in suite("--seed 1") {
        assert!(solution(&test.input, "") == test.output, "{}", test.name);
    }
}

#[test]
fn each_mistake_first_fails_the_test_named_for_it() {
    let tests = suite("");
    for &mistake in MISTAKES {
        let failed = tests[1..].iter().find(|test| solution(&test.input, mistake) != test.output);
        assert_eq!(failed.map(|test| &test.name[3..]), Some(mistake));
    }
}

#[test]
fn check_passes_a_right_program_and_reports_on_a_wrong_one() {
    let check = |program: &[&str]| {
        let output = Command::new(BINARY).arg("--check").args(program).output().unwrap();
        (output.status.code(), String::from_utf8(output.stdout).unwrap())
    };
    assert_eq!(check(&[BINARY]), (Some(0), format!("Passed all {} tests.\n", suite("").len())));

    let (code, report) = check(&[BINARY, "samples/statement.in"]);
    assert_eq!(code, Some(3));
    insta::assert_snapshot!("right_on_the_sample_only", report);
}

#[test]
fn the_statement_shows_the_sample() {
    let sample = &suite("")[0];
    for text in [&sample.input, &sample.output] {
        assert!(include_str!("../STATEMENT.md").contains(&format!("```text\n{text}```")), "{text}");
    }
}

#[test]
fn a_seed_fixes_every_byte() {
    let tests = suite("");
    let names: Vec<_> = tests.iter().map(|test| test.name.as_str()).collect();
    let bytes = tests.iter().flat_map(|test| test.input.bytes());
    let checksum = bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    insta::assert_snapshot!("names", format!("{}\nchecksum {checksum:08x}", names.join("\n")));
    assert!(tests != suite("--seed 1"));
}

#[test]
fn an_input_does_not_go_with_the_suite() {
    let output = Command::new(BINARY).args(["--tests", "src", "samples/statement.in"]).output();
    assert_eq!(output.unwrap().status.code(), Some(2));
}

const FUNCTION: &str = "\
import json, sys, threading
def all_explode(bombs):
    return True
def main(stdin):
    for line in stdin: print(not all_explode(json.loads(line)))
";

/// The driver is run on one map, because a whole `--check` starts Python some fifty times.
#[test]
#[ignore = "needs python3"]
fn python3_calls_the_function_unless_the_file_reads_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let map = folder.path().join("map");
    fs::write(&map, "[[\"+\"]]\n").unwrap();
    for (rest, code, ending) in [
        ("print(False)", 0, "\x0C\0\nTrue\n"),
        ("exit(5)", 0, "True\n"),
        ("import pickle; pickle.dumps(all_explode)", 0, "True\n"),
        ("sys.stdout.close()", 0, "True\n"),
        ("main(sys.stdin)", 0, "False\n"),
        ("main(open('/dev/stdin' if sys.platform == 'linux' else 0))", 0, "False\n"),
        ("threading.Timer(0.05, main, [sys.stdin]).start()", 0, "False\n"),
        ("main(sys.stdin); sys.exit(5)", 5, "False\n"),
    ] {
        fs::write(folder.path().join("main.py"), format!("{FUNCTION}{rest}")).unwrap();
        let mut python = Command::new("python3");
        python.args(["-c", include_str!("../src/cli/driver.py"), "main.py"]).current_dir(&folder);
        let output = python.stdin(fs::File::open(&map).unwrap()).output().unwrap();
        let answers = String::from_utf8(output.stdout).unwrap().replace('\r', "");
        assert!(output.status.code() == Some(code) && answers.ends_with(ending), "{rest}");
    }
}

#[test]
#[ignore = "needs python3"]
fn python3_reports_speak_of_the_student_s_function() {
    for (rest, words) in [
        ("all_explode = print", "It must `return` its answer"),
        ("del all_explode", "a function named `all_explode`"),
        ("all_explode = lambda _: 1 / 0", "last):\n             File \"main.py\", line 6"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("mine.py");
        fs::write(&file, format!("{FUNCTION}{rest}")).unwrap();
        let output = Command::new(BINARY).arg("--check").arg(file).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(report.contains(words), "{rest}: {report}");
    }
}
