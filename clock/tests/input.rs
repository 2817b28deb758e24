//! How the binary meets its surroundings: encodings, pipes, terminals and the size limit.

#![cfg(feature = "cli")]

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

const BINARY: &str = env!("CARGO_BIN_EXE_clock");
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
fn a_path_in_a_message_stays_text() {
    let output = Command::new(BINARY).arg("می\u{200C}رود\u{202E}\u{200C}.in").output().unwrap();
    assert!(text(&output.stderr).contains("می\u{200C}رود\\u{202e}\\u{200c}.in"), "{output:?}");
}

#[test]
fn a_closed_pipe_is_a_quiet_success() {
    let (_, writer) = io::pipe().unwrap();
    let output = Command::new(BINARY).arg("samples/statement.in").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn the_limit_is_reached_before_memory_runs_out() {
    let script = ["-c", "ulimit -v 400000 && exec \"$0\" /dev/zero", BINARY];
    let output = Command::new("sh").args(script).output().unwrap();
    assert!(text(&output.stderr).contains("limit of 256 MiB"), "{output:?}");
}

/// Types `keys` at a terminal that stays open, so a run that waits for more fails.
#[cfg(unix)]
fn typed(keys: &str) -> Output {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut keyboard = std::fs::File::from(terminal.master);
    let mut command = Command::new(BINARY);
    command.stdin(terminal.slave).stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn().unwrap();
    let (sender, receiver) = std::sync::mpsc::channel();
    keyboard.write_all(keys.as_bytes()).unwrap();
    std::thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
    receiver.recv_timeout(std::time::Duration::from_secs(60)).expect("the run ends")
}

#[test]
#[cfg(unix)]
fn at_a_terminal_the_terminator_ends_the_input() {
    let output = typed(SAMPLE);
    assert_eq!((text(&output.stdout), text(&output.stderr)), (ANSWERS, ""));
}

#[test]
#[cfg(unix)]
fn one_ctrl_d_ends_a_short_input() {
    assert!(text(&typed("\n\u{4}").stderr).contains("an empty input"));
}

#[test]
fn a_line_is_answered_before_the_input_ends() {
    let mut child =
        Command::new(BINARY).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "3 15").unwrap();
    let answer = BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
    assert_eq!(answer.unwrap().unwrap(), "352.5");
    assert!(child.wait().unwrap().success());
}
