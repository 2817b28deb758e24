//! `--check` on programs that crash, hang or print too much. The files behind it are the same in
//! every crate, so only this crate tests them in depth.

#![cfg(feature = "cli")]

use std::process::{Command, Output};

const BINARY: &str = env!("CARGO_BIN_EXE_clock");

fn clock(arguments: &[&str]) -> Output {
    Command::new(BINARY).args(arguments).output().unwrap()
}

#[test]
fn a_crash_shows_the_message_of_the_program() {
    let output = clock(&["--check", BINARY, "Cargo.toml"]);
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(3));
    assert!(report.contains("Message:   clock: Cargo.toml: line 1"), "{report}");
    assert!(report.contains("is 01-sample") && !report.contains("looks for"), "{report}");
}

#[test]
fn a_program_that_cannot_start_is_named() {
    for (arguments, words) in [
        ("--check ./absent", "`./absent`"),
        ("--check Cargo.toml", "`Cargo.toml`: it is not a command; give a source file"),
        ("--check absent.CPP", "absent.CPP: there is no such file"),
        ("--check python3 -u absent.py", "absent.py: there is no such file"),
        ("samples/mine.py", "`clock --check samples/mine.py`"),
    ] {
        let output = clock(&Vec::from_iter(arguments.split(' ')));
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(words), "{message}");
    }
}

#[test]
#[ignore = "needs python3"]
fn python3_gives_the_report_of_the_readme() {
    let report = String::from_utf8(clock(&["--check", "samples/mine.py"]).stdout).unwrap();
    let example = format!("$ clock --check mine.py\n{report}```");
    assert!(std::fs::read_to_string("../README.md").unwrap().contains(&example), "{report}");
}

#[test]
fn wrong_arguments() {
    for arguments in [
        "--check",
        "--explain --check x",
        "samples/statement.in --check x",
        "--tests src --check x",
        "--time-limit 1",
        "--time-limit 1 --explain",
        "--time-limit 1 --tests src",
        "--time-limit 0 --check x",
        "--time-limit nan --check x",
        "--check python3 a.py --time-limit 5",
        "--check a.c --seed=5",
        "--check python3 a.py b.py",
    ] {
        let output = clock(&Vec::from_iter(arguments.split(' ')));
        assert_eq!(output.status.code(), Some(2), "{arguments}");
    }
}

/// In each script, `$0` is a right program.
#[cfg(unix)]
mod scripts {
    use std::process::Stdio;

    use super::*;

    fn check(options: &[&str], script: &str) -> String {
        let output = clock(&[options, &["--check", "sh", "-c", script, BINARY]].concat());
        format!("{}\n{}", output.status, String::from_utf8(output.stdout).unwrap())
    }

    #[test]
    fn white_space_and_standard_error_do_not_matter() {
        let script = r#"echo; echo debug >&2; "$0" | sed 's/^/  /' | tr '\n' '\r'"#;
        assert_eq!(check(&[], script), "exit status: 0\nPassed all 23 tests.\n");
    }

