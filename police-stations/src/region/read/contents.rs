//! What the file of a region or of stations holds, as plain values.

use std::cell::OnceCell;

use super::error::ReadError;
use super::geojson::{Feature, GeoJson, Geometry, Kind};
use super::header::{name_column, no_such_column, position};
use super::number::Coordinates;
use super::options::{StationMaker, StationOptions, note_on_zero};
use super::rings::PolygonReader;
use super::selection::Selection;
use super::sorter::{Group, Sorter};
use super::table::Table;
use crate::reader::{ParseError, refuse_nul};
use crate::region::model::{Columns, Extent, Location, Note, Station};

#[derive(Default)]
pub(super) struct Contents {
    /// One for each district, and just one for stations. Each has polygons or places, not both.
    pub(super) groups: Vec<Group>,
    /// The points beside a region's polygons, which are not part of the region.
    pub(super) labels: Vec<Station>,
    pub(super) columns: Columns,
    pub(super) name_column: Option<String>,
    pub(super) notes: Vec<Note>,
}

/// The polygons of GeoJSON. Without any, its points or the rows of a table are towns.
pub(super) fn region(text: &[u8], selection: &Selection) -> Result<Contents, ReadError> {
    refuse_nul(text, "GeoJSON or a table")?;
    let mut contents = match GeoJson::recognise(text)? {
        Some(file) => region_features(&file, selection)?,
        None => rows(text, &StationOptions { selection: selection.clone(), ..Default::default() })?,
    };
    let Contents { groups, name_column, notes, .. } = &mut contents;
    let is_split_by_name = name_column.is_some() && *name_column == selection.each;
    if is_split_by_name && !selection.is_separate {
        let twins = groups.iter().find(|group| group.places.len() > 1);
        notes.extend(twins.and_then(|group| group.name.clone()).map(Note::SameName));
    }
    notes.extend(note_on_zero(groups.iter().flat_map(|group| &group.places)));
    Ok(contents)
}

pub(super) fn stations(text: &[u8], options: &StationOptions) -> Result<Contents, ReadError> {
    refuse_nul(text, "a table or GeoJSON")?;
    let mut contents = match GeoJson::recognise(text)? {
        Some(file) => station_features(&file, options)?,
        None => rows(text, options)?,
    };
    contents.notes.extend(note_on_zero(contents.groups[0].places.iter()));
    Ok(contents)
}

/// The stations or towns in the rows of a table.
fn rows(text: &[u8], options: &StationOptions) -> Result<Contents, ReadError> {
    let table = Table::open(text, options.columns.as_ref())?;
    if !table.has_header() && !options.selection.conditions.is_empty() {
        let expected = "a header, as stations are chosen by the names of their columns";
        return Err(ParseError::new(table.line(), expected, "a station").into());
    }
    let names = table.names();
    let name = name_column(names, options.name.as_deref(), table.line())?;
    let mut sorter = Sorter::new(&options.selection);
    let mut maker = StationMaker::default();
    let mut notes = table.for_each_row(|row, doubts| {
        let property =
            |key: &str| Some(row.text(names.iter().position(|name| name == key)?).into());
        if let Some(group) = sorter.group_of(property)
            && let Some(location) = table.location(row, doubts)?
        {
            group.places.push(maker.make(
                location,
                row.line,
                name.map(|column| row.text(column)),
            )?);
        }
        Ok(())
    })?;
    notes.extend(sorter.notes());
    Ok(Contents {
        groups: not_empty(
            sorter.finish(|| names.into())?,
            "a row with coordinates",
            &options.selection,
        )?,
        labels: Vec::new(),
        columns: table.columns(),
        name_column: name.map(|column| names[column].clone()),
        notes,
    })
}

fn region_features(file: &GeoJson<'_>, selection: &Selection) -> Result<Contents, ReadError> {
    // Finding the keys takes a pass over the file, which a file of only polygons can do without.
    let name_key = OnceCell::new();
    let find_name_key = || {
        let keys = file.keys().ok()?;
        name_column(&keys, None, 1).ok()?.map(|column| keys[column].clone())
    };
    let mut sorter = Sorter::new(selection);
    let mut reader = PolygonReader::default();
    let mut maker = StationMaker::default();
    let mut has_lines = false;
    // A bad point is an error only if the points turn out to be towns.
    let mut bad_point = None;
    file.for_each_feature(|feature| {
        let Some(group) = sorter.group_of(|key| feature.property(key)) else { return Ok(()) };
        group.polygons.extend(reader.read(file, &feature)?);
        has_lines |= feature.geometries_of(Kind::Line).next().is_some();
        if selection.is_separate && !group.polygons.is_empty() {
            return Ok(());
        }
        for points in feature.geometries_of(Kind::Point) {
            let key = name_key.get_or_init(find_name_key).as_ref();
            let name = key.map(|key| feature.property(key).unwrap_or_default());
            let read = file.for_each_location(points, |location| {
                maker
                    .make(location, feature.line, name.as_deref())
                    .map(|town| group.places.push(town))
            });
            bad_point = bad_point.take().or(read.err());
        }
        Ok(())
    })?;

    let mut notes = sorter.notes();
    let mut groups = sorter.finish(|| file.keys().unwrap_or_default())?;
    let mut labels = Vec::new();
    let has_polygons = groups.iter().any(|group| !group.polygons.is_empty());
    if has_polygons && !selection.is_separate {
        labels.extend(groups.iter_mut().flat_map(|group| std::mem::take(&mut group.places)));
        groups.retain(|group| !group.polygons.is_empty());
    } else if let Some(error) = bad_point {
        return Err(error.into());
    }
    notes.extend(reader.long_edge.map(Note::Antimeridian));
    notes.extend((has_lines && !has_polygons).then_some(Note::LinesBesideTowns));
    let groups = not_empty(groups, "a GeoJSON Polygon, or Points for towns", selection)?;
    Ok(Contents {
        groups,
        labels,
        name_column: name_key.into_inner().flatten(),
        notes,
        ..Contents::default()
    })
}

fn station_features(file: &GeoJson<'_>, options: &StationOptions) -> Result<Contents, ReadError> {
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
    let mut maker = StationMaker::default();
    let mut shapes = 0;
    let mut skipped = 0;
    file.for_each_feature(|feature| {
        let Some(Group { places, .. }) = sorter.group_of(|key| feature.property(key)) else {
            return Ok(());
        };
        let before = places.len();
        let name = name_key.as_ref().map(|key| feature.property(key).unwrap_or_default());
        let mut add = |location| {
            maker.make(location, feature.line, name.as_deref()).map(|station| places.push(station))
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
        skipped += usize::from(places.len() == before);
        Ok(())
    })?;
    let shapes = (shapes > 0).then_some(Note::Shapes(shapes));
    let notes = shapes.into_iter().chain((skipped > 0).then_some(Note::SkippedFeatures(skipped)));
    Ok(Contents {
        groups: not_empty(
            sorter.finish(|| keys.clone())?,
            "a GeoJSON feature with coordinates",
            &options.selection,
        )?,
        labels: Vec::new(),
        columns: columns.unwrap_or_default(),
        name_column: name_key,
        notes: notes.collect(),
    })
}

fn not_empty(
    groups: Vec<Group>,
    expected: &str,
    selection: &Selection,
) -> Result<Vec<Group>, ParseError> {
    let found =
        if selection.conditions.is_empty() { "none" } else { "none that meets the conditions" };
    if groups.is_empty() { Err(ParseError::new(1, expected, found)) } else { Ok(groups) }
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
