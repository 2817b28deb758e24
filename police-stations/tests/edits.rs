//! Valid input, edited at random, gives an answer or a clean error, and never a panic.

use police_stations::region::{self, ReadError, parse_region, parse_stations};
use police_stations::{parse, solve};

const OUTLINE: &str = include_str!("../data/town.geojson");
const TABLE: &str = include_str!("../data/stations.csv");

#[test]
fn the_sample() {
    check(include_str!("../samples/statement.in"), |text| {
        Ok(parse(text).try_for_each(|city| city.map(|city| _ = solve(&city).explain(&city)))?)
    });
}

#[test]
fn regions() {
    for valid in [OUTLINE, TABLE] {
        check(valid, |region| answer(region, TABLE.as_bytes()));
    }
}

#[test]
fn stations() {
    for valid in [OUTLINE, TABLE] {
        check(valid, |stations| answer(OUTLINE.as_bytes(), stations));
    }
}

fn answer(region: &[u8], stations: &[u8]) -> Result<(), ReadError> {
    let kilometres =
        region::solve(&parse_region(region)?, &parse_stations(stations, None)?).kilometres();
    assert!((0.0..20_016.0).contains(&kilometres));
    Ok(())
}

/// Each edit replaces a few bytes by nothing, by an odd word, by any byte or by another part.
fn check(valid: &str, answer: fn(&[u8]) -> Result<(), ReadError>) {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let mut text = Vec::from(valid);
        for _ in 0..random.u8(1..4) {
            let [replaced, copied] = [(); 2].map(|()| {
                let start = random.usize(..=text.len());
                start..text.len().min(start + random.usize(..4).pow(2))
            });
            let odd = random.choice(["", "0", "4294967296", "۷", "\r", "\u{200F}", "\0", "\u{1B}"]);
            let choices = [odd.unwrap().into(), vec![random.u8(..)], text[copied].to_vec()];
            text.splice(replaced, random.choice(choices).unwrap());
        }
        if let Err(ReadError::Parse(error) | ReadError::Columns(error)) = answer(&text) {
            let message = error.to_string();
            let lines = text.split(|byte| b"\r\n".contains(byte));
            assert!((1..=lines.count()).contains(&error.line()), "{message}");
            assert!(message.len() < 500 && !message.contains(char::is_control), "{message}");
        }
    }
}
