//! Explains one failed test on one screen.

use std::process::ExitStatus;

use super::comparison::{first_difference, is_right_output, lines_of, proved_cause, words_of};
use super::program::{Ending, OUTPUT_MIB, Run};
use super::test::{Suite, Test};
use crate::cli::console::{NAME, printable};

const SCREEN_LINES: usize = 40;
const INPUT_LINES: usize = 11;
const ANSWER_LINES: usize = 5;
/// Java names an error in the first line of its message, and Python in the last line.
const MESSAGE_END_LINES: usize = 5;
pub(super) const LINE_WIDTH: usize = 150;
const WORD_WIDTH: usize = 30;

const NOTHING: &str = "Your program printed nothing.\n\
    It must read the test from standard input, as `input()`, `scanf` and `cin` do, and print each answer.";
const RIGHT_BEFORE_CRASH: &str =
    "Its output was right. Look at what it does after the last answer, such as one more `input()`.";

/// `heading` is the first lines of the report. `passed` is the number of tests that were passed.
pub(super) fn on(suite: &Suite, heading: &str, passed: usize, test: &Test, run: &Run) -> String {
    let mut report = Report { findings: heading.into(), ..Report::default() };
    let proved = match run.ending {
        Ending::Success => {
            report.add_wrong_answer(suite, test, &run.stdout);
            if passed == 0 && run.stdout.trim().is_empty() {
                let advice = |name| format!("\nIn Python, a function named `{name}` is enough.");
                Some(NOTHING.to_owned() + &suite.problem.function.map(advice).unwrap_or_default())
            } else {
                proved_cause(suite, test, &run.stdout)
            }
        }
        Ending::Crash(status) => {
            report.add_crash(status, run);
            let is_right = is_right_output(&test.answer(), &run.stdout, suite.problem.is_right);
            is_right.then(|| RIGHT_BEFORE_CRASH.into())
        }
        Ending::OutOfTime | Ending::TooMuchOutput => {
            let seconds = suite.time_limit.as_secs_f64();
            report.findings += &if run.ending == Ending::OutOfTime {
                format!("Your program ran out of time, and was stopped after {seconds} s.\n")
            } else {
                format!("Your program printed too much, and was stopped after {OUTPUT_MIB} MiB.\n")
            };
            Some(format!("Look for {}", suite.problem.too_slow))
        }
    };
    if run.ending != Ending::Success {
        report.quote("Input:", &lines_of(&test.input), 0, INPUT_LINES);
    }
    let has_hint = !test.hint.is_empty() && !test.is_decided();
    let hint = has_hint.then(|| format!("This test looks for {}", test.hint));
    let mut cause = proved.or(hint).as_deref().map(paragraph).unwrap_or_default();
    if test.is_decided() {
        cause += "Your program meets the original statement, which leaves some points open.\n";
        cause += &paragraph(&format!("STATEMENT.md adds a rule: {}", test.hint));
    }
    if report.is_cut {
        let seed = if suite.seed == 0 { String::new() } else { format!(" --seed {}", suite.seed) };
        let (command, name) = (format!("{NAME} --tests my-tests{seed}"), &test.name);
        cause += &format!("To get the whole test, run `{command}` and open my-tests/{name}.in\n");
    }
    let with = |working: &str| {
        let mut parts = vec![&report.findings, &report.quotes, working, &cause];
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    };
    let text = with(&report.working);
    if text.lines().count() <= SCREEN_LINES { text } else { with("") }
}

#[derive(Default)]
struct Report {
    /// Sentences that say what happened.
    findings: String,
    /// The input, the answers or the program's messages, each with its label.
    quotes: String,
    working: String,
    /// Whether some of the test, or of what the program printed, is left out.
    is_cut: bool,
}

