//! The solver against a clock that ticks, and the parser against its own spellings.

use approx::assert_abs_diff_eq;
use clock::{ParseError, Parser, Time, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

#[test]
fn every_minute_of_the_day_matches_a_ticking_clock() {
    let (mut hour_hand, mut minute_hand) = (0.0_f64, 0.0_f64);
    for minutes in 0..24 * 60 {
        let answer = solve(Time::new(minutes / 60, minutes % 60).unwrap());
        let expected = (minute_hand - hour_hand + 720.0 * 2.0) % 360.0;
        assert_abs_diff_eq!(answer.clockwise().degrees(), expected);
        for claim in [
            format!("0.5 = {}° from the top", hour_hand % 360.0),
            format!("6 = {}° from the top", minute_hand % 360.0),
            format!("the hands is {}°", expected.min(360.0 - expected)),
        ] {
            assert!(answer.explain().contains(&claim), "{claim}");
        }

        let mut line = Vec::new();
        answer.write_to(&mut line).unwrap();
        assert_eq!(answer.to_string(), expected.to_string());
        assert_eq!(line, format!("{expected}\n").as_bytes());

        hour_hand += 360.0 / (12.0 * 60.0);
        minute_hand += 360.0 / 60.0;
    }
}

fn parse<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> Result<Vec<Time>, ParseError> {
    let mut parser = Parser::default();
    let mut times = Vec::new();
    for lines in pieces {
        times.extend(parser.feed(lines).collect::<Result<Vec<_>, _>>()?);
    }
    parser.finish().map(|()| times)
}

#[test]
fn am_and_pm_choose_the_half_of_the_day() {
    let times = [(16, 20), (9, 5), (0, 0), (12, 30)].map(|(h, m)| Time::new(h, m).unwrap());
    let text = "4:20\u{202F}PM 9:05am\n12:00 AM\n12:30pm";
    assert_eq!(parse([text.as_bytes()]), Ok(times.into()));
    for text in ["13:00 PM", "0:30am", "4 20 PM", "4:20 PMX", "4:20\nPM", "0 0 AM"] {
        assert!(parse([text.as_bytes()]).is_err(), "{text}");
    }
}

fn written_time() -> impl Strategy<Value = (Time, String)> {
    let zero = select(&['0', '0', '۰', '٠']);
    let middle = "( |[ \t\u{A0}]{1,2}|\u{200F} \u{202A}|:| : )";
    let end = "(\n|\r\n|[\u{200E}\u{2069}]?[ \r\n]{1,3})";
    (1..24 * 60_u32, zero, 1..3_usize, middle, end).prop_map(
        |(minutes, zero, width, middle, end)| {
            let (hour, minute) = (minutes / 60, minutes % 60);
            let text = format!("{hour:0width$}{middle}{minute:0width$}{end}");
            let script = |c: char| c.to_digit(10).and_then(|d| char::from_u32(zero as u32 + d));
            (
                Time::new(hour, minute).unwrap(),
                text.chars().map(|c| script(c).unwrap_or(c)).collect(),
            )
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn every_spelling_gives_the_same_times(
        written in vec(written_time(), 1..6),
        end in "(0 0|00 00\n|)",
    ) {
        let (times, text): (Vec<_>, String) = written.into_iter().unzip();
        prop_assert_eq!(parse([(text + &end).as_bytes()]), Ok(times));
    }

    #[test]
    fn any_bytes_read_the_same_whole_or_by_lines(
        text in "(9 30|0 0|[0-9۳:]|[ \r\n]{1,2}|\u{200F}|\\PC){0,12}",
        (place, byte) in any::<(Index, u8)>(),
    ) {
        let mut bytes = text.into_bytes();
        bytes.insert(place.index(bytes.len() + 1), byte);
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        prop_assert_eq!(parse(lines), parse([&bytes[..]]));
    }
}
