//! The tests of `--tests` and `--check`: the sample, tiny tests that each aim at one mistake, then
//! random tests, small before large. Only fixed-width integers are drawn, so a seed gives the same
//! tests on every platform.

use std::fmt::Display;

use fastrand::Rng;
use pseudo_prime::{Answer, Parser, solve};

use super::judge::test::{Case, Problem, RARE_CASE, Test, Tiny, numbered};

const LARGEST: u32 = 1_000_000_000;
const TERMINATOR: &str = "0\n";

pub(crate) const PROBLEM: Problem = Problem {
    seconds: 2,
    is_right: |expected, got| expected == got,
    lacks_decimals: |_, _| false,
    working,
    too_slow: "a loop that never ends, or a prime test of the whole number.\n\
        Stop at the line `0`, move to the next digit in each round, and test only the two sums.",
    function: None,
    python_driver: None,
};

const TOO_MANY: &str = "\
    a rare special case, or an array of answers that is too small.\n\
    Print each answer at once.";

const ZEROS: &str = "\
    a digit 0 that ends the loop over the digits, or takes no position.\n\
    Read the number as text, and loop over its whole length.";

const LONG_NUMBER: &str = "\
    a buffer that is too short, or digits that `log10` miscounts.\n\
    1000000000 has ten digits, so C needs 11 bytes for it.";

const LARGE_SUM: &str = "\
    a list or table of primes that is too short.\n\
    A sum can reach 45, and 31, 37, 41 and 43 are prime.";

/// In an input, `/` stands between the numbers.
const TINY: &[Tiny] = &[
    Tiny {
        hint: "a sum such as 6 that is taken for a prime, or a YES that only one of the sums \
            can give.\n\
            Try each divisor while `d * d <= n`. Then answer YES if `is_prime(a) != \
            is_prime(b)`.",
        tests: &[("only-a-is-prime", "36"), ("only-b-is-prime", "939")],
    },
    Tiny {
        hint: "the condition \"A or B is prime\", or \"not both are prime\".\n\
            Exactly one must be prime: `is_prime(a) != is_prime(b)`.",
        tests: &[("both-are-prime", "35"), ("neither-is-prime", "969")],
    },
    Tiny {
        hint: "a sum that keeps only its last digit.\n\
            Write `+=`, not `=` or `=+`.",
        tests: &[("a-adds-up", "363"), ("b-adds-up", "9393")],
    },
    Tiny {
        hint: "a 0 or 1 that counts as a prime, because the loop over the divisors never \
            runs.\n\
            A number below 2 is not prime.",
        tests: &[("zero-is-not-prime", "3"), ("one-is-not-prime", "13")],
    },
    Tiny {
        hint: "a loop over the divisors that stops too early, so that 4, 9 or 25 counts as a \
            prime.\n\
            Go on while `d * d <= n`, and say \"prime\" only after the loop.",
        tests: &[("square-of-two", "34"), ("square-of-three", "39"), ("square-of-five", "96967")],
    },
    Tiny {
        hint: "two sums that follow the same rule, or whose positions are swapped.\n\
            A takes only the odd digits at positions 1, 3, 5 …, and B all digits at positions 2, \
            4, 6 …",
        tests: &[("a-skips-even-digits", "366"), ("b-takes-even-digits", "99929")],
    },
    Tiny {
        hint: "a 2 that does not count as a prime.\n\
            It is the smallest prime, and the only even one.",
        tests: &[("two-is-prime", "929")],
    },
    Tiny {
        hint: "positions that are counted from the right, as `% 10` gives them.\n\
            Read the number as text. Position 1 is on the left.",
        tests: &[("positions-from-the-left", "26")],
    },
    Tiny {
        hint: "an `else` that adds to B the digits that A leaves out.\n\
            Choose the sum by the position alone, and then test the digit.",
        tests: &[("skipped-digit-is-not-in-b", "2")],
    },
    Tiny {
        hint: "`index` or `find`, which give a digit's first position, or a `continue` that \
            skips the counter.\n\
            Count the position in the loop itself, as `enumerate` does.",
        tests: &[("repeated-digit", "22")],
    },
    Tiny { hint: ZEROS, tests: &[("zero-inside", "309")] },
    Tiny {
        hint: "a digit that is removed when A leaves it out, so that the later digits move.\n\
            Every digit keeps its position.",
        tests: &[("skipped-digit-keeps-its-position", "202")],
    },
    Tiny {
        hint: "zeros at the end that are lost when the number is reversed.\n\
            Read the number as text.",
        tests: &[("zero-at-the-end", "20")],
    },
    Tiny { hint: LONG_NUMBER, tests: &[("nine-digits", "100000001")] },
    Tiny {
        hint: LARGE_SUM,
        tests: &[
            ("largest-prime-in-b", "19191914"),
            ("largest-prime-in-a", "909090907"),
            ("largest-sums", "999999999"),
        ],
    },
    Tiny {
        hint: "a sum, a flag or a digit that stays from the number before.\n\
            Declare the variables inside the loop.",
        tests: &[
            ("sums-start-afresh", "3/3/3"),
            ("no-after-yes", "36/969/939/969"),
            ("shorter-after-longer", "333/3/1333/13"),
        ],
    },
    Tiny {
        hint: "a loop that ends at the number 1.\n\
            Only 0 ends the input.",
        tests: &[("one-does-not-end-the-input", "1/3")],
    },
    Tiny { hint: LONG_NUMBER, tests: &[("ten-digits", "3/1000000000/3")] },
];