    #[test]
    fn reports() {
        for (name, script) in [
            ("prompt", r#"printf 'Time: '; "$0""#),
            ("signal", "echo last words; kill -FPE $$"),
            ("missing", r#""$0" | sed '4d'"#),
            ("unprintable", r"printf '\033[2J\342\200\256%0200d'"),
            ("long_message", "seq 30 >&2; exit 7"),
            ("silent_crash", r#""$0" | grep -v '^80$'"#),
            ("crash_after_the_answers", r#""$0"; echo EOFError >&2; exit 1"#),
            ("endless_output", "exec yes"),
        ] {
            insta::assert_snapshot!(name, check(&[], script));
        }
    }

    #[test]
    fn a_cause_is_named_only_if_the_output_proves_it() {
        for (spoiler, cause) in [
            ("true", "printed nothing"),
            ("printf '\u{FEFF}'; cat", "byte order mark"),
            ("sed 's/./& /g'", "spaces"),
            ("sed '/[.]/!s/$/.0/'", "another form"),
            ("cat; echo 0", "and then more"),
            ("sed 's/.*/Case 7: the angle is &./'", "prompt"),
            ("sed 's/.*/Enter 2 numbers:&/'; echo 0 ends it", "prompt"),
            ("sed 's/.*/Case &: 7/'", "looks for"),
            ("echo 7; cat", "looks for"),
        ] {
            let report = check(&[], &format!(r#""$0" | ({spoiler})"#));
            assert!(report.contains(cause) && report.contains("is 02-"), "{spoiler}: {report}");
            assert_eq!(report.contains("looks for"), cause == "looks for", "{spoiler}: {report}");
        }
    }

    #[test]
    fn a_program_that_stops_early_is_told_how_far_it_came() {
        let report = check(&[], r#""$0" | sed 1q"#);
        assert!(report.contains("stopped after 1 of the test's 2 cases. A test holds"), "{report}");
        let report = check(&[], r#""$0" | sed 3q"#);
        assert!(report.contains("stopped after 3 of the test's 5 cases.\n"), "{report}");
    }

    #[test]
    fn silence_on_one_test_gets_the_hint_of_that_test() {
        let report = check(&[], r#"sed '/ 00/,$d' | "$0" 2>&-; true"#);
        assert!(report.contains("stops at minute 0") && !report.contains("nothing"), "{report}");
    }

    #[test]
    fn one_wrong_case_of_many_comes_with_its_seed() {
        insta::assert_snapshot!(check(&["--seed", "7"], r#""$0" | sed '500s/.*/1/'"#));
    }

    #[test]
    fn a_program_is_stopped_at_the_time_limit() {
        insta::assert_snapshot!(check(&["--time-limit", "0.1"], "exec sleep 5"));
    }

    #[test]
    fn a_program_may_open_its_output_again_and_have_a_large_stack() {
        let script = r#"[ $(ulimit -s) = 262144 -o $(ulimit -s) = $(ulimit -Hs) ] && "$0" > /dev/stdout; echo > /dev/stdout"#;
        assert_eq!(check(&[], script), "exit status: 0\nPassed all 23 tests.\n");
    }

    /// The child holds a named pipe open, so reading that pipe ends only when the child has ended.
    #[test]
    fn no_child_lives_on_after_an_exit_the_time_limit_or_ctrl_c() {
        for end in ["exit", "wait", "kill -INT $PPID; wait", "kill -QUIT $PPID; wait"] {
            let folder = tempfile::tempdir().unwrap();
            let pipe = folder.path().join("pipe");
            Command::new("mkfifo").arg(&pipe).status().unwrap();
            let script = format!(
                "[ -p {0} ] || exit; exec 3> {0}; rm {0}; (sleep 20; echo alive >&3) & {end}",
                pipe.display()
            );
            let reader = std::thread::spawn(move || std::fs::read_to_string(pipe).unwrap());
            check(&["--time-limit", "1"], &script);
            assert_eq!(reader.join().unwrap(), "", "{end}");
        }
    }

    #[test]
    fn a_closed_pipe_keeps_the_verdict() {
        let (_, closed) = std::io::pipe().unwrap();
        let output = Command::new(BINARY).args(["--check", "true"]).stdout(closed).output();
        assert_eq!(output.unwrap().status.code(), Some(3));
    }

    #[test]
    fn a_terminal_shows_progress() {
        let terminal = nix::pty::openpty(None, None).unwrap();
        let mut command = Command::new(BINARY);
        command.args(["--check", "true"]).stdout(Stdio::null()).stderr(terminal.slave);
        command.status().unwrap();
        let mut screen = [0; 20];
        std::io::Read::read_exact(&mut std::fs::File::from(terminal.master), &mut screen).unwrap();
        assert_eq!(&screen, b"Running test 1 of 23");
    }
}
