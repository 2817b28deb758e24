//! The solver against the definition, and the parser against its own spellings.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::string::bytes_regex;
use proptest::test_runner::RngSeed;
use pseudo_prime::{Number, ParseError, Parser, solve};

struct Sum {
    total: u64,
    is_prime: bool,
}

/// The sums A and B, straight from the statement.
fn brute_force(number: &str) -> [Sum; 2] {
    let (mut a, mut b) = (0, 0);
    for (position, digit) in (1..).zip(number.chars().map(|c| c.to_digit(10).unwrap())) {
        if position % 2 == 0 {
            b += u64::from(digit);
        } else if digit % 2 == 1 {
            a += u64::from(digit);
        }
    }
    let is_prime = |n| (1..=n).filter(|divisor| n % divisor == 0).count() == 2;
    [a, b].map(|total| Sum { total, is_prime: is_prime(total) })
}

fn parse<'a>(pieces: Vec<&'a [u8]>) -> Result<Vec<Number<'a>>, ParseError> {
    let mut parser = Parser::default();
    let mut numbers = Vec::new();
    for lines in pieces {
        for number in parser.feed(lines) {
            numbers.push(number?);
        }
    }
    parser.finish().map(|()| numbers)
}

prop_compose! {
    fn written_number()(
        digits in "[1-9][0-9]{0,25}",
        script in "(0123456789|۰۱۲۳۴۵۶۷۸۹|٠١٢٣٤٥٦٧٨٩)",
        before in "(|[ \u{202B}]?[0۰]{0,2})",
        after in "(\n|\r\n|\u{202C}?[ \t\u{A0}\r\n]{1,3})",
    ) -> (Number<'static>, String) {
        let script: Vec<_> = script.chars().collect();
        let spelled: String =
            digits.bytes().map(|digit| script[usize::from(digit - b'0')]).collect();
        (Number::new(&digits).unwrap(), before + &spelled + &after)
    }
}

#[test]
fn only_digits_that_are_not_all_zero_make_a_number() {
    for text in ["", "000", "-1", "1 2"] {
        assert_eq!(Number::new(text), None);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn the_solver_matches_the_definition(digits in "[1-9]([0-9]{0,10}|[0-9]{0,400})") {
        let number = Number::new(&digits).unwrap();
        let answer = solve(&number);
        let [a, b] = brute_force(&digits);
        for (line, sum) in answer.explain().lines().skip(1).zip([&a, &b]) {
            let kind = if sum.is_prime { "prime" } else { "not prime" };
            let claim = format!("= {}, {kind}", sum.total);
            prop_assert!(line.replace(" (no digits)", "").ends_with(&claim), "{}", line);
        }
        prop_assert_eq!(answer.is_pseudo_prime(), a.is_prime != b.is_prime);
        prop_assert_eq!(answer.to_string(), if a.is_prime != b.is_prime { "YES" } else { "NO" });
    }

    #[test]
    fn every_spelling_gives_the_same_numbers(
        written in vec(written_number(), 1..6),
        end in "[0۰]{0,2}",
    ) {
        let (numbers, mut text): (Vec<_>, String) = written.into_iter().unzip();
        text += &end;
        prop_assert_eq!(parse(vec![text.as_bytes()]), Ok(numbers));
    }

    #[test]
    fn any_bytes_read_the_same_whole_or_by_lines(
        bytes in bytes_regex("([0-9۷]{1,9}|[ \r\n]{1,2}|\u{200F}|(?-u:.)){0,12}").unwrap(),
    ) {
        let lines = bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        prop_assert_eq!(parse(lines.collect()), parse(vec![&bytes]));
    }
}
