//! The text of `--explain`: the steps that lead to `YES` or `NO`.

use crate::Answer;
use crate::solver::Sum;

const DIGITS_SHOWN: usize = 30;

impl Answer<'_> {
    /// Four lines: the number, the sum A, the sum B, and the answer. A sum is shown as in
    /// `5 + 7 = 12, not prime`.
    pub fn explain(self) -> String {
        let digits = || self.digits.iter().map(|digit| digit - b'0');
        let number = list(digits(), "");
        let a = working(digits().step_by(2).filter(|digit| digit % 2 == 1), self.a);
        let b = working(digits().skip(1).step_by(2), self.b);
        let verdict = match (self.a.is_prime, self.b.is_prime) {
            (true, true) => "NO, both are prime",
            (false, false) => "NO, neither is prime",
            (true, false) => "YES, only A is prime",
            (false, true) => "YES, only B is prime",
        };
        format!(
            "Number {number}\n\
             Odd digits at odd positions: A = {a}\n\
             All digits at even positions: B = {b}\n\
             Answer: {verdict}\n"
        )
    }
}

fn working(terms: impl Iterator<Item = u8>, Sum { total, is_prime }: Sum) -> String {
    let kind = if is_prime { "prime" } else { "not prime" };
    match list(terms, " + ") {
        terms if terms.is_empty() => format!("{total} (no digits), {kind}"),
        term if term.len() == 1 => format!("{total}, {kind}"),
        terms => format!("{terms} = {total}, {kind}"),
    }
}

fn list(mut digits: impl Iterator<Item = u8>, separator: &str) -> String {
    let mut shown: Vec<_> = digits.by_ref().take(DIGITS_SHOWN).map(|d| d.to_string()).collect();
    if let hidden @ 1.. = digits.count() {
        shown.push(format!("… ({hidden} more)"));
    }
    shown.join(separator)
}
