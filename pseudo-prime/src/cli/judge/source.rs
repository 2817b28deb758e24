//! Builds a source file as a judge does: alone, in an empty folder, under a name of our own.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use bstr::ByteSlice;
use encoding_rs_io::DecodeReaderBytesBuilder;
use subprocess::Exec;
use walkdir::WalkDir;

use super::program::{self, Ending};
use super::test::Problem;

const COMPILE_TIME: Duration = Duration::from_secs(60);

/// Commands, in which `FILE` stands for our copy of the source, and `EXE` for the built program.
struct Language {
    /// These are tried in turn, until one succeeds.
    builds: &'static [&'static str],
    run: &'static str,
}

fn language_of(source: &Path) -> Option<Language> {
    Some(match source.extension()?.to_ascii_lowercase().to_str()? {
        "py" => Language { builds: &[], run: "python3 -Xutf8 FILE" },
        "js" => Language { builds: &[], run: "node FILE" },
        "go" => Language { builds: &["go build -buildmode=exe -o EXE FILE"], run: "EXE" },
        "rs" => Language { builds: &["rustc -O --edition 2021 FILE -o EXE"], run: "EXE" },
        "c" => Language { builds: &["cc -O2 -DONLINE_JUDGE FILE -lm -o EXE"], run: "EXE" },
        "cpp" | "cc" | "cxx" => Language {
            builds: &[
                "c++ -O2 -DONLINE_JUDGE -std=gnu++2a FILE -lm -o EXE",
                "c++ -O2 -DONLINE_JUDGE FILE -lm -o EXE", // For old programs and old compilers.
            ],
            run: "EXE",
        },
        "java" => Language {
            builds: &["javac -J-Duser.language=en -encoding UTF-8 -cp . -d . FILE"],
            run: "java -cp . -Xss64m -XX:+UseSerialGC -DONLINE_JUDGE=true -Duser.language=en",
        },
        _ => return None,
    })
}

/// A fault of the student's file. Any other error is a fault of this computer.
#[derive(Debug, thiserror::Error)]
pub(super) enum Rejected {
    #[error("there is no such file")]
    Missing,
    #[error("unknown language")]
    UnknownLanguage,
    #[error("does not compile")]
    DoesNotCompile { message: String },
}

pub(super) fn is_source(word: &impl AsRef<Path>) -> bool {
    language_of(word.as_ref()).is_some()
}

/// Copies `source` into `folder`, builds it, and returns the command that runs it in that folder.
pub(super) fn build(source: &Path, folder: &Path, problem: &Problem) -> Result<Vec<OsString>> {
    ensure!(source.exists(), Rejected::Missing);
    let language =
        language_of(source).filter(|_| !source.is_dir()).ok_or(Rejected::UnknownLanguage)?;
    let saved = File::open(source)?;
    let mut text = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true).build(saved).read_to_end(&mut text)?;

    let file = format!("main.{}", source.extension().unwrap_or_default().display()).to_lowercase();
    let mut run = command(language.run, &file, folder);
    if file == "main.java" {
        // For javac, a comment in a legacy encoding is an error.
        let own_class = compile_java(&language, text.to_str_lossy().as_bytes(), folder)?;
        run.push(class_to_start(folder, &own_class, source).unwrap_or(own_class).into());
    } else {
        compile(&language, &text, &file, folder)?;
    }
    if let ("main.py", Some(driver)) = (&*file, problem.python_driver) {
        run.splice(run.len() - 1.., ["-c", driver, &file].map(OsString::from));
    }
    Ok(run)
}

/// Saves `text` as `file`, and compiles it. An error has the message of the first try.
fn compile(language: &Language, text: &[u8], file: &str, folder: &Path) -> Result<()> {
    fs::write(folder.join(file), text)?;
    let mut first_message = None;
    for build in language.builds {
        let run = program::run(&command(build, file, folder), folder, "", COMPILE_TIME)?;
        if run.ending == Ending::Success {
            return Ok(());
        }
        first_message.get_or_insert(run.stderr);
    }
    first_message.map_or(Ok(()), |message| bail!(Rejected::DoesNotCompile { message }))
}

/// A Java file must have the name of its public class, and javac tells that name. Returns the name.
fn compile_java(java: &Language, text: &[u8], folder: &Path) -> Result<String> {
    let Err(error) = compile(java, text, "Main.java", folder) else { return Ok("Main".into()) };
    let Some(Rejected::DoesNotCompile { message }) = error.downcast_ref() else { bail!(error) };
    let Some((_, rest)) = message.split_once("be declared in a file named ") else { bail!(error) };
    let class = rest.split(['.', '/', '\\']).next().unwrap_or_default();
    compile(java, text, &format!("{class}.java"), folder).map(|()| class.into())
}

/// A class that has a `main`: `own_class` if possible, or else the class named like `source`.
fn class_to_start(folder: &Path, own_class: &str, source: &Path) -> Option<String> {
    // A class file holds each method's name, after the name's length, and the method's type.
    let has_main = |bytes: Vec<u8>| {
        bytes.contains_str("\0\x04main") && bytes.contains_str("([Ljava/lang/String;)V")
    };
    let names = [Some(own_class.as_ref()), source.file_stem()];
    let files = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let files = files.filter(|file| fs::read(file.path()).is_ok_and(has_main));
    let file = files.max_by_key(|file| names.map(|name| name == file.path().file_stem()))?;
    // The path gives the package: `hw/one/Mine.class` holds the class `hw.one.Mine`.
    let path = file.path().strip_prefix(folder).ok()?.with_extension("");
    Some(path.to_string_lossy().replace(['/', '\\'], "."))
}

/// The words of a `Language`'s command, as this system needs them.
fn command(template: &str, file: &str, folder: &Path) -> Vec<OsString> {
    // On Windows the linker sets the size of the stack, and `python` may only open the Store.
    let stack = "-Wl,--stack,268435456";
    let has_python = || Exec::cmd("python").args(["-Xutf8", "-c", ""]).checked().capture().is_ok();
    let words = template.split(' ').flat_map(|word| match word {
        "FILE" => vec![file.into()],
        "EXE" => vec![folder.join("main.exe").into()],
        "cc" if cfg!(windows) => vec!["gcc".into(), stack.into()],
        "c++" if cfg!(windows) => vec!["g++".into(), stack.into()],
        "python3" if cfg!(windows) => vec![if has_python() { "python" } else { "py" }.into()],
        _ => vec![word.into()],
    });
    words.collect()
}
