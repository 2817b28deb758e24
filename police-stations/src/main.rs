//! Reads cities from a file or standard input, and prints a distance for each.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod check;
    pub(crate) mod cities;
    pub(crate) mod input;
    pub(crate) mod program;
    pub(crate) mod real_data;
    pub(crate) mod save;
    pub(crate) mod suite;
    pub(crate) mod test;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use patharg::InputArg;

use crate::cli::arguments::Arguments;
use crate::cli::{check, cities, real_data, save, suite, test};

const BUFFER: usize = 64 << 10;
const WRITING: &str = "cannot write the answers";

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if !arguments.check.is_empty() {
        let tests = suite::tests(arguments.seed, None);
        return check::run(&arguments.check, arguments.time_limit, &tests, arguments.seed);
    }
    let mut out = BufWriter::with_capacity(BUFFER, io::stdout());
    let outcome = run(&arguments, &mut out);
    let Err(error) = out.flush().context(WRITING).and(outcome) else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        // The reader has all that it wanted, but a picture was not saved.
        return if arguments.svg.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
    }
    tell(&format!("{error:#}"));
    ExitCode::FAILURE
}

fn tell(message: &str) {
    _ = writeln!(io::stderr(), "police-stations: {}", message.replace(char::is_control, "?"));
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    if let Some(folder) = &arguments.tests {
        let tests = suite::tests(arguments.seed, arguments.decimals);
        test::write(folder, &tests).with_context(|| folder.display().to_string())?;
        return writeln!(out, "Wrote {} tests", tests.len()).context(WRITING);
    }
    if let Some(picture) = &arguments.svg {
        let outline = arguments.region.clone().map(InputArg::Path);
        for input in outline.iter().chain([&arguments.file]) {
            ensure!(
                !save::would_replace(picture, input),
                "{input:#}: the picture would replace the input"
            );
        }
    }
    let picture = match &arguments.region {
        Some(outline) => real_data::answer(arguments, outline, out)?,
        None => cities::answer(arguments, out)?,
    };
    if let Some((path, picture)) = arguments.svg.as_ref().zip(picture) {
        out.flush().context(WRITING)?;
        save::save(path, &picture).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
