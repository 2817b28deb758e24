//! Under any limit on memory, a run ends with an answer or a message, and never with an abort.
//!
//! Each input is shaped so that one estimate of `src/memory.rs` decides the outcome.

#![cfg(all(feature = "cli", target_os = "linux"))]

use std::process::{Command, Stdio};

/// Enough to start the program.
const LOWEST_LIMIT_KB: usize = 16_000;

/// Raises the limit in small steps until the run succeeds. The input is in the file `in`, and in a
/// file of the folder `one`.
fn never_aborts(arguments: &str, input: impl AsRef<[u8]>) {
    let folder = tempfile::tempdir().unwrap();
    for name in ["in", "one/copy"] {
        std::fs::create_dir_all(folder.path().join("one")).unwrap();
        std::fs::write(folder.path().join(name), &input).unwrap();
    }
    let mut limit = LOWEST_LIMIT_KB;
    loop {
        let script = format!("ulimit -v {limit} && exec \"$0\" {arguments}");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_substrings")]).current_dir(&folder);
        let output = command.stdout(Stdio::null()).output().unwrap();
        if output.status.success() {
            return assert!(limit > LOWEST_LIMIT_KB, "{arguments}: the input is too small");
        }
        let message = String::from_utf8_lossy(&output.stderr);
        let is_refusal = output.status.code() == Some(1)
            && message.contains("memory")
            && !message.contains("expected");
        assert!(is_refusal, "{arguments} under {limit} KB: {message}");
        limit += limit / 12;
    }
}

/// Lines of random letters.
fn lines(count: usize, length: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut line = |_| String::from_iter((0..length).map(|_| random.lowercase())) + "\n";
    (0..count).map(&mut line).collect()
}

#[test]
fn sorting_and_ranking() {
    let run = "a".repeat(1_000_000);
    let runs = format!("{run}stone\nstone{run}\n");
    never_aborts("--format lines in", &runs);
    never_aborts("--format lines --top 2 in", &runs);
}

#[test]
fn sieving() {
    never_aborts("--format lines in", lines(2, 6_000_000));
    never_aborts("--format lines in", lines(40_000, 200));
    never_aborts("--format lines --min-length 40 in", lines(2, 2_000_000));
    never_aborts("--format lines --min-length 40 in", lines(100_000, 20));
}

#[test]
fn many_short_strings() {
    never_aborts("--format lines --ignore-space in", lines(500_000, 1));
    never_aborts("--format lines --at-least 2 --top 2 in", lines(500_000, 1));
    never_aborts("--format lines --json in", "a\n".repeat(200_000));
    never_aborts("--format fasta in", ">\nA\n".repeat(300_000));
}

#[test]
fn a_passage_of_many_lines() {
    for style in ["--explain", "--json"] {
        never_aborts(&format!("{style} --files in one"), "\n\u{1}".repeat(1_500_000));
    }
}

#[test]
fn files_that_must_be_copied() {
    never_aborts("--bytes --files in one", vec![0xFF; 2_500_000]);
    never_aborts("--files one /dev/null", vec![0xFF; 3_000_000]);
}

#[test]
fn matches() {
    let bases = lines(1, 3_000_000).replace(|c| !"acgt".contains(c), "a");
    never_aborts("--matches in one/copy --min-length 200", format!(">a\n{bases}"));
}

#[test]
fn pairs() {
    never_aborts("--format lines --pairs --min-length 16 in", lines(1, 1_500_000).repeat(2));
    never_aborts("--format lines --pairs --min-length 9 in", lines(1, 500_000).repeat(2));
    never_aborts("--format lines --pairs --min-length 1 --top 1 in", "a\n".repeat(1200));
}
