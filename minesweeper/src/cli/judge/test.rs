//! What a problem tells the judge, and the folder of tests that `--tests` writes.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};

/// All that the judge knows of a problem, besides its tests.
pub(crate) struct Problem {
    /// The time limit of `STATEMENT.md`.
    pub(crate) seconds: u64,
    /// Whether a program may print the word `got` where the answer has `expected`.
    pub(crate) is_right: fn(expected: &str, got: &str) -> bool,
    /// Whether the word `got` is right but has too few decimals.
    pub(crate) lacks_decimals: fn(expected: &str, got: &str) -> bool,
    /// What `--explain` shows for a case.
    pub(crate) working: fn(&Case) -> String,
    /// The hint for a program that runs out of time, or prints without end.
    pub(crate) too_slow: &'static str,
    /// The name of the function that the statement asks for, in place of a whole program.
    pub(crate) function: Option<&'static str>,
    /// Python code that gets a student's Python file as its argument, and runs it. If it prints a
    /// form feed and a NUL, the output up to there is ignored.
    pub(crate) python_driver: Option<&'static str>,
}

/// All that a program is checked with.
pub(super) struct Suite {
    pub(super) problem: &'static Problem,
    /// The sample is the first.
    pub(super) tests: Vec<Test>,
    pub(super) seed: u64,
    pub(super) time_limit: Duration,
}

/// One input file, for one run of a student's program.
pub(crate) struct Test {
    pub(crate) name: String,
    /// What the test looks for, and on a second line the cure. For a `decided` test, the rule that
    /// the test adds. The sample has no hint.
    pub(crate) hint: &'static str,
    pub(crate) input: String,
    pub(crate) cases: Vec<Case>,
}

/// The part of a test that has one answer. Both texts end with a line end.
pub(crate) struct Case {
    pub(crate) input: String,
    pub(crate) answer: String,
}

/// Tests that are small enough to work by hand, and that aim at the same mistake.
pub(crate) struct Tiny {
    pub(crate) hint: &'static str,
    /// Each is a name and an input, in the short form that the suite describes.
    pub(crate) tests: &'static [(&'static str, &'static str)],
}

/// The hint of a random test, which aims at no particular mistake.
pub(crate) const RARE_CASE: &str = "a rare case that the tiny tests miss.\n\
    Make your program print its steps on this input, and compare them with --explain.";

impl Test {
    pub(super) fn answer(&self) -> String {
        self.cases.iter().map(|case| case.answer.as_str()).collect()
    }

    /// Whether the test rests on a point that the original statement leaves open.
    pub(crate) fn is_decided(&self) -> bool {
        self.name.contains("decided")
    }
}

/// Moves the `decided` tests to the end, and puts a number before each name.
pub(crate) fn numbered(mut tests: Vec<Test>) -> Vec<Test> {
    tests.sort_by_key(Test::is_decided);
    for (number, test) in (1..).zip(&mut tests) {
        test.name = format!("{number:02}-{}", test.name);
    }
    tests
}

/// Writes `NAME.in` and `NAME.out` for each test into a new or empty `folder`.
pub(crate) fn write(folder: &Path, tests: &[Test]) -> Result<()> {
    fs::create_dir_all(folder)?;
    ensure!(folder.read_dir()?.next().is_none(), "it already holds files; name a new folder");
    let mut files = Vec::new();
    for test @ Test { name, input, .. } in tests {
        files.push((folder.join(format!("{name}.in")), input.clone()));
        files.push((folder.join(format!("{name}.out")), test.answer()));
    }
    let written = files.iter().try_for_each(|(path, text)| fs::write(path, text));
    // After a failure, remove every file: a judge would take a half-written file for a test.
    Ok(written.inspect_err(|_| files.iter().for_each(|(path, _)| _ = fs::remove_file(path)))?)
}
