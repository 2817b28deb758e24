//! The lesson in the manual stays true to the suite.

#![cfg(feature = "cli")]

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_substrings");
const MANUAL: &str = include_str!("../README.md");

#[test]
fn the_table_of_traps_has_each_tiny_test_under_its_name() {
    let folder = tempfile::tempdir().unwrap();
    assert!(
        Command::new(BINARY).arg("--tests").arg(folder.path()).output().unwrap().status.success()
    );
    let files = folder.path().read_dir().unwrap().map(|file| file.unwrap().path());
    let suite =
        BTreeSet::from_iter(files.map(|file| file.file_stem().unwrap().display().to_string()));

    let rows =
        MANUAL.lines().filter_map(|line| Some(line.strip_prefix("| <code")?.split_once('|')?.0));
    let words = rows.flat_map(|cell| cell.split(['<', '>']));
    let listed = BTreeSet::from_iter(words.filter(|word| word.contains('-')).map(String::from));
    assert!(listed.is_subset(&suite), "{:?}", listed.difference(&suite));
    for tiny in suite.iter().skip(1).take_while(|name| !name.ends_with("random")) {
        assert!(listed.contains(tiny), "{tiny}");
    }
}

#[test]
#[ignore = "needs python3"]
fn python3_the_solution_passes_every_test() {
    let (_, rest) = MANUAL.split_once("```python").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lesson.py");
    fs::write(&file, rest.split_once("```").unwrap().0).unwrap();
    let check =
        Command::new(BINARY).args(["--time-limit", "60", "--check"]).arg(file).output().unwrap();
    assert!(check.status.success(), "{}", String::from_utf8_lossy(&check.stdout));
}
