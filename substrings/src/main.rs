//! Reads sets of strings from files or standard input, and prints a length for each.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod class;
    pub(crate) mod console;
    pub(crate) mod files;
    pub(crate) mod folders;
    pub(crate) mod input;
    pub(crate) mod judge;
    pub(crate) mod lists;
    pub(crate) mod overlap;
    pub(crate) mod paf;
    pub(crate) mod search;
    pub(crate) mod spinner;
    pub(crate) mod students;
    pub(crate) mod submissions;
    pub(crate) mod suite;
    pub(crate) mod tree;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::Context;

use crate::cli::arguments::Arguments;
use crate::cli::console::{WRITING, tell};
use crate::cli::spinner::Spinner;
use crate::cli::{class, judge, paf, search, suite};

const BUFFER: usize = 64 << 10;

fn main() -> ExitCode {
    let arguments = Arguments::read();
    let outcome = arguments.judge.run(&suite::PROBLEM, suite::tests).unwrap_or_else(|| {
        let spinner = Spinner::start();
        let mut out = BufWriter::with_capacity(BUFFER, &spinner);
        let outcome = if !arguments.class.is_empty() {
            class::run(&arguments, &spinner, &mut out)
        } else if !arguments.matches.is_empty() {
            paf::run(&arguments, &spinner, &mut out)
        } else {
            search::run(&arguments, &spinner, &mut out)
        };
        out.flush().context(WRITING).and(outcome).map(|()| ExitCode::SUCCESS)
    });
    outcome.unwrap_or_else(|error| {
        if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        tell(&format!("{error:#}{}", judge::advice_on(&arguments.file)));
        ExitCode::FAILURE
    })
}
