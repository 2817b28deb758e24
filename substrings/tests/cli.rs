//! Snapshots of the real binary.

#![cfg(feature = "cli")]

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn substrings(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_substrings"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command
}

#[test]
fn sample() {
    let output = substrings("samples/statement.in").output().unwrap();
    assert_eq!(output.stdout, include_bytes!("../samples/statement.out"));
    assert_cmd_snapshot!("statement", substrings("samples/statement.in"));
}

#[test]
fn options_and_spellings() {
    for (name, arguments, input) in [
        ("help", "--help", ""),
        ("explain", "--explain samples/statement.in", ""),
        ("json", "--json samples/statement.in", ""),
        ("code_points", "--json", "2\nسل\nشم\n2\n𐌵𐌵**ABC\n𐌵𐌵--ABC\n0\n"),
        ("nothing_in_common", "--explain", "2 ی ي"),
        (
            "escapes",
            "--explain",
            "1\n\u{1B}[2J\"می\u{200C}رود\u{202E}.\n1\nabcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz",
        ),
        ("lines", "--format lines --json", "2021 report\n0 report\n\nthe report"),
        ("fasta", "--format fasta --explain tests/genes.fasta", ""),
        ("files", "--explain --files tests/genes.fasta -", "\u{FEFF}ACA\n>sec\r\n"),
        ("final_ctrl_z", "--format lines", "stone\r\ntones\r\n\u{1A}"),
        ("fold", "--format lines --fold --json", "علي\u{200C}رضا ۱۲ Ok\nعلیرضا 12 oK\n"),
        ("strands", "--dna --explain data/strands.fasta", ""),
        ("genomes", "--dna --explain --files data/strands.fasta tests/genes.fasta", ""),
        ("bytes", "--bytes --explain --files tests/genes.fasta -", "\0\nTAGA"),
        (
            "part",
            "--format lines --at-least 2 --top 2 --explain",
            "red stone\n\nones\nstoned\nbred",
        ),
        ("empty_record", "--format fasta --explain", ">a\nACGT\n>hollow\n"),
        (
            "many_lines",
            "--top 2 --explain --files - tests/lines.txt",
            "1\n\t2\r\n\u{1B}[2J\n4\n5\n6\n7\n8\n9\n10\n11\n12\n",
        ),
        ("empty_file", "--files tests/genes.fasta -", ""),
    ] {
        assert_cmd_snapshot!(name, substrings(arguments).pass_stdin(input));
    }
}

/// A folder's files are named with the system's separator, so the snapshots are those of Unix.
#[test]
#[cfg(unix)]
fn a_class() {
    let class = "--ignore-space --files data/class/ava data/class/bahram data/class/cyrus";
    for (name, arguments) in [
        ("starter", "--starter data/given --min-length 30 --explain"),
        ("no_starter", "--at-least 2 --top 2 --explain"),
        ("at_most", "--at-most 2 --min-length 30 --json"),
        ("nothing_left", "--at-most 2 --min-length 50 --explain"),
    ] {
        assert_cmd_snapshot!(format!("class_{name}"), substrings(&format!("{arguments} {class}")));
    }
}

#[test]
fn errors() {
    for (name, arguments, input) in [
        ("title", "", "ورودی نمونه\n1\n".as_bytes()),
        ("empty", "", b" \n"),
        ("count_too_high", "", b"2\rab\rbc\r3\rabc\rabd\r0\r"),
        ("count_too_low", "", b"1\r\nab\r\ncd\r\n0\r\n"),
        ("too_few", "", b"999999999999\nab\n"),
        ("after_terminator", "", b"1\nab\n0\n1\ncd\n"),
        ("not_utf8", "", b"1\nab\n1\na \xE6\xD1\n"),
        ("fasta_header", "--format fasta", b"GATTACA\n>two\nGATT\n"),
        ("fasta_joined", "--format fasta", b">one\nGATT>two\nGATT\n"),
        ("utf16_lines", "--format lines", b"a\0b\0c\0d\0\n\0x\0b\0c\0d\0"),
        ("utf16_fasta", "--format fasta", b">a\nAC\n>\0b\0\r\0\n\0"),
        ("utf16_file", "--files - tests/genes.fasta", b"ab\nc\0\r\0\n\0"),
        ("too_few_strings", "--format lines --at-least 3", b"ab\nbc\n"),
        ("top_needs_one_set", "--top 2", b""),
        ("dna_lines", "--dna --format lines", b""),
        ("at_most_too_low", "--format lines --min-length 2 --at-most 1", b""),
        ("starter_needs_length", "--starter data/given --files data/class", b""),
        ("fold_fasta", "--format fasta --fold", b""),
        ("pairs_need_length", "--format lines --pairs", b""),
        ("glob_with_slash", "--include=src/*.py --files data/class", b""),
        ("no_lines", "--format lines", b"\n"),
    ] {
        assert_cmd_snapshot!(format!("error_{name}"), substrings(arguments).pass_stdin(input));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn system_errors() {
    assert_cmd_snapshot!("error_missing_file", substrings("absent.in"));
    assert_cmd_snapshot!("error_endless_input", substrings("/dev/zero"));
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_cmd_snapshot!("error_disk_full", substrings("samples/statement.in").stdout(full));
}
