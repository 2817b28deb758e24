//! Reads stations from a table or from GeoJSON.

use bstr::ByteSlice;

use super::geojson::{Feature, GeoJson, Geometry, Kind, is_geojson};
use super::header::{name_column, no_such_column, position};
use super::note::Note;
use super::number::location;
use super::station::StationMaker;
use super::table::Table;
use crate::reader::{ParseError, refuse_nul};
use crate::region::stations::{Columns, Stations};
use crate::sphere::{Extent, Location};

/// Up to five million stations, from GeoJSON or from a table with commas, semicolons or tabs.
///
/// Without `columns`, a table's header must have a usual name for each coordinate, such as `lat`,
/// `stop_lon` or `Latitude (deg)`. Look at [`Stations::notes`] before you trust the result.
///
/// # Errors
///
/// If the columns are missing or ambiguous, a row or a feature is malformed, or there is no
/// station.
pub fn parse_stations(text: &[u8], columns: Option<&Columns>) -> Result<Stations, ParseError> {
    parse_named_stations(text, columns, None)
}

/// Like [`parse_stations`], with the names from the column that has this `name` or number.
///
/// ```
/// use police_stations::region::{Columns, parse_named_stations};
///
/// let columns = Columns { lat: "3".into(), lon: "4".into() };
/// let stations = parse_named_stations(b"7\tKhur\t33.8\t55.1\n", Some(&columns), Some("2"))?;
/// assert_eq!(stations.list()[0].name.as_deref(), Some("Khur"));
/// # Ok::<(), police_stations::ParseError>(())
/// ```
///
/// # Errors
///
/// Also if there is no such column.
pub fn parse_named_stations(
    text: &[u8],
    columns: Option<&Columns>,
    name: Option<&str>,
) -> Result<Stations, ParseError> {
    refuse_nul(text, "a table or GeoJSON")?;
    if is_geojson(text) {
        return from_geojson(&GeoJson::new(text)?, columns, name);
    }
    let table = Table::open(text, columns)?;
    let name = name_column(table.names(), name, table.line())?;
    let mut list = Vec::new();
    let mut maker = StationMaker::default();
    let notes = table.read(|row, location| {
        let name = name.map(|column| row.text(column).to_str_lossy());
        maker.make(location, row.line, name.as_deref()).map(|station| list.push(station))
    })?;
    let name_column = name.map(|column| table.names()[column].clone());
    Ok(Stations::new(list, table.columns(), name_column, notes))
}

fn from_geojson(
    file: &GeoJson<'_>,
    columns: Option<&Columns>,
    name: Option<&str>,
) -> Result<Stations, ParseError> {
    let keys = file.keys()?;
    let name_key = name_column(&keys, name, 1)?.map(|column| keys[column].clone());
    let key = |wanted: &str| match position(&keys, wanted) {
        Some(column) => Ok(keys[column].clone()),
        None => Err(no_such_column(&keys, wanted, 1)),
    };
    let columns = columns
        .map(|Columns { lat, lon }| Ok(Columns { lat: key(lat)?, lon: key(lon)? }))
        .transpose()?;

    let mut list = Vec::new();
    let mut maker = StationMaker::default();
    let mut shapes = 0;
    let mut skipped = 0;
    file.for_each_feature(|feature| {
        let before = list.len();
        let name = name_key.as_ref().map(|key| feature.property(key).unwrap_or_default());
        let mut add = |location| {
            maker.make(location, feature.line, name.as_deref()).map(|station| list.push(station))
        };
        match &columns {
            Some(columns) => in_properties(&feature, columns)?.map_or(Ok(()), &mut add)?,
            None => {
                for &geometry in &feature.geometries {
                    if geometry.kind == Kind::Point {
                        file.for_each_location(geometry, &mut add)?;
                    } else if let Some(middle) = middle(file, geometry)? {
                        shapes += 1;
                        add(middle)?;
                    }
                }
            }
        }
        skipped += usize::from(list.len() == before);
        Ok(())
    })?;
    if list.is_empty() {
        return Err(ParseError::new(1, "a GeoJSON feature with coordinates", "none"));
    }
    let shapes = (shapes > 0).then_some(Note::Shapes(shapes));
    let notes = shapes.into_iter().chain((skipped > 0).then_some(Note::SkippedFeatures(skipped)));
    Ok(Stations::new(list, columns.unwrap_or_default(), name_key, notes.collect()))
}

fn in_properties(feature: &Feature<'_>, columns: &Columns) -> Result<Option<Location>, ParseError> {
    let [lat, lon] =
        [&columns.lat, &columns.lon].map(|key| feature.property(key).unwrap_or_default());
    if lat.is_empty() && lon.is_empty() {
        return Ok(None);
    }
    location(lat.trim().as_bytes(), lon.trim().as_bytes(), feature.line).map(Some)
}

/// The middle of the bounding box, unless the shape is empty.
fn middle(file: &GeoJson<'_>, shape: Geometry<'_>) -> Result<Option<Location>, ParseError> {
    let mut extent = None;
    file.for_each_location(shape, |vertex| {
        extent = Some(extent.unwrap_or(Extent::around([vertex])).including(vertex));
        Ok(())
    })?;
    Ok(extent.map(Extent::centre))
}
