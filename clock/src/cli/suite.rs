//! What `--tests` writes: the sample, tiny tests that each aim at one mistake, random tests, small
//! before large, and last those that rest on a decided point. Only fixed-width integers are drawn,
//! so a seed means the same everywhere.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use clock::{Parser, solve};
use fastrand::Rng;

/// Each is a name and its times.
const TINY: &[(&str, &[&str])] = &[
    ("whole-degrees", &["6 00"]),
    ("hour-hand-moves", &["1 20"]),
    ("half-degree", &["1 15"]),
    ("more-than-half-a-turn", &["1 50"]),
    ("minute-hand-behind", &["3 00"]),
    ("twelve-o-clock", &["12 00"]),
    ("just-past-twelve", &["12 02"]),
    ("smallest-angle", &["2 11"]),
    ("largest-angle", &["9 49"]),
    ("minute-eight-is-not-octal", &["1 08"]),
    ("last-minute", &["11 59"]),
    ("same-time-twice", &["3 15", "3 15"]),
    ("whole-after-half", &["1 15", "1 20"]),
    ("decided-hour-zero", &["0 30"]),
    ("decided-afternoon", &["13 00"]),
    ("decided-late-evening", &["23 01"]),
];

struct Test {
    name: &'static str,
    input: String,
}

/// Fills a new or empty `folder`, and returns the number of tests.
pub(crate) fn write(folder: &Path, seed: u64) -> Result<usize> {
    fs::create_dir_all(folder)?;
    ensure!(folder.read_dir()?.next().is_none(), "it already holds files; name a new folder");
    let tests = tests(&mut Rng::with_seed(seed));
    let mut files = Vec::new();
    for (number, Test { name, input }) in (1..).zip(&tests) {
        let path = folder.join(format!("{number:02}-{name}"));
        files.push((path.with_extension("in"), input.clone()));
        files.push((path.with_extension("out"), answers(input)?));
    }
    let written = files.iter().try_for_each(|(path, text)| fs::write(path, text));
    // A judge would take a cut file for a test.
    written.inspect_err(|_| files.iter().for_each(|(path, _)| _ = fs::remove_file(path)))?;
    Ok(tests.len())
}

fn answers(input: &str) -> Result<String> {
    Parser::default().feed(input.as_bytes()).map(|time| Ok(format!("{}\n", solve(time?)))).collect()
}

fn tests(random: &mut Rng) -> Vec<Test> {
    let mut tests =
        vec![Test { name: "sample", input: include_str!("../../samples/statement.in").into() }];
    let mut add =
        |name, times: Vec<String>| tests.push(Test { name, input: times.join("\n") + "\n0 0\n" });
    for (name, times) in TINY {
        add(name, times.iter().map(ToString::to_string).collect());
    }
    for _ in 0..3 {
        add("small-random", (0..5).map(|_| on_the_dial(random)).collect());
    }
    add("every-time-on-the-dial", (60..13 * 60).map(written).collect());
    add("decided-every-time-of-day", (1..24 * 60).map(written).collect());
    add("many-times", (0..20_000).map(|_| on_the_dial(random)).collect());
    tests.sort_by_key(|test| test.name.starts_with("decided"));
    tests
}

fn on_the_dial(random: &mut Rng) -> String {
    written(random.u32(60..13 * 60))
}

fn written(minutes: u32) -> String {
    format!("{} {:02}", minutes / 60, minutes % 60)
}
