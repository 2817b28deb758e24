//! Reads cities from a file or standard input, and prints a distance for each.

mod cli {
    pub(crate) mod arguments;
    pub(crate) mod input;
    pub(crate) mod region;
    pub(crate) mod save;
    pub(crate) mod suite;
}

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use patharg::InputArg;
use police_stations::{Answer, City, Distance, Panel, draw_first, parse, solve};

use crate::cli::arguments::Arguments;
use crate::cli::{input, region, save, suite};

const BUFFER: usize = 64 << 10;
const WRITING: &str = "cannot write the answers";

fn main() -> ExitCode {
    let arguments = Arguments::parse();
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
        let name = || folder.display().to_string();
        let count = suite::write(folder, arguments.seed, arguments.decimals).with_context(name)?;
        return writeln!(out, "Wrote {count} tests").context(WRITING);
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
        Some(outline) => region::answer(arguments, outline, out)?,
        None => answer_cities(arguments, out)?,
    };
    if let Some((path, picture)) = arguments.svg.as_ref().zip(picture) {
        out.flush().context(WRITING)?;
        save::save(path, &picture).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// Returns the picture, if one is wanted.
fn answer_cities(arguments: &Arguments, out: &mut impl Write) -> Result<Option<String>> {
    let name = || format!("{:#}", arguments.file);
    let text = input::read(&arguments.file).with_context(name)?;
    let mut drawn = Vec::new();
    let mut total = 0;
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
    Ok(arguments.svg.is_some().then(|| draw_first(&drawn, total)))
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
