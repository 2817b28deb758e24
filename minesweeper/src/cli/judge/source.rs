//! Turns the words after `--check` into a program: a source file is compiled, or given to Python.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;

use super::program::{self, Run};
use super::test::Suite;

const COMPILE_TIME: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(super) enum Language {
    Python,
    C,
    Cpp,
}

impl Language {
    /// `None` if `word` is not the name of a source file.
    pub(super) fn of(word: impl AsRef<OsStr>) -> Option<Self> {
        match Path::new(&word).extension()?.to_ascii_lowercase().to_str()? {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cc" | "cpp" => Some(Self::Cpp),
            _ => None,
        }
    }
}

/// It holds the compiler's message.
#[derive(Debug, thiserror::Error)]
#[error("does not compile")]
pub(super) struct DoesNotCompile(pub(super) String);

pub(super) struct Program {
    words: Vec<OsString>,
    /// The compiled program is in this folder, which is removed when it is dropped.
    _folder: Option<TempDir>,
}

impl Program {
    pub(super) fn of_command(words: &[OsString]) -> Result<Self> {
        // Python would start, and its complaint would count as a crash. After `-c` comes a script.
        let first_argument = words[1..]
            .iter()
            .find(|&word| word == "-c" || !word.to_string_lossy().starts_with('-'));
        if let Some(source) = first_argument.filter(|word| Language::of(word).is_some()) {
            ensure!(Path::new(source).exists(), "{}: there is no such file", source.display());
        }
        Ok(Self { words: words.into(), _folder: None })
    }

    pub(super) fn of_source(source: &OsStr, language: Language, suite: &Suite) -> Result<Self> {
        ensure!(Path::new(source).is_file(), "there is no such file");
        // A name that starts with `-` must not look like an option.
        let source = Path::new(if source.to_string_lossy().starts_with('-') { "." } else { "" })
            .join(source);
        let command = |before: &[&str]| {
            Vec::from_iter(before.iter().map(OsString::from).chain([source.clone().into()]))
        };
        let (compiler, language) = match language {
            Language::C => (if cfg!(windows) { "gcc" } else { "cc" }, "-xc"),
            Language::Cpp => (if cfg!(windows) { "g++" } else { "c++" }, "-xc++"),
            Language::Python => {
                let driver = suite.problem.python_driver.iter().flat_map(|&code| ["-c", code]);
                // `-B` keeps Python from writing `__pycache__`.
                let words = command(&Vec::from_iter([python(), "-B"].into_iter().chain(driver)));
                return Ok(Self { words, _folder: None });
            }
        };
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let program = OsString::from(folder.path().join("program.exe"));
        let mut compile = command(&[compiler, "-O2", "-w", language]);
        compile.extend(["-lm".into(), "-o".into(), program.clone()]);
        let run = program::run(&compile, "", COMPILE_TIME)?;
        ensure!(run.has_succeeded(), DoesNotCompile(run.stderr));
        Ok(Self { words: vec![program], _folder: Some(folder) })
    }

    pub(super) fn run(&self, input: &str, suite: &Suite) -> Result<Run> {
        let mut run = program::run(&self.words, input, suite.time_limit)?;
        if let Some((_, answers)) =
            suite.problem.python_driver.and(run.stdout.rsplit_once("\x0C\0"))
        {
            run.stdout = answers.into();
        }
        Ok(run)
    }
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
