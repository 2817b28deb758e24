//! What `--tests` writes: the sample, tiny tests that each aim at one mistake, random tests, small
//! before large, and last those that rest on a decided point. Only fixed-width integers are drawn,
//! so a seed means the same everywhere.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use numbers_count::{LeadingZeros, Order, parse, solve};

const LONGEST: u32 = 7;

/// Each is a name and its pairs of a bound and a pattern.
const TINY: &[(&str, &[&str])] = &[
    ("none-reach", &["50 3?"]),
    ("nine-is-a-digit", &["28 ?3"]),
    ("zero-is-a-digit", &["25 3?"]),
    ("equal-counts", &["35 3?"]),
    ("only-the-largest", &["39 3?"]),
    ("later-digits-decide", &["456 ?55"]),
    ("no-wildcard-above", &["7 8"]),
    ("no-wildcard-below", &["8 7"]),
    ("no-wildcard-equal", &["7 7"]),
    ("wildcards-are-independent", &["150 1??"]),
    ("wildcards-apart", &["1550 1?4?"]),
    ("all-hundred", &["199 2??"]),
    ("earlier-digits-decide", &["1999 21?1"]),
    ("longer-pattern", &["9 1?"]),
    ("shorter-pattern", &["100 9?"]),
    ("shorter-pattern-of-wildcards", &["100 ??"]),
    ("longer-pattern-may-be-smaller", &["50 ?12"]),
    ("lone-wildcard-may-be-zero", &["0 ?"]),
    ("zeros-inside", &["1005 100?"]),
    ("seven-digits", &["1234567 12345?8"]),
    ("largest-bound", &["9999999 ?99999?"]),
    ("count-starts-afresh", &["35 3?", "35 3?"]),
    ("fewer-wildcards-next", &["150 1??", "150 1?0", "150 150"]),
    ("shorter-after-longer", &["1234567 12345??", "5 ?"]),
    ("zero-does-not-end-the-input", &["0 0", "1 0", "5 ?"]),
    ("decided-leading-zero", &["5 ??"]),
    ("decided-leading-zero-is-not-octal", &["17 ?17", "9 ?9"]),
];

struct Test {
    name: &'static str,
    input: String,
}

/// Fills a new or empty `folder`, and returns the number of tests.
pub(crate) fn write(folder: &Path, seed: u64, leading_zeros: LeadingZeros) -> Result<usize> {
    fs::create_dir_all(folder)?;
    ensure!(folder.read_dir()?.next().is_none(), "it already holds files; name a new folder");
    let tests = tests(&mut Rng::with_seed(seed));
    let mut files = Vec::new();
    for (number, Test { name, input }) in (1..).zip(&tests) {
        let path = folder.join(format!("{number:02}-{name}"));
        files.push((path.with_extension("in"), input.clone()));
        files.push((path.with_extension("out"), answers(input, leading_zeros)?));
    }
    let written = files.iter().try_for_each(|(path, text)| fs::write(path, text));
    // A judge would take a cut file for a test.
    written.inspect_err(|_| files.iter().for_each(|(path, _)| _ = fs::remove_file(path)))?;
    Ok(tests.len())
}

fn answers(input: &str, leading_zeros: LeadingZeros) -> Result<String> {
    let pairs = parse(input.as_bytes(), Order::BoundFirst);
    pairs.map(|pair| Ok(format!("{}\n", solve(&pair?, leading_zeros)))).collect()
}

fn tests(random: &mut Rng) -> Vec<Test> {
    let mut tests =
        vec![Test { name: "sample", input: include_str!("../../samples/statement.in").into() }];
    let mut add = |name, pairs: Vec<String>| {
        let input = format!("{}\n{}\n", pairs.len(), pairs.join("\n").replace(' ', "\n"));
        tests.push(Test { name, input });
    };
    for (name, pairs) in TINY {
        add(name, pairs.iter().map(ToString::to_string).collect());
    }
    let mut settled = |count, longest| {
        let pairs = std::iter::repeat_with(|| near_miss(random, longest));
        pairs.filter(|pair| !is_open(pair)).take(count).collect()
    };
    for longest in [2, 2, 3, 3, 4, 4, 5, LONGEST] {
        add("small-random", settled(5, longest));
    }
    add("many-short-pairs", settled(2000, 3));
    add("many-long-pairs", settled(2000, LONGEST));
    add("decided-many-pairs", (0..1000).map(|_| near_miss(random, LONGEST)).collect());
    tests.sort_by_key(|test| test.name.starts_with("decided"));
    tests
}

/// A bound and a pattern that were the same number before a few small changes.
fn near_miss(random: &mut Rng, longest: u32) -> String {
    let digit = |random: &mut Rng| char::from(b"0123456789009"[random.u32(..13) as usize]);
    let bound: Vec<_> = (0..random.u32(1..=longest)).map(|_| digit(random)).collect();
    let mut pattern = bound.clone();
    match random.u32(..8) {
        0 if pattern.len() > 1 => _ = pattern.pop(),
        1 if pattern.len() < longest as usize => pattern.insert(0, digit(random)),
        2 => pattern = (0..random.u32(1..=longest)).map(|_| digit(random)).collect(),
        _ => {}
    }
    let place = |random: &mut Rng, length: usize| random.u32(..length as u32) as usize;
    for _ in 0..random.u32(..3) {
        let at = place(random, pattern.len());
        pattern[at] = digit(random);
    }
    for _ in 0..random.u32(..5).min(2) {
        let at = place(random, pattern.len());
        pattern[at] = '?';
    }
    let [bound, pattern] = [bound, pattern].map(|mut word| {
        if let [first @ '0', _, ..] = &mut word[..] {
            *first = '1';
        }
        String::from_iter(word)
    });
    format!("{bound} {pattern}")
}

/// Whether the answer depends on letting a leading `?` be 0.
fn is_open(pair: &str) -> bool {
    let with = |leading_zeros| answers(&format!("1 {pair}"), leading_zeros).ok();
    with(LeadingZeros::Allowed) != with(LeadingZeros::Forbidden)
}
