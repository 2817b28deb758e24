//! The tests of `--tests` and `--check`: the sample, tiny tests that each aim at one mistake,
//! random tests, small before large, and last the tests that rest on a decided point. Only
//! fixed-width integers are drawn, so a seed gives the same tests on every platform.

use fastrand::Rng;
use substrings::{parse, solve};

use super::judge::test::{Case, Problem, RARE_CASE, Test, Tiny, numbered};

const MOST_STRINGS: u32 = 10;
const LONGEST: u32 = 100;

pub(crate) const PROBLEM: Problem = Problem {
    seconds: 2,
    is_right: |expected, got| expected == got,
    lacks_decimals: |_, _| false,
    working,
    too_slow: "a recursion that repeats its work, too many substrings, or a loop that misses the \
        `0`.\n\
        Take each start in the first string, and try only lengths above the best so far.",
    function: None,
    python_driver: None,
};

const LONG_STRING: &str = "\
    a buffer that is too short, two hashes that collide, or a binary search that is off \
    by one.\n\
    A string may have 100 characters, so C needs 101 bytes. Compare the letters themselves.";

const ANY_CHARACTER: &str = "\
    a string may hold capitals, digits and spaces, and letter case counts.\n\
    Read each string as a whole line, since `%s` and `cin >>` stop at a space. Compare it as it \
    is.";

/// In an input, `/` stands between sets, a space between strings, and `_` for a space in a string.
const TINY: &[Tiny] = &[
    Tiny {
        hint: "a comparison of only the starts of the strings, of equal positions, or of a \
            wrong length.\n\
            Try every start in each string, keep the longest match, and print only its length.",
        tests: &[("in-the-middle", "xabcy zabcw"), ("at-different-places", "xabyyy zzzabw")],
    },
    Tiny {
        hint: "a loop that starts at 1, or a match at index 0 that counts as no match.\n\
            Start at 0. `find` gives -1, not 0, when there is no match.",
        tests: &[("at-the-start", "abx aby")],
    },
    Tiny {
        hint: "a loop that is one short, or a line end that is read as a letter.\n\
            Let a substring reach the last letter. Remove the line end that `fgets` or \
            `readline` keeps.",
        tests: &[("at-the-end", "xab yab")],
    },
    Tiny {
        hint: "lengths that start at 2, or a best length that starts at 1 or -1.\n\
            Start the best length at 0, and try every length from 1.",
        tests: &[("one-letter-shared", "xay zaw"), ("nothing-shared", "abc def")],
    },
    Tiny {
        hint: "a solution of another problem, such as the longest common subsequence.\n\
            The letters of a substring stand side by side, in the same order in every string.",
        tests: &[
            ("no-gaps", "abc axbxc"),
            ("not-reversed", "xabcy zcbaw"),
            ("does-not-wrap", "cdxab abcd"),
        ],
    },
    Tiny {
        hint: "a whole string or a last letter that is never tried, or equal strings that \
            are skipped.\n\
            Try every start, and let the length reach the whole string.",
        tests: &[
            ("whole-first-string", "ab xaby"),
            ("whole-last-string", "xaby ab"),
            ("equal-strings", "abc abc"),
            ("single-letters", "z z"),
        ],
    },
    Tiny {
        hint: "a search that keeps the first or the last match.\n\
            Keep the longest match.",
        tests: &[
            ("longest-comes-later", "abxcdey abzcdew"),
            ("longest-comes-first", "cdexaby cdezabw"),
        ],
    },
    Tiny {
        hint: "a search that gives up or skips ahead after a mismatch.\n\
            Restart one letter after the last start, or use `strstr` or `in`.",
        tests: &[("second-occurrence", "xabcy zabzabcw"), ("restart-inside-a-match", "aab aaab")],
    },
    Tiny {
        hint: "a search that goes on after the last match, or `index`, which finds only a \
            letter's first place.\n\
            Loop over the positions, and try every start.",
        tests: &[
            ("best-starts-inside-a-match", "abcd abxbcd"),
            ("letter-comes-again", "axabc abc"),
        ],
    },
    Tiny {
        hint: "a match that runs past the end of a string, or a count of occurrences instead \
            of strings.\n\
            The whole substring must fit inside every string.",
        tests: &[("runs-of-one-letter", "aaaa aa")],
    },
    Tiny {
        hint: "a program that needs at least two strings.\n\
            For one string, the answer is its length.",
        tests: &[("one-string", "abc")],
    },
    Tiny {
        hint: "a string that is skipped, or a flag that the last string overwrites.\n\
            Reject a substring as soon as one string lacks it.",
        tests: &[
            ("last-string-counts", "abc abc xbx"),
            ("middle-string-counts", "abc xbx abc"),
            ("first-string-counts", "xbx abc abc"),
        ],
    },
    Tiny {
        hint: "strings that are solved two at a time, or a match that runs on into the next \
            string.\n\
            The best substring of two may be in no third. Test each substring against every \
            string.",
        tests: &[
            ("all-at-once-not-in-pairs", "abcxde abcyde dezzzz"),
            ("every-pair-is-not-enough", "abxcd abyef cdzef"),
        ],
    },
    Tiny {
        hint: "a count of occurrences, or strings that are joined before the search.\n\
            Test each string separately.",
        tests: &[
            ("twice-in-one-is-not-in-two", "abab abab xyzw"),
            ("strings-do-not-join", "abcd xxab cdabcd"),
        ],
    },
    Tiny {
        hint: "a tenth string that is missed, or an array of only nine places.\n\
            A set may have ten strings.",
        tests: &[("ten-strings", "abc abc abc abc abc abc abc abc abc xbc")],
    },
    Tiny {
        hint: "a best length, a string or letters that stay from the set before.\n\
            Declare the variables inside the loop.",
        tests: &[
            ("best-starts-afresh", "abc abc/ab bx/a b"),
            ("fewer-strings-next", "ab ab xy/ab ab"),
            ("shorter-strings-next", "abcde abcde/xb yb"),
        ],
    },
    Tiny {
        hint: ANY_CHARACTER,
        tests: &[("decided-capitals", "aBCd abCd"), ("decided-digits", "a12b 123")],
    },
    Tiny {
        hint: "a string may be `0`.\n\
            Only a 0 in the place of a count ends the input.",
        tests: &[("decided-zero-is-a-string", "0 10")],
    },
    Tiny { hint: ANY_CHARACTER, tests: &[("decided-inner-spaces", "ab_cd xb_cy")] },
];

