//! How the binary meets its surroundings: encodings and pipes. minesweeper has the same
//! `cli/input.rs`, and tests terminals and the size limit.

#![cfg(feature = "cli")]

use std::io::{self, Write};
#[cfg(target_os = "linux")]
use std::process::Stdio;
use std::process::{Command, Output};

const BINARY: &str = env!("CARGO_BIN_EXE_bomb-chain");
const SAMPLE: &str = include_str!("../samples/statement.in");
const ANSWERS: &str = include_str!("../samples/statement.out");

fn run(input: &[u8]) -> Output {
    let (stdin, mut pipe) = io::pipe().unwrap();
    pipe.write_all(input).unwrap();
    drop(pipe);
    Command::new(BINARY).stdin(stdin).output().unwrap()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn every_way_of_saving_gives_the_same_answers() {
    let with_bom = format!("\u{FEFF}{SAMPLE}");
    let crlf = SAMPLE.replace('\n', "\r\n");
    for (name, saved) in [
        ("CR", SAMPLE.replace('\n', "\r").into()),
        ("UTF-16 LE", utf16(&with_bom, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&with_bom, u16::to_be_bytes)),
        ("joined files with BOMs", with_bom.replace('\n', "\n\u{FEFF}").into()),
        ("a final Ctrl-Z", format!("{crlf}\u{1A}").into()),
        ("Arabic letter marks", SAMPLE.replace('\n', "\u{61C}\n\u{61C}").into()),
    ] {
        let output = run(&saved);
        assert_eq!((text(&output.stdout), text(&output.stderr)), (ANSWERS, ""), "{name}");
    }
}

#[test]
fn a_nul_gets_one_message_for_all_its_causes() {
    let (first, others) = SAMPLE.split_at(SAMPLE.find('\n').unwrap() + 1);
    let appended = [first.into(), utf16(others, u16::to_le_bytes)].concat();
    for (line, saved) in [
        (1, utf16(SAMPLE, u16::to_le_bytes)),
        (1, utf16(SAMPLE, u16::to_be_bytes)),
        (2, appended),
        (1, b"PK\x03\x04\x14\0\0\0".into()),
    ] {
        let output = run(&saved);
        let message = text(&output.stderr);
        assert_eq!(output.status.code(), Some(1));
        assert!(message.contains(&format!("line {line}:")), "{message}");
        assert!(message.contains("archive") && message.contains("UTF-16"), "{message}");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let (_, writer) = io::pipe().unwrap();
    let output = Command::new(BINARY).arg("samples/statement.in").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_large_map_fits_the_memory_that_a_judge_allows() {
    let mut command = Command::new("sh");
    let row = "+".repeat(3_000_000);
    command.args(["-c", "ulimit -v 262144 && exec \"$0\"", BINARY]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    write!(child.stdin.take().unwrap(), "{row}\n\n{row}0x").unwrap();
    assert_eq!(text(&child.wait_with_output().unwrap().stdout), "True\nFalse\n");
}
