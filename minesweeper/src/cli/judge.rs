//! `--check` and `--tests`. This module knows nothing of the problem, and is the same in all seven
//! crates.

mod check;
mod comparison;
mod program;
mod report;
mod source;
pub(crate) mod test;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::{ArgGroup, Args};
use patharg::InputArg;

use self::source::is_source;
use self::test::{Problem, Suite, Test};
use super::console::{NAME, number};

#[derive(Args)]
#[group(id = "judge")]
#[command(next_help_heading = "Test your own solution")]
#[command(group = ArgGroup::new("suite").args(["check", "tests"]))]
pub(crate) struct Judge {
    /// Test your .py, .c, .cpp, .java, .go, .js or .rs file, or one file of each student, or a command
    /// such as ./mine; this option comes last
    #[arg(long, value_name = "PROGRAM", num_args = 1.., allow_hyphen_values = true)]
    check: Vec<OsString>,

    /// With --check: stop the program after this time on one test, and not at the statement's limit
    #[arg(long, value_name = "SECONDS", value_parser = seconds, requires = "check", conflicts_with = "tests")]
    time_limit: Option<Duration>,

    /// Write the tests and their answers into the new folder DIR
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,

    /// With --check or --tests: draw other random tests
    #[arg(long, value_name = "N", default_value_t, value_parser = number::<u64>, requires = "suite")]
    seed: u64,
}

impl Judge {
    /// `None` if neither option is given. `tests` makes the tests of a seed.
    pub(crate) fn run(
        &self,
        problem: &'static Problem,
        tests: impl Fn(u64) -> Vec<Test>,
    ) -> Option<Result<ExitCode>> {
        if !self.check.is_empty() {
            let time_limit = self.time_limit.unwrap_or(Duration::from_secs(problem.seconds));
            let suite = Suite { problem, tests: tests(self.seed), seed: self.seed, time_limit };
            return Some(check::check(&self.check, &suite).map(ExitCode::from));
        }
        let folder = self.tests.as_ref()?;
        let tests = tests(self.seed);
        let written = test::write(folder, &tests).with_context(|| folder.display().to_string());
        let told = written.and_then(|()| check::print(&format!("Wrote {} tests\n", tests.len())));
        Some(told.map(|()| ExitCode::SUCCESS))
    }
}

/// What to add to the message, if `file` was bad input.
pub(crate) fn advice_on(file: &InputArg) -> String {
    let advice = |_| format!("; to test your program, write `{NAME} --check {file}`");
    file.path_ref().filter(is_source).map(advice).unwrap_or_default()
}

fn seconds(text: &str) -> Result<Duration> {
    let duration = number(text).ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).context("give a number above 0, such as 2.5")
}
