//! Compares a program's output with the answer, and finds what the output proves about a mistake.

use std::collections::HashSet;

use super::test::{Suite, Test};
use crate::cli::console::number;

/// The lines that are not blank, with any kind of line end.
pub(super) fn lines_of(text: &str) -> Vec<&str> {
    text.split(['\r', '\n']).map(str::trim_end).filter(|line| !line.is_empty()).collect()
}

pub(super) fn words_of(line: &str) -> Vec<&str> {
    line.split_whitespace().collect()
}

/// The first index at which the lists differ, or at which only one of them has ended.
pub(super) fn first_difference(
    expected: &[&str],
    got: &[&str],
    is_same: impl Fn(&str, &str) -> bool,
) -> Option<usize> {
    let same =
        expected.iter().zip(got).take_while(|(expected, got)| is_same(expected, got)).count();
    (same < expected.len().max(got.len())).then_some(same)
}

/// Whether `output` has the words of the `answer` on the same lines. `is_right` compares two words.
pub(super) fn is_right_output(
    answer: &str,
    output: &str,
    is_right: impl Fn(&str, &str) -> bool,
) -> bool {
    let is_right_line = |expected: &str, got: &str| {
        first_difference(&words_of(expected), &words_of(got), &is_right).is_none()
    };
    first_difference(&lines_of(answer), &lines_of(output), is_right_line).is_none()
}

/// The cause of a wrong `output`, if the whole output proves one.
pub(super) fn proved_cause(suite: &Suite, test: &Test, output: &str) -> Option<String> {
    let is_right = suite.problem.is_right;
    let answer = &test.answer();
    let is_right_or = |is_excused: fn(&str, &str) -> bool| {
        is_right_output(answer, output, |a, b| is_right(a, b) || is_excused(a, b))
    };
    let is_same_number = |expected: &str, got: &str| {
        number(&got.replace(',', ".")).is_ok_and(|got: f64| expected.parse() == Ok(got))
    };
    let (expected, got) = (words_of(answer), words_of(output));
    let difference = first_difference(&expected, &got, is_right);
    let mut case_ends = test.cases.iter().scan(0, |end, case| {
        *end += words_of(&case.answer).len();
        Some(*end)
    });
    let cause = if difference == Some(got.len())
        && let Some(last) = case_ends.position(|end| end == got.len())
    {
        let (done, total) = (last + 1, test.cases.len());
        let cure = if done == 1 { "\nA test holds many cases. Answer them in a loop." } else { "" };
        &format!("Your program stopped after {done} of the test's {total} cases.{cure}")
    } else if suite.problem.function.is_some() && got == vec!["None"; expected.len()] {
        "Your function gave `None` each time. It must `return` its answer, and not print it."
    } else if is_right_output(answer, output.trim_start_matches('\u{FEFF}'), is_right) {
        "The answer is right, but a byte order mark (BOM) comes first, like an invisible prompt.\n\
         Print plain UTF-8, without a BOM."
    } else if is_right_or(str::eq_ignore_ascii_case) {
        "The answer is right but for its letter case. Write it exactly as expected."
    } else if difference.is_none() || expected.concat() == got.concat() {
        "The answer is right but for its spaces and line breaks. Lay it out as expected."
    } else if is_right_or(is_same_number) {
        "The numbers are right, but in another form. Write them exactly as expected."
    } else if is_right_or(suite.problem.lacks_decimals) {
        "The numbers are right as far as they go, but have too few decimals. Print 7 decimals."
    } else if difference == Some(expected.len()) {
        "Your program printed the right answer, and then more. Print nothing after the last answer."
    } else if holds_answer(suite, answer, output) {
        "The right answer is there, but among text of your own, such as a prompt or a label.\n\
         Print only the answers."
    } else {
        return None;
    };
    Some(cause.into())
}

/// Whether `output` has each line of the `answer` in turn, and besides only text of its own.
///
/// In `Case 1: the angle is 80.`, the text up to the colon is a label, and the only *value* is
/// `80`. A value is a word without a letter, or one that some test expects, such as `YES`.
fn holds_answer(suite: &Suite, answer: &str, output: &str) -> bool {
    let is_right = suite.problem.is_right;
    let cases = suite.tests.iter().flat_map(|test| &test.cases);
    let answers = HashSet::<_>::from_iter(cases.map(|case| case.answer.trim().to_lowercase()));
    let is_value =
        |word: &&str| !word.contains(char::is_alphabetic) || answers.contains(&word.to_lowercase());
    let mut expected = lines_of(answer).into_iter().map(words_of).peekable();
    for line in lines_of(output) {
        let after_label = line.rsplit([':', '=', '?', '>']).next().unwrap_or_default();
        let words = after_label.split(|c: char| !c.is_alphanumeric() && !"*-.".contains(c));
        let words = words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty());
        let (values, own): (Vec<_>, Vec<_>) = words.partition(is_value);
        let is_next = |next: &Vec<_>| first_difference(next, &values, is_right).is_none();
        if expected.next_if(is_next).is_none() && own.is_empty() && !values.is_empty() {
            return false;
        }
    }
    expected.next().is_none()
}