impl Report {
    /// Shows the first case that `output` answers wrongly.
    fn add_wrong_answer(&mut self, suite: &Suite, test: &Test, output: &str) {
        let is_right = suite.problem.is_right;
        let total = test.cases.len();
        let mut rest = &lines_of(output)[..];
        for (number, case) in (1..).zip(&test.cases) {
            let expected = lines_of(&case.answer);
            // Surplus output belongs to the last case.
            let count = if number == total { rest.len() } else { expected.len().min(rest.len()) };
            let got = rest.split_off(..count).unwrap_or_default();
            let is_right_line = |line: &str, got: &str| is_right_output(line, got, is_right);
            let Some(row) = first_difference(&expected, got, is_right_line) else { continue };
            if total > 1 {
                self.findings +=
                    &format!("The first wrong answer is in case {number} of {total}.\n");
            }
            if expected.len() > 1 && row < expected.len() {
                let rows = [expected[row], got.get(row).unwrap_or(&"")].map(words_of);
                let column = first_difference(&rows[0], &rows[1], is_right).unwrap_or_default();
                let quoted = |word: &&str| format!("`{}`", cut(word, WORD_WIDTH));
                let [right, got] = rows.map(|row| row.get(column).map_or("no cell".into(), quoted));
                let place = format!("row {}, column {}", row + 1, column + 1);
                self.findings +=
                    &format!("The first difference is in {place}: expected {right}, got {got}.\n");
            }
            self.quote("Input:", &lines_of(&case.input), 0, INPUT_LINES);
            if !self.is_cut {
                self.working = (suite.problem.working)(case);
            }
            let first = (row + 1).saturating_sub(ANSWER_LINES);
            self.quote("Expected:", &expected, first, ANSWER_LINES);
            let got = if got.is_empty() { &["(no line)"] } else { got };
            self.quote("Got:", got, first, ANSWER_LINES);
            self.is_cut |= total > 1;
            return;
        }
    }

    /// Quotes the first and the last lines of the program's message.
    fn add_crash(&mut self, status: ExitStatus, run: &Run) {
        self.findings += &format!("Your program ended with an error ({status}).\n");
        self.findings += meaning(status);
        let (label, text) = match run.stderr.trim() {
            "" => ("Printed:", &run.stdout),
            _ => ("Message:", &run.stderr),
        };
        let text = text.replace('\t', "    ");
        let mut lines = lines_of(&text);
        if lines.len() > 2 * MESSAGE_END_LINES + 1 {
            lines.splice(MESSAGE_END_LINES..lines.len() - MESSAGE_END_LINES, ["…"]);
        }
        self.quote(label, &lines, 0, lines.len());
        self.quotes.extend(lines.first().map(|_| '\n'));
    }

    /// Adds `label` and, beside it, up to `most` of the `lines`, starting at index `first`.
    fn quote(&mut self, mut label: &str, lines: &[&str], first: usize, most: usize) {
        let shown = &lines[first..lines.len().min(first + most)];
        for line in shown {
            let line = cut(line, LINE_WIDTH);
            self.is_cut |= line.ends_with('…');
            self.quotes += &format!("{:11}{line}\n", std::mem::take(&mut label));
        }
        if shown.len() < lines.len() {
            let (from, to) = (first + 1, first + shown.len());
            self.quotes += &format!("{label:11}(lines {from} to {to} of {})\n", lines.len());
            self.is_cut = true;
        }
    }
}

/// What the system means by a signal, or on Windows by an exit code.
fn meaning(status: ExitStatus) -> &'static str {
    let status = status.to_string();
    let is_any = |names: &[&str]| names.iter().any(|name| status.contains(name));
    if is_any(&["SIGFPE", "0xc0000094"]) {
        "That usually means an integer division by zero, with `/` or `%`.\n"
    } else if is_any(&["SIGSEGV", "SIGBUS", "0xc0000005", "0xc00000fd"]) {
        "It used memory that is not its own. Look for an index outside an array, a `scanf` without `&`,\n\
         or a recursion that never ends.\n"
    } else if is_any(&["SIGILL", "SIGTRAP"]) {
        "Look for a function that ends without its `return`, or a division by zero.\n"
    } else {
        ""
    }
}

/// The lines of `text`, joined if they fit on one line.
fn paragraph(text: &str) -> String {
    format!("{}\n", if text.chars().count() <= 100 { text.replace('\n', " ") } else { text.into() })
}

/// `text`, safe for a terminal and cut to `width` characters.
pub(super) fn cut(text: &str, width: usize) -> String {
    let escaped = printable(&String::from_iter(text.chars().take(width + 1)));
    escaped.chars().take(width).chain(escaped.chars().nth(width).map(|_| '…')).collect()
}
