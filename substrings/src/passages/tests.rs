//! Passages and their places, against a brute force of the definitions.

use std::cmp::Reverse;
use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::{Strand, parse_fasta};

/// Stands for the end of a record, or for a letter that matches nothing.
const BREAK: char = '|';

#[derive(Clone, Debug, PartialEq)]
struct Stretch {
    string: usize,
    start: usize,
    text: String,
}

impl Stretch {
    fn len(&self) -> usize {
        self.text.chars().count()
    }

    fn characters(&self) -> impl Iterator<Item = [usize; 2]> {
        (self.start..self.start + self.len()).map(|at| [self.string, at])
    }
}

struct Expected {
    passage: Stretch,
    places: Vec<Stretch>,
}

fn brute_force(
    strings: &[String],
    needed: usize,
    top: usize,
    occurs: fn(&str, &str) -> bool,
) -> Vec<Expected> {
    let mut stretches = Vec::new();
    for (string, whole) in strings.iter().enumerate() {
        let characters: Vec<_> = whole.chars().collect();
        for start in 0..characters.len() {
            for end in (start..characters.len()).take_while(|&last| characters[last] != BREAK) {
                stretches.push(Stretch {
                    string,
                    start,
                    text: characters[start..=end].iter().collect(),
                });
            }
        }
    }
    // The sort is stable, so of equally long stretches the earliest stays first.
    stretches.sort_by_key(|stretch| Reverse(stretch.len()));

    let mut used = HashSet::new();
    let mut found = Vec::new();
    for passage in &stretches {
        let is_shared =
            strings.iter().filter(|string| occurs(&passage.text, string)).count() >= needed;
        if found.len() < top && is_shared && !passage.characters().any(|at| used.contains(&at)) {
            let is_near = |copy: &&Stretch| {
                2 * copy.len() > passage.len() && occurs(&copy.text, &passage.text)
            };
            let near: Vec<_> =
                [passage].into_iter().chain(stretches.iter().filter(is_near)).collect();
            used.extend(near.iter().flat_map(|copy| copy.characters()));
            let place = |string| near.iter().copied().find(|copy| copy.string == string).cloned();
            found.push(Expected {
                passage: passage.clone(),
                places: (0..strings.len()).filter_map(place).collect(),
            });
        }
    }
    found
}

fn other_strand(bases: &str) -> String {
    let opposite = |base| "ACGT".find(base).map_or(base, |at| char::from(b"TGCA"[at]));
    bases.chars().rev().map(opposite).collect()
}

