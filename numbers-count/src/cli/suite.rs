//! The tests of `--tests` and `--check`: the sample, tiny tests that each aim at one mistake,
//! random tests, small before large, and last the tests that rest on a decided point. Only
//! fixed-width integers are drawn, so a seed gives the same tests on every platform.

use fastrand::Rng;
use numbers_count::{Answer, LeadingZeros, Order, parse, solve};

use super::judge::test::{Case, Problem, RARE_CASE, Test, Tiny, numbered};

const LONGEST: u32 = 7;

pub(crate) const PROBLEM: Problem = Problem {
    seconds: 2,
    is_right: |expected, got| expected == got,
    lacks_decimals: |_, _| false,
    working,
    too_slow: "a loop over every number of that length, or a loop that never ends.\n\
        Try only the digits in the `?` places: a pattern has at most 100 fillings.",
    function: None,
    python_driver: None,
};

const TOO_MANY: &str = "\
    a rare special case, or an array of pairs that is too small.\n\
    Try every filling, and print each answer at once.";

const LEADING_ZERO: &str = "\
    a `?` at the start of a pattern may be 0.\n\
    Try 0 there too, and do not skip a filling that starts with 0.\n\
    Read the filling in base 10: 017 is 17, though C's `%i` reads it as octal.";

/// In an input, `/` stands between the pairs. Each pair is a bound and a pattern.
const TINY: &[Tiny] = &[
    Tiny {
        hint: "digits before the `?` that are ignored, or a count of 0 that is not printed.\n\
            Compare each whole filling with the bound, and always print the count.",
        tests: &[("none-reach", "50 3?")],
    },
    Tiny {
        hint: "a loop over the digits that stops at 8, or a comparison of only some digits.\n\
            Try 0 to 9, both included, and compare the whole numbers.",
        tests: &[("nine-is-a-digit", "28 ?3")],
    },
    Tiny {
        hint: "a loop over the digits that starts at 1.\n\
            Try 0 to 9, both included.",
        tests: &[("zero-is-a-digit", "25 3?")],
    },
    Tiny {
        hint: "a comparison with `>`.\n\
            A filling that equals the bound counts too: use `>=`.",
        tests: &[("equal-counts", "35 3?"), ("only-the-largest", "39 3?")],
    },
    Tiny {
        hint: "a formula that ignores the digits after the `?`.\n\
            Try every filling, and compare the whole numbers.",
        tests: &[("later-digits-decide", "456 ?55")],
    },
    Tiny {
        hint: "a program that needs a `?` in every pattern.\n\
            A pattern without `?` has one filling. The answer is 1 if it is >= the bound, and \
            else 0.",
        tests: &[
            ("no-wildcard-above", "7 8"),
            ("no-wildcard-below", "8 7"),
            ("no-wildcard-equal", "7 7"),
        ],
    },
    Tiny {
        hint: "two `?` that get the same digit or are taken to be neighbours, or a loop that \
            stops before 99.\n\
            Find the place of each `?`, and give each its own loop from 0 to 9.",
        tests: &[
            ("wildcards-are-independent", "150 1??"),
            ("wildcards-apart", "1550 1?4?"),
            ("all-hundred", "199 2??"),
        ],
    },
    Tiny {
        hint: "a formula that ignores the digits before the `?`.\n\
            Try every filling, and compare the whole numbers.",
        tests: &[("earlier-digits-decide", "1999 21?1")],
    },
    Tiny {
        hint: "numbers that are compared as strings, where \"9\" is above \"10\".\n\
            Convert the bound and the filling to integers.",
        tests: &[
            ("longer-pattern", "9 1?"),
            ("shorter-pattern", "100 9?"),
            ("shorter-pattern-of-wildcards", "100 ??"),
        ],
    },
    Tiny {
        hint: "a pattern that always counts if it is longer than the bound.\n\
            Compare the values: 012 is below 50.",
        tests: &[("longer-pattern-may-be-smaller", "50 ?12")],
    },
    Tiny {
        hint: "a `?` alone that is never 0, or a bound of 0 that ends the input.\n\
            0 is a number like any other. Read as many pairs as the first line says.",
        tests: &[("lone-wildcard-may-be-zero", "0 ?")],
    },
    Tiny {
        hint: "a digit 0 in the pattern that is taken for a `?`, or is lost.\n\
            Keep the pattern as text, and change only its `?` places.",
        tests: &[("zeros-inside", "1005 100?")],
    },
    Tiny {
        hint: "a buffer, a type or a limit that is too small.\n\
            Numbers go up to 9999999. C needs 8 bytes for the text, and an `int` for the value.",
        tests: &[("seven-digits", "1234567 12345?8"), ("largest-bound", "9999999 ?99999?")],
    },
    Tiny {
        hint: "a count, the place of a `?` or a digit that stays from the pair before.\n\
            Declare the variables inside the loop.",
        tests: &[
            ("count-starts-afresh", "35 3?/35 3?"),
            ("fewer-wildcards-next", "150 1??/150 1?0/150 150"),
            ("shorter-after-longer", "1234567 12345??/5 ?"),
        ],
    },
    Tiny {
        hint: "a 0 that ends the input.\n\
            Read as many pairs as the first line says.",
        tests: &[("zero-does-not-end-the-input", "0 0/1 0/5 ?")],
    },
    Tiny {
        hint: LEADING_ZERO,
        tests: &[
            ("decided-leading-zero", "5 ??"),
            ("decided-leading-zero-is-not-octal", "17 ?17/9 ?9"),
        ],
    },
];

