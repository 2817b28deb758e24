//! The tests of `--tests` and `--check`: the sample, tiny tests that each aim at one mistake,
//! random tests, small before large, and last the tests that rest on a decided point. Only
//! fixed-width integers are drawn, so a seed gives the same tests on every platform.

use std::fmt::Display;

use clock::{Answer, Parser, solve};
use fastrand::Rng;

use super::judge::test::{Case, Problem, RARE_CASE, Test, Tiny, numbered};

const TERMINATOR: &str = "0 0\n";

pub(crate) const PROBLEM: Problem = Problem {
    seconds: 2,
    is_right: |expected, got| expected == got,
    lacks_decimals: |_, _| false,
    working,
    too_slow: "a loop that does not stop at the line `0 0`.\n\
        Read a new time in each round, and stop when the hour and the minute are both 0.",
    function: None,
    python_driver: None,
};

const TOO_MANY: &str = "\
    a rare special case, or an array of answers that is too small.\n\
    One formula fits every time. Print each answer at once.";

const HOURS_OF_THE_DAY: &str = "\
    hours go from 0 to 23, and 13:00 looks like 1:00.\n\
    Take the hour modulo 12.";

/// In an input, `/` stands between the times.
const TINY: &[Tiny] = &[
    Tiny {
        hint: "a whole angle that is printed as 180.0 or -180, or a loop that stops at minute 0.\n\
            Print `.5` only when there is a half, and add 360 to a negative angle.\n\
            Stop only when the hour and the minute are both 0.",
        tests: &[("whole-degrees", "6 00")],
    },
    Tiny {
        hint: "an hour hand that stays on the hour.\n\
            Add half a degree for each minute.",
        tests: &[("hour-hand-moves", "1 20")],
    },
    Tiny {
        hint: "a half degree that is lost, as in an integer division `minute / 2`.\n\
            Divide by 2.0, or count in half-degrees.",
        tests: &[("half-degree", "1 15")],
    },
    Tiny {
        hint: "the smaller angle between the hands, in place of the clockwise angle.\n\
            Always go clockwise from the hour hand. The answer may be up to 359.5.",
        tests: &[("more-than-half-a-turn", "1 50")],
    },
    Tiny {
        hint: "a negative difference that only loses its sign, or a special case for minute \
            0.\n\
            Take the minute hand minus the hour hand, and add 360 if that is negative.",
        tests: &[("minute-hand-behind", "3 00")],
    },
    Tiny {
        hint: "hands that meet and give 360 or -0.\n\
            Take the angle modulo 360.",
        tests: &[("twelve-o-clock", "12 00")],
    },
    Tiny {
        hint: "an hour hand that stays at the top at 12, or Python's `eval`, which fails on \
            02.\n\
            Add half a degree for each minute at every hour, and read numbers with `int`.",
        tests: &[("just-past-twelve", "12 02")],
    },
    Tiny {
        hint: "an angle near 0 or 360 that is rounded, or a mix-up of hands that nearly \
            meet.\n\
            Compare the exact places of both hands, and print every digit: 0.5 and 359.5 are \
            answers.",
        tests: &[("smallest-angle", "2 11"), ("largest-angle", "9 49")],
    },
    Tiny {
        hint: "`%i` in C or `fmt.Scan` in Go, which read 08 as an octal number.\n\
            Read with `%d`: in Go, `fmt.Scanf(\"%d %d\\n\", &hour, &minute)`.",
        tests: &[("minute-eight-is-not-octal", "1 08")],
    },
    Tiny {
        hint: "a minute 59 that is treated as minute 0, or refused.\n\
            Minutes go from 0 to 59, both included.",
        tests: &[("last-minute", "11 59")],
    },
    Tiny {
        hint: "a repeated time that is answered only once, or a value that stays from the \
            time before.\n\
            Answer each line as you read it, and declare the variables inside the loop.",
        tests: &[("same-time-twice", "3 15/3 15")],
    },
    Tiny {
        hint: "a value that stays from the time before, such as a flag for `.5`.\n\
            Declare the variables inside the loop.",
        tests: &[("whole-after-half", "1 15/1 20")],
    },
    Tiny {
        hint: "hour 0 is the same as hour 12.\n\
            Only a line whose hour and minute are both 0 ends the input.",
        tests: &[("decided-hour-zero", "0 30")],
    },
    Tiny {
        hint: HOURS_OF_THE_DAY,
        tests: &[("decided-afternoon", "13 00"), ("decided-late-evening", "23 01")],
    },
];

pub(crate) fn tests(seed: u64) -> Vec<Test> {
    let random = &mut Rng::with_seed(seed);
    let sample = include_str!("../../samples/statement.in").trim_end_matches(TERMINATOR);
    let mut tests = vec![test("sample", "", sample.lines())];
    for Tiny { hint, tests: inputs } in TINY {
        tests.extend(inputs.iter().map(|(name, times)| test(name, hint, times.split('/'))));
    }
    for _ in 0..3 {
        tests.push(test("small-random", RARE_CASE, (0..5).map(|_| on_the_dial(random))));
    }
    tests.extend([
        test("every-time-on-the-dial", TOO_MANY, (60..13 * 60).map(written)),
        test("many-times", TOO_MANY, (0..20_000).map(|_| on_the_dial(random))),
        test("decided-every-time-of-day", HOURS_OF_THE_DAY, (1..24 * 60).map(written)),
    ]);
    numbered(tests)
}

fn working(case: &Case) -> String {
    answer(&case.input).explain()
}

fn test(name: &str, hint: &'static str, times: impl Iterator<Item: Display>) -> Test {
    let case = |input: String| Case { answer: format!("{}\n", answer(&input)), input };
    let cases: Vec<_> = times.map(|time| case(format!("{time}\n"))).collect();
    let input = cases.iter().map(|case| case.input.as_str()).chain([TERMINATOR]).collect();
    Test { name: name.into(), hint, input, cases }
}

fn answer(time: &str) -> Answer {
    let parsed = Parser::default().feed(time.as_bytes()).next().and_then(Result::ok);
    solve(parsed.expect("a case is one valid time"))
}

fn on_the_dial(random: &mut Rng) -> String {
    written(random.u32(60..13 * 60))
}

fn written(minutes: u32) -> String {
    format!("{} {:02}", minutes / 60, minutes % 60)
}
