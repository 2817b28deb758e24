//! `--check`, and `--tests` as judged by a plain solution that can be told to make one mistake.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_clock");

/// Each mistake has the name of the test that should be the first, after the sample, to catch it.
const MISTAKES: &[&str] = &[
    "whole-degrees",
    "hour-hand-moves",
    "half-degree",
    "more-than-half-a-turn",
    "minute-hand-behind",
    "twelve-o-clock",
    "decided-hour-zero",
    "decided-afternoon",
];

fn solution(input: &str, mistake: &str) -> String {
    let mut output = String::new();
    for line in input.lines() {
        let (hour, minute) = line.split_once(' ').unwrap();
        let [hour, minute]: [f64; 2] = [hour, minute].map(|word| word.parse().unwrap());
        if hour == 0.0 && (minute == 0.0 || mistake == "decided-hour-zero") {
            break;
        }
        let hour_hand = match mistake {
            "hour-hand-moves" => hour % 12.0 * 30.0,
            "half-degree" => hour % 12.0 * 30.0 + (minute / 2.0).floor(),
            "decided-afternoon" => hour * 30.0 + minute / 2.0,
            _ => hour % 12.0 * 30.0 + minute / 2.0,
        };
        let difference = minute * 6.0 - hour_hand;
        let angle = match mistake {
            "more-than-half-a-turn" => difference.abs().min(360.0 - difference.abs()),
            "minute-hand-behind" => difference.abs(),
            "twelve-o-clock" if difference == 0.0 => 360.0,
            _ if difference < 0.0 => difference + 360.0,
            _ => difference,
        };
        output += &match mistake {
            "whole-degrees" => format!("{angle:.1}\n"),
            _ => format!("{angle}\n"),
        };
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
fn decided_tests_come_last() {
    assert!(suite("").is_sorted_by_key(|test| test.name.contains("decided")));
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
    assert!(tests == suite("--seed 0") && tests != suite("--seed 1"));
    assert!(suite("--seed ۱۴") == suite("--seed 14"));
}

#[test]
fn a_folder_that_holds_files_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let output = Command::new(BINARY).arg("--tests").arg(folder.path()).output().unwrap();
    assert_eq!((output.status.code(), folder.path().read_dir().unwrap().count()), (Some(1), 1));
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_no_test() {
    let folder = tempfile::tempdir().unwrap();
    let script = ["-c", "trap '' XFSZ && ulimit -f 1 && exec \"$0\" --tests \"$1\"", BINARY];
    let output = Command::new("sh").args(script).arg(folder.path()).output().unwrap();
    assert_eq!((output.status.code(), folder.path().read_dir().unwrap().count()), (Some(1), 0));
}

#[test]
fn a_seed_alone_or_an_input_too_is_a_wrong_argument() {
    for arguments in
        ["--seed 1", "--seed 1 samples/statement.in", "--tests src samples/statement.in"]
    {
        let output = Command::new(BINARY).args(arguments.split(' ')).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
    }
}
