//! The scores of a class, against a brute force of their definition.

use std::collections::{BTreeMap, BTreeSet};

use approx::assert_relative_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use substrings::class::{Class, ClassError, Document, LeftOut, Submission};

/// A file's name and its text.
type File = (&'static str, String);
type Grams = BTreeSet<Vec<String>>;

/// The length of the string with which `text` starts, if the string is closed on its line.
fn string_length(text: &str) -> Option<usize> {
    let quote = text.chars().next().filter(|c| ['"', '\''].contains(c))?;
    let line = text[1..].split('\n').next()?;
    let unescaped = line.replace("\\\\", "..").replace(&format!("\\{quote}"), "..");
    Some(unescaped.find(quote)? + 2)
}

fn without_comments(mut rest: &str, line: &str, blocks: &[[&str; 2]]) -> String {
    let mut kept = String::new();
    while let Some(first) = rest.chars().next() {
        let after_block =
            blocks.iter().find_map(|[open, close]| rest.strip_prefix(open)?.split_once(close));
        let (part, after) = match after_block {
            _ if rest.starts_with(line) => (" ", rest.trim_start_matches(|c| c != '\n')),
            Some((_, after)) => (" ", after),
            None => rest.split_at(string_length(rest).unwrap_or(first.len_utf8())),
        };
        kept += part;
        rest = after;
    }
    kept
}

fn grams((name, text): &File) -> Grams {
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let code = match *name {
        "a.C" => without_comments(text, "//", &[["/*", "*/"]]),
        "b.py" => without_comments(text, "#", &[["\"\"\""; 2], ["'''"; 2]]),
        "c.m" => without_comments(text, "%", &[]),
        _ => {
            let folded = text.to_lowercase().replace('ي', "ی").replace('\u{200C}', "");
            let words = folded.split(|c| !is_in_word(c)).filter(|word| !word.is_empty());
            return Vec::from_iter(words.map(String::from)).windows(4).map(Vec::from).collect();
        }
    };
    let spaced = code.chars().map(|c| if is_in_word(c) { c.into() } else { format!(" {c} ") });
    let spaced = String::from_iter(spaced).replace(['{', '}'], "");
    let token = |word: &str| {
        let is_name = word.starts_with(|c: char| is_in_word(c) && !c.is_ascii_digit());
        if is_name { "w".into() } else { word.into() }
    };
    Vec::from_iter(spaced.split_whitespace().map(token)).windows(8).map(Vec::from).collect()
}

fn documents(files: &[File]) -> Vec<Document> {
    files.iter().map(|(name, text)| Document::new(name, text.as_bytes()).unwrap()).collect()
}

prop_compose! {
    /// Students whose files are made of a few shared blocks. The first student is the starter.
    fn students()(
        blocks in vec(r#"((x|X|ي|ی|_1|7|70|\u{200C}|[-+;{}#%"'\\]|//|/\*|\*/|"""|''')[ \n]?){4,30}"#, 3..12),
        students in prop_oneof![3..6_usize, 40..45_usize].prop_flat_map(|count| {
            vec(vec((select(&["a.C", "a.C", "b.py", "c.m", "d.txt"]), vec(any::<Index>(), 0..6)), 1..3), count)
        }),
    ) -> Vec<Vec<File>> {
        let file = |(name, choices): &(_, Vec<Index>)| (*name, choices.iter().map(|choice| format!("{}\n", choice.get(&blocks))).collect());
        students.iter().map(|files| files.iter().map(file).collect()).collect()
    }
}

/// The last `earlier` students are from an earlier year.
fn check(starter: &[File], students: &[Vec<File>], earlier: usize, top: usize) {
    let this_year = students.len() - earlier;
    let all_of = |files: &[File]| Grams::from_iter(files.iter().flat_map(grams));
    let given = all_of(starter);
    let sets = Vec::from_iter(students.iter().map(|files| &all_of(files) - &given));
    let long = Vec::from_iter((0..sets.len()).filter(|&one| sets[one].len() >= 5));
    let mut holders = BTreeMap::new();
    for gram in long.iter().flat_map(|&one| &sets[one]) {
        *holders.entry(gram).or_insert(0) += 1;
    }
    let weight_for = |holders: f64| (2.0 * (long.len().max(10) as f64 / holders).log2()).floor();
    let weight = |gram: &Vec<String>| weight_for(f64::from(holders[gram].max(2)));
    let weighing = |one: &usize| sets[*one].iter().filter(|gram| weight(gram) > 0.0).count();
    let paired = Vec::from_iter(long.iter().copied().filter(|one| weighing(one) >= 12));
    let shared =
        |own: &Grams, other: usize| own.intersection(&sets[other]).map(weight).sum::<f64>();
    let share = |one: usize, other| shared(&sets[one], other) / shared(&sets[one], one);
    let score = |one: usize, other: usize| {
        let [own, its] = [one, other].map(|side| shared(&sets[side], side));
        shared(&sets[one], other) * (own + its) / (2.0 * own * its)
    };
    let mut pairs = Vec::new();
    for &one in &paired {
        pairs.extend(
            paired
                .iter()
                .filter(|&&other| one < other.min(this_year))
                .map(|&other| ([one, other], score(one, other))),
        );
    }
    pairs.sort_by(|one, other| other.1.total_cmp(&one.1));
    let usual = if pairs.len() < 3 { 0.0 } else { pairs[pairs.len() / 2].1 };
    let has_code = students.iter().flatten().any(|file| file.0 != "d.txt");
    let (lead, enough) = if has_code { (0.4, 40.0) } else { (0.1, 20.0) };
    let is_named = |&([one, other], score): &([usize; 2], f64)| {
        score > usual
            && score >= usual + lead * (1.0 - usual) - 1e-12
            && shared(&sets[one], other) >= enough * weight_for(2.0)
    };
    pairs.retain(|&(_, score)| score > 0.0);
    pairs.sort_by_cached_key(|pair| !is_named(pair));

    let submission = |files: &Vec<File>| Submission {
        name: String::new(),
        documents: documents(files),
        other_files: 0,
    };
    let submissions = Vec::from_iter(students.iter().map(submission));
    let class = match Class::new(&submissions, &documents(starter), |_| {}) {
        Ok(class) => class.with_earlier(earlier),
        Err(ClassError::EmptyStarter) => return assert!(given.is_empty() && !starter.is_empty()),
        Err(error) => return assert_eq!((error, long.len() < 2), (ClassError::TooFew, true)),
    };
    let reason = |one: usize| match sets[one].len() {
        0..5 if all_of(&students[one]).len() < 5 => Some(LeftOut::TooShort),
        0..5 => Some(LeftOut::OnlyTheStarter),
        _ => (!paired.contains(&one)).then_some(LeftOut::SameAsMost),
    };
    let mut left_out = BTreeMap::<_, Vec<_>>::new();
    for (reason, one) in (0..this_year).filter_map(|one| Some((reason(one)?, one))) {
        left_out.entry(reason).or_default().push(one);
    }
    assert_eq!(class.left_out(), left_out);

    let found = class.shortlist(top);
    let rest = &pairs[pairs.len().min(top)..];
    assert_eq!(
        [found.pairs.len(), found.not_shown, found.worth_a_look_not_shown],
        [pairs.len().min(top), rest.len(), rest.iter().filter(|pair| is_named(pair)).count()]
    );
    assert_relative_eq!(found.usual.map_or(0.0, f64::from), usual);
    for (found, pair @ &([one, other], score)) in found.pairs.iter().zip(&pairs) {
        assert_relative_eq!(f64::from(found.score), score);
        assert_eq!(found.worth_a_look, is_named(pair));
        for (side, [own, other]) in found.sides.iter().zip([[one, other], [other, one]]) {
            let most =
                students[own].iter().rev().max_by_key(|file| shared(&grams(file), other) as u32);
            assert_eq!((side.submission, side.file), (own, most.map(|file| file.0)));
            assert_relative_eq!(f64::from(side.share), share(own, other));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::with_cases(100)
    })]

    #[test]
    fn scores_match_the_definition(students in students(), has_starter in any::<bool>(), earlier in 0..3_usize, top in select(&[1, 20, 1000])) {
        check(if has_starter { &students[0] } else { &[] }, &students[1..], earlier, top);
    }
}

#[test]
fn a_template_of_many_students_is_weighed_once_for_each_of_its_grams() {
    let numbers = |from: usize, count| {
        String::from_iter((from..from + count).map(|number| format!("{number} ")))
    };
    let student = |number: usize| {
        vec![("a.C", numbers(100 * (number % 3), 30) + &numbers(1000 * (number + 1), number))]
    };
    check(&[], &Vec::from_iter((0..60).map(student)), 0, 1000);
}
