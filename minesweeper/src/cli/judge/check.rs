//! What `--check` does: runs a student's program on each test, and reports the first failure.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};

use super::program::{self, Ending, OUTPUT_LIMIT_MIB, Run};
use super::test::{Case, Test};
use crate::cli::console::NAME;
use crate::cli::suite;

const FAILED: u8 = 3;
const FAILED_DECIDED: u8 = 4;

// A report fits one screen. Its parts are cut to these sizes.
const SCREEN_LINES: usize = 40;
const INPUT_LINES: usize = 11;
const ANSWER_LINES: usize = 5;
const STDERR_LINES: usize = 10;
const LINE_WIDTH: usize = 150;
const WORD_WIDTH: usize = 30;

/// Prints the report on `command`. `seed` made the `tests`.
pub(super) fn check(
    command: &[OsString],
    limit: Duration,
    tests: &[Test],
    seed: u64,
) -> Result<ExitCode> {
    program::prepare()?;
    let total = tests.len();
    for (passed, test) in tests.iter().enumerate() {
        show_progress(&format!("Running test {} of {total}", passed + 1));
        let run = program::run(command, &test.input, limit);
        show_progress("");
        if let Some(report) = Report::on(test, &run?, limit) {
            let heading = format!("Passed {passed} of {total} tests, then failed {}.", test.name);
            print(&report.text(&heading, test, seed))?;
            return Ok(if test.is_decided() { FAILED_DECIDED } else { FAILED }.into());
        }
    }
    print(&format!("Passed all {total} tests.\n"))?;
    Ok(ExitCode::SUCCESS)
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

/// What went wrong in one test.
#[derive(Default)]
struct Report {
    /// Sentences that say what happened.
    findings: String,
    /// The input, the answers or the program's error messages, each with its label.
    quotes: String,
    working: String,
    hint: String,
    /// Whether some of the test, or of what the program printed, is left out.
    is_cut: bool,
}

impl Report {
    /// `None` if the program passed the test.
    fn on(test: &Test, run: &Run, time_limit: Duration) -> Option<Self> {
        let mut report = Self { hint: hint_of(test), ..Self::default() };
        let what_happened = match run.ending {
            Ending::Exited(status) if status.success() => {
                return report.with_wrong_answer(test, &run.stdout);
            }
            Ending::Exited(status) => {
                if test.is_sample() {
                    report.hint.clear();
                }
                let advice = if run.stderr.trim().is_empty() { NO_MESSAGE } else { READ_MESSAGE };
                format!("ended with an error ({status}). {advice}")
            }
            Ending::OutOfTime => {
                format!("ran out of time, and was stopped after {} s.", time_limit.as_secs_f64())
            }
            Ending::TooMuchOutput => {
                format!("printed too much, and was stopped after {OUTPUT_LIMIT_MIB} MiB.")
            }
        };
        if !matches!(run.ending, Ending::Exited(_)) {
            let rule = if test.is_decided() { report.hint } else { String::new() };
            report.hint = format!("{rule}Likely mistake: {}\n", suite::DOES_NOT_END);
        }
        report.findings = format!("Your program {what_happened}\n");
        let messages = lines_of(&run.stderr);
        if !messages.is_empty() {
            let first = messages.len().saturating_sub(STDERR_LINES);
            report.quote("Message:", &messages, first, STDERR_LINES);
            report.quotes += "\n";
        }
        report.quote("Input:", &lines_of(&test.input), 0, INPUT_LINES);
        Some(report)
    }

    /// Finds the first case that `output` answers wrongly, if there is one.
    fn with_wrong_answer(mut self, test: &Test, output: &str) -> Option<Self> {
        let total = test.cases.len();
        let mut rest = &lines_of(output)[..];
        for (number, case) in (1..).zip(&test.cases) {
            let expected = lines_of(&case.answer);
            // Surplus output belongs to the last case.
            let count = if number == total { rest.len() } else { expected.len().min(rest.len()) };
            let got = rest.split_off(..count)?;
            let Some(row) = first_difference(&expected, got, is_same_line) else { continue };
            if total > 1 {
                self.findings +=
                    &format!("The first wrong answer is in case {number} of {total}.\n");
            }
            self.findings += &describe_difference(&expected, got, row);
            self.quote_case(case, got, row);
            self.is_cut |= total > 1;
            return Some(self);
        }
        None
    }

    fn quote_case(&mut self, case: &Case, got: &[&str], wrong_row: usize) {
        self.quote("Input:", &lines_of(&case.input), 0, INPUT_LINES);
        if !self.is_cut {
            self.working = suite::working(case);
        }
        let first = (wrong_row + 1).saturating_sub(ANSWER_LINES);
        self.quote("Expected:", &lines_of(&case.answer), first, ANSWER_LINES);
        self.quote("Got:", if got.is_empty() { &["(nothing)"] } else { got }, first, ANSWER_LINES);
    }

    /// Adds `label` and, beside it, up to `most` of the `lines`, starting at index `first`.
    fn quote(&mut self, mut label: &str, lines: &[&str], first: usize, most: usize) {
        let shown = &lines[first..lines.len().min(first + most)];
        for line in shown {
            let line = printable(line, LINE_WIDTH);
            self.is_cut |= line.ends_with('…');
            self.quotes += &format!("{:11}{line}\n", std::mem::take(&mut label));
        }
        if shown.len() < lines.len() {
            let (from, to) = (first + 1, first + shown.len());
            self.quotes += &format!("{label:11}(lines {from} to {to} of {})\n", lines.len());
            self.is_cut = true;
        }
    }

    fn text(self, heading: &str, test: &Test, seed: u64) -> String {
        let mut whole_test = String::new();
        if self.is_cut {
            let seed = if seed == 0 { String::new() } else { format!(" --seed {seed}") };
            whole_test = format!(
                "To get the whole test, run `{NAME} --tests my-tests{seed}` and open \
                 my-tests/{}.in\n",
                test.name
            );
        }
        let top = format!("{heading}\n{}", self.findings);
        let with = |working: &str| {
            let mut parts = vec![&top, &self.quotes, working, &self.hint, &whole_test];
            parts.retain(|part| !part.is_empty());
            parts.join("\n")
        };
        let text = with(&self.working);
        if text.lines().count() <= SCREEN_LINES { text } else { with("") }
    }
}

const READ_MESSAGE: &str = "Read its own message first.";
const NO_MESSAGE: &str = "It printed no message.\n\
    In C or C++, an index may be outside its array, or main may not end with `return 0`.\n\
    Compile with `-g -fsanitize=address,undefined` and run this test, to see the line at fault.";

fn hint_of(test: &Test) -> String {
    let opening = if test.is_sample() {
        "These mistakes often show on the sample:\n\
         - The program prints a prompt, such as \"Enter a number:\". Print only the answers.\n"
    } else if test.is_decided() {
        "Your program is right by the original statement, which leaves some points open.\n\
         This test adds a rule: "
    } else {
        "Likely mistake: "
    };
    format!("{opening}{}\n", test.hint)
}

/// A sentence about where `got` differs, unless two single lines show that well enough.
fn describe_difference(expected: &[&str], got: &[&str], row: usize) -> String {
    if row == expected.len() {
        return "Your program printed the right answer, but then it printed more.\n".into();
    } else if expected.len() == 1 {
        return String::new();
    } else if row == got.len() {
        return format!("Row {} is missing.\n", row + 1);
    }
    let [expected, got] = [expected[row], got[row]].map(words_of);
    let column = first_difference(&expected, &got, suite::is_right).unwrap_or_default();
    let [expected, got] = [expected, got].map(|words| match words.get(column) {
        Some(word) => format!("`{}`", printable(word, WORD_WIDTH)),
        None => "nothing".into(),
    });
    let (row, column) = (row + 1, column + 1);
    format!(
        "The first difference is in row {row}, column {column}: expected {expected}, got {got}.\n"
    )
}

/// The first index at which the lists differ, or at which only one of them has ended.
fn first_difference(
    expected: &[&str],
    got: &[&str],
    is_same: fn(&str, &str) -> bool,
) -> Option<usize> {
    let same =
        expected.iter().zip(got).take_while(|(expected, got)| is_same(expected, got)).count();
    (same < expected.len().max(got.len())).then_some(same)
}

fn is_same_line(expected: &str, got: &str) -> bool {
    first_difference(&words_of(expected), &words_of(got), suite::is_right).is_none()
}

/// The lines that are not blank, with any kind of line end.
fn lines_of(text: &str) -> Vec<&str> {
    text.split(['\r', '\n']).map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

fn words_of(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// `text` with control and invisible characters escaped, and cut to `width` characters.
fn printable(text: &str, width: usize) -> String {
    let mut escaped = text.chars().flat_map(|c| {
        // Quotes and backslashes are visible, so they lose the backslash that escapes them.
        c.escape_debug().skip(usize::from(matches!(c, '"' | '\'' | '\\')))
    });
    let mut shown: String = escaped.by_ref().take(width).collect();
    shown.extend(escaped.next().map(|_| '…'));
    shown
}
