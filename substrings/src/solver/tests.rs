//! Every stage against the brute force, with thresholds so low that short strings reach them all.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::engine::{automaton, masks, suffixes};
use super::*;
use crate::index::{Mesh, Survivors, sieve};

fn occurs_in_all(candidate: &[char], strings: &[&str]) -> bool {
    let candidate: String = candidate.iter().collect();
    strings.iter().all(|string| string.contains(&candidate))
}

fn brute_force(strings: &[&str]) -> String {
    let first: Vec<_> = strings[0].chars().collect();
    let common = |length| first.windows(length).find(|candidate| occurs_in_all(candidate, strings));
    (1..=first.len()).map_while(common).last().unwrap_or_default().iter().collect()
}

/// Strings made of a few shared blocks, so that repeats and ties are common.
fn sets() -> impl Strategy<Value = Vec<String>> {
    let blocks = prop_oneof![
        vec("[ab]{1,6}", 1..6),
        vec("[ACGT]{1,9}", 1..9),
        vec("[a-zé中𐌵سش]{1,3}", 1..30),
        vec("[a-p]", 16..40),
    ];
    (blocks, vec(vec(any::<Index>(), 0..25), 1..6)).prop_map(|(blocks, choices)| {
        let join =
            |choices: &Vec<Index>| choices.iter().map(|index| &**index.get(&blocks)).collect();
        choices.iter().map(join).collect()
    })
}

fn sieve_all<S: Symbol>(text: &Text<S>, tuning: &Tuning) -> Survivors {
    let mesh = Mesh { gram: tuning.search.first_gram, stride: tuning.search.first_stride };
    let everything = Survivors::everything(text, &tuning.sieve);
    sieve(text, &everything, mesh, &tuning.sieve, &mut { usize::MAX }, &mut |_| {})
}

fn encode<S: Symbol>(letters: &str, strings: &[&str]) -> Text<S> {
    let alphabet = Alphabet::of([letters], Spelling::default());
    Text::encode(&alphabet, Mirrored::None, strings.iter().copied().map(iter::once)).unwrap()
}

fn borrowed(strings: &[String]) -> Vec<&str> {
    strings.iter().map(String::as_str).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::with_cases(4000)
    })]

    #[test]
    fn each_engine_matches_the_brute_force(set in sets().prop_filter("two", |set| set.len() > 1)) {
        let strings = borrowed(&set);
        let letters = strings[strings.len() / 2];
        for found in [
            automaton::longest_common(&encode::<u8>(letters, &strings), &mut |_| {}),
            suffixes::longest_common(&mut encode::<u8>(letters, &strings)),
            suffixes::longest_common(&mut encode::<i32>(letters, &strings)),
        ] {
            prop_assert_eq!(code_points(strings[0], found), brute_force(&strings));
        }
    }

    #[test]
    fn masks_match_the_brute_force(
        mut set in sets(),
        short in prop_oneof!["[abAC]{0,9}", "[ab]{64}"],
        place in any::<Index>(),
    ) {
        // With the short string inside the others, the answer may fill the whole word.
        set.iter_mut().skip(place.index(2)).for_each(|string| *string += &short);
        set.insert(place.index(set.len() + 1), short);
        let strings = borrowed(&set);
        let found = masks::longest_common(&encode::<u8>(strings[0], &strings));
        prop_assert_eq!(code_points(strings[0], found), brute_force(&strings));
    }

    #[test]
    fn wide_symbols_are_found_like_bytes(haystack in "[ab]{0,40}", needle in "[ab]{1,7}") {
        let wide = |string: &str| Vec::from_iter(string.encode_utf16());
        prop_assert_eq!(u16::finder(&wide(&needle))(&wide(&haystack)), haystack.find(&needle));
    }

    #[test]
    fn the_sieve_keeps_every_long_common_substring_whole(
        set in sets(),
        seed in any::<u64>(),
        extra in 0..4_usize,
    ) {
        let strings = borrowed(&set);
        let text = encode::<u16>(strings[0], &strings);
        let survivors = sieve_all(&text, &Tuning::low(seed));
        let length = survivors.complete_from + extra;
        for survivors in [survivors.at_least(length), survivors] {
            for ((string, range), spans) in
                strings.iter().zip(text.strings.spans()).zip(&survivors.strings)
            {
                let characters: Vec<_> = string.chars().collect();
                for (start, candidate) in (range.start..).zip(characters.windows(length)) {
                    let is_kept = spans
                        .iter()
                        .any(|span| span.start <= start && start + length <= span.end);
                    prop_assert!(is_kept || !occurs_in_all(candidate, &strings));
                }
            }
        }
    }

    #[test]
    fn every_schedule_matches_the_brute_force(set in sets(), seed in any::<u64>()) {
        let strings = borrowed(&set);
        let expected = brute_force(&strings);
        for tuning in [seed, !seed].map(Tuning::low) {
            prop_assert_eq!(longest(&strings, &tuning, &mut |_| {}).unwrap(), &expected);
        }
    }
}

#[test]
fn alphabets_on_either_side_of_each_symbol_width_stay_distinct() {
    for size in [255, 256, 65_535, 65_536] {
        let letters: Vec<_> = ('\u{10000}'..).take(size).collect();
        let last_three = &letters[size - 3..];
        let mut other = letters.clone();
        other.reverse();
        other.extend(last_three);
        // Only a long text has 16-bit symbols.
        other.extend(vec![' '; 1 << 20]);
        let set = [String::from_iter(&letters), String::from_iter(other)];
        for shortest_sieved in [0, 1 << 21] {
            let mut tuning = Tuning::FASTEST;
            tuning.search.shortest_sieved = shortest_sieved;
            assert_eq!(
                longest(&borrowed(&set), &tuning, &mut |_| {}).unwrap(),
                String::from_iter(last_three)
            );
        }
    }
}
