//! `--check`, and `--tests` as judged by a plain solution that can be told to make one mistake.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_numbers-count");

/// Each mistake has the name of the test that should be the first, after the sample, to catch it.
const MISTAKES: &[&str] = &[
    "nine-is-a-digit",
    "zero-is-a-digit",
    "equal-counts",
    "no-wildcard-above",
    "wildcards-are-independent",
    "longer-pattern",
    "shorter-pattern",
    "longer-pattern-may-be-smaller",
    "seven-digits",
    "count-starts-afresh",
    "decided-leading-zero",
];

fn solution(input: &str, mistake: &str) -> String {
    let digits = match mistake {
        "nine-is-a-digit" => 0..9,
        "zero-is-a-digit" => 1..10,
        _ => 0..10,
    };
    let words = Vec::from_iter(input.lines().skip(1));
    let mut count = 0;
    let mut output = String::new();
    for &[bound, pattern] in words.as_chunks().0 {
        let mut fillings = vec![pattern.to_owned()];
        while fillings[0].contains('?') {
            let at_once = if mistake == "wildcards-are-independent" { 2 } else { 1 };
            let fill = |old: String| {
                digits.clone().map(move |d| old.replacen('?', &d.to_string(), at_once))
            };
            fillings = fillings.into_iter().flat_map(fill).collect();
        }
        let value = |word: &str| word.parse::<u32>().unwrap();
        let reaches = |filling: &&String| match mistake {
            "equal-counts" => value(filling) > value(bound),
            "no-wildcard-above" if !pattern.contains('?') => false,
            "longer-pattern" => filling.as_str() >= bound,
            "shorter-pattern" if filling.len() < bound.len() => filling.as_str() >= bound,
            "longer-pattern-may-be-smaller" if filling.len() > bound.len() => true,
            "seven-digits" => value(filling) % 1_000_000 >= value(bound),
            "decided-leading-zero" if filling.len() > 1 && filling.starts_with('0') => false,
            _ => value(filling) >= value(bound),
        };
        if mistake != "count-starts-afresh" {
            count = 0;
        }
        count += fillings.iter().filter(reaches).count();
        output += &format!("{count}\n");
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
fn some_options_do_not_go_with_the_suite() {
    for arguments in ["--tests src samples/statement.in", "--no-leading-zeros --check x"] {
        let output = Command::new(BINARY).args(arguments.split(' ')).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn check_tells_a_decided_rule_from_a_mistake() {
    let mut command = Command::new(BINARY);
    let output = command.args(["--check", BINARY, "--no-leading-zeros"]).output().unwrap();
    assert_eq!(output.status.code(), Some(4));
    insta::assert_snapshot!("decided", String::from_utf8(output.stdout).unwrap());
}
