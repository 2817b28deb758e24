//! Runs a student's program on one input, within limits of time and output.
//!
//! The program's three streams are temporary files without names. Pipes would need threads to
//! avoid a deadlock, and a child of the program that lives on would hold them open.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tempfile::tempfile;

/// For standard output and standard error together.
pub(crate) const OUTPUT_LIMIT_MIB: u64 = 16;
const OUTPUT_LIMIT: u64 = OUTPUT_LIMIT_MIB << 20;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub(crate) struct Program<'a> {
    pub(crate) name: &'a OsString,
    pub(crate) arguments: &'a [OsString],
    pub(crate) time_limit: Duration,
}

pub(crate) struct Run {
    pub(crate) ending: Ending,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

impl Program<'_> {
    pub(crate) fn run(&self, input: &str) -> Result<Run> {
        let stdin = file_with(input)?;
        let stdout = file_with("")?;
        let stderr = file_with("")?;
        let mut command = Command::new(self.name);
        command.args(self.arguments).stdin(stdin);
        command.stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let mut child = command.spawn().with_context(|| self.how_to_start())?;

        let start = Instant::now();
        let ending = loop {
            let status = child.try_wait()?;
            if stdout.metadata()?.len() + stderr.metadata()?.len() > OUTPUT_LIMIT {
                break Ending::TooMuchOutput;
            } else if let Some(status) = status {
                break Ending::Exited(status);
            } else if start.elapsed() > self.time_limit {
                break Ending::OutOfTime;
            }
            thread::sleep(Duration::from_millis(1));
        };
        // This does nothing to a program that has exited.
        child.kill()?;
        child.wait()?;
        Ok(Run { ending, stdout: text_of(stdout)?, stderr: text_of(stderr)? })
    }

    fn how_to_start(&self) -> String {
        format!(
            "cannot start {:?}. For a Python file, write `--check {PYTHON} mine.py`, without \
             quotes. For a C or C++ file, compile it and write `--check ./mine`. The system says",
            self.name
        )
    }
}

fn file_with(text: &str) -> Result<File> {
    let file = tempfile().and_then(|mut file| {
        file.write_all(text.as_bytes())?;
        file.rewind().map(|()| file)
    });
    file.context("cannot write a temporary file")
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(OUTPUT_LIMIT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
