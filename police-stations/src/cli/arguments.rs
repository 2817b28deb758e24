//! The command line.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Parser;
use clap::builder::{PathBufValueParser, TypedValueParser};
use patharg::InputArg;
use police_stations::Distance;
use police_stations::region::{Columns, Selection, StationOptions};

use super::console::number;
use super::judge::Judge;

const FORMAT: &str = "\
Input:
  Each city is \"L W P\" and then P stations \"x y\", with 1 <= x <= L and 1 <= y <= W.
  L and W may be up to 1000000000. \"0 0 0\" ends the input.
  With --region, GeoJSON or a table with columns such as \"lat\" and \"lon\". Answers are in km.

Examples:
  $ police-stations --check mine.py
  $ echo 10 10 2  2 3  6 7  0 0 0 | police-stations
  7.211102
  $ police-stations --region iran.geojson airports.csv --svg map.svg
  $ police-stations --region districts.geojson clinics.csv --each district --within 2
  $ police-stations --region towns.csv clinics.csv --within 25 --weight population --add 3";

const REGION: &str = "Real data: the region";
const STATIONS: &str = "Real data: the stations";

/// The options for solving an input, which do not go with the suite.
const SOLVING: [&str; 5] = ["file", "explain", "json", "svg", "region"];

/// Prints the largest distance from an integer point of each city to its nearest station.
#[derive(Parser)]
#[command(bin_name = "police-stations", version, after_help = FORMAT)]
#[command(mut_group("judge", |group| group.conflicts_with_all(SOLVING)))]
pub(crate) struct Arguments {
    /// The cities, or the stations of a region; "-" is standard input
    #[arg(default_value_t)]
    pub(crate) file: InputArg,

    /// Show a farthest point and its nearest station
    #[arg(long)]
    pub(crate) explain: bool,

    /// Print a line of JSON for each answer, with the point and its station
    #[arg(long, conflicts_with_all = ["explain", "decimals"])]
    pub(crate) json: bool,

    /// Print exactly N decimals (0-9)
    #[arg(long, value_name = "N", value_parser = decimals, conflicts_with = "check")]
    pub(crate) decimals: Option<u32>,

    /// Also draw every city, or the region, into one picture
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(not_stdout))]
    pub(crate) svg: Option<PathBuf>,

    #[command(flatten)]
    pub(crate) judge: Judge,

    /// Answer for this GeoJSON outline, or this list of towns; FILE then has the stations
    #[arg(long, value_name = "AREA", help_heading = REGION)]
    pub(crate) region: Option<PathBuf>,

    /// Print the share of the region that is at most KM from a station, instead of the distance
    #[arg(long, value_name = "KM", requires = "region", conflicts_with = "suite", value_parser = kilometres, help_heading = REGION)]
    pub(crate) within: Option<f64>,

    /// With --within: count the people in this column or property, instead of area or towns
    #[arg(long, value_name = "KEY", requires = "within", conflicts_with = "suite", help_heading = REGION)]
    weight: Option<String>,

    /// With --within: propose up to N new stations (1-1000), each where it gains the most
    #[arg(long, value_name = "N", requires = "within", conflicts_with_all = ["suite", "each", "separate"], value_parser = station_count, help_heading = REGION)]
    pub(crate) add: Option<usize>,

    /// With --add: choose only among the places in this table or GeoJSON, such as plots or schools
    #[arg(long, value_name = "FILE", requires = "add", conflicts_with_all = ["suite", "each", "separate"], help_heading = REGION)]
    pub(crate) sites: Option<PathBuf>,

    /// Keep only the features with this property; if repeated, each KEY must match
    #[arg(long = "where", value_name = "KEY=VALUE", requires = "region", conflicts_with = "suite", value_parser = key_and_value, help_heading = REGION)]
    conditions: Vec<KeyAndValue>,

    /// Answer for each value of this property, such as each district, worst first
    #[arg(long, value_name = "KEY", requires = "region", conflicts_with = "suite", help_heading = REGION)]
    pub(crate) each: Option<String>,

    /// With --each: answer for every feature or row, even where several have the same value
    #[arg(long, requires = "each", conflicts_with = "suite", help_heading = REGION)]
    separate: bool,

    /// Keep only the stations with this value in a column; if repeated, each KEY must match
    #[arg(long, value_name = "KEY=VALUE", requires = "region", conflicts_with = "suite", value_parser = key_and_value, help_heading = STATIONS)]
    stations_where: Vec<KeyAndValue>,

    /// The columns of latitude and longitude, or one column that holds both; by name, or by number
    /// from 1
    #[arg(long, value_name = "LAT,LON", requires = "region", conflicts_with = "suite", value_parser = one_or_two_columns, help_heading = STATIONS)]
    columns: Option<Columns>,

    /// The column with the stations' names; by name, or by number from 1
    #[arg(long, value_name = "COLUMN", requires = "region", conflicts_with = "suite", help_heading = STATIONS)]
    name: Option<String>,
}

#[derive(Clone)]
struct KeyAndValue {
    key: String,
    value: String,
}

impl Arguments {
    pub(crate) fn selection(&self) -> Selection {
        let mut selection = Selection::default();
        for KeyAndValue { key, value } in &self.conditions {
            selection = selection.keep(key, value);
        }
        if let Some(key) = &self.each {
            selection = selection.each(key);
        }
        if let Some(key) = &self.weight {
            selection = selection.weight(key);
        }
        if self.separate { selection.separate() } else { selection }
    }

    pub(crate) fn station_options(&self) -> StationOptions {
        let mut options = StationOptions::default();
        for KeyAndValue { key, value } in &self.stations_where {
            options = options.keep(key, value);
        }
        if let Some(columns) = &self.columns {
            options = options.columns(columns.clone());
        }
        if let Some(column) = &self.name {
            options = options.name_column(column);
        }
        options
    }
}

fn key_and_value(condition: &str) -> Result<KeyAndValue> {
    let (key, value) =
        condition.split_once('=').context("put `=` between the key and the value")?;
    Ok(KeyAndValue { key: key.into(), value: value.into() })
}

fn decimals(text: &str) -> Result<u32> {
    let decimals = number(text).ok().filter(|&decimals| decimals <= Distance::MAX_DECIMALS);
    decimals.context("give a number from 0 to 9")
}

fn station_count(text: &str) -> Result<usize> {
    number(text)
        .ok()
        .filter(|count| (1..=1000).contains(count))
        .context("give a number from 1 to 1000")
}

fn kilometres(text: &str) -> Result<f64> {
    let number = number(text).ok().filter(|&number: &f64| number.is_finite() && number > 0.0);
    number.context("give a number of kilometres above 0, such as 2.5")
}

fn not_stdout(path: PathBuf) -> Result<PathBuf> {
    ensure!(path.as_os_str() != "-", "the answers go to standard output, so name a file");
    Ok(path)
}

fn one_or_two_columns(names: &str) -> Result<Columns> {
    match Vec::from_iter(names.split(',').map(str::trim))[..] {
        [both] if !both.is_empty() => Ok(Columns { lat: both.into(), lon: both.into() }),
        [lat, lon] if lat != lon && !lat.is_empty() && !lon.is_empty() => {
            Ok(Columns { lat: lat.into(), lon: lon.into() })
        }
        _ => bail!(
            "give the latitude's column and then the longitude's, or one column that holds both"
        ),
    }
}