pub(crate) fn tests(seed: u64) -> Vec<Test> {
    let random = &mut Rng::with_seed(seed);
    let mut tests = Vec::new();
    let mut add = |name, hint, sets: Vec<Vec<String>>| tests.push(test(name, hint, &sets));

    let sample = sets(include_str!("../../samples/statement.in"));
    add("sample", "", sample.map(|set| set.into_iter().map(String::from).collect()).collect());
    for Tiny { hint, tests } in TINY {
        for (name, sets) in *tests {
            let strings = |set: &str| set.split(' ').map(|word| word.replace('_', " ")).collect();
            add(name, hint, sets.split('/').map(strings).collect());
        }
    }
    for longest in [4, 5, 6, 7, 8, 10] {
        add("small-random", RARE_CASE, (0..3).map(|_| near_copies(random, 3, longest)).collect());
    }
    add("many-small-sets", RARE_CASE, (0..1000).map(|_| near_copies(random, 5, 12)).collect());

    let most = MOST_STRINGS as usize;
    let string = noise(random, 26, LONGEST);
    let changed_at = |at| {
        let mut copy = string.clone();
        copy.replace_range(at..=at, if &string[at..=at] == "a" { "b" } else { "a" });
        vec![string.clone(), copy]
    };
    add("longest-single-string", LONG_STRING, vec![vec![string.clone()]]);
    add("longest-with-one-change", LONG_STRING, [0, 99, 50, 30].map(changed_at).into());
    add(
        "largest-all-equal",
        LONG_STRING,
        vec![vec![string.clone(); most], vec!["z".repeat(string.len()); most]],
    );
    add("every-length", LONG_STRING, (0..=LONGEST).map(|length| planted(random, length)).collect());
    add(
        "largest-two-letters",
        LONG_STRING,
        (0..20).map(|_| (0..most).map(|_| noise(random, 2, LONGEST)).collect()).collect(),
    );
    add(
        "large-random",
        RARE_CASE,
        (0..100).map(|_| near_copies(random, MOST_STRINGS, LONGEST)).collect(),
    );
    let mixed_set =
        |_| near_copies(random, MOST_STRINGS, LONGEST).iter().map(|s| mixed(s)).collect();
    add("decided-all-kinds-of-character", ANY_CHARACTER, (0..100).map(mixed_set).collect());
    numbered(tests)
}

fn working(case: &Case) -> String {
    sets(&case.input).map(|strings| solve(&strings).explain()).collect()
}

fn test(name: &str, hint: &'static str, sets: &[Vec<String>]) -> Test {
    let case = |strings: &Vec<String>| Case {
        input: format!("{}\n{}\n", strings.len(), strings.join("\n")),
        answer: format!("{}\n", solve(&Vec::from_iter(strings.iter().map(String::as_str)))),
    };
    let cases: Vec<_> = sets.iter().map(case).collect();
    let input = cases.iter().map(|case| case.input.as_str()).chain(["0\n"]).collect();
    Test { name: name.into(), hint, input, cases }
}

fn sets(input: &str) -> impl Iterator<Item = Vec<&str>> {
    parse(input.as_bytes()).map(|strings| strings.expect("the suite's sets are valid"))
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
