//! Snapshots of the real binary.

#![cfg(feature = "cli")]

use std::process::Command;

use insta_cmd::assert_cmd_snapshot;

fn bomb_chain(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bomb-chain"));
    command.args(arguments.split_whitespace()).env_remove("COLUMNS");
    command
}

#[test]
fn samples() {
    for name in ["statement", "worked"] {
        let output = bomb_chain(&format!("samples/{name}.in")).output().unwrap();
        assert_eq!(output.stdout, std::fs::read(format!("samples/{name}.out")).unwrap());
        assert_cmd_snapshot!(name, bomb_chain(&format!("samples/{name}.in")));
    }
}

#[test]
fn options_and_spellings() {
    for (name, arguments, input) in [
        ("help", "--help", ""),
        ("explain", "--explain", "++0xx+0\n0++x0+x\n\n++++++++++0x\n\n[[]]"),
        ("pasted", "", r#"all_explode([["+", "x"]]) ➞ True all_explode([[“0”, ‘x’,],]) -> False"#),
        ("plain_rows", "", "X۰×\n0x0\nx0x\n\n+ + 0 x\n[[+]]\n0"),
    ] {
        assert_cmd_snapshot!(name, bomb_chain(arguments).pass_stdin(input));
    }
}

#[test]
fn errors() {
    for (name, arguments, input) in [
        ("title", "", "ورودی نمونه\n1\n".as_bytes()),
        ("empty", "", b" \n"),
        ("cell", "", b"[[\"+\"]]\r[[\"+\", \"y\"]]"),
        ("quotes", "", b"[[\"+']]"),
        ("ragged_list", "", b"[[+, +],\r\n [+]]"),
        ("ragged_rows", "", b"++\n+\n"),
        ("plain_cell", "", b"++\n+y\n"),
        ("truncated", "", b"[[+, +],\n[+\n\n"),
        ("nesting", "", b"[[[["),
        ("stray_cell", "", b"[[+]] x"),
        ("open_call", "", b"all_explode([[+]] -> True"),
        ("verdict", "", b"[[+]] -> maybe"),
        ("not_utf8", "", b"[[\xE6\xD1]]"),
    ] {
        assert_cmd_snapshot!(format!("error_{name}"), bomb_chain(arguments).pass_stdin(input));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn system_errors() {
    assert_cmd_snapshot!("error_missing_file", bomb_chain("absent.in"));
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_cmd_snapshot!("error_disk_full", bomb_chain("samples/statement.in").stdout(full));
}
