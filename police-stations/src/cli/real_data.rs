//! What `--region` does: reads both files, tells their notes, and prints the answers.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use patharg::InputArg;
use police_stations::region::{
    Answer, Note, Region, Stations, parse_named_stations, parse_selection, rank,
};

use super::arguments::Arguments;
use super::input;
use crate::{WRITING, tell};

const ADVICE: &str = "; give the columns with --columns LAT,LON, or with --columns NAME if a single \
                      column holds both";

/// Returns the picture, if one is wanted.
pub(crate) fn answer(
    arguments: &Arguments,
    outline: &Path,
    out: &mut impl Write,
) -> Result<Option<String>> {
    let region = read_region(arguments, outline).with_context(|| outline.display().to_string())?;
    for note in region.notes() {
        tell(&format!("{}: {note}", outline.display()));
    }
    let stations = read_stations(arguments).with_context(|| format!("{:#}", arguments.file))?;
    for note in stations.notes().iter().chain(&region.note_on(&stations)) {
        let advice = if matches!(note, Note::BareLetter { .. }) { ADVICE } else { "" };
        tell(&format!("{:#}: {note}{advice}", arguments.file));
    }

    let ranking = rank(&region, &stations);
    if arguments.json && arguments.each.is_some() {
        writeln!(out, "{}", ranking.to_json()).context(WRITING)?;
    } else {
        for (index, &answer) in ranking.answers().iter().enumerate() {
            let gap = if arguments.explain && index > 0 { "\n" } else { "" };
            writeln!(out, "{gap}{}", report(arguments, answer)).context(WRITING)?;
        }
    }
    Ok(arguments.svg.is_some().then(|| ranking.draw()))
}

fn read_region(arguments: &Arguments, outline: &Path) -> Result<Region> {
    Ok(parse_selection(&input::read(&InputArg::Path(outline.into()))?, &arguments.selection())?)
}

fn read_stations(arguments: &Arguments) -> Result<Stations> {
    let text = input::read(&arguments.file)?;
    parse_named_stations(&text, arguments.columns.as_ref(), arguments.name.as_deref())
        .map_err(|error| anyhow!("{error}{}", if error.is_about_columns() { ADVICE } else { "" }))
}

fn report(arguments: &Arguments, answer: Answer<'_>) -> String {
    let digits =
        arguments.decimals.map_or(answer.to_string(), |n| format!("{answer:.0$}", n as usize));
    match answer.printable_district() {
        _ if arguments.json => answer.to_json(),
        _ if arguments.explain => format!("{}Answer: {digits} km", answer.explain()),
        Some(district) => format!("{digits} {district}"),
        None => digits,
    }
}
