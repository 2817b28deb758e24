//! The public interface: digits and spellings. `src/solver/tests.rs` tests each method.

use approx::{assert_abs_diff_eq, assert_relative_eq};
use police_stations::{City, Point, parse, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::string::bytes_regex;
use proptest::test_runner::RngSeed;

#[test]
fn a_city_holds_its_stations() {
    assert_eq!(City::new(Point::new(2, 3), vec![]), None);
    assert_eq!(City::new(Point::new(2, 3), vec![Point::new(3, 2)]), None);
    assert_eq!(City::new(Point::new(2, 1_000_000_001), vec![Point::new(1, 1)]), None);
}

fn point(side: i32) -> impl Strategy<Value = Point> {
    (1..=side, 1..=side).prop_map(|(x, y)| Point { x, y })
}

/// The cities in ASCII words, and then `None` if the rest is wrong.
fn plain_reader(text: &str) -> Vec<Option<City>> {
    let words: Vec<Option<i32>> = text.split_whitespace().map(|word| word.parse().ok()).collect();
    let mut rest = &words[..];
    let mut cities = Vec::new();
    while rest != [Some(0); 3] && (!rest.is_empty() || cities.is_empty()) {
        let mut next_city = || {
            let &[length, width, count] = rest.split_off(..3)? else { return None };
            let pairs = rest.split_off(..2 * count? as usize)?.chunks(2);
            let stations = pairs.map(|pair| Some(Point::new(pair[0]?, pair[1]?)));
            City::new(Point::new(length?, width?), stations.collect::<Option<_>>()?)
        };
        cities.push(next_city());
        if cities.last() == Some(&None) {
            break;
        }
    }
    cities
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn the_digits_are_those_of_the_root(
        corner in prop_oneof![point(100), point(1_000_000_000)],
        decimals in 0..=9_u32,
    ) {
        let distance = solve(&City::new(corner, vec![Point::new(1, 1)]).unwrap()).distance();
        let root = f64::from(corner.x - 1).hypot(f64::from(corner.y - 1));
        assert_relative_eq!(distance.to_f64(), root, max_relative = 1e-15);
        assert_abs_diff_eq!(distance.to_string().parse::<f64>().unwrap(), root, epsilon = 1.5e-6);

        // Correctly rounded: the true root is within half of the last digit.
        let halves = 2 * distance.rounded(decimals).replace('.', "").parse::<u128>().unwrap();
        let square = 4 * u128::from(distance.squared()) * 100_u128.pow(decimals);
        prop_assert!((halves.saturating_sub(1).pow(2)..(halves + 1).pow(2)).contains(&square));
    }

    #[test]
    fn every_spelling_gives_the_same_cities(
        stations in vec(prop_oneof![point(9), point(1_000_000_000)], 1..6),
        form in "(X Y|X[ \t\u{A0}\n]Y| ?X ?[,،] ?Y|\\(X, Y ?\\)|\u{2066}X\u{2069} Y\u{200F})(\n|\r\n|[ \r\n]{1,3})",
        terminator in "(0 0 0\n?)?",
        zero in prop_oneof![Just('0'), Just('۰'), Just('٠')],
    ) {
        let mut text = format!("1000000000 1000000000 {}\n", stations.len());
        text.extend(
            stations
                .iter()
                .map(|at| form.replace('X', &at.x.to_string()).replace('Y', &at.y.to_string())),
        );
        let spell = |c: char| {
            c.to_digit(10).and_then(|digit| char::from_u32(zero as u32 + digit)).unwrap_or(c)
        };
        let text: String = (text.repeat(2) + &terminator).chars().map(spell).collect();
        let city = City::new(Point::new(1_000_000_000, 1_000_000_000), stations).unwrap();
        prop_assert_eq!(parse(text.as_bytes()).collect::<Vec<_>>(), vec![Ok(city); 2]);
    }

    #[test]
    fn any_words_are_read_as_a_plain_reader_would(
        text in "([1-3] [1-3] [12]\n|[0-4] [0-4]\n|[12] [12][ \r]|[0-9]{1,21} |[-x] |0 0 0\n){0,8}",
    ) {
        let read: Vec<_> = parse(text.as_bytes()).map(Result::ok).collect();
        prop_assert_eq!(read, plain_reader(&text));
    }

    #[test]
    fn any_bytes_give_cities_and_then_at_most_one_tidy_error(
        bytes in bytes_regex("(9 9 [12]\n|[0-9] [0-9]\n|[0-9]{1,21} |[ \r(),]|(?-u:.)){0,10}")
            .unwrap(),
    ) {
        let mut after_cities = parse(&bytes).skip_while(Result::is_ok);
        if let Some(Err(error)) = after_cities.next() {
            prop_assert!(!error.to_string().contains(char::is_control));
            prop_assert!(error.line() <= bytes.split(|byte| b"\r\n".contains(byte)).count());
        }
        prop_assert_eq!(after_cities.next(), None);
    }
}
