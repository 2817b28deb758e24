//! The witness and the parsers. `src/solver/tests.rs` tests each stage of the solver.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::string::bytes_regex;
use proptest::test_runner::RngSeed;
use substrings::{parse, parse_fasta, parse_lines, parse_whole, solve};

const GAP: &str = "\u{200F}?[ \t\u{A0}]?(\n|\r\n|\r)[ \n]{0,2}\u{202B}?";

#[test]
fn no_strings_have_nothing_in_common() {
    assert_eq!((solve(&[]).length(), solve(&[]).offsets()), (0, vec![]));
}

#[test]
fn fastq_is_named() {
    for (text, line) in [(&b"@read\nGATT\n+\nIIII\n"[..], 1), (b">a\nGATT\n@read\nGATT\n", 3)] {
        let error = parse_fasta(text).find_map(Result::err).unwrap().to_string();
        assert!(error.starts_with(&format!("line {line}:")) && error.contains("FASTQ"), "{error}");
    }
}

#[test]
fn a_fasta_header_need_not_be_utf8() {
    assert_eq!(parse_fasta(b">5\xB5l a\nAC").next().unwrap().unwrap().id, "5\u{FFFD}l");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn offsets_are_first_occurrences_in_code_points(set in vec("[aس𐌵]{0,30}", 1..5)) {
        let strings: Vec<_> = set.iter().map(String::as_str).collect();
        let answer = solve(&strings);
        let wanted: Vec<_> = answer.substring().chars().collect();
        prop_assert_eq!(answer.length(), wanted.len());
        for (string, offset) in strings.iter().zip(answer.offsets()) {
            let characters: Vec<_> = string.chars().collect();
            let first =
                (0..=characters.len()).find(|&start| characters[start..].starts_with(&wanted));
            prop_assert_eq!(first, Some(offset));
        }
    }

    #[test]
    fn strings_on_lines_keep_their_inner_spaces(
        set in vec("[a0۱س]([a \t\u{200F}]{0,3}[b0])?", 1..10),
        gap in GAP,
        zero in "[0۰٠]",
    ) {
        let lines = set.join(&gap);
        let count = char::from_u32(zero.chars().next().unwrap() as u32 + set.len() as u32).unwrap();
        let strings: Vec<_> = set.iter().map(String::as_str).collect();
        let text = format!("{gap}{count}{gap}{lines}{gap}").repeat(2) + &zero;
        prop_assert_eq!(parse(text.as_bytes()).collect::<Vec<_>>(), vec![Ok(strings.clone()); 2]);
        prop_assert_eq!(parse_lines(lines.as_bytes()).collect::<Result<Vec<_>, _>>(), Ok(strings));
    }

    #[test]
    fn strings_after_a_count_are_words(
        set in vec("[a1س]{1,4}", 1..12),
        gap in "[ \t\u{A0}\r\n]{1,2}",
        end in "0?",
    ) {
        let text = format!("{} {}{gap}", set.len(), set.join(&gap)).repeat(2) + &end;
        let strings: Vec<_> = set.iter().map(String::as_str).collect();
        prop_assert_eq!(parse(text.as_bytes()).collect::<Vec<_>>(), vec![Ok(strings); 2]);
    }

    #[test]
    fn fasta_records_survive_any_wrapping(
        records in vec(("([a-z>]+( [0-9])?)?", vec("[-.]?[acgtACGT]{1,5}[0-3]?( [nN-])?", 0..4)), 1..5),
        gap in GAP,
        comment in "([;#!] ?note\n|//\n)?",
        position in "( *[0-9]{1,3} )?",
    ) {
        let record = |(name, lines): &(String, Vec<String>)| {
            let lines = lines.join(&format!("{gap}{position}"));
            format!("{comment}>{name}{gap}{comment}{position}{lines}{gap}")
        };
        let text: String = records.iter().map(record).collect();
        let parsed = Vec::from_iter(parse_fasta(text.as_bytes()).map(Result::unwrap));
        prop_assert_eq!(parsed.len(), records.len());
        for (record, (name, lines)) in parsed.iter().zip(&records) {
            prop_assert_eq!(&record.id, name.split(' ').next().unwrap());
            prop_assert_eq!(&record.sequence, &lines.concat().to_uppercase().replace([' ', '-', '.'], ""));
        }
    }

    #[test]
    fn any_bytes_give_strings_or_a_tidy_error(
        bytes in bytes_regex("([0-3][ \n]|[a>;س]{1,3}|[ \r\n]|\u{200F}|(?-u:.)){0,12}").unwrap(),
    ) {
        let is_utf16 = bytes.windows(2).any(|pair| matches!(pair, [0, b'\n' | b'\r'] | [b'\n' | b'\r', 0]));
        prop_assert_eq!(parse_whole(&bytes).ok(), str::from_utf8(&bytes).ok().filter(|_| !is_utf16));
        let single_sets = [parse_lines(&bytes).find_map(Result::err), parse_fasta(&bytes).find_map(Result::err)];
        for error in parse(&bytes).map(Result::err).chain(single_sets).flatten() {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
