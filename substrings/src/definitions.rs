//! Passages, their places, and pairs, against a brute force, with thresholds that short strings
//! reach.

mod brute_force;

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use self::brute_force::{BREAK, Expected, Substring, questions};
use crate::index::Tuning;
use crate::pairs::tuned_pairs;
use crate::*;

fn search<'a>(set: &'a Set<'a>, query: Query, seed: u64) -> Vec<Passage<'a>> {
    let search = |seed| Search::tuned(set, query, &Tuning::low(seed), |_| {}).unwrap();
    let found = Vec::from_iter(search(seed).passages().unwrap());
    assert!(search(!seed).lengths().eq(found.iter().map(Passage::length)));
    found
}

/// Compares `pairs` with the brute force's `share`. `file_at` names the file at a position of a
/// string.
fn check_pairs<'a>(
    set: &'a Set<'a>,
    query: Query,
    seed: u64,
    share: impl Fn(usize, usize) -> (BTreeSet<usize>, usize),
    file_at: impl Fn(usize, usize) -> &'a str,
) {
    let side = |string, other| {
        let (shared, length) = share(string, other);
        let files = Vec::from_iter(shared.iter().map(|&at| file_at(string, at)));
        let most = files.chunk_by(|one, next| one == next).rev().max_by_key(|file| file.len());
        Side {
            string,
            name: "".into(),
            shared: shared.len(),
            length,
            file: most.map(|file| file[0]),
            shared_in_file: most.map_or(0, <[_]>::len),
        }
    };
    let larger_share = |pair: &Pair<'_>| {
        let shares = pair.sides.iter().map(|side| side.shared as f64 / side.length.max(1) as f64);
        shares.fold(0.0, f64::max)
    };
    let all =
        (0..set.count()).flat_map(|one| (one + 1..set.count()).map(move |other| (one, other)));
    let mut expected = Vec::from_iter(all.map(|(a, b)| Pair { sides: [side(a, b), side(b, a)] }));
    expected.retain(|pair| larger_share(pair) > 0.0);
    expected.sort_by(|one, other| larger_share(other).total_cmp(&larger_share(one)));
    assert_eq!(
        Vec::from_iter(tuned_pairs(set, query, Tuning::low(seed), |_| {}).unwrap()),
        expected
    );
}

fn other_strand(bases: &str) -> String {
    let opposite = |base| "ACGT".find(base).map_or(base, |at| char::from(b"TGCA"[at]));
    bases.chars().rev().map(opposite).collect()
}

/// Strings made of a few shared blocks, so that repeats and ties are common. The first is the
/// starter.
fn mixtures(
    block: &'static str,
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = Vec<String>> {
    (vec(block, 2..6), vec(vec(any::<Index>(), 0..9), count)).prop_map(|(mut blocks, choices)| {
        blocks.push(other_strand(&blocks[0]));
        let join =
            |choices: &Vec<Index>| choices.iter().map(|index| &**index.get(&blocks)).collect();
        choices.iter().map(join).collect()
    })
}

/// A character of a folder, which is written with a [`BREAK`] between files.
#[derive(Clone, Copy)]
struct Character {
    written: char,
    is_before_lf: bool,
    file: usize,
    position: usize,
    line: usize,
}

fn characters(folder: &str) -> Vec<Character> {
    let mut all = Vec::new();
    for (file, text) in folder.split_inclusive(BREAK).enumerate() {
        for (position, (byte, written)) in text.char_indices().enumerate() {
            let before = text[..byte].replace("\r\n", "\n");
            let is_half = before.ends_with('\r') && written == '\n';
            let line = 1 + before.matches(['\r', '\n']).count() - usize::from(is_half);
            let is_before_lf = text[byte..].chars().nth(1) == Some('\n');
            all.push(Character { written, is_before_lf, file, position, line });
        }
    }
    all
}

/// Stands for a byte that is not UTF-8.
const BROKEN: char = '?';
const FILE_NAMES: &str = "0123456789abcdefghijklmnopqrstuvwxyz";

fn saved(folder: &str) -> Vec<Vec<u8>> {
    let bytes = |text: &str| {
        text.bytes().map(|byte| if byte == BROKEN as u8 { 0xFF } else { byte }).collect()
    };
    folder.split(BREAK).map(bytes).collect()
}

fn text_set(folders: &[Vec<Vec<u8>>]) -> Set<'_> {
    Set::text_folders(folders.iter().map(|files| {
        let file = |(index, content)| File { name: &FILE_NAMES[index..=index], content };
        Folder { name: "", files: files.iter().map(Vec::as_slice).enumerate().map(file).collect() }
    }))
}

