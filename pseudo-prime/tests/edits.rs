//! Valid input, edited at random, gives answers or an error with a line.

use fastrand::Rng;
use pseudo_prime::{ParseError, Parser, solve};

const RUNS: usize = 5000;

/// What an edit may insert, besides any byte and any part of the input.
const FRAGMENTS: &[&str] =
    &["0", "9", "4294967296", "۷", "\n", "\r", " ", "\u{200F}", "\0", "\u{1B}", "-"];

#[test]
fn the_sample() {
    check(include_str!("../samples/statement.in"), |text| {
        let mut parser = Parser::default();
        for number in parser.feed(text) {
            let number = number?;
            let answer = solve(&number);
            assert!(answer.explain().contains(&format!("Answer: {answer}")));
        }
        parser.finish()
    });
}

fn edited(random: &mut Rng, valid: &str) -> Vec<u8> {
    let mut text = Vec::from(valid);
    for _ in 0..random.u8(1..4) {
        let mut part = || {
            let start = random.usize(..=text.len());
            start..text.len().min(start + random.usize(..4).pow(2))
        };
        let replaced = part();
        let copied = part();
        let new = match random.u8(..4) {
            0 => Vec::new(),
            1 => vec![random.u8(..)],
            2 => text[copied].to_vec(),
            _ => FRAGMENTS[random.usize(..FRAGMENTS.len())].into(),
        };
        text.splice(replaced, new);
    }
    text
}

/// `answer` goes from text to its solver, and checks what it can of the result.
fn check(valid: &str, answer: fn(&[u8]) -> Result<(), ParseError>) {
    let mut random = Rng::with_seed(1);
    let mut errors = 0;
    for _ in 0..RUNS {
        let text = edited(&mut random, valid);
        if let Err(error) = answer(&text) {
            let message = error.to_string();
            let lines = text.split(|byte| b"\r\n".contains(byte));
            assert!((1..=lines.count()).contains(&error.line()), "{message}");
            assert!(message.len() < 500 && !message.contains(char::is_control), "{message}");
            errors += 1;
        }
    }
    assert!((1..RUNS).contains(&errors), "some edits are harmless, and some are not");
}
