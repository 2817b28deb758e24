//! What `--region` does: reads both files, tells their notes, and prints the answers.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use patharg::InputArg;
use police_stations::region::{
    Answer, Ranking, ReadError, Region, Stations, Unit, parse_selection, parse_stations, rank,
};

use super::arguments::Arguments;
use super::console::{WRITING, tell};
use super::input;

const MOST_SITES: usize = 100_000;

/// What to do if a table's columns are missing or doubtful. `--columns` is for the stations only.
const STATION_COLUMNS: &str = "; give the columns with --columns LAT,LON, or with --columns NAME \
                               if a single column holds both";
const TOWN_COLUMNS: &str = "; a table of towns or sites needs a header with one column named `lat` and one \
                            named `lon`, such as `name,lat,lon`";

/// Returns the picture, if one is wanted.
pub(crate) fn answer(
    arguments: &Arguments,
    outline: &Path,
    out: &mut impl Write,
) -> Result<Option<String>> {
    let region = read_region(arguments, outline).with_context(|| outline.display().to_string())?;
    let stations = read_stations(arguments).with_context(|| format!("{:#}", arguments.file))?;
    let sites = arguments
        .sites
        .as_ref()
        .map(|path| read_sites(path).with_context(|| path.display().to_string()));
    let sites = sites.transpose()?;
    let site_file = arguments.sites.as_ref().map(|path| path.display().to_string());
    let files = Vec::from_iter(
        [(format!("{:#}", arguments.file), &stations)]
            .into_iter()
            .chain(site_file.zip(sites.as_ref())),
    );
    for (file, places) in &files {
        ensure!(
            !region.looks_swapped(places),
            "latitude and longitude seem to be swapped in {file} or in {}: the stations lie at the region only \
             if the two are exchanged. GeoJSON has the longitude first, and --columns LAT,LON has the latitude first",
            outline.display()
        );
    }
    region.notes().iter().for_each(|note| tell(&format!("{}: {note}", outline.display())));
    for (file, places) in &files {
        places.notes().iter().for_each(|note| tell(&format!("{file}: {note}")));
    }

    let mut ranking = rank(&region, &stations);
    if let Some(kilometres) = arguments.within {
        ranking = ranking.within(kilometres);
    }
    if let Some(most) = arguments.add {
        // The bar is drawn only on a terminal, and only once it is moved.
        let bar = ProgressBar::new_spinner();
        ranking = ranking.propose(most, sites.as_ref(), |chosen| {
            if bar.elapsed().as_secs() > 0 {
                bar.set_message(format!("choosing station {} of {most}", chosen + 1));
            }
        });
        bar.finish_and_clear();
        let last = ranking
            .new_stations()
            .last()
            .map(|new| new.coverage)
            .or(ranking.answers()[0].coverage());
        if ranking.new_stations().len() < most && last.is_some_and(|last| last.missed > 0.0) {
            tell("no site reaches any more of what is left");
        }
    }
    print(arguments, &ranking, out).context(WRITING)?;
    Ok(arguments.svg.is_some().then(|| ranking.draw()))
}

fn print(arguments: &Arguments, ranking: &Ranking<'_>, out: &mut impl Write) -> io::Result<()> {
    if arguments.json && arguments.each.is_some() {
        return ranking.write_json(out);
    } else if arguments.json && arguments.add.is_some() {
        return writeln!(out, "{}", ranking.new_stations_to_json());
    }
    for (index, &answer) in ranking.answers().iter().enumerate() {
        let gap = if arguments.explain && index > 0 { "\n" } else { "" };
        writeln!(out, "{gap}{}", report(arguments, ranking, answer))?;
    }
    let decimals = arguments.decimals.unwrap_or(1) as usize;
    ranking.new_stations().iter().try_for_each(|station| writeln!(out, "{station:.decimals$}"))
}

fn read_region(arguments: &Arguments, outline: &Path) -> Result<Region> {
    let text = input::read(&InputArg::Path(outline.into()))?;
    let region = parse_selection(&text, &arguments.selection())
        .map_err(|error| with_advice(&error, TOWN_COLUMNS))?;
    ensure!(
        arguments.within.is_none() || !region.is_tangled(),
        "the edges cross each other a million times; the points of a ring may be out of order"
    );
    ensure!(
        arguments.add.is_none() || region.towns().count() <= MOST_SITES,
        "--add takes at most {MOST_SITES} towns"
    );
    Ok(region)
}

fn read_sites(path: &Path) -> Result<Stations> {
    let text = input::read(&InputArg::Path(path.into()))?;
    let sites = parse_stations(&text, None).map_err(|error| with_advice(&error, TOWN_COLUMNS))?;
    ensure!(sites.list().len() <= MOST_SITES, "--add takes at most {MOST_SITES} sites");
    Ok(sites)
}

fn read_stations(arguments: &Arguments) -> Result<Stations> {
    let text = input::read(&arguments.file)?;
    Stations::parse(&text, &arguments.station_options())
        .map_err(|error| with_advice(&error, STATION_COLUMNS))
}

fn with_advice(error: &ReadError, on_columns: &str) -> anyhow::Error {
    let advice = match error {
        ReadError::Columns(_) => on_columns,
        ReadError::PointOutside(_) => {
            "; to answer for each place, add --each name --separate, or keep only the polygons with --where"
        }
        _ => "",
    };
    anyhow!("{error}{advice}")
}

fn report(arguments: &Arguments, ranking: &Ranking<'_>, answer: Answer<'_>) -> String {
    let rounded = |number: &dyn Display| match arguments.decimals {
        Some(decimals) => format!("{number:.0$}", decimals as usize),
        None => number.to_string(),
    };
    let (digits, unit) = match answer.coverage() {
        Some(coverage) => (rounded(&coverage), ""),
        None => (rounded(&answer), " km"),
    };
    let people = answer.coverage().filter(|coverage| coverage.unit == Unit::People);
    let not_covered = people.map(|people| format!(" covered, {} not", people.missed.round()));
    match (answer.printable_district(), not_covered) {
        _ if arguments.json => answer.to_json(),
        _ if arguments.explain => format!("{}Answer: {digits}{unit}", ranking.explain(answer)),
        (Some(district), Some(not_covered)) => format!("{digits}{not_covered}: {district}"),
        (Some(district), None) => format!("{digits} {district}"),
        (None, not_covered) => digits + &not_covered.unwrap_or_default(),
    }
}
