//! Text to verdicts, beside plain `std` with trial division and no validation.

use pseudo_prime::{Parser, solve};

const NUMBERS: [usize; 2] = [500_000, 5_000_000];

fn main() {
    let text = input(1000);
    assert_eq!(ours(&text), baseline(&text));
    divan::main();
}

#[divan::bench(args = NUMBERS, sample_count = 9)]
fn pseudo_prime(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| ours(text));
}

#[divan::bench(args = NUMBERS, sample_count = 9)]
fn plain_std(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| baseline(text));
}

fn input(numbers: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    (0..numbers).map(|_| format!("{}\n", random.u32(1..=1_000_000_000))).collect()
}

fn ours(text: &str) -> Vec<bool> {
    let mut parser = Parser::default();
    parser
        .feed(text.as_bytes())
        .map(|number| solve(number.as_ref().unwrap()).is_pseudo_prime())
        .collect()
}

fn baseline(text: &str) -> Vec<bool> {
    let is_prime = |n: u32| n > 1 && (2..=n.isqrt()).all(|divisor| !n.is_multiple_of(divisor));
    let verdict = |word: &str| {
        let digits = || word.bytes().map(|digit| u32::from(digit - b'0'));
        let a = digits().step_by(2).filter(|digit| digit % 2 == 1).sum();
        is_prime(a) != is_prime(digits().skip(1).step_by(2).sum())
    };
    text.split_ascii_whitespace().map(verdict).collect()
}