fn folded(c: char) -> char {
    let pairs = [
        ('A', 'a'),
        ('\u{212A}', 'k'),
        ('É', 'é'),
        ('ي', 'ی'),
        ('ى', 'ی'),
        ('ك', 'ک'),
        ('۱', '1'),
        ('١', '1'),
    ];
    pairs.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::with_cases(3000)
    })]

    #[test]
    fn texts_match_the_definitions(
        texts in prop_oneof![
            mixtures("[ab \n]{1,5}|[ab]?[|?]", 2..7),
            mixtures("[a-f]{1,8}", 2..7),
            mixtures("[b-f]{0,3}a{1,12}", 3..5),
            mixtures("[aس𐌵\u{A0}\r\n]{1,4}", 2..7),
            mixtures("[aA]{1,2}|[k\u{212A}éÉ]|[یيى]|[کك]|[1۱١]|[\u{200C}ـ]", 2..7),
        ],
        question in questions(),
        ignores_space in any::<bool>(),
        folds in any::<bool>(),
        seed in any::<u64>(),
    ) {
        let is_skipped = |Character { written: c, is_before_lf, .. }: Character| (c == '\r' && is_before_lf) || (ignores_space && c.is_whitespace()) || (folds && "\u{200C}ـ".contains(c));
        let kept = |text: &String| Vec::from_iter(characters(text).into_iter().filter(|c| !is_skipped(*c)));
        let kept = Vec::from_iter(texts.iter().map(kept));
        let symbol = |c: &Character| match c.written {
            BROKEN => BREAK,
            c => if folds { folded(c) } else { c },
        };
        let strings: Vec<String> = kept.iter().map(|all| all.iter().map(symbol).collect()).collect();
        let count = texts.len() - 1;
        let question = question.of(count);
        let expected = question.answer(&strings[1..], &strings[0], |part, all| all.contains(part));

        let folders = Vec::from_iter(texts.iter().map(|text| saved(text)));
        let mut set = text_set(&folders[1..]);
        if question.has_starter {
            set = set.with_starter(text_set(&folders[..1]));
        }
        let mut query = question.query(count);
        query = if ignores_space { query.ignore_space() } else { query };
        query = if folds { query.fold() } else { query };
        if question.min_length.is_some() {
            let share = question.share(&strings[1..], &strings[0], |part, all| all.contains(part));
            check_pairs(&set, query, seed, share, |string, at| &FILE_NAMES[kept[1 + string][at].file..][..1]);
        }
        let found = search(&set, query, seed);
        prop_assert_eq!(found.len(), expected.len().max(1));
        prop_assert_eq!(found[0].length() == 0, expected.is_empty());

        let ends = |copy: &Substring| [copy.start, copy.start + copy.len() - 1].map(|at| kept[1 + copy.string][at]);
        for (found, Expected { passage, places }) in found.iter().zip(expected) {
            let [first, last] = ends(&passage);
            let file = texts[1 + passage.string].split(BREAK).nth(first.file).unwrap();
            let written: String = file.chars().take(last.position + 1).skip(first.position).collect();
            prop_assert_eq!((found.length(), found.substring()), (passage.len(), written));
            prop_assert_eq!(found.places().len(), places.len());
            for (place, copy) in found.places().iter().zip(places) {
                let [first, last] = ends(&copy);
                prop_assert_eq!((place.string, place.file), (copy.string, Some(&FILE_NAMES[first.file..=first.file])));
                prop_assert_eq!((place.start, place.end), (first.position, last.position + 1));
                prop_assert_eq!((place.length, &place.lines), (copy.len(), &Some(first.line..=last.line)));
            }
        }
    }

    /// Longer texts than the brute force can take, made of overlapping cuts of one original.
    #[test]
    fn matches_and_suffixes_give_the_same_passages(
        original in "[a-z]{200}",
        cuts in vec(vec((0..170_usize, 3..30_usize, "[A-Z]{1,12}"), 1..7), 3..7),
        question in questions(),
        seed in any::<u64>(),
    ) {
        let cut = |(start, length, gap): &(usize, usize, String)| original[*start..][..*length].to_owned() + gap;
        let texts: Vec<String> = cuts.iter().map(|cuts| cuts.iter().map(cut).collect()).collect();
        let mut files = texts.iter().map(|text| File { name: "", content: &**text });
        let starter = Set::texts(files.next());
        let question = question.of(files.len());
        let query = question.query(files.len());
        let set = if question.has_starter { Set::texts(files).with_starter(starter) } else { Set::texts(files) };

        let lines = |found: Vec<Passage<'_>>| Vec::from_iter(found.iter().map(Passage::to_json));
        prop_assert_eq!(lines(search(&set, query, seed)), lines(passages(&set, query, |_| {}).unwrap()));
    }

    #[test]
    fn genomes_match_the_definitions(
        all in prop_oneof![
            mixtures("[ACGT]{1,7}|[AT]{2,4}|NN|[|]", 2..6),
            mixtures("[CG]{0,3}(A{1,12}|T{1,12})", 3..5),
        ],
        question in questions(),
        seed in any::<u64>(),
    ) {
        let occurs = |part: &str, all: &str| all.contains(part) || all.contains(&other_strand(part));
        let strings: Vec<_> = all.iter().map(|genome| genome.replace('N', "|")).collect();
        let genomes = &all[1..];
        let question = question.of(genomes.len());
        let expected = question.answer(&strings[1..], &strings[0], occurs);

        let record = |(index, bases): (usize, &str)| format!(">{index} a note\n{bases}\n");
        let fasta = |genome: &String| genome.split(BREAK).enumerate().map(record).collect();
        let texts: Vec<String> = all.iter().map(fasta).collect();
        let mut files = texts.iter().map(|text| Folder { name: "", files: vec![File { name: "", content: parse_fasta(text.as_bytes()).map(Result::unwrap).collect() }] });
        let starter = Set::genome_folders(files.next());
        let mut set = Set::genome_folders(files);
        if question.has_starter {
            set = set.with_starter(starter);
        }
        let query = question.query(genomes.len()).dna();
        if question.min_length.is_some() {
            check_pairs(&set, query, seed, question.share(&strings[1..], &strings[0], occurs), |_, _| "");
        }
        let found = search(&set, query, seed);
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
fn pairs_of_more_strings_than_a_word_has_bits() {
    let mut random = fastrand::Rng::with_seed(1);
    let string = |_| String::from_iter((0..12).map(|_| random.char('a'..='c')));
    let strings = Vec::from_iter((0..100).map(string));
    let set = Set::texts(strings.iter().map(|content| File { name: "", content: &**content }));
    let share = |one: usize, other: usize| {
        let starts = (0..=8).filter(|&at| strings[other].contains(&strings[one][at..at + 4]));
        (starts.flat_map(|at| at..at + 4).collect(), 12)
    };
    (0..8)
        .for_each(|seed| check_pairs(&set, Query::default().min_length(4), seed, share, |_, _| ""));
}