pub(crate) fn tests(seed: u64) -> Vec<Test> {
    let random = &mut Rng::with_seed(seed);
    let sample = include_str!("../../samples/statement.in").trim_end_matches(TERMINATOR);
    let mut tests = vec![test("sample", "", sample.lines())];
    for Tiny { hint, tests: inputs } in TINY {
        tests.extend(inputs.iter().map(|(name, numbers)| test(name, hint, numbers.split('/'))));
    }
    for longest in [3, 5, 7, 9] {
        let numbers = (0..6).map(|_| number(random, longest, b"0123456789"));
        tests.push(test("small-random", RARE_CASE, numbers));
    }
    tests.extend([
        test("up-to-four-digits", TOO_MANY, 1..10_000),
        test("near-the-limit", LONG_NUMBER, LARGEST - 2000..=LARGEST),
        test("many-zeros", ZEROS, (0..5000).map(|_| number(random, 9, b"00000123"))),
        test("large-sums", LARGE_SUM, (0..5000).map(|_| number(random, 9, b"999978"))),
        test("many-numbers", TOO_MANY, (0..30_000).map(|_| number(random, 9, b"0123456789"))),
    ]);
    numbered(tests)
}

fn working(case: &Case) -> String {
    with_answer(&case.input, |answer| answer.explain())
}

fn test(name: &str, hint: &'static str, numbers: impl Iterator<Item: Display>) -> Test {
    let answer = |input: &str| with_answer(input, |answer| format!("{answer}\n"));
    let case = |input: String| Case { answer: answer(&input), input };
    let cases: Vec<_> = numbers.map(|number| case(format!("{number}\n"))).collect();
    let input = cases.iter().map(|case| case.input.as_str()).chain([TERMINATOR]).collect();
    Test { name: name.into(), hint, input, cases }
}

fn with_answer(number: &str, show: fn(Answer<'_>) -> String) -> String {
    let parsed = Parser::default().feed(number.as_bytes()).next().and_then(Result::ok);
    show(solve(&parsed.expect("a case is one valid number")))
}

/// Every length is as likely, which it would not be for a number drawn from 1 to 10⁹.
fn number(random: &mut Rng, longest: u32, digits: &[u8]) -> u32 {
    let length = random.u32(1..=longest);
    let mut digit = || u32::from(digits[random.u32(..digits.len() as u32) as usize] - b'0');
    (0..length).fold(0, |number, _| 10 * number + digit()).max(1)
}
