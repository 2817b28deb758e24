//! Snapshots of the real binary.

#![cfg(feature = "cli")]

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn clock(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clock"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command
}

#[test]
fn samples() {
    for name in ["statement", "worked"] {
        let output = clock(&format!("samples/{name}.in")).output().unwrap();
        assert_eq!(output.stdout, std::fs::read(format!("samples/{name}.out")).unwrap());
        assert_cmd_snapshot!(name, clock(&format!("samples/{name}.in")));
    }
}

#[test]
fn options_and_spellings() {
    for (name, arguments, input) in [
        ("help", "--help", ""),
        ("explain", "--explain", "9 30\n13 10\n"),
        ("hours_of_the_day", "", "13 0\n0 30\n00:00\n۹:۳۰ 06:45\n00 00\n"),
    ] {
        assert_cmd_snapshot!(name, clock(arguments).pass_stdin(input));
    }
}

#[test]
fn errors() {
    for (name, arguments, input) in [
        ("title", "", "ورودی نمونه\n1\n".as_bytes()),
        ("empty", "", b" \n"),
        ("minute", "", b"6 0\r3 60\r0 0"),
        ("hour", "", b"6 0\r\n4294967299 0\r\n"),
        ("minute_on_next_line", "", b"6 0\n3\n15\n"),
        ("half_of_day", "", b"4:20 PM\n13:00 PM\n"),
        ("seconds", "", b"9:30:15\n"),
        ("after_terminator", "", b"6 0\n0 0\n3 15\n"),
        ("not_utf8", "", b"6 0\n\xE6\xD1\n"),
        ("long_word", "", b"\x1B[2Jabcdefghijklmnopqrstuvwxyzabcdefghij"),
        ("mark_inside_number", "", "1\u{200F}2 30".as_bytes()),
    ] {
        assert_cmd_snapshot!(format!("error_{name}"), clock(arguments).pass_stdin(input));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn system_errors() {
    assert_cmd_snapshot!("error_missing_file", clock("absent.in"));
    assert_cmd_snapshot!("error_endless_input", clock("/dev/zero"));
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_cmd_snapshot!("error_disk_full", clock("samples/statement.in").stdout(full));
}
