//! Text to text, beside plain `std` that tries every filling and validates nothing.

use std::io::Write;

use numbers_count::{LeadingZeros, Order, parse, solve};

const PAIRS: [usize; 2] = [500_000, 5_000_000];

fn main() {
    let text = input(1000);
    assert_eq!(ours(&text), baseline(&text));
    divan::main();
}

#[divan::bench(args = PAIRS, sample_count = 9)]
fn numbers_count(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| ours(text));
}

#[divan::bench(args = PAIRS, sample_count = 9)]
fn plain_std(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| baseline(text));
}

/// Pairs within the statement's limits: up to seven digits and two wildcards.
fn input(pairs: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text = format!("{pairs}\n");
    for _ in 0..pairs {
        let length = random.usize(1..=7);
        let [bound, mut pattern] =
            [(); 2].map(|()| (0..length).map(|_| random.digit(10)).collect::<Vec<_>>());
        for _ in 0..random.u8(0..=2) {
            pattern[random.usize(..length)] = '?';
        }
        text.extend(bound.iter().chain(&['\n']).chain(&pattern).chain(&['\n']));
    }
    text
}

fn ours(text: &str) -> Vec<u8> {
    let mut out = Vec::new();
    for pair in parse(text.as_bytes(), Order::BoundFirst) {
        solve(pair.as_ref().unwrap(), LeadingZeros::Allowed).push_line(&mut out);
    }
    out
}

fn baseline(text: &str) -> Vec<u8> {
    fn count(bound: u32, so_far: u32, pattern: &[u8]) -> u32 {
        match pattern {
            [] => u32::from(so_far >= bound),
            [b'?', rest @ ..] => (0..10).map(|digit| count(bound, 10 * so_far + digit, rest)).sum(),
            [digit, rest @ ..] => count(bound, 10 * so_far + u32::from(digit - b'0'), rest),
        }
    }
    let mut words = text.split_ascii_whitespace().skip(1);
    let mut out = Vec::new();
    while let (Some(bound), Some(pattern)) = (words.next(), words.next()) {
        writeln!(out, "{}", count(bound.parse().unwrap(), 0, pattern.as_bytes())).unwrap();
    }
    out
}
