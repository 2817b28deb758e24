//! What the file of a region or of stations holds, as plain values.

use bstr::ByteSlice;

use super::geojson::{Feature, GeoJson, Geometry, Kind};
use super::header::{name_column, no_such_column, position};
use super::note::Note;
use super::number::Coordinates;
use super::rings::PolygonReader;
use super::selection::{Group, Selection, SelectionError, Sorter};
use super::station::{Columns, StationMaker};
use super::table::Table;
use crate::reader::{ParseError, refuse_nul};
use crate::sphere::{Extent, Location};

#[derive(Default)]
pub(crate) struct Contents {
    /// One for each district, and just one for stations. No group is empty.
    pub(crate) groups: Vec<Group>,
    pub(crate) columns: Columns,
    pub(crate) name_column: Option<String>,
    pub(crate) notes: Vec<Note>,
}

/// The polygons of GeoJSON. Without any, its points or the rows of a table are towns.
pub(crate) fn region(text: &[u8], selection: &Selection) -> Result<Contents, SelectionError> {
    refuse_nul(text, "GeoJSON or a table")?;
    let Some(file) = GeoJson::recognise(text)? else { return table(text, None, None, selection) };
    let mut contents = polygons(&file, selection)?;
    if contents.groups.is_empty() {
        contents = towns(&file, selection)?;
    }
    if contents.groups.is_empty() {
        return Err(ParseError::new(1, "a GeoJSON Polygon, or Points for towns", "neither").into());
    }
    Ok(contents)
}

pub(crate) fn stations(
    text: &[u8],
    columns: Option<&Columns>,
    name: Option<&str>,
) -> Result<Contents, SelectionError> {
    refuse_nul(text, "a table or GeoJSON")?;
    if let Some(file) = GeoJson::recognise(text)? {
        Ok(station_features(&file, columns, name)?)
    } else {
        table(text, columns, name, &Selection::default())
    }
}

/// The stations or towns in the rows of a table.
fn table(
    text: &[u8],
    columns: Option<&Columns>,
    name: Option<&str>,
    selection: &Selection,
) -> Result<Contents, SelectionError> {
    let table = Table::open(text, columns)?;
    let names = table.names();
    let name = name_column(names, name, table.line())?;
    let mut sorter = Sorter::new(selection);
    let mut maker = StationMaker::default();
    let notes = table.for_each_row(|row, doubts| {
        let text = |column| row.text(column).to_str_lossy();
        if let Some(group) =
            sorter.group_of(|key| names.iter().position(|name| name == key).map(text))
            && let Some(location) = table.location(row, doubts)?
        {
            group.places.push(maker.make(location, row.line, name.map(text).as_deref())?);
        }
        Ok(())
    })?;
    let name_column = name.map(|column| names[column].clone());
    let groups = sorter.finish(|| names.into())?;
    if groups.is_empty() {
        return Err(ParseError::new(
            table.line(),
            "a row with coordinates below this header",
            "none",
        )
        .into());
    }
    Ok(Contents { groups, columns: table.columns(), name_column, notes })
}

fn polygons(file: &GeoJson<'_>, selection: &Selection) -> Result<Contents, SelectionError> {
    let mut sorter = Sorter::new(selection);
    let mut reader = PolygonReader::default();
    file.for_each_feature(|feature| {
        if let Some(group) = sorter.group_of(|key| feature.property(key)) {
            group.polygons.extend(reader.read(file, &feature)?);
        }
        Ok(())
    })?;
    let groups = sorter.finish(|| file.keys().unwrap_or_default())?;
    Ok(Contents {
        groups,
        notes: Vec::from_iter(reader.long_edge.map(Note::Antimeridian)),
        ..Contents::default()
    })
}

fn towns(file: &GeoJson<'_>, selection: &Selection) -> Result<Contents, SelectionError> {
    let keys = file.keys()?;
    let name_key = name_column(&keys, None, 1)?.map(|column| &keys[column]);
    let mut sorter = Sorter::new(selection);
    let mut maker = StationMaker::default();
    let mut has_lines = false;
    file.for_each_feature(|feature| {
        let Some(group) = sorter.group_of(|key| feature.property(key)) else { return Ok(()) };
        let name = name_key.map(|key| feature.property(key).unwrap_or_default());
        has_lines |= feature.geometries.iter().any(|geometry| geometry.kind == Kind::Line);
        for &points in feature.geometries.iter().filter(|geometry| geometry.kind == Kind::Point) {
            file.for_each_location(points, |location| {
                maker
                    .make(location, feature.line, name.as_deref())
                    .map(|town| group.places.push(town))
            })?;
        }
        Ok(())
    })?;
    let groups = sorter.finish(|| keys.clone())?;
    Ok(Contents {
        groups,
        notes: Vec::from_iter(has_lines.then_some(Note::LinesBesideTowns)),
        ..Contents::default()
    })
}

fn station_features(
    file: &GeoJson<'_>,
    columns: Option<&Columns>,
    name: Option<&str>,
) -> Result<Contents, ParseError> {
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
    let groups = vec![Group { places: list, ..Group::default() }];
    Ok(Contents {
        groups,
        columns: columns.unwrap_or_default(),
        name_column: name_key,
        notes: notes.collect(),
    })
}

fn in_properties(feature: &Feature<'_>, columns: &Columns) -> Result<Option<Location>, ParseError> {
    let [lat, lon] =
        [&columns.lat, &columns.lon].map(|key| feature.property(key).unwrap_or_default());
    let (lat, lon) = (lat.as_bytes(), lon.as_bytes());
    let written = if columns.is_single() {
        Coordinates::in_one_field(lat)
    } else {
        Coordinates::in_two_fields(lat, lon)
    };
    written.location(feature.line)
}

/// The middle of the bounding box, unless the shape is empty.
fn middle(file: &GeoJson<'_>, shape: Geometry<'_>) -> Result<Option<Location>, ParseError> {
    // A building from 179.9° to -179.9° is narrow only if -179.9° is read as 180.1°.
    let mut extents = None;
    file.for_each_location(shape, |vertex| {
        let eastern =
            Location { lon: vertex.lon + if vertex.lon < 0.0 { 360.0 } else { 0.0 }, ..vertex };
        let [plain, shifted] = extents.unwrap_or([Extent::around([]); 2]);
        extents = Some([plain.including(vertex), shifted.including(eastern)]);
        Ok(())
    })?;
    let span = |extent: Extent| extent.east - extent.west;
    Ok(extents.map(|[plain, shifted]| {
        if span(plain) > 180.0 && span(shifted) < 180.0 {
            shifted.centre().near(0.0)
        } else {
            plain.centre()
        }
    }))
}
