//! What `--check` does: runs each program on every test, and prints its score.

use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::comparison::{is_right_output, lines_of};
use super::program::{self, Ending, Run};
use super::report;
use super::source::{self, DoesNotCompile, is_source};
use super::test::{Suite, Test};
use crate::cli::console::{printable, tell};

const PASSED: u8 = 0;
const NOT_CHECKED: u8 = 1;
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

/// `words` are some source files, or a command. Returns the exit code.
pub(super) fn check(words: &[OsString], suite: &Suite) -> Result<u8> {
    program::prepare()?;
    let outcome = match words {
        [source] if is_source(source) => check_source(source, suite),
        _ if words.iter().all(is_source) => check_class(words, suite),
        _ => check_command(words, suite),
    };
    if program::is_interrupted() { Ok(INTERRUPTED) } else { outcome }
}

fn check_source(source: &OsStr, suite: &Suite) -> Result<u8> {
    let error = match score_source(source, suite) {
        Ok(score) => return explain(score, suite),
        Err(error) => error,
    };
    tell(&format!("{}: {error:#}", source.display()));
    let message = error.downcast_ref().map_or("", |DoesNotCompile(message)| message);
    for line in lines_of(message).iter().take(COMPILER_LINES) {
        _ = writeln!(io::stderr(), "{}", report::cut(line, report::LINE_WIDTH));
    }
    Ok(NOT_CHECKED)
}

fn check_command(words: &[OsString], suite: &Suite) -> Result<u8> {
    // Python would start, and its complaint would count as a crash. After `-c` comes a script.
    let is_operand = |word: &&OsString| *word == "-c" || !word.to_string_lossy().starts_with('-');
    if let Some(source) = words[1..].iter().find(is_operand).filter(is_source) {
        ensure!(Path::new(source).exists(), "{}: there is no such file", source.display());
    }
    explain(score(words, suite)?, suite)
}

/// Prints a line for each source file.
fn check_class(sources: &[OsString], suite: &Suite) -> Result<u8> {
    let total = suite.tests.len();
    let mut code = PASSED;
    for source in sources {
        let (passed, remark) = match score_source(source, suite) {
            Ok(Score { passed, shown: None, .. }) => (passed, String::new()),
            Ok(Score { passed, shown: Some((test, _)), .. }) => {
                (passed, format!("  failed {}", test.name))
            }
            Err(error) if program::is_interrupted() => return Err(error),
            Err(error) => (0, format!("  {error:#}")),
        };
        let line = format!("{passed:2} of {total}  {}{remark}", source.display());
        print(&(printable(&line) + "\n"))?;
        if passed < total {
            code = FAILED;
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
        heading += &format!(
            "{MOST_STOPPED} tests had to be stopped, so the last {not_run} were not run.\n"
        );
    }
    print(&report::on(suite, &heading, test, &run))?;
    Ok(if test.is_decided() { FAILED_DECIDED } else { FAILED })
}

fn score_source<'a>(source: &OsStr, suite: &'a Suite) -> Result<Score<'a>> {
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    score(&source::build(source, folder.path(), suite.problem)?, suite)
}

fn score<'a>(command: &[OsString], suite: &'a Suite) -> Result<Score<'a>> {
    let mut score = Score { passed: 0, not_run: suite.tests.len(), shown: None };
    let mut stopped = 0;
    // The sample tries many things at once, so a later test explains a wrong answer better.
    let mut shows_wrong_sample = false;
    for (index, test) in suite.tests.iter().enumerate() {
        show_progress(&format!("Running test {} of {}", index + 1, suite.tests.len()));
        let run = program::run(command, &test.input, suite.time_limit);
        show_progress("");
        let mut run = run?;
        if let Some((_, answers)) =
            suite.problem.python_driver.and(run.stdout.rsplit_once("\x0C\0"))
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
