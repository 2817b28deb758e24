//! What `--tests` writes: the sample, tiny tests that each aim at one mistake, random tests, small
//! before large, and last those that rest on a decided point. Only fixed-width integers are drawn,
//! so a seed means the same everywhere.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use substrings::{parse, solve};

const MOST_STRINGS: u32 = 10;
const LONGEST: u32 = 100;

/// Each is a name and its sets, with a space between strings and `_` for one inside a string.
const TINY: &[(&str, &[&str])] = &[
    ("in-the-middle", &["xabcy zabcw"]),
    ("at-different-places", &["xabyyy zzzabw"]),
    ("at-the-start", &["abx aby"]),
    ("at-the-end", &["xab yab"]),
    ("one-letter-shared", &["xay zaw"]),
    ("nothing-shared", &["abc def"]),
    ("no-gaps", &["abc axbxc"]),
    ("not-reversed", &["xabcy zcbaw"]),
    ("does-not-wrap", &["cdxab abcd"]),
    ("whole-first-string", &["ab xaby"]),
    ("whole-last-string", &["xaby ab"]),
    ("equal-strings", &["abc abc"]),
    ("single-letters", &["z z"]),
    ("longest-comes-later", &["abxcdey abzcdew"]),
    ("longest-comes-first", &["cdexaby cdezabw"]),
    ("second-occurrence", &["xabcy zabzabcw"]),
    ("restart-inside-a-match", &["aab aaab"]),
    ("best-starts-inside-a-match", &["abcd abxbcd"]),
    ("letter-comes-again", &["axabc abc"]),
    ("runs-of-one-letter", &["aaaa aa"]),
    ("one-string", &["abc"]),
    ("last-string-counts", &["abc abc xbx"]),
    ("middle-string-counts", &["abc xbx abc"]),
    ("first-string-counts", &["xbx abc abc"]),
    ("all-at-once-not-in-pairs", &["abcxde abcyde dezzzz"]),
    ("every-pair-is-not-enough", &["abxcd abyef cdzef"]),
    ("twice-in-one-is-not-in-two", &["abab abab xyzw"]),
    ("strings-do-not-join", &["abcd xxab cdabcd"]),
    ("ten-strings", &["abc abc abc abc abc abc abc abc abc xbc"]),
    ("best-starts-afresh", &["abc abc", "ab bx", "a b"]),
    ("fewer-strings-next", &["ab ab xy", "ab ab"]),
    ("shorter-strings-next", &["abcde abcde", "xb yb"]),
    ("decided-capitals", &["aBCd abCd"]),
    ("decided-digits", &["a12b 123"]),
    ("decided-zero-is-a-string", &["0 10"]),
    ("decided-inner-spaces", &["ab_cd xb_cy"]),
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
    parse(input.as_bytes()).map(|strings| Ok(format!("{}\n", solve(&strings?)))).collect()
}

fn tests(random: &mut Rng) -> Vec<Test> {
    let mut tests =
        vec![Test { name: "sample", input: include_str!("../../samples/statement.in").into() }];
    let mut add = |name, sets: Vec<Vec<String>>| {
        let written = |set: &Vec<String>| format!("{}\n{}\n", set.len(), set.join("\n"));
        tests.push(Test { name, input: sets.iter().map(written).collect::<String>() + "0\n" });
    };
    for (name, sets) in TINY {
        let strings = |set: &&str| set.split(' ').map(|string| string.replace('_', " ")).collect();
        add(name, sets.iter().map(strings).collect());
    }
    for longest in [4, 5, 6, 7, 8, 10] {
        add("small-random", (0..3).map(|_| near_copies(random, 3, longest)).collect());
    }
    add("many-small-sets", (0..1000).map(|_| near_copies(random, 5, 12)).collect());

    let most = MOST_STRINGS as usize;
    let string = noise(random, 26, LONGEST);
    let changed_at = |at| {
        let mut copy = string.clone();
        copy.replace_range(at..=at, if &string[at..=at] == "a" { "b" } else { "a" });
        vec![string.clone(), copy]
    };
    add("longest-single-string", vec![vec![string.clone()]]);
    add("longest-with-one-change", [0, 99, 50, 30].map(changed_at).into());
    add(
        "largest-all-equal",
        vec![vec![string.clone(); most], vec!["z".repeat(string.len()); most]],
    );
    add("every-length", (0..=LONGEST).map(|length| planted(random, length)).collect());
    add(
        "largest-two-letters",
        (0..20).map(|_| (0..most).map(|_| noise(random, 2, LONGEST)).collect()).collect(),
    );
    add("large-random", (0..100).map(|_| near_copies(random, MOST_STRINGS, LONGEST)).collect());
    let mixed_set =
        |_| near_copies(random, MOST_STRINGS, LONGEST).iter().map(|s| mixed(s)).collect();
    add("decided-all-kinds-of-character", (0..100).map(mixed_set).collect());
    tests.sort_by_key(|test| test.name.starts_with("decided"));
    tests
}

/// Strings pieced together from one original over few letters, so that much is nearly common.
fn near_copies(random: &mut Rng, most_strings: u32, longest: u32) -> Vec<String> {
    let letters = random.u8(2..=4);
    let original = noise(random, letters, longest);
    let count = random.u32(2..=most_strings);
    let copy = |_| {
        let mut string = String::new();
        for _ in 0..3 {
            let [from, to] = [random.u32(..=longest / 2), random.u32(longest / 2..=longest)];
            string += &(noise(random, letters, 1) + &original[from as usize..to as usize]);
        }
        string.truncate(random.u32(longest / 2..=longest) as usize);
        string
    };
    (0..count).map(copy).collect()
}

/// The same string over a small letter, its capital, a digit and a space, which is never at an end.
fn mixed(string: &str) -> String {
    let letter = |(at, letter)| match letter {
        'b' => 'A',
        'c' if 0 < at && at + 1 < string.len() => ' ',
        'd' => '7',
        other => other,
    };
    string.char_indices().map(letter).collect()
}

/// The largest set, with a block of `length` somewhere in each string.
fn planted(random: &mut Rng, length: u32) -> Vec<String> {
    let block = noise(random, 26, length);
    let around = |filler: char| {
        let before = random.u32(..=LONGEST - length) as usize;
        let padding = filler.to_string().repeat((LONGEST - length) as usize);
        [&padding[..before], &block, &padding[before..]].concat()
    };
    ('a'..).take(MOST_STRINGS as usize).map(around).collect()
}

fn noise(random: &mut Rng, letters: u8, length: u32) -> String {
    (0..length).map(|_| char::from(b'a' + random.u8(..letters))).collect()
}
