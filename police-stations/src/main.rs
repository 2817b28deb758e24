//! Reads cities from a file or standard input, and prints a distance for each.

mod input;
mod save;
mod suite;

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Parser, value_parser};
use patharg::InputArg;
use police_stations::{Answer, City, Distance, Panel, draw_first, parse, solve};

const BUFFER: usize = 64 << 10;
const DECIMALS: RangeInclusive<i64> = 0..=Distance::MAX_DECIMALS as i64;
const WRITING: &str = "cannot write the answers";

const FORMAT: &str = "\
Input:
  Each city is \"L W P\" and then P stations \"x y\", with 1 <= x <= L and 1 <= y <= W.
  L and W may be up to 1000000000. \"0 0 0\" ends the input.

Example:
  $ echo 10 10 2  2 3  6 7  0 0 0 | police-stations
  7.211102";

/// Prints the largest distance from an integer point of each city to its nearest station.
#[derive(Parser)]
#[command(bin_name = "police-stations", version, after_help = FORMAT)]
struct Arguments {
    /// The cities; "-" is standard input
    #[arg(default_value_t)]
    file: InputArg,

    /// Show a farthest point, its nearest station and the squared distance
    #[arg(long)]
    explain: bool,

    /// Print a line of JSON for each city, with the point and its station
    #[arg(long, conflicts_with_all = ["explain", "decimals"])]
    json: bool,

    /// Print exactly N decimals (0-9), correctly rounded
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(DECIMALS))]
    decimals: Option<u32>,

    /// Also draw every city into one picture
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(not_stdout))]
    svg: Option<PathBuf>,

    /// Write a test suite into DIR, for checking your own solution
    #[arg(long, value_name = "DIR", conflicts_with_all = ["file", "explain", "json", "svg"])]
    tests: Option<PathBuf>,

    /// Choose the suite's random tests
    #[arg(long, value_name = "N", default_value_t, requires = "tests", conflicts_with_all = ["file", "explain", "json", "svg"])]
    seed: u64,
}

fn not_stdout(path: PathBuf) -> Result<PathBuf> {
    ensure!(path.as_os_str() != "-", "the answers go to standard output, so name a file");
    Ok(path)
}

fn main() -> ExitCode {
    let (arguments, mut out) = (Arguments::parse(), BufWriter::with_capacity(BUFFER, io::stdout()));
    let outcome = run(&arguments, &mut out);
    let Err(error) = out.flush().context(WRITING).and(outcome) else { return ExitCode::SUCCESS };
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        // The reader has all that it wanted, but a picture was not saved.
        return if arguments.svg.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
    }
    let message = format!("{error:#}").replace(char::is_control, "?");
    _ = writeln!(io::stderr(), "police-stations: {message}");
    ExitCode::FAILURE
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Result<()> {
    if let Some(folder) = &arguments.tests {
        let name = || folder.display().to_string();
        let count = suite::write(folder, arguments.seed, arguments.decimals).with_context(name)?;
        return writeln!(out, "Wrote {count} tests").context(WRITING);
    }
    let name = || format!("{:#}", arguments.file);
    let real = |path: Option<&PathBuf>| path?.canonicalize().ok();
    if let Some(picture) = real(arguments.svg.as_ref()) {
        let is_input = Some(picture) == real(arguments.file.path_ref());
        ensure!(!is_input, "{}: the picture would replace the input", name());
    }

    let text = input::read(&arguments.file).with_context(name)?;
    let (mut drawn, mut total) = (Vec::new(), 0);
    for city in parse(&text) {
        let city = city.with_context(name)?;
        let answer = solve(&city);
        let gap = if arguments.explain && total > 0 { "\n" } else { "" };
        writeln!(out, "{gap}{}", report(arguments, &city, answer)).context(WRITING)?;
        total += 1;
        if arguments.svg.is_some() && total <= Panel::MOST {
            drawn.push(Panel { city, answer });
        }
    }
    if let Some(path) = &arguments.svg {
        out.flush().context(WRITING)?;
        save::save(path, &draw_first(&drawn, total))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn report(arguments: &Arguments, city: &City, answer: Answer) -> String {
    if arguments.json {
        return answer.to_json();
    }
    let distance = answer.distance();
    let digits = digits(distance, arguments.decimals);
    if arguments.explain {
        return format!("{}Answer: √{} → {digits}", answer.explain(city), distance.squared());
    }
    digits
}

fn digits(distance: Distance, decimals: Option<u32>) -> String {
    decimals.map_or_else(|| distance.to_string(), |decimals| distance.rounded(decimals))
}
