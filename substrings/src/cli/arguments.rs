//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{ArgGroup, CommandFactory, Parser, ValueEnum, value_parser};
use patharg::InputArg;
use substrings::Query;

use super::printer::Style;
use super::program::seconds;

const FORMAT: &str = "\
Input:
  Each set is a count and then that many strings, one a line. 0 ends the input.
  If more text follows a count on its line, the strings are the next words instead.
  Any input may be compressed with gzip.

Examples:
  $ substrings --check python3 mine.py
  $ echo 3 abcd cdadcb bbacd 0 | substrings
  2
  $ substrings --min-length 100 --starter given --ignore-space --explain --files class/*
  $ substrings --dna --explain --files one.fasta.gz two.fasta.gz";

const REAL_DATA: &str = "Real data";

const TESTING: &str = "Test your own solution";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 6] = ["file", "explain", "json", "one_set", "search", "bytes"];

/// Prints the length, in code points, of the longest substring common to each set of strings.
#[derive(Parser)]
#[command(bin_name = "substrings", version, after_help = FORMAT)]
#[command(group = ArgGroup::new("suite").args(["check", "tests"]).conflicts_with_all(SOLVING))]
#[command(group = ArgGroup::new("one_set").args(["format", "files", "dna"]).multiple(true))]
#[command(group = ArgGroup::new("search").args(["at_least", "at_most", "top", "min_length", "starter", "ignore_space", "fold"]).multiple(true).requires("one_set"))]
pub(crate) struct Arguments {
    /// The strings; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show the substring, and where it is in each string
    #[arg(long)]
    explain: bool,

    /// Print a line of JSON for each answer, with the substring and its places
    #[arg(long, conflicts_with = "explain")]
    json: bool,

    /// Run your program on every test, and show its first mistake; this option comes last
    #[arg(long, value_name = "PROGRAM", num_args = 1.., allow_hyphen_values = true, help_heading = TESTING)]
    pub(crate) check: Vec<OsString>,

    /// With --check: stop the program after this time on one test
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds, requires = "check", conflicts_with = "tests", conflicts_with_all = SOLVING, help_heading = TESTING)]
    pub(crate) time_limit: Duration,

    /// Write the tests and their answers into the new folder DIR
    #[arg(long, value_name = "DIR", help_heading = TESTING)]
    pub(crate) tests: Option<PathBuf>,

    /// With --check or --tests: draw other random tests
    #[arg(long, value_name = "N", default_value_t, requires = "suite", conflicts_with_all = SOLVING, help_heading = TESTING)]
    pub(crate) seed: u64,

    /// Read one set: every line that is not blank, or every FASTA record
    #[arg(long, help_heading = REAL_DATA)]
    format: Option<Format>,

    /// Read one set: each file's or folder's whole text or, as FASTA, its genome
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with = "file", help_heading = REAL_DATA)]
    pub(crate) files: Vec<InputArg>,

    /// Find what is in at least K strings, instead of all
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(2..), help_heading = REAL_DATA)]
    at_least: Option<u64>,

    /// Find up to N passages (1-1000), longest first
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000), help_heading = REAL_DATA)]
    top: Option<u16>,

    /// Report nothing shorter than L; without --top, everything else
    #[arg(long, value_name = "L", value_parser = value_parser!(u64).range(1..), help_heading = REAL_DATA)]
    min_length: Option<u64>,

    /// Leave out every stretch of L characters that is in this file or folder
    #[arg(long, value_name = "PATH", requires_all = ["files", "min_length"], conflicts_with = "file", help_heading = REAL_DATA)]
    pub(crate) starter: Option<InputArg>,

    /// Leave out every stretch of L characters that is in more than K strings
    #[arg(long, value_name = "K", requires = "min_length", help_heading = REAL_DATA)]
    at_most: Option<u64>,

    /// Ignore letter case, and the differences between Persian and Arabic keyboards
    #[arg(long, conflicts_with_all = ["bytes", "dna"], help_heading = REAL_DATA)]
    fold: bool,

    /// Skip white space and line ends
    #[arg(long, help_heading = REAL_DATA)]
    ignore_space: bool,

    /// Compare the files byte by byte, without decoding or decompressing them
    #[arg(long, requires = "files", conflicts_with_all = ["file", "format", "dna"], help_heading = REAL_DATA)]
    bytes: bool,

    /// Read FASTA, search both strands, and match only A, C, G and T (or U)
    #[arg(long, help_heading = REAL_DATA)]
    dna: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Lines,
    Fasta,
}

/// What the strings are.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Strings {
    Statement,
    Lines,
    Records,
    Files(Content),
}

/// What files are read as.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Content {
    Text,
    Bytes,
    Fasta,
}

impl Arguments {
    /// Exits, as clap does, if the options do not go together.
    pub(crate) fn read() -> Self {
        // On Windows, the shell leaves wildcards to the program.
        let arguments = Self::parse_from(wild::args_os());
        if let Some(conflict) = arguments.conflict() {
            Self::command().error(ErrorKind::ArgumentConflict, conflict).exit()
        }
        arguments
    }

    /// The conflicts that depend on the values of options, which clap cannot check.
    fn conflict(&self) -> Option<&'static str> {
        if self.format == Some(Format::Lines) && (self.dna || !self.files.is_empty()) {
            Some("'--format lines' cannot be used with '--files' or '--dna'")
        } else if self.format == Some(Format::Fasta) && self.fold {
            Some("'--fold' cannot be used with '--format fasta'")
        } else if self.at_most.is_some_and(|most| most < self.at_least.unwrap_or(2)) {
            Some("'--at-most' cannot be below '--at-least', which is 2 unless it is given")
        } else {
            None
        }
    }

    pub(crate) fn strings(&self) -> Strings {
        let is_fasta = self.dna || self.format == Some(Format::Fasta);
        match self.files[..] {
            [] if is_fasta => Strings::Records,
            [] if self.format.is_some() => Strings::Lines,
            [] => Strings::Statement,
            _ if is_fasta => Strings::Files(Content::Fasta),
            _ if self.bytes => Strings::Files(Content::Bytes),
            _ => Strings::Files(Content::Text),
        }
    }

    pub(crate) fn style(&self) -> Style {
        match (self.explain, self.json) {
            (true, _) => Style::Explanation,
            (_, true) => Style::Json,
            _ => Style::Length,
        }
    }

    pub(crate) fn query(&self) -> Query {
        let size = |number: u64| usize::try_from(number).unwrap_or(usize::MAX);
        let all = if self.min_length.is_some() { usize::MAX } else { 1 };
        let mut query = Query::default().top(self.top.map_or(all, usize::from));
        if let Some(strings) = self.at_least {
            query = query.at_least(size(strings));
        }
        if let Some(strings) = self.at_most {
            query = query.at_most(size(strings));
        }
        if let Some(length) = self.min_length {
            query = query.min_length(size(length));
        }
        if self.fold {
            query = query.fold();
        }
        if self.ignore_space {
            query = query.ignore_space();
        }
        if self.dna { query.dna() } else { query }
    }
}
