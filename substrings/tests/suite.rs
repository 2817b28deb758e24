//! `--check`, and `--tests` as judged by a plain solution that can be told to make one mistake.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_substrings");

/// Each mistake has the name of the test that should be the first, after the sample, to catch it.
const MISTAKES: &[&str] = &[
    "at-the-start",
    "at-the-end",
    "no-gaps",
    "not-reversed",
    "second-occurrence",
    "best-starts-inside-a-match",
    "one-string",
    "last-string-counts",
    "all-at-once-not-in-pairs",
    "every-pair-is-not-enough",
    "best-starts-afresh",
    "longest-single-string",
    "decided-capitals",
    "decided-inner-spaces",
];

fn solution(input: &str, mistake: &str) -> String {
    let occurs = |part: &str, string: &str| match mistake {
        "no-gaps" => {
            let mut letters = string.chars();
            part.chars().all(|wanted| letters.any(|letter| letter == wanted))
        }
        "not-reversed" => {
            string.contains(part) || string.contains(&String::from_iter(part.chars().rev()))
        }
        "second-occurrence" => {
            string.find(&part[..1]).is_some_and(|at| string[at..].starts_with(part))
        }
        "decided-capitals" => string.to_lowercase().contains(&part.to_lowercase()),
        "decided-inner-spaces" => string.contains(part) && !part.contains(' '),
        _ => string.contains(part),
    };
    let longest = |first: &str, others: &[&str]| {
        let mut best = 0..0;
        let size = first.len() - usize::from(mistake == "at-the-end");
        for start in usize::from(mistake == "at-the-start")..size {
            if mistake == "best-starts-inside-a-match" && best.contains(&start) {
                continue;
            }
            while let end = start + best.len() + 1
                && end <= size
                && others.iter().all(|other| occurs(&first[start..end], other))
            {
                best = start..end;
            }
        }
        first[best].to_owned()
    };
    let mut lines = input.lines();
    let mut best = 0;
    let mut output = String::new();
    while let count @ 1.. = lines.next().unwrap().parse().unwrap() {
        let set: Vec<_> = lines.by_ref().take(count).collect();
        let length = match mistake {
            "one-string" if count == 1 => 0,
            "last-string-counts" => longest(set[0], &set[..count.min(2)]).len(),
            "all-at-once-not-in-pairs" => {
                set.iter().fold(set[0].to_owned(), |kept, next| longest(&kept, &[next])).len()
            }
            "every-pair-is-not-enough" => {
                set.iter().map(|other| longest(set[0], &[other]).len()).min().unwrap()
            }
            "longest-single-string" => longest(set[0], &set).len().min(99),
            _ => longest(set[0], &set).len(),
        };
        best = if mistake == "best-starts-afresh" { best.max(length) } else { length };
        output += &format!("{best}\n");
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