/// Strings made of a few shared blocks, so that repeats and ties are common.
fn mixtures(
    block: &'static str,
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = Vec<String>> {
    (vec(block, 2..6), vec(vec(any::<Index>(), 0..7), count)).prop_map(|(mut blocks, choices)| {
        blocks.push(other_strand(&blocks[0]));
        let join =
            |choices: &Vec<Index>| choices.iter().map(|index| &**index.get(&blocks)).collect();
        choices.iter().map(join).collect()
    })
}

fn query(count: usize, needed: usize, top: usize) -> Query {
    if needed < count { Query::default().at_least(needed) } else { Query::default() }.top(top)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1500)
    })]

    #[test]
    fn texts_match_the_definitions(
        texts in prop_oneof![mixtures("[ab \n]{1,5}", 1..6), mixtures("[aس𐌵\u{A0}\r\n]{1,4}", 1..6)],
        needed in 2..6_usize,
        top in select(&[1, 3, 50]),
        seed in any::<u64>(),
        ignores_space in any::<bool>(),
    ) {
        let is_kept = |c: &char| !(ignores_space && c.is_whitespace());
        let kept: Vec<String> = texts.iter().map(|text| text.chars().filter(is_kept).collect()).collect();
        let expected = brute_force(&kept, needed.min(texts.len()), top, |part, all| all.contains(part));

        let set = Set::texts(texts.iter().map(|text| File { name: "", content: &**text }));
        let query = query(texts.len(), needed, top);
        let query = if ignores_space { query.ignore_space() } else { query };
        let found = tuned_passages(&set, query, &Tuning::low(seed), &mut |_| {}).unwrap();
        prop_assert_eq!(found.len(), expected.len().max(1));
        prop_assert_eq!(found[0].length() == 0, expected.is_empty());

        let characters = |string: usize| Vec::from_iter(texts[string].chars());
        let ends = |stretch: &Stretch| {
            let all = characters(stretch.string);
            let positions = Vec::from_iter((0..all.len()).filter(|&at| is_kept(&all[at])));
            [positions[stretch.start], positions[stretch.start + stretch.len() - 1]]
        };
        for (found, Expected { passage, places }) in found.iter().zip(expected) {
            let [first, last] = ends(&passage);
            let written = String::from_iter(&characters(passage.string)[first..=last]);
            prop_assert_eq!((found.length(), found.substring()), (passage.len(), written));
            prop_assert_eq!(found.places().len(), places.len());
            for (place, copy) in found.places().iter().zip(places) {
                let [first, last] = ends(&copy);
let all = characters(copy.string);
                let ends_line = |&at: &usize| match all[at..] {
                    ['\r', '\n', ..] => false,
                    _ => all[at] == '\r' || all[at] == '\n',
                };
                let line = |position| 1 + (0..position).filter(ends_line).count();
                prop_assert_eq!((place.string, place.start, place.end), (copy.string, first, last + 1));
                prop_assert_eq!((place.length, &place.lines), (copy.len(), &Some(line(first)..=line(last))));
            }
        }
    }

    #[test]
    fn genomes_match_the_definitions(
        genomes in mixtures("[ACGT]{1,5}|[AT]{2,4}|NN|[|]", 1..5),
        needed in 2..5_usize,
        top in select(&[1, 3, 50]),
        seed in any::<u64>(),
    ) {
        let occurs = |part: &str, all: &str| all.contains(part) || all.contains(&other_strand(part));
        let strings: Vec<_> = genomes.iter().map(|genome| genome.replace('N', "|")).collect();
        let expected = brute_force(&strings, needed.min(genomes.len()), top, occurs);

        let record = |(index, bases): (usize, &str)| format!(">{index} a note\n{bases}\n");
        let fasta = |genome: &String| genome.split(BREAK).enumerate().map(record).collect();
        let texts: Vec<String> = genomes.iter().map(fasta).collect();
        let records = texts.iter().map(|text| parse_fasta(text.as_bytes()).unwrap());
        let set = Set::genomes(records.map(|content| File { name: "", content }));
        let query = query(genomes.len(), needed, top).dna();
        let found = tuned_passages(&set, query, &Tuning::low(seed), &mut |_| {}).unwrap();
        prop_assert_eq!(found.len(), expected.len().max(1));
        prop_assert_eq!(found[0].length() == 0, expected.is_empty());

        for (found, Expected { passage, places }) in found.iter().zip(expected) {
            prop_assert_eq!(&found.substring(), &passage.text);
            prop_assert_eq!(found.places().len(), places.len());
            for (place, copy) in found.places().iter().zip(places) {
                let before: Vec<_> = genomes[copy.string][..copy.start].split(BREAK).collect();
                let record = (before.len() - 1).to_string();
let start = before[before.len() - 1].len();
                let strand = if passage.text.contains(&copy.text) { Strand::Plus } else { Strand::Minus };
                prop_assert_eq!((place.string, place.start, place.end), (copy.string, start, start + copy.len()));
                prop_assert_eq!((place.record, place.strand), (Some(&*record), Some(strand)));
            }
        }
    }
}

#[test]
fn long_genomes_with_gaps_give_their_planted_blocks() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut bases =
        |length| String::from_iter((0..length).map(|_| ['A', 'C', 'G', 'T'][random.usize(..4)]));
    let [long, short] = [bases(1500), bases(300)];
    let gap = "N".repeat(3000);
    let one = [bases(9000), short.clone(), bases(9000), gap.clone(), long.clone()].join("N");
    let two = [other_strand(&long), gap, bases(20_000), short].join("N");
    let text = format!(">one\n{one}\n>two\n{two}");
    let set = Set::records(parse_fasta(text.as_bytes()).unwrap());

    let starts = |query: Query| -> Vec<_> {
        let found = passages(&set, query.dna(), |_| {}).unwrap();
        found
            .iter()
            .map(|found| [found.length(), found.places()[0].start, found.places()[1].start])
            .collect()
    };
    assert_eq!(starts(Query::default()), [[1500, 21_304, 0]]);
    assert_eq!(starts(Query::default().top(2)), [[1500, 21_304, 0], [300, 9001, 24_503]]);
}

#[test]
fn every_byte_value_is_its_own_symbol() {
    let all = Vec::from_iter(0..=255);
    let files = [&all[..], &[0xFE, 0xFF, 0, 0, 1, b' ', 2, 0xA0, 3]];
    let set = Set::bytes(files.map(|content| File { name: "", content }));
    let found = passages(&set, Query::default().ignore_space().top(2), |_| {}).unwrap();
    assert_eq!([found[0].substring(), found[1].substring()], ["000102", "feff"]);
}

#[test]
fn a_query_must_fit_the_set() {
    let set = Set::texts([File { name: "", content: "a" }; 2]);
    let fits = |strings| passages(&set, Query::default().at_least(strings), |_| {}).is_ok();
    assert_eq!([0, 1, 2, 3].map(fits), [false, false, true, false]);
}

#[test]
fn no_strings_give_the_empty_passage() {
    let set = Set::texts([]);
    for query in [Query::default(), Query::default().top(2).dna()] {
        let found = passages(&set, query, |_| {}).unwrap();
        assert_eq!(found[0].to_json(), r#"{"length":0,"substring":"","offsets":[],"places":[]}"#);
    }
}