pub(crate) fn tests(seed: u64, leading_zeros: LeadingZeros) -> Vec<Test> {
    let random = &mut Rng::with_seed(seed);
    let mut tests = Vec::new();
    let mut add = |name, hint, pairs: Vec<_>| tests.push(test(name, hint, &pairs, leading_zeros));

    let sample = Vec::from_iter(include_str!("../../samples/statement.in").lines().skip(1));
    add("sample", "", sample.chunks(2).map(|pair| pair.join(" ")).collect());
    for Tiny { hint, tests } in TINY {
        for (name, pairs) in *tests {
            add(name, hint, pairs.split('/').map(String::from).collect());
        }
    }
    let mut settled = |count, longest| {
        let pairs = std::iter::repeat_with(|| near_miss(random, longest));
        pairs.filter(|pair| !is_open(pair)).take(count).collect()
    };
    for longest in [2, 2, 3, 3, 4, 4, 5, LONGEST] {
        add("small-random", RARE_CASE, settled(5, longest));
    }
    add("many-short-pairs", TOO_MANY, settled(2000, 3));
    add("many-long-pairs", TOO_MANY, settled(2000, LONGEST));
    let any_pairs = (0..1000).map(|_| near_miss(random, LONGEST));
    add("decided-many-pairs", LEADING_ZERO, any_pairs.collect());
    numbered(tests)
}

fn working(case: &Case) -> String {
    with_answer(&case.input, LeadingZeros::Allowed, |answer| answer.explain())
}

fn test(name: &str, hint: &'static str, pairs: &[String], leading_zeros: LeadingZeros) -> Test {
    let case = |pair: &String| Case {
        input: pair.replace(' ', "\n") + "\n",
        answer: with_answer(pair, leading_zeros, |answer| format!("{answer}\n")),
    };
    let cases: Vec<_> = pairs.iter().map(case).collect();
    let lines: String = cases.iter().map(|case| case.input.as_str()).collect();
    Test { name: name.into(), hint, input: format!("{}\n{lines}", cases.len()), cases }
}

fn with_answer(pair: &str, leading_zeros: LeadingZeros, show: fn(Answer<'_>) -> String) -> String {
    let input = format!("1 {pair}");
    let parsed = parse(input.as_bytes(), Order::BoundFirst).next().and_then(Result::ok);
    show(solve(&parsed.expect("a case is one valid pair"), leading_zeros))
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
    let with = |leading_zeros| with_answer(pair, leading_zeros, |answer| answer.to_string());
    with(LeadingZeros::Allowed) != with(LeadingZeros::Forbidden)
}
