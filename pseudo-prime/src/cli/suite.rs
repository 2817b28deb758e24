//! What `--tests` writes: the sample, tiny tests that each aim at one mistake, then random tests,
//! small before large. Only fixed-width integers are drawn, so a seed means the same everywhere.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use pseudo_prime::{Parser, solve};

const LARGEST: u32 = 1_000_000_000;

/// Each is a name and its numbers.
const TINY: &[(&str, &[u32])] = &[
    ("only-a-is-prime", &[36]),
    ("only-b-is-prime", &[939]),
    ("both-are-prime", &[35]),
    ("neither-is-prime", &[969]),
    ("a-adds-up", &[363]),
    ("b-adds-up", &[9393]),
    ("zero-is-not-prime", &[3]),
    ("one-is-not-prime", &[13]),
    ("square-of-two", &[34]),
    ("square-of-three", &[39]),
    ("square-of-five", &[96_967]),
    ("a-skips-even-digits", &[366]),
    ("b-takes-even-digits", &[99_929]),
    ("two-is-prime", &[929]),
    ("positions-from-the-left", &[26]),
    ("skipped-digit-is-not-in-b", &[2]),
    ("repeated-digit", &[22]),
    ("zero-inside", &[309]),
    ("skipped-digit-keeps-its-position", &[202]),
    ("zero-at-the-end", &[20]),
    ("nine-digits", &[100_000_001]),
    ("largest-prime-in-b", &[19_191_914]),
    ("largest-prime-in-a", &[909_090_907]),
    ("largest-sums", &[999_999_999]),
    ("sums-start-afresh", &[3, 3, 3]),
    ("no-after-yes", &[36, 969, 939, 969]),
    ("shorter-after-longer", &[333, 3, 1333, 13]),
    ("one-does-not-end-the-input", &[1, 3]),
    ("ten-digits", &[3, LARGEST, 3]),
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
    let mut parser = Parser::default();
    parser.feed(input.as_bytes()).map(|number| Ok(format!("{}\n", solve(&number?)))).collect()
}

fn tests(random: &mut Rng) -> Vec<Test> {
    let mut tests =
        vec![Test { name: "sample", input: include_str!("../../samples/statement.in").into() }];
    let mut add = |name, numbers: Vec<u32>| {
        let input = numbers.iter().chain(&[0]).map(|number| format!("{number}\n")).collect();
        tests.push(Test { name, input });
    };
    for (name, numbers) in TINY {
        add(name, numbers.to_vec());
    }
    for longest in [3, 5, 7, 9] {
        add("small-random", (0..6).map(|_| number(random, longest, b"0123456789")).collect());
    }
    add("up-to-four-digits", (1..10_000).collect());
    add("near-the-limit", (LARGEST - 2000..=LARGEST).collect());
    add("many-zeros", (0..5000).map(|_| number(random, 9, b"00000123")).collect());
    add("large-sums", (0..5000).map(|_| number(random, 9, b"999978")).collect());
    add("many-numbers", (0..30_000).map(|_| number(random, 9, b"0123456789")).collect());
    tests
}

/// Every length is as likely, which it would not be for a number drawn from 1 to 10⁹.
fn number(random: &mut Rng, longest: u32, digits: &[u8]) -> u32 {
    let length = random.u32(1..=longest);
    let mut digit = || u32::from(digits[random.u32(..digits.len() as u32) as usize] - b'0');
    (0..length).fold(0, |number, _| 10 * number + digit()).max(1)
}
