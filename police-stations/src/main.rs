//! Reads cities from a file or standard input, and prints a distance for each.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod cities;
    pub(crate) mod console;
    pub(crate) mod input;
    pub(crate) mod judge;
    pub(crate) mod real_data;
    pub(crate) mod save;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;

use crate::cli::arguments::Arguments;
use crate::cli::console::{WRITING, tell};
use crate::cli::{cities, judge, real_data, save, suite};

const BUFFER: usize = 64 << 10;

fn main() -> ExitCode {
    // On Windows, the shell leaves wildcards to the program.
    let arguments = Arguments::parse_from(wild::args_os());
    let outcome = arguments
        .judge
        .run(&suite::PROBLEM, |seed| suite::tests(seed, arguments.decimals))
        .unwrap_or_else(|| {
            let mut out = BufWriter::with_capacity(BUFFER, io::stdout());
            let outcome = run(&arguments, &mut out);
            out.flush().context(WRITING).and(outcome).map(|()| ExitCode::SUCCESS)
        });
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            // The reader has all that it wanted, but a picture was not saved.
            return if arguments.svg.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
        }
        tell(&format!("{error:#}{}", judge::advice_on(&arguments.file)));
        ExitCode::FAILURE
    })
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    if let Some(picture) = &arguments.svg {
        save::refuse_to_replace(picture).with_context(|| picture.display().to_string())?;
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
