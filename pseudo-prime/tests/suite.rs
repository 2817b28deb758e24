//! `--check`, and `--tests` as judged by a plain solution that can be told to make one mistake.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_pseudo-prime");

/// Each mistake has the name of the test that should be the first, after the sample, to catch it.
const MISTAKES: &[&str] = &[
    "both-are-prime",
    "zero-is-not-prime",
    "one-is-not-prime",
    "square-of-two",
    "square-of-five",
    "a-skips-even-digits",
    "b-takes-even-digits",
    "two-is-prime",
    "positions-from-the-left",
    "skipped-digit-is-not-in-b",
    "repeated-digit",
    "zero-inside",
    "skipped-digit-keeps-its-position",
    "nine-digits",
    "largest-prime-in-a",
    "sums-start-afresh",
];

fn solution(input: &str, mistake: &str) -> String {
    let is_prime = |n: u32| match mistake {
        "zero-is-not-prime" if n == 0 => true,
        "one-is-not-prime" if n == 1 => true,
        "two-is-prime" if n == 2 => false,
        "square-of-two" => n > 1 && (2..n).all(|d| d * d >= n || !n.is_multiple_of(d)),
        "square-of-five" => n > 1 && [2, 3].iter().all(|&d| d == n || !n.is_multiple_of(d)),
        "largest-prime-in-a" if n > 40 => false,
        _ => n > 1 && (2..n).all(|d| !n.is_multiple_of(d)),
    };
    let mut a = 0;
    let mut b = 0;
    let mut output = String::new();
    for line in input.lines().take_while(|&line| line != "0") {
        let mut digits: Vec<_> = line.chars().map(|c| c.to_digit(10).unwrap()).collect();
        match mistake {
            "positions-from-the-left" => digits.reverse(),
            "zero-inside" => digits.retain(|&digit| digit != 0),
            "skipped-digit-keeps-its-position" if digits[0] % 2 == 0 && digits.len() > 2 => {
                _ = digits.remove(0);
            }
            "nine-digits" => digits.truncate(8),
            _ => {}
        }
        if mistake != "sums-start-afresh" {
            (a, b) = (0, 0);
        }
        for (mut position, &digit) in (1..).zip(&digits) {
            if mistake == "repeated-digit" {
                position = 1 + digits.iter().position(|&other| other == digit).unwrap();
            }
            match (position % 2, digit % 2) {
                (1, 0) if mistake == "skipped-digit-is-not-in-b" => b += digit,
                (1, 0) if mistake != "a-skips-even-digits" => {}
                (0, 0) if mistake == "b-takes-even-digits" => {}
                (1, _) => a += digit,
                _ => b += digit,
            }
        }
        let is_yes = match mistake {
            "both-are-prime" => is_prime(a) || is_prime(b),
            _ => is_prime(a) != is_prime(b),
        };
        output += if is_yes { "YES\n" } else { "NO\n" };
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

#[test]
#[cfg(unix)]
fn check_tells_letter_case_and_a_prompt_from_a_second_verdict() {
    for (spoiler, cause) in [
        ("tr A-Z a-z", "letter case"),
        ("echo Hello; cat", "prompt"),
        ("echo NO; cat", "looks for"),
    ] {
        let script = format!("\"$0\" | ({spoiler})");
        let output = Command::new(BINARY).args(["--check", "sh", "-c", &script, BINARY]).output();
        assert!(String::from_utf8_lossy(&output.unwrap().stdout).contains(cause), "{spoiler}");
    }
}
