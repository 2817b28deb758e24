//! Snapshots of the real binary.

#![cfg(feature = "cli")]

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn minesweeper(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command
}

#[test]
fn sample() {
    let output = minesweeper("samples/statement.in").output().unwrap();
    assert_eq!(output.stdout, include_bytes!("../samples/statement.out"));
    assert_cmd_snapshot!("statement", minesweeper("samples/statement.in"));
}

#[test]
fn options_and_spellings() {
    for (name, arguments, input) in [
        ("help", "--help", ""),
        ("explain", "--explain samples/statement.in", ""),
        ("explain_without_bombs", "--explain", "1 2 0"),
        ("one_column", "", "3 1\n1\n3 1\n"),
        ("bomb_at_an_edge", "", "2 3\n1\n1 3\n"),
        ("written_pairs", "", "2 2 3 (1, 1) 2,2 ۲،۲"),
    ] {
        assert_cmd_snapshot!(name, minesweeper(arguments).pass_stdin(input));
    }
}

#[test]
fn errors() {
    for (name, arguments, input) in [
        ("title", "", "ورودی نمونه\n1\n".as_bytes()),
        ("empty", "", b" \n"),
        ("row", "", b"2 2\r1\r3 1\r"),
        ("column", "", b"2 2\r\n1\r\n1 0\r\n\r\n\r\n\r\n\r\n"),
        ("too_few", "", b"2 2\n999999999999\n1 1\n"),
        ("too_many", "", b"2 2\n1\n1 1\n2 2\n"),
        ("no_rows", "", b"0 5\n0\n"),
        ("too_large", "", b"100000 100000\n0\n"),
        ("bracket", "", b"2 2 1 (1, 1"),
        ("fraction", "", b"2 2 1 1.5 1"),
        ("not_utf8", "", b"2 2\n\xE6\xD1\n"),
    ] {
        assert_cmd_snapshot!(format!("error_{name}"), minesweeper(arguments).pass_stdin(input));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn system_errors() {
    assert_cmd_snapshot!("error_missing_file", minesweeper("absent.in"));
    assert_cmd_snapshot!("error_endless_input", minesweeper("/dev/zero"));
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_cmd_snapshot!("error_disk_full", minesweeper("samples/statement.in").stdout(full));
}
