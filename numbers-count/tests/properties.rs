//! The solver against enumeration, and the parser against its own spellings.

use numbers_count::{LeadingZeros, Order, Pair, parse, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::string::bytes_regex;
use proptest::test_runner::RngSeed;

/// Every filling of `pattern`, in increasing order.
fn fillings(pattern: &str) -> Vec<String> {
    if !pattern.contains('?') {
        return vec![pattern.into()];
    }
    (0..10).flat_map(|digit| fillings(&pattern.replacen('?', &digit.to_string(), 1))).collect()
}

#[test]
fn a_count_may_be_longer_than_any_integer_type() {
    let pair = Pair::new("2", &"?".repeat(60)).unwrap();
    assert_eq!(solve(&pair, LeadingZeros::Allowed).to_string(), "9".repeat(59) + "8");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::with_cases(3000)
    })]

    // Few different digits make ties and carries common.
    #[test]
    fn the_solver_matches_enumeration(
        bound in "[0159]{1,6}",
        pattern in "[0159?][0159]?[059?]?[059]?[09?]?",
        leading_zeros in select(&[LeadingZeros::Allowed, LeadingZeros::Forbidden]),
    ) {
        let mut reaching = fillings(&pattern);
        if leading_zeros == LeadingZeros::Forbidden && pattern.len() > 1 && pattern.starts_with('?')
        {
            reaching.retain(|filling| !filling.starts_with('0'));
        }
        let all = reaching.len();
        reaching.retain(|filling| filling.parse::<u32>().unwrap() >= bound.parse().unwrap());

        let pair = Pair::new(&bound, &pattern).unwrap();
        let answer = solve(&pair, leading_zeros);
        prop_assert_eq!(answer.to_string(), reaching.len().to_string());
        let smallest = match reaching.first() {
            Some(smallest) if pattern.contains('?') => format!("reaches the bound is {smallest}\n"),
            Some(only) => format!("{only} reaches the bound\n"),
            None => "is below the bound\n".into(),
        };
        for claim in [format!("Fillings: {all} ("), smallest] {
            prop_assert!(answer.explain().contains(&claim), "{}", claim);
        }
    }

    #[test]
    fn every_spelling_gives_the_same_pairs(
        words in vec(("[0-9]{1,9}", "[0-9?]{1,9}", "(\n|\u{202C}?[ \t\u{A0}\r\n]{1,3}\u{202B}?)"), 0..5),
        script in "(0123456789\\?|۰۱۲۳۴۵۶۷۸۹؟|٠١٢٣٤٥٦٧٨٩\\?)",
        end in "[\n \u{A0}\u{200F}]{0,3}",
        order in select(&[Order::BoundFirst, Order::PatternFirst]),
    ) {
        let mut text = words.len().to_string();
        for (bound, pattern, gap) in &words {
            let (first, second) =
                if order == Order::BoundFirst { (bound, pattern) } else { (pattern, bound) };
            text += &format!("{gap}{first}{gap}{second}");
        }
        text += &end;
        for (ascii, spelled) in "0123456789?".chars().zip(script.chars()) {
            text = text.replace(ascii, &spelled.to_string());
        }
        let pairs = words.iter().map(|(bound, pattern, _)| Ok(Pair::new(bound, pattern).unwrap()));
        prop_assert_eq!(
            parse(text.as_bytes(), order).collect::<Vec<_>>(),
            pairs.collect::<Vec<_>>()
        );
    }

    #[test]
    fn any_bytes_give_pairs_and_at_most_one_error(
        bytes in bytes_regex("[0-3] ([0-9?؟]{1,3}[ \r\n]|\u{200F}|(?-u:.)){0,8}").unwrap(),
    ) {
        let mut after_pairs = parse(&bytes, Order::BoundFirst).skip_while(Result::is_ok);
        if let Some(Err(error)) = after_pairs.next() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
        prop_assert_eq!(after_pairs.next(), None);
    }
}
