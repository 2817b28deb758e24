//! `--check`, and `--tests` as judged by a plain solution that can be told to make one mistake.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper");

/// Each mistake has the name of the test that should be the first, after the sample, to catch it.
const MISTAKES: &[&str] = &[
    "all-eight-neighbours",
    "row-comes-first",
    "top-edge-does-not-wrap",
    "right-edge",
    "counts-add-up",
    "bombs-side-by-side",
    "wider-than-tall",
    "taller-than-wide",
    "top-edge-is-also-bottom-edge",
    "eight-bombs-around",
    "decided-repeated-bomb",
    "longest-row",
];

fn solution(input: &str, mistake: &str) -> String {
    const BOMB: i32 = -1;
    let numbers: Vec<i32> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (rows, columns) = (numbers[0], numbers[1]);
    let mut board = [[0; 102]; 102];
    for &[mut row, mut column] in numbers[3..].as_chunks().0 {
        if mistake == "row-comes-first" {
            (row, column) = (column, row);
        }
        let cell = &mut board[row as usize][column as usize];
        if std::mem::replace(cell, BOMB) == BOMB && mistake != "decided-repeated-bomb" {
            continue;
        }
        for (y, x) in
            (row - 1..=row + 1).flat_map(|y| (column - 1..=column + 1).map(move |x| (y, x)))
        {
            let (y, x) = match mistake {
                "all-eight-neighbours" if y != row && x != column => continue,
                "wider-than-tall" if x > rows => continue,
                "taller-than-wide" if y > columns => continue,
                "top-edge-is-also-bottom-edge" if row == 1 && y > rows => return "a crash".into(),
                "longest-row" if x > 60 => continue,
                "top-edge-does-not-wrap" if y == 0 => (rows, x),
                "right-edge" if x > columns && y < rows => (y + 1, 1),
                _ => (y, x),
            };
            let cell = &mut board[y as usize][x as usize];
            match mistake {
                "bombs-side-by-side" if (y, x) != (row, column) => *cell += 1,
                _ if *cell == BOMB => {}
                "counts-add-up" => *cell = 1,
                "eight-bombs-around" => *cell = (*cell + 1) % 8,
                _ => *cell += 1,
            }
        }
    }
    let shown = |&cell: &i32| if cell == BOMB { "*".into() } else { cell.to_string() };
    let line = |row: &[i32; 102]| {
        Vec::from_iter(row[1..=columns as usize].iter().map(shown)).join(" ") + "\n"
    };
    board[1..=rows as usize].iter().map(line).collect()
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

#[test]
#[cfg(unix)]
fn check_names_the_first_wrong_row_of_a_large_board() {
    let arguments = ["--check", "sh", "-c", "\"$0\" | sed '11s/^./?/'", BINARY];
    let output = Command::new(BINARY).args(arguments).output().unwrap();
    insta::assert_snapshot!("wrong_row", String::from_utf8(output.stdout).unwrap());

    for (edit, finding) in [
        ("$d", "row 3, column 1: expected `1`, got no cell"),
        ("2s/ 1$//", "row 2, column 3: expected `1`, got no cell"),
    ] {
        let script = format!("\"$0\" | sed '{edit}'");
        let output = Command::new(BINARY).args(["--check", "sh", "-c", &script, BINARY]).output();
        assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains(finding), "{edit}");
    }
}
