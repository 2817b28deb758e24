//! Snapshots of the real binary.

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
        ("empty_file", "--files tests/genes.fasta -", ""),
    ] {
        assert_cmd_snapshot!(name, substrings(arguments).pass_stdin(input));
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
        ("broken_utf16", "--files -", b"\xFF\xFEa\0\n\0\0\xD8a\0"),
        ("fasta_header", "--format fasta", b"GATTACA\n>two\nGATT\n"),
        ("fasta_joined", "--format fasta", b">one\nGATT>two\nGATT\n"),
        ("utf16_lines", "--format lines", b"a\0b\0c\0d\0\n\0x\0b\0c\0d\0"),
        ("utf16_fasta", "--format fasta", b">a\nAC\n>\0b\0\r\0\n\0"),
        ("utf16_file", "--files -", b"ab\nc\0\r\0\n\0"),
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
