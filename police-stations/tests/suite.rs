//! `--check`, and `--tests` as judged by a plain solution that can be told to make one mistake.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_police-stations");

/// Each mistake has the name of the test that should be the first, after the sample, to catch it.
const MISTAKES: &[&str] = &[
    "straight-line-distance",
    "last-row-and-column",
    "city-starts-at-one",
    "farthest-on-an-edge",
    "farthest-inside",
    "longer-than-wide",
    "best-starts-afresh",
    "stations-start-afresh",
    "longest-distance",
    "largest-with-one-free-point",
];

fn solution(input: &str, mistake: &str) -> String {
    let mut numbers = input.split_whitespace().map(|word| word.parse::<i32>().unwrap());
    let mut next = || numbers.next().unwrap();
    let mut stations = Vec::new();
    let mut best = 0;
    let mut output = String::new();
    while let (length @ 1.., width, count) = (next(), next(), next()) {
        if mistake != "stations-start-afresh" {
            stations.clear();
        }
        if mistake != "best-starts-afresh" {
            best = 0;
        }
        stations.extend((0..count).map(|_| (next(), next())));
        if mistake == "largest-with-one-free-point" {
            stations.truncate(1000);
        }
        let (xs, ys) = match mistake {
            "last-row-and-column" => (1..length, 1..width),
            "city-starts-at-one" => (0..length + 1, 0..width + 1),
            "longer-than-wide" => (1..length + 1, 1..length + 1),
            _ => (1..length + 1, 1..width + 1),
        };
        for (x, y) in xs.flat_map(|x| ys.clone().map(move |y| (x, y))) {
            let edges = usize::from(x == 1 || x == length) + usize::from(y == 1 || y == width);
            let mut nearest = match mistake {
                "farthest-on-an-edge" if edges < 2 => continue,
                "farthest-inside" if edges < 1 => continue,
                "longest-distance" => 10_000,
                _ => i32::MAX,
            };
            for (dx, dy) in stations.iter().map(|(sx, sy)| (x - sx, y - sy)) {
                nearest = nearest.min(match mistake {
                    "straight-line-distance" => (dx.abs() + dy.abs()).pow(2),
                    _ => dx * dx + dy * dy,
                });
                if nearest <= best {
                    break;
                }
            }
            best = best.max(nearest);
        }
        output += &format!("{:.9}\n", f64::from(best).sqrt());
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
    for test in suite("--seed 1 --decimals 9") {
        assert!(solution(&test.input, "") == test.output, "{}", test.name);
    }
}

#[test]
fn each_mistake_first_fails_the_test_named_for_it() {
    let tests = suite("--decimals 9");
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
    for arguments in ["--tests src samples/statement.in", "--decimals 2 --check x"] {
        let output = Command::new(BINARY).args(arguments.split(' ')).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn check_accepts_six_decimals_but_not_five() {
    for (decimals, code) in [("9", 0), ("6", 0), ("5", 3), ("1", 3), ("0", 3)] {
        let arguments = ["--check", BINARY, "--decimals", decimals];
        let output = Command::new(BINARY).args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{decimals} decimals");
        let names_the_cause = String::from_utf8_lossy(&output.stdout).contains("too few decimals");
        assert_eq!(names_the_cause, matches!(decimals, "5" | "1"), "{decimals} decimals");
    }
}
