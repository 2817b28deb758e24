//! The command line.

use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{ArgGroup, CommandFactory, Parser, ValueEnum, value_parser};
use patharg::InputArg;
use substrings::Query;

use super::printer::Style;

const FORMAT: &str = "\
Input:
  Each set is a count and then that many strings, one a line. 0 ends the input.
  If more text follows a count on its line, the strings are the next words instead.
  Any input may be compressed with gzip.

Examples:
  $ echo 3 abcd cdadcb bbacd 0 | substrings
  2
  $ substrings --at-least 2 --top 10 --ignore-space --explain --files src/*.c
  $ substrings --dna --explain --files one.fasta.gz two.fasta.gz";

const REAL_DATA: &str = "Real data";

/// Prints the length, in code points, of the longest substring common to each set of strings.
#[derive(Parser)]
#[command(bin_name = "substrings", version, after_help = FORMAT)]
#[command(group = ArgGroup::new("one_set").args(["format", "files", "dna"]).multiple(true))]
#[command(group = ArgGroup::new("search").args(["at_least", "top", "ignore_space"]).multiple(true).requires("one_set"))]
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

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain", "json", "one_set", "search", "bytes"])]
    pub(crate) tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain", "json", "one_set"])]
    pub(crate) seed: u64,

    /// Read one set: every line that is not blank, or every FASTA record
    #[arg(long, help_heading = REAL_DATA)]
    format: Option<Format>,

    /// Read one set: each file's whole text or, as FASTA, its genome
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with = "file", help_heading = REAL_DATA)]
    pub(crate) files: Vec<InputArg>,

    /// Find what is in at least K strings, instead of all
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(2..), help_heading = REAL_DATA)]
    at_least: Option<u64>,

    /// Find up to N passages (1-1000), longest first
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1000), help_heading = REAL_DATA)]
    top: Option<u16>,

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

#[derive(Clone, Copy, ValueEnum)]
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
    Texts,
    Bytes,
    Genomes,
}

impl Arguments {
    /// Exits, as clap does, if the options do not go together.
    pub(crate) fn strings(&self) -> Strings {
        match (self.format, self.dna, self.files.is_empty()) {
            (Some(Format::Lines), false, true) => Strings::Lines,
            (Some(Format::Lines), ..) => {
                let message = "'--format lines' cannot be used with '--files' or '--dna'";
                Self::command().error(ErrorKind::ArgumentConflict, message).exit()
            }
            (None, false, true) => Strings::Statement,
            (None, false, false) if self.bytes => Strings::Bytes,
            (None, false, false) => Strings::Texts,
            (.., true) => Strings::Records,
            (.., false) => Strings::Genomes,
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
        let mut query = Query::default().top(self.top.map_or(1, usize::from));
        if let Some(strings) = self.at_least {
            query = query.at_least(strings.try_into().unwrap_or(usize::MAX));
        }
        if self.ignore_space {
            query = query.ignore_space();
        }
        if self.dna { query.dna() } else { query }
    }
}
