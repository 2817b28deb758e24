//! Snapshots of the real binary.

#![cfg(feature = "cli")]

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn pseudo_prime(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pseudo-prime"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command
}

#[test]
fn samples() {
    for name in ["statement", "worked"] {
        let output = pseudo_prime(&format!("samples/{name}.in")).output().unwrap();
        assert_eq!(output.stdout, std::fs::read(format!("samples/{name}.out")).unwrap());
        assert_cmd_snapshot!(name, pseudo_prime(&format!("samples/{name}.in")));
    }
}

#[test]
fn options_and_spellings() {
    for (name, arguments, input) in [
        ("help", "--help", ""),
        ("explain", "--explain", "124573 2 023 35 1234567890123456789012345678901234567890"),
        ("two_scripts", "", "۱۷\n٢٣\n0\n"),
    ] {
        assert_cmd_snapshot!(name, pseudo_prime(arguments).pass_stdin(input));
    }
}

#[test]
fn errors() {
    for (name, arguments, input) in [
        ("title", "", "ورودی نمونه\n1\n".as_bytes()),
        ("empty", "", b" \n"),
        ("sign", "", b"23\r-17\r0"),
        ("comma", "", b"23\r\n1,000\r\n"),
        ("point", "", b"23\n1.5\n"),
        ("after_terminator", "", b"23\n00\n17\n"),
        ("not_utf8", "", b"23\n\xE6\xD1\n"),
        ("long_word", "", b"\x1B[2J0123456789012345678901234567890123456789"),
        ("mark_inside_number", "", "1\u{200F}7".as_bytes()),
    ] {
        assert_cmd_snapshot!(format!("error_{name}"), pseudo_prime(arguments).pass_stdin(input));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn system_errors() {
    assert_cmd_snapshot!("error_missing_file", pseudo_prime("absent.in"));
    assert_cmd_snapshot!("error_endless_input", pseudo_prime("/dev/zero"));
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_cmd_snapshot!("error_disk_full", pseudo_prime("samples/statement.in").stdout(full));
}
