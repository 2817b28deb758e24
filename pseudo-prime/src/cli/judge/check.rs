//! What `--check` does: runs each program on every test, and prints its score.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::comparison::{first_wrong_line, lines_of};
use super::program::{self, Ending, Run};
use super::report;
use super::source::{DoesNotCompile, Language, Program};
use super::test::{Suite, Test};
use crate::cli::console::{printable, tell};

const FAILED: u8 = 3;
const FAILED_DECIDED: u8 = 4;
const INTERRUPTED: u8 = 130;

const COMPILER_LINES: usize = 15;

/// After this many tests have had to be stopped, the other tests are not run.
const MOST_STOPPED: usize = 3;

/// `words` are some source files, or a command.
pub(super) fn check(words: &[OsString], suite: &Suite) -> Result<ExitCode> {
    program::prepare()?;
    let languages = Option::<Vec<_>>::from_iter(words.iter().map(Language::of));
    let outcome = match languages.as_deref() {
        None => Program::of_command(words).and_then(|program| explain(&program, suite)),
        Some(&[language]) => match Program::of_source(&words[0], language, suite) {
            Ok(program) => explain(&program, suite),
            Err(error) => {
                tell(&format!("{}: {error:#}", words[0].display()));
                let message = error.downcast_ref().map_or("", |DoesNotCompile(message)| message);
                for line in lines_of(message).iter().take(COMPILER_LINES) {
                    _ = writeln!(io::stderr(), "{}", report::cut(line, report::LINE_WIDTH));
                }
                Ok(ExitCode::FAILURE)
            }
        },
        Some(languages) => mark_class(words, languages, suite),
    };
    if program::is_interrupted() { Ok(INTERRUPTED.into()) } else { outcome }
}

/// Prints a line for each source file.
fn mark_class(sources: &[OsString], languages: &[Language], suite: &Suite) -> Result<ExitCode> {
    let total = suite.tests.len();
    let mut code = ExitCode::SUCCESS;
    for (source, &language) in sources.iter().zip(languages) {
        let program = Program::of_source(source, language, suite);
        let (passed, remark) = match program.and_then(|program| score(&program, suite)) {
            Ok(Score { passed, shown: None, .. }) => (passed, String::new()),
            Ok(Score { passed, shown: Some(failure), .. }) => {
                (passed, format!("  failed {}", failure.test.name))
            }
            Err(error) if program::is_interrupted() => return Err(error),
            Err(error) => (0, format!("  {error:#}")),
        };
        print(
            &(printable(&format!("{passed:2} of {total}  {}{remark}", source.display())) + "\n"),
        )?;
        if passed < total {
            code = FAILED.into();
        }
    }
    Ok(code)
}

/// Prints the report on one program.
fn explain(program: &Program, suite: &Suite) -> Result<ExitCode> {
    let total = suite.tests.len();
    let Score { passed, not_run, shown } = score(program, suite)?;
    let Some(Failure { test, run }) = shown else {
        return print(&format!("Passed all {total} tests.\n")).map(|()| ExitCode::SUCCESS);
    };
    let mut heading = format!(
        "Passed {passed} of {total} tests. The simplest one that failed is {}.\n",
        test.name
    );
    if not_run > 0 {
        heading += &format!(
            "{MOST_STOPPED} tests had to be stopped, so the last {not_run} were not run.\n"
        );
    }
    print(&report::on(suite, &heading, test, &run))?;
    Ok(if test.is_decided() { FAILED_DECIDED } else { FAILED }.into())
}

#[derive(Default)]
struct Score<'a> {
    passed: usize,
    not_run: usize,
    /// The failure that the report explains.
    shown: Option<Failure<'a>>,
}

struct Failure<'a> {
    test: &'a Test,
    run: Run,
}

fn score<'a>(program: &Program, suite: &'a Suite) -> Result<Score<'a>> {
    let mut score = Score { not_run: suite.tests.len(), ..Score::default() };
    let mut stopped = 0;
    // The sample tries many things at once, so a later test explains a wrong answer better.
    let mut shows_wrong_sample = false;
    for (index, test) in suite.tests.iter().enumerate() {
        show_progress(&format!("Running test {} of {}", index + 1, suite.tests.len()));
        let run = program.run(&test.input, suite);
        show_progress("");
        let run = run?;
        score.not_run -= 1;
        stopped += usize::from(!matches!(run.ending, Ending::Exited(_)));
        let wrong_line = || {
            first_wrong_line(
                &lines_of(&test.answer()),
                &lines_of(&run.stdout),
                suite.problem.is_right,
            )
        };
        if run.has_succeeded() && wrong_line().is_none() {
            score.passed += 1;
        } else if score.shown.is_none() || (shows_wrong_sample && !test.is_decided()) {
            shows_wrong_sample = index == 0 && run.has_succeeded();
            score.shown = Some(Failure { test, run });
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
