//! Snapshots of the real binary.

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn police_stations(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_police-stations"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command
}

#[test]
fn sample() {
    let output = police_stations("samples/statement.in").output().unwrap();
    assert_eq!(output.stdout, include_bytes!("../samples/statement.out"));
    assert_cmd_snapshot!("statement", police_stations("samples/statement.in"));
}

#[test]
fn options_and_spellings() {
    for (name, arguments, input) in [
        ("help", "--help", ""),
        ("explain", "--explain samples/statement.in", ""),
        ("json", "--json samples/statement.in", ""),
        ("decimals", "--decimals 7 samples/statement.in", ""),
        ("past_32_bits", "", "46342 1 1\n1 1\n0 0 0\n"),
        ("huge", "--explain --decimals 9", "1000000000 1000000000 1 (1, 1)"),
        ("huge_default_digits", "", "999999999 999999999 1 1,1"),
    ] {
        assert_cmd_snapshot!(name, police_stations(arguments).pass_stdin(input));
    }
}

#[test]
fn errors() {
    for (name, arguments, input) in [
        ("title", "", "ورودی نمونه\n1\n".as_bytes()),
        ("empty", "", b" \n"),
        ("outside", "", b"2 2 1\r1 1\r5 9 1\r9 5\r"),
        ("negative", "", b"5 5 1\r\n1 -1\r\n"),
        ("fraction", "", b"5 5 1\n1.5 2\n"),
        ("no_stations", "", b"5 5 0\n0 0 0\n"),
        ("too_long", "", b"1000000001 5 1\n1 1\n"),
        ("too_few", "", b"5 5 999999999999\n1 1\n"),
        ("count_too_high", "", b"5 5 2\n1 1\n0 0 0\n"),
        ("no_length", "", b"0 5 1\n1 1\n"),
        ("after_terminator", "", b"2 1 1\n1 1\n0 0 0\n2 1 1\n"),
        ("not_utf8", "", b"2 2\n\xE6\xD1\n"),
        ("picture_to_stdout", "--svg - samples/statement.in", b""),
        ("conflict", "--json --decimals 2 samples/statement.in", b""),
    ] {
        assert_cmd_snapshot!(format!("error_{name}"), police_stations(arguments).pass_stdin(input));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn system_errors() {
    assert_cmd_snapshot!("error_missing_file", police_stations("absent.in"));
    assert_cmd_snapshot!("error_endless_input", police_stations("/dev/zero"));
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_cmd_snapshot!("error_disk_full", police_stations("samples/statement.in").stdout(full));
}
