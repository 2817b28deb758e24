//! Every stage against the brute force, with thresholds so low that short strings reach them all.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::matching::longest_in;
use super::pieces::Survivors;
use super::sieve::{Mesh, sieve};
use super::*;

fn occurs_in_all(window: &[char], strings: &[&str]) -> bool {
    let window: String = window.iter().collect();
    strings.iter().all(|string| string.contains(&window))
}

fn brute_force(strings: &[&str]) -> String {
    let first: Vec<_> = strings[0].chars().collect();
    let common = |length| first.windows(length).find(|window| occurs_in_all(window, strings));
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

fn meshes() -> impl Strategy<Value = Mesh> {
    (1..9_usize, 1..4_usize).prop_map(|(gram, stride)| Mesh { gram, stride })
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
    fn the_automaton_matches_the_brute_force(
        set in sets(),
        largest_table in select(&[0, usize::MAX]),
    ) {
        let strings = borrowed(&set);
        let text = Alphabet::of(strings[strings.len() / 2]).encode::<u8>(&strings);
        let found = longest_in(&text, &Survivors::everything(&text), largest_table, &mut |_| {});
        prop_assert_eq!(code_points(strings[0], found), brute_force(&strings));
    }

    #[test]
    fn the_sieve_keeps_every_long_common_substring_whole(
        set in sets(),
        mesh in meshes(),
        extra in 0..4_usize,
    ) {
        let strings = borrowed(&set);
        let text = Alphabet::of(strings[0]).encode::<u16>(&strings);
        let survivors = sieve(&text, mesh, &mut |_| {});
        let length = survivors.complete_from + extra;
        for survivors in [survivors.at_least(length), survivors] {
            for ((string, range), pieces) in
                strings.iter().zip(&text.strings).zip(&survivors.strings)
            {
                let characters: Vec<_> = string.chars().collect();
                for (start, window) in (range.start..).zip(characters.windows(length)) {
                    let is_kept = pieces
                        .iter()
                        .any(|piece| piece.start <= start && start + length <= piece.end);
                    prop_assert!(is_kept || !occurs_in_all(window, &strings));
                }
            }
        }
    }

    #[test]
    fn every_schedule_matches_the_brute_force(
        set in sets(),
        first_mesh in meshes(),
        reduction in select(&[1, 2, 4, 1000]),
        largest_table in select(&[0, usize::MAX]),
    ) {
        let (strings, tuning) =
            (borrowed(&set), Tuning { shortest_sieved: 0, first_mesh, reduction, largest_table });
        prop_assert_eq!(longest(&strings, tuning, &mut |_| {}), brute_force(&strings));
    }
}

#[test]
fn the_sieve_leaves_little_but_a_planted_block() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = |length| (0..length).map(|_| random.lowercase()).collect::<String>();
    let block = noise(200);
    let set = [(); 4].map(|()| noise(5000) + &block + &noise(5000));
    let text = Alphabet::of(&set[0]).encode::<u8>(&borrowed(&set));
    let survivors = sieve(&text, Tuning::FASTEST.first_mesh, &mut |_| {});
    assert!(survivors.strings.iter().all(|kept| (200..400).contains(&pieces::size(kept))));
}

#[test]
fn alphabets_on_either_side_of_each_symbol_width_stay_distinct() {
    for size in [255, 256, 65_535, 65_536] {
        let letters: Vec<_> = ('\u{10000}'..).take(size).collect();
        let (last_three, mut other) = (&letters[size - 3..], letters.clone());
        other.reverse();
        other.extend(last_three);
        let set = [String::from_iter(&letters), String::from_iter(other)];
        for shortest_sieved in [0, size * 2] {
            let tuning = Tuning { shortest_sieved, ..Tuning::FASTEST };
            assert_eq!(
                longest(&borrowed(&set), tuning, &mut |_| {}),
                String::from_iter(last_three)
            );
        }
    }
}
