//! Snapshots of the real binary.

#![cfg(feature = "cli")]

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn numbers_count(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_numbers-count"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command
}

#[test]
fn samples() {
    for name in ["statement", "worked"] {
        let output = numbers_count(&format!("samples/{name}.in")).output().unwrap();
        assert_eq!(output.stdout, std::fs::read(format!("samples/{name}.out")).unwrap());
        assert_cmd_snapshot!(name, numbers_count(&format!("samples/{name}.in")));
    }
}

#[test]
fn options_and_spellings() {
    for (name, arguments, input) in [
        ("help", "--help", ""),
        ("explain", "--explain", "4  1491 ?38?  7 7  1000 ??  5 ??"),
        ("no_leading_zeros", "--no-leading-zeros --explain", "2  5 ??  0 ?"),
        ("pattern_first", "--pattern-first", "2\n?38?\n1491\n8\n7\n"),
        ("persian", "", "۱\n۲۵\n۳؟\n"),
    ] {
        assert_cmd_snapshot!(name, numbers_count(arguments).pass_stdin(input));
    }
}

#[test]
fn errors() {
    for (name, arguments, input) in [
        ("title", "", "ورودی نمونه\n1\n".as_bytes()),
        ("empty", "", b" \n"),
        ("wildcard_in_bound", "", b"2\n25\n3?\n3?\n25\n"),
        ("missing_count", "", b"25\n3?\n"),
        ("needless_flag", "--pattern-first", b"1\n25\n3?\n"),
        ("too_few", "", b"3\r\n25\r\n3?\r\n"),
        ("too_many", "", b"1\r25\r3?\r7\r?\r"),
        ("pattern", "", b"1\n25\n3*\n"),
        ("huge_count", "", b"99999999999999999999999999999999999999\n"),
        ("not_utf8", "", b"1\n25\n\xE6\xD1\n"),
    ] {
        assert_cmd_snapshot!(format!("error_{name}"), numbers_count(arguments).pass_stdin(input));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn system_errors() {
    assert_cmd_snapshot!("error_missing_file", numbers_count("absent.in"));
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_cmd_snapshot!("error_disk_full", numbers_count("samples/statement.in").stdout(full));
}
