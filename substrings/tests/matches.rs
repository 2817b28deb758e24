//! Every match of two genomes: against a brute force, and through the real binary.

#![cfg(feature = "cli")]

use std::fs;
use std::process::Command;

use substrings::{Set, matches, parse_fasta};

fn other_strand(bases: &str) -> String {
    let opposite = |base| "ACGT".find(base).map_or(base, |at| char::from(b"TGCA"[at]));
    bases.chars().rev().map(opposite).collect()
}

fn bases(rng: &mut fastrand::Rng, count: u32) -> String {
    (0..count).map(|_| char::from(b"ACGT"[usize::from(rng.u8(..4))])).collect()
}

fn fasta(records: &[String]) -> String {
    records.iter().enumerate().map(|(number, bases)| format!(">r{number}\n{bases}\n")).collect()
}

/// The start in each of the two, and the length, of every maximal match on one strand.
fn maximal(query: &[u8], target: &[u8]) -> Vec<[usize; 3]> {
    let length_at = |one: usize, other: usize| {
        query[one..].iter().zip(&target[other..]).take_while(|(a, b)| a == b && **a != b'N').count()
    };
    let starts = (0..query.len()).flat_map(|one| (0..target.len()).map(move |other| (one, other)));
    let firsts =
        starts.filter(|&(one, other)| one.min(other) == 0 || length_at(one - 1, other - 1) == 0);
    firsts.map(|(one, other)| [one, other, length_at(one, other)]).collect()
}

fn brute_force(queries: &[String], targets: &[String], min_length: usize) -> Vec<String> {
    let mut found = Vec::new();
    for (one, query) in queries.iter().enumerate() {
        for (other, target) in targets.iter().enumerate() {
            for [here, there, length] in maximal(query.as_bytes(), target.as_bytes()) {
                found.push((one, here, other, there, '+', length));
            }
            for [here, there, length] in maximal(query.as_bytes(), other_strand(target).as_bytes())
            {
                found.push((one, here, other, target.len() - there - length, '-', length));
            }
        }
    }
    found.retain(|found| found.5 >= min_length);
    found.sort_unstable();
    let line =
        |(one, here, other, there, strand, length): (usize, usize, usize, usize, char, usize)| {
            let query = format!("r{one}\t{}\t{here}\t{}", queries[one].len(), here + length);
            let target = format!("r{other}\t{}\t{there}\t{}", targets[other].len(), there + length);
            format!("{query}\t{strand}\t{target}\t{length}\t{length}\t255")
        };
    found.into_iter().map(line).collect()
}

#[test]
fn matches_are_those_of_the_definition() {
    let rng = &mut fastrand::Rng::with_seed(49);
    for _ in 0..200 {
        let long = bases(rng, 90);
        let blocks = [other_strand(&long), long, bases(rng, 25), "AT".repeat(30), "N".repeat(40)];
        let mut block = |_| &blocks[usize::from(rng.u8(..5))][usize::from(rng.u8(..9))..];
        let records = [(); 4].map(|()| String::from_iter((0..3).map(&mut block)));
        let sides = [&records[..2], &records[2..]];
        let [query, target] = sides.map(|records| {
            Set::records(parse_fasta(fasta(records).as_bytes()).map(Result::unwrap).collect())
        });
        let min_length = usize::from(rng.u8(10..90));
        let found =
            matches(&query, &target, min_length, |_| {}).unwrap().map(|one| one.to_string());
        assert_eq!(Vec::from_iter(found), brute_force(sides[0], sides[1], min_length));
    }
}

#[test]
fn the_binary_lists_every_copy_and_refuses_what_would_mislead() {
    let vector = bases(&mut fastrand::Rng::with_seed(1), 49);
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("vector", fasta(std::slice::from_ref(&vector))),
        ("contigs", fasta(&[format!("N{vector}"), other_strand(&vector)])),
        ("repeats", fasta(&["AC".repeat(1_000_000)])),
        ("protein", fasta(&["MKFLEQPILE".into()])),
        ("nameless", ">\nACGT\n".into()),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let both = "r0\t49\t0\t49\t+\tr0\t50\t1\t50\t49\t49\t255\nr0\t49\t0\t49\t-\tr1\t49\t0\t49\t49\t49\t255\n";
    for (arguments, code, words) in [
        ("--matches vector contigs --min-length 49 --dna", 0, both),
        ("--matches vector contigs", 0, "no match of 50"),
        ("--matches repeats repeats", 1, "repeats to list"),
        ("--matches repeats protein", 1, "protein: the input is protein"),
        ("--matches nameless vector", 1, "no ID"),
        ("--matches - -", 1, "twice"),
        ("--matches vector contigs --min-length 19", 2, "20 or more"),
        ("--matches vector contigs --top 2", 2, "--top"),
        ("--dna vector contigs", 2, "--files"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_substrings"));
        let output = command.args(arguments.split(' ')).current_dir(&folder).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.code() == Some(code) && text.contains(words), "{arguments}: {text}");
    }
}
