//! What `--check` does: runs each program on every test, and prints its score.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::comparison::{is_right_output, lines_of};
use super::program::{self, Ending, Run};
use super::report;
use super::source::{self, Rejected, is_source};
use super::test::{Suite, Test};
use crate::cli::console::{printable, tell};

const PASSED: u8 = 0;
const NOT_CHECKED: u8 = 1;
const WRONG_ARGUMENTS: u8 = 2;
const FAILED: u8 = 3;
const FAILED_DECIDED: u8 = 4;
const INTERRUPTED: u8 = 130;

const COMPILER_LINES: usize = 15;
/// After this many tests have had to be stopped, the other tests are not run.
const MOST_STOPPED: usize = 3;

struct Score<'a> {
    passed: usize,
    not_run: usize,
    /// The failed test that the report explains, and what the program did on that test.
    shown: Option<(&'a Test, Run)>,
}

/// `words` are a source file, the files of a class, or a command. Returns the exit code.
pub(super) fn check(words: &[OsString], suite: &Suite) -> Result<u8> {
    program::prepare()?;
    let is_option = |word: &OsString| {
        matches!(word.to_string_lossy().split('=').next(), Some("--time-limit" | "--seed"))
    };
    let first = Path::new(&words[0]);
    let has_many_sources = words.iter().filter(is_source).count() > 1;
    let outcome = if words.iter().any(is_option) {
        tell("'--time-limit' and '--seed' must come before '--check'");
        Ok(WRONG_ARGUMENTS)
    } else if is_source(&first) && words.len() == 1 {
        check_source(first, suite)
    } else if is_source(&first) || (has_many_sources && first.exists()) {
        check_class(words, suite)
    } else if has_many_sources {
        tell("this command would run only one file; to test each file, name only the files");
        Ok(WRONG_ARGUMENTS)
    } else {
        check_command(words, suite)
    };
    if program::is_interrupted() { Ok(INTERRUPTED) } else { outcome }
}

fn check_source(source: &Path, suite: &Suite) -> Result<u8> {
    let error = match score_source(source, suite) {
        Ok(score) => return explain(score, suite),
        Err(error) => error,
    };
    tell(&format!("{}: {error:#}", source.display()));
    if let Some(Rejected::DoesNotCompile { message }) = error.downcast_ref() {
        // Warnings must not push the first error out of sight.
        let lines = lines_of(message);
        let first_error = lines.iter().position(|line| line.contains("error")).unwrap_or(0);
        for line in lines.iter().skip(first_error.saturating_sub(5)).take(COMPILER_LINES) {
            _ = writeln!(io::stderr(), "{}", report::cut(line, report::LINE_WIDTH));
        }
    }
    Ok(NOT_CHECKED)
}

fn check_command(words: &[OsString], suite: &Suite) -> Result<u8> {
    // Python would start, and its complaint would count as a crash. After `-c` comes a script.
    let is_operand = |word: &&OsString| *word == "-c" || !word.to_string_lossy().starts_with('-');
    if let Some(source) = words[1..].iter().find(is_operand).filter(is_source) {
        ensure!(Path::new(source).exists(), "{}: {}", source.display(), Rejected::Missing);
    }
    let advice = "give a source file (.py, .c, .cpp, .cc, .cxx, .java, .go, .js or .rs), a command \
        as in `--check ./mine` or `--check mono mine.exe`, or a class as in `--check class/*`";
    explain(score(words, ".".as_ref(), suite).map_err(|why| anyhow!("{why}; {advice}"))?, suite)
}

/// Prints a line for each student's file.
fn check_class(files: &[OsString], suite: &Suite) -> Result<u8> {
    let total = suite.tests.len();
    let mut code = PASSED;
    for file in files {
        let (passed, remark) = match score_source(file.as_ref(), suite) {
            Ok(Score { passed, shown: None, .. }) => (Some(passed), String::new()),
            Ok(Score { passed, shown: Some((test, run)), .. }) => {
                let fault = match run.ending {
                    Ending::Success => "wrong answer",
                    Ending::Crash(_) => "crashed",
                    Ending::OutOfTime => "out of time",
                    Ending::TooMuchOutput => "too much output",
                };
                (Some(passed), format!("  {fault} on {}", test.name))
            }
            Err(error) if program::is_interrupted() => return Err(error),
            Err(error) if error.is::<Rejected>() => (Some(0), format!("  {error}")),
            Err(error) => (None, format!("  not checked: {error:#}")),
        };
        let score = passed.map(|passed| format!("{passed} of {total}")).unwrap_or_default();
        print(&(printable(&format!("{score:>8}  {}{remark}", file.display())) + "\n"))?;
        if passed != Some(total) && code != NOT_CHECKED {
            code = if passed.is_some() { FAILED } else { NOT_CHECKED };
        }
    }
    Ok(code)
}

/// Prints the report on one program.
fn explain(Score { passed, not_run, shown }: Score, suite: &Suite) -> Result<u8> {
    let total = suite.tests.len();
    let Some((test @ Test { name, .. }, run)) = shown else {
        return print(&format!("Passed all {total} tests.\n")).map(|()| PASSED);
    };
    let mut heading =
        format!("Passed {passed} of {total} tests. The simplest one that failed is {name}.\n");
    if not_run > 0 {
        heading += &format!("{MOST_STOPPED} tests had to be stopped, ");
        heading += &format!("so the last {not_run} were not run.\n");
    }
    print(&report::on(suite, &heading, passed, test, &run))?;
    Ok(if test.is_decided() { FAILED_DECIDED } else { FAILED })
}

fn score_source<'a>(source: &Path, suite: &'a Suite) -> Result<Score<'a>> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    score(&source::build(source, folder.path(), suite.problem)?, folder.path(), suite)
}

fn score<'a>(command: &[OsString], folder: &Path, suite: &'a Suite) -> Result<Score<'a>> {
    let mut score = Score { passed: 0, not_run: suite.tests.len(), shown: None };
    let mut stopped = 0;
    // The sample tries many things at once, so a later test explains a wrong answer better.
    let mut shows_wrong_sample = false;
    for (index, test) in suite.tests.iter().enumerate() {
        show_progress(&format!("Running test {} of {}", index + 1, suite.tests.len()));
        let run = program::run(command, folder, &test.input, suite.time_limit);
        show_progress("");
        let mut run = run?;
        if suite.problem.python_driver.is_some()
            && let Some((_, answers)) = run.stdout.rsplit_once("\x0C\0")
        {
            run.stdout = answers.into();
        }
        score.not_run -= 1;
        stopped += usize::from(matches!(run.ending, Ending::OutOfTime | Ending::TooMuchOutput));
        let has_succeeded = run.ending == Ending::Success;
        if has_succeeded && is_right_output(&test.answer(), &run.stdout, suite.problem.is_right) {
            score.passed += 1;
        } else if score.shown.is_none() || (shows_wrong_sample && !test.is_decided()) {
            shows_wrong_sample = index == 0 && has_succeeded;
            score.shown = Some((test, run));
        }
        if stopped == MOST_STOPPED {
            break;
        }
    }
    Ok(score)
}

/// On a terminal, replaces the line that the last call wrote.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        _ = write!(io::stderr(), "{text:25}\r");
    }
}

/// A closed pipe is no error, so that the exit code still gives the verdict.
pub(super) fn print(report: &str) -> Result<()> {
    match io::stdout().write_all(report.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the report"),
    }
}
