//! Text to text, beside a first attempt in plain `std` that validates nothing.

use std::io::Write;

use clock::{Parser, solve};

const TIMES: [usize; 2] = [500_000, 5_000_000];

fn main() {
    let text = input(1000);
    assert_eq!(ours(&text), baseline(&text));
    divan::main();
}

#[divan::bench(args = TIMES, sample_count = 9)]
fn clock(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| ours(text));
}

#[divan::bench(args = TIMES, sample_count = 9)]
fn plain_std(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| baseline(text));
}

fn input(times: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    (0..times).map(|_| format!("{} {:02}\n", random.u8(1..=12), random.u8(..60))).collect()
}

fn ours(text: &str) -> Vec<u8> {
    let mut out = Vec::new();
    for time in Parser::default().feed(text.as_bytes()) {
        solve(time.unwrap()).write_to(&mut out).unwrap();
    }
    out
}

fn baseline(text: &str) -> Vec<u8> {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<u32>().unwrap());
    let mut out = Vec::new();
    while let (Some(hour), Some(minute)) = (numbers.next(), numbers.next()) {
        let halves = (1440 + 11 * minute - 60 * hour) % 720;
        writeln!(out, "{}{}", halves / 2, if halves % 2 == 1 { ".5" } else { "" }).unwrap();
    }
    out
}
