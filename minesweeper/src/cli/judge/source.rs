//! Turns a source file into a command: the file is compiled, or given to Python.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};

use super::program::{self, Ending};
use super::test::Problem;

const COMPILE_TIME: Duration = Duration::from_secs(60);

/// It holds the compiler's message.
#[derive(Debug, thiserror::Error)]
#[error("does not compile")]
pub(super) struct DoesNotCompile(pub(super) String);

pub(super) fn is_source(word: &impl AsRef<OsStr>) -> bool {
    ["py", "c", "cc", "cpp"].iter().any(|extension| has(word.as_ref(), extension))
}

fn has(word: &OsStr, extension: &str) -> bool {
    Path::new(word).extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Compiles `source` into `folder`, and returns the command that runs the program.
pub(super) fn build(source: &OsStr, folder: &Path, problem: &Problem) -> Result<Vec<OsString>> {
    ensure!(Path::new(source).is_file(), "there is no such file");
    // A name that starts with `-` must not look like an option.
    let path = Path::new(if source.to_string_lossy().starts_with('-') { "." } else { "" });
    let command = |before: &[&str]| {
        Vec::from_iter(before.iter().map(OsString::from).chain([path.join(source).into()]))
    };
    if has(source, "py") {
        let driver = problem.python_driver.iter().flat_map(|&code| ["-c", code]);
        // `-B` keeps Python from writing `__pycache__`.
        return Ok(command(&Vec::from_iter([python(), "-B"].into_iter().chain(driver))));
    }
    let mut compile = if has(source, "c") {
        command(&[if cfg!(windows) { "gcc" } else { "cc" }, "-O2", "-w", "-xc"])
    } else {
        command(&[if cfg!(windows) { "g++" } else { "c++" }, "-O2", "-w", "-xc++"])
    };
    let program = OsString::from(folder.join("program.exe"));
    compile.extend(["-lm".into(), "-o".into(), program.clone()]);
    let run = program::run(&compile, "", COMPILE_TIME)?;
    ensure!(run.ending == Ending::Success, DoesNotCompile(run.stderr));
    Ok(vec![program])
}

/// On Windows, `python` may only open the Microsoft Store, so the launcher `py` comes first.
fn python() -> &'static str {
    if !cfg!(windows) {
        "python3"
    } else if Command::new("py").arg("--version").output().is_ok() {
        "py"
    } else {
        "python"
    }
}
