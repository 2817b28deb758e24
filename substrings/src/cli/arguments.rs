//! The command line.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::error::ErrorKind;
use clap::{ArgAction, ArgGroup, CommandFactory, Parser, ValueEnum};
use patharg::InputArg;
use substrings::Query;

use super::console::{number, printable};
use super::folders::{Glob, NameFilter};
use super::judge::Judge;

const FORMAT: &str = "\
Input:
  Each set is a count and then that many strings, one a line. 0 ends the input.
  If more text follows a count on its line, the strings are the next words instead.
  Any input may be compressed with gzip.

Examples:
  $ substrings --check mine.py
  $ echo 3 abcd cdadcb bbacd 0 | substrings
  2
  $ substrings --class hw3.zip --html hw3.html
  $ substrings --dna --explain --files one.fasta.gz two.fasta.gz
  $ substrings --pairs --min-length 31 --dna --files genomes/*
  $ substrings --matches vector.fasta contigs.fasta > matches.paf";

const CLASS: &str = "Who copied from whom";
const READING: &str = "Real data: what to read";
const FINDING: &str = "Real data: what to find";
const IGNORING: &str = "Real data: what to ignore";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 8] =
    ["file", "explain", "json", "one_set", "search", "bytes", "html", "earlier"];

/// `--class` needs no tuning.
const NOT_FOR_A_CLASS: [&str; 12] = [
    "file",
    "explain",
    "files",
    "format",
    "dna",
    "bytes",
    "pairs",
    "min_length",
    "at_least",
    "at_most",
    "ignore_space",
    "fold",
];

/// `--matches` takes only `--min-length` and `--dna`.
const NOT_FOR_MATCHES: &str = "file explain json class files format bytes include exclude pairs \
    top at_least starter at_most ignore_space fold";
const SHORTEST_MATCH: usize = 20;

/// Prints the length, in code points, of the longest substring common to each set of strings.
#[derive(Parser)]
#[command(bin_name = "substrings", version, after_help = FORMAT)]
#[command(mut_group("judge", |group| group.conflicts_with_all(SOLVING)))]
#[command(group = ArgGroup::new("one_set").args(["format", "files", "dna", "class", "matches"]).multiple(true))]
#[command(group = ArgGroup::new("search").args(["at_least", "at_most", "top", "min_length", "starter", "ignore_space", "fold", "pairs", "include", "exclude"]).multiple(true).requires("one_set"))]
pub(crate) struct Arguments {
    /// The strings; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// These are only read to give advice.
    #[arg(hide = true)]
    more_files: Vec<InputArg>,

    /// Show the substring, and where it is in each string
    #[arg(long)]
    explain: bool,

    /// Print a line of JSON for each answer, with the substring and its places
    #[arg(long, conflicts_with = "explain")]
    pub(crate) json: bool,

    #[command(flatten)]
    pub(crate) judge: Judge,

    /// Say which submissions are worth a look, in this folder or zip or among these paths; takes
    /// only --html, --earlier, --starter, --top, --json, --include and --exclude
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with_all = NOT_FOR_A_CLASS, help_heading = CLASS)]
    pub(crate) class: Vec<InputArg>,

    /// Also compare with this class of an earlier year, or these known solutions; may be repeated
    #[arg(long, value_name = "PATH", help_heading = CLASS)]
    pub(crate) earlier: Vec<InputArg>,

    /// Also write a web page that shows what each pair shares, side by side
    #[arg(long, value_name = "FILE", help_heading = CLASS)]
    pub(crate) html: Option<PathBuf>,

    /// Compare these files or folders with each other; a folder counts as one string
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with = "file", help_heading = READING)]
    pub(crate) files: Vec<InputArg>,

    /// Compare the lines of the input, or its FASTA records; with --files, compare FASTA files
    #[arg(long, help_heading = READING)]
    format: Option<InputFormat>,

    /// Read FASTA, search both strands, and match only A, C, G and T (or U)
    #[arg(long, help_heading = READING)]
    dna: bool,

    /// Compare the files byte by byte, without decoding or decompressing them
    #[arg(long, requires = "files", conflicts_with_all = ["file", "format", "dna"], help_heading = READING)]
    bytes: bool,

    /// In folders, read only files with such a name, as in --include='*.py'; may be repeated
    #[arg(long, value_name = "GLOB", value_parser = Glob::new, help_heading = READING)]
    include: Vec<Glob>,

    /// In folders, skip files and folders with such a name; may be repeated
    #[arg(long, value_name = "GLOB", value_parser = Glob::new, help_heading = READING)]
    exclude: Vec<Glob>,

    /// List the pairs of strings that share the most, instead of passages; needs --min-length
    #[arg(long, conflicts_with_all = ["at_least", "explain"], help_heading = FINDING)]
    pub(crate) pairs: bool,

    /// List every exact match of two FASTA files, on both strands, as PAF; takes only --min-length,
    /// which is 50 by default
    #[arg(long, value_names = ["QUERY", "TARGET"], action = ArgAction::Set, conflicts_with_all = NOT_FOR_MATCHES.split(' '), help_heading = FINDING)]
    pub(crate) matches: Vec<InputArg>,

    /// Count only shared passages of L characters or more, and list them all
    #[arg(long, value_name = "L", value_parser = between(1, usize::MAX), help_heading = FINDING)]
    pub(crate) min_length: Option<usize>,

    /// List up to N passages or pairs (1-1000), the longest or most similar first
    #[arg(long, value_name = "N", value_parser = between(1, 1000), help_heading = FINDING)]
    pub(crate) top: Option<usize>,

    /// Find passages that are in at least K strings, instead of in all
    #[arg(long, value_name = "K", value_parser = between(2, usize::MAX), help_heading = FINDING)]
    at_least: Option<usize>,

    /// Ignore the starter code in this file or folder; may be repeated; with --files, needs
    /// --min-length
    #[arg(long, value_name = "PATH", help_heading = IGNORING)]
    pub(crate) starter: Vec<InputArg>,

    /// Ignore text that is in more than K strings; needs --min-length
    #[arg(long, value_name = "K", value_parser = number::<usize>, requires = "min_length", help_heading = IGNORING)]
    at_most: Option<usize>,

    /// Ignore white space and line ends
    #[arg(long, help_heading = IGNORING)]
    pub(crate) ignore_space: bool,

    /// Ignore letter case, and the differences between Persian and Arabic keyboards
    #[arg(long, conflicts_with_all = ["bytes", "dna"], help_heading = IGNORING)]
    fold: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum InputFormat {
    Lines,
    Fasta,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Length,
    Explanation,
    Json,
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
    fn conflict(&self) -> Option<String> {
        let conflict = if !self.more_files.is_empty() {
            "only one FILE can be read; to compare files with each other, put '--files' before them"
        } else if !self.matches.is_empty()
            && self.min_length.is_some_and(|length| length < SHORTEST_MATCH)
        {
            "'--matches' needs a '--min-length' of 20 or more, since shorter matches come by chance"
        } else if self.format == Some(InputFormat::Lines) && (self.dna || !self.files.is_empty()) {
            "'--format lines' cannot be used with '--files' or '--dna'"
        } else if self.format == Some(InputFormat::Fasta) && self.fold {
            "'--fold' cannot be used with '--format fasta'"
        } else if self.at_most.is_some_and(|most| most < self.at_least.unwrap_or(2)) {
            "'--at-most' cannot be below '--at-least', which is 2 unless it is given"
        } else if self.pairs && self.min_length.is_none() {
            "'--pairs' needs '--min-length'; to compare students' programs, use '--class' instead"
        } else if (self.html.is_some() || !self.earlier.is_empty()) && self.class.is_empty() {
            "'--html' and '--earlier' need '--class'"
        } else if !self.starter.is_empty()
            && self.class.is_empty()
            && (self.files.is_empty() || self.min_length.is_none())
        {
            "'--starter' needs '--class', or '--files' and '--min-length'"
        } else if self.include.len() + self.exclude.len() > 0
            && self.class.len() + self.files.len() == 0
        {
            "'--include' and '--exclude' need '--class' or '--files'"
        } else if let [only] = &self.files[..] {
            return Some(advice_on_lone_path(only));
        } else {
            return None;
        };
        Some(conflict.into())
    }

    pub(crate) fn strings(&self) -> Strings {
        let is_fasta = self.dna || self.format == Some(InputFormat::Fasta);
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

    pub(crate) fn name_filter(&self) -> NameFilter<'_> {
        NameFilter { include: &self.include, exclude: &self.exclude }
    }

    /// Whether the output names records, in places or in pairs.
    pub(crate) fn shows_names(&self) -> bool {
        self.pairs || self.style() != Style::Length
    }

    /// Whether `--min-length` asks for what all strings share only because no option says
    /// otherwise.
    pub(crate) fn needs_all_by_default(&self) -> bool {
        let sets_the_number = self.at_least.or(self.at_most).is_some() || !self.starter.is_empty();
        self.min_length.is_some() && !sets_the_number
    }

    /// How many passages or pairs to print.
    pub(crate) fn top(&self) -> usize {
        self.top.unwrap_or(if self.min_length.is_some() { usize::MAX } else { 1 })
    }

    pub(crate) fn query(&self) -> Query {
        let mut query = Query::default().top(self.top());
        if let Some(strings) = self.at_least {
            query = query.at_least(strings);
        }
        if let Some(strings) = self.at_most {
            query = query.at_most(strings);
        }
        if let Some(length) = self.min_length {
            query = query.min_length(length);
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

/// `--files` compares two or more paths, so one path alone is a mistake.
fn advice_on_lone_path(only: &InputArg) -> String {
    let name = printable(format!("{only:#}").trim_end_matches(['/', '\\']));
    match only.path_ref() {
        Some(path) if path.is_dir() => format!(
            "'--files' names only one folder; to compare what is in it, write '--files {name}/*', \
             or '--class {name}' for students' work"
        ),
        // A wildcard that matches no file reaches the program as one path.
        Some(path) if !path.exists() => {
            format!("'--files' names only one path, and {name} was not found")
        }
        _ => "'--files' names only one file; name two or more".into(),
    }
}

fn between(least: usize, most: usize) -> impl Fn(&str) -> Result<usize> + Clone {
    move |text| {
        let number = number(text)?;
        ensure!(number >= least, "give a number of {least} or more");
        ensure!(number <= most, "give a number of {most} or less");
        Ok(number)
    }
}
