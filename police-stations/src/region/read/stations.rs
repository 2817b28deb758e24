//! Reads a file of stations. A table of towns is read in the same way.

use super::error::ReadError;
use super::geojson::{Feature, GeoJson, Kind};
use super::header::{name_column, no_such_column, position, town_name_column};
use super::json::Value;
use super::number::Coordinates;
use super::options::StationOptions;
use super::places::{Places, UNKNOWN};
use super::sorter::{Group, Sorter};
use super::table::Table;
use super::weights::{Weight, Weights};
use crate::reader::ParseError;
use crate::region::model::{Columns, Extent, Location, Note, Station};

#[derive(Default)]
pub(super) struct Contents {
    /// One for each district, and just one for stations.
    pub(super) groups: Vec<Group>,
    pub(super) columns: Columns,
    pub(super) name_column: Option<String>,
    pub(super) notes: Vec<Note>,
}

pub(super) fn from_table(text: &[u8], options: &StationOptions) -> Result<Contents, ReadError> {
    let table = Table::open(text, options.columns.as_ref())?;
    if !table.has_header() && !options.selection.conditions.is_empty() {
        let expected = "a header, as stations are chosen by the names of their columns";
        return Err(ParseError::new(table.line(), expected, "a station").into());
    }
    let names = table.names();
    let name = match options.is_for_towns {
        true => town_name_column(names),
        false => name_column(names, options.name.as_deref(), table.line())?,
    };
    let mut sorter = Sorter::new(&options.selection);
    let mut places = Places::default();
    let weight_key = options.selection.weight.as_deref();
    let weight_column = weight_key.and_then(|key| position(names, key));
    let mut weights = Weights::of_table(weight_column.is_some() && table.has_decimal_commas()?);
    table.for_each_row(|row| {
        let property = |key: &str| Some(row.text(position(names, key)?).into());
        let Some(group) = sorter.group_of(property) else { return Ok(()) };
        let location = table.location(row)?;
        let name = name.map(|column| row.text(column));
        let mut people = 1.0;
        if let Some(column) = weight_column {
            let is_placed = location.is_some_and(|location| location != UNKNOWN);
            let weight = Weight {
                text: table.weight(row, column)?,
                is_number: false,
                line: row.line,
                is_placed,
            };
            people = weights.read(&weight, || name.unwrap_or_default().into());
        }
        match location {
            Some(at) => group.places.push(Station { people, ..places.make(at, row.line, name)? }),
            None => places.missing += 1,
        }
        Ok(())
    })?;
    let mut contents = finish(sorter, places, || names.into(), "a row with coordinates")?;
    contents.notes.extend(weights.finish(weight_key, || names.into(), &contents.groups)?);
    Ok(Contents {
        columns: table.columns(),
        name_column: name.map(|column| names[column].clone()),
        ..contents
    })
}

pub(super) fn from_geojson(
    file: &GeoJson<'_>,
    options: &StationOptions,
) -> Result<Contents, ReadError> {
    let keys = file.keys()?;
    let name_key =
        name_column(&keys, options.name.as_deref(), 1)?.map(|column| keys[column].clone());
    let key = |wanted: &str| match position(&keys, wanted) {
        Some(column) => Ok(keys[column].clone()),
        None => Err(no_such_column(&keys, wanted, 1)),
    };
    let columns = match &options.columns {
        Some(Columns { lat, lon }) => Some(Columns { lat: key(lat)?, lon: key(lon)? }),
        None => None,
    };

    let mut sorter = Sorter::new(&options.selection);
    let mut places = Places::default();
    file.for_each_feature(|feature| {
        let Some(group) = sorter.group_of(|key| feature.property(key)) else { return Ok(()) };
        let before = group.places.len();
        let name = name_key.as_ref().map(|key| feature.property(key).unwrap_or_default());
        let mut add = |location| {
            places
                .make(location, feature.line, name.as_deref())
                .map(|station| group.places.push(station))
        };
        if let Some(columns) = &columns {
            in_properties(&feature, columns)?.map_or(Ok(()), add)?;
        } else {
            for &geometry in &feature.geometries {
                for part in file.parts(geometry)? {
                    middle(file, geometry.kind, part)?.map_or(Ok(()), &mut add)?;
                }
            }
        }
        places.missing += usize::from(group.places.len() == before);
        Ok(())
    })?;
    let contents = finish(sorter, places, || keys.clone(), "a GeoJSON feature with coordinates")?;
    Ok(Contents { columns: columns.unwrap_or_default(), name_column: name_key, ..contents })
}

/// The groups and their notes. If no group is left, the error says what was `expected`.
pub(super) fn finish(
    sorter: Sorter<'_>,
    places: Places,
    keys: impl Fn() -> Vec<String>,
    expected: &str,
) -> Result<Contents, ReadError> {
    let is_filtered = sorter.is_filtered;
    let mut notes = Vec::from_iter(sorter.note());
    let mut groups = sorter.finish(keys)?;
    let had_places = !groups.is_empty();
    notes.extend(places.skip_unknown(&mut groups, is_filtered));
    let found = match groups[..] {
        [_, ..] => return Ok(Contents { groups, notes, ..Contents::default() }),
        [] if had_places => "only places at 0, 0, which stands for an unknown place",
        [] if is_filtered => "none that meets the conditions",
        [] => "none",
    };
    Err(ParseError::new(1, expected, found).into())
}

fn in_properties(feature: &Feature<'_>, columns: &Columns) -> Result<Option<Location>, ParseError> {
    let [lat, lon] =
        [&columns.lat, &columns.lon].map(|key| feature.property(key).unwrap_or_default());
    let written = if columns.is_single() {
        Coordinates::in_one_field(&lat)
    } else {
        Coordinates::in_two_fields(&lat, &lon)
    };
    written.location(feature.line)
}

/// The middle of the bounding box of one point, line or polygon, unless that is empty.
fn middle(file: &GeoJson<'_>, kind: Kind, part: Value<'_>) -> Result<Option<Location>, ParseError> {
    // A building from 179.9° to -179.9° is narrow only if -179.9° is read as 180.1°.
    let mut extent: Option<Extent> = None;
    file.for_each_vertex(kind, part, |vertex| {
        extent = Some(match extent {
            Some(so_far) => so_far.including(vertex.near(so_far.centre().lon)),
            None => Extent::around([vertex]),
        });
    })?;
    Ok(extent.map(Extent::centre))
}
