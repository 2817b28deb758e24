//! Reads a region: the polygons of GeoJSON or, without any, its points or the rows of a table.

use bstr::ByteSlice;

use super::geojson::{GeoJson, Kind, is_geojson};
use super::header::name_column;
use super::note::Note;
use super::rings::PolygonReader;
use super::selection::{Selection, SelectionError, Sorter};
use super::station::StationMaker;
use super::table::Table;
use crate::reader::{ParseError, refuse_nul};
use crate::region::area::{Region, Shape};
use crate::region::polygons::Polygons;

/// The union of the polygons in GeoJSON, with up to five million vertices; or as many towns, which
/// are the points of GeoJSON without a polygon, or the rows of a table with a header.
///
/// Other geometry is skipped. Rings may wind either way, and need not be closed.
///
/// # Errors
///
/// If it is neither GeoJSON nor such a table, is empty, or has a place that is not in degrees.
pub fn parse_region(text: &[u8]) -> Result<Region, ParseError> {
    parse_selection(text, &Selection::default()).map_err(|error| match error {
        SelectionError::Parse(error) => error,
        other => unreachable!("no key was asked for, but {other}"),
    })
}

/// Like [`parse_region`], for the features that `selection` keeps, in its districts.
///
/// # Errors
///
/// Also if no feature has one of the keys, or meets one of the conditions.
pub fn parse_selection(text: &[u8], selection: &Selection) -> Result<Region, SelectionError> {
    refuse_nul(text, "GeoJSON or a table")?;
    if !is_geojson(text) {
        return towns_of_table(text, selection);
    }
    let file = GeoJson::new(text)?;
    let mut region = polygons(&file, selection)?;
    if region.districts.is_empty() {
        region = towns_of_geojson(&file, selection)?;
    }
    if region.districts.is_empty() {
        return Err(ParseError::new(1, "a GeoJSON Polygon, or Points for towns", "neither").into());
    }
    Ok(region)
}

fn polygons(file: &GeoJson<'_>, selection: &Selection) -> Result<Region, SelectionError> {
    let mut sorter = Sorter::new(selection);
    let mut reader = PolygonReader::default();
    file.for_each_feature(|feature| {
        if let Some(district) = sorter.district(|key| feature.property(key)) {
            district.extend(reader.read(file, &feature)?);
        }
        Ok(())
    })?;
    let shape = |list| Shape::Polygons(Polygons::new(list));
    let districts = sorter.finish(shape, || file.keys().unwrap_or_default())?;
    Ok(Region { districts, notes: Vec::from_iter(reader.long_edge.map(Note::Antimeridian)) })
}

fn towns_of_geojson(file: &GeoJson<'_>, selection: &Selection) -> Result<Region, SelectionError> {
    let keys = file.keys()?;
    let name_key = name_column(&keys, None, 1)?.map(|column| &keys[column]);
    let mut sorter = Sorter::new(selection);
    let mut maker = StationMaker::default();
    let mut has_lines = false;
    file.for_each_feature(|feature| {
        let Some(district) = sorter.district(|key| feature.property(key)) else { return Ok(()) };
        let name = name_key.map(|key| feature.property(key).unwrap_or_default());
        has_lines |= feature.geometries.iter().any(|geometry| geometry.kind == Kind::Line);
        for &points in feature.geometries.iter().filter(|geometry| geometry.kind == Kind::Point) {
            file.for_each_location(points, |location| {
                maker.make(location, feature.line, name.as_deref()).map(|town| district.push(town))
            })?;
        }
        Ok(())
    })?;
    let districts = sorter.finish(Shape::Towns, || keys.clone())?;
    Ok(Region { districts, notes: Vec::from_iter(has_lines.then_some(Note::LinesBesideTowns)) })
}

fn towns_of_table(text: &[u8], selection: &Selection) -> Result<Region, SelectionError> {
    let table = Table::open(text, None)?;
    let names = table.names();
    let name = name_column(names, None, table.line())?;
    let mut sorter = Sorter::new(selection);
    let mut maker = StationMaker::default();
    let notes = table.read(|row, location| {
        let text = |column| row.text(column).to_str_lossy();
        if let Some(district) =
            sorter.district(|key| names.iter().position(|name| name == key).map(text))
        {
            district.push(maker.make(location, row.line, name.map(text).as_deref())?);
        }
        Ok(())
    })?;
    Ok(Region { districts: sorter.finish(Shape::Towns, || names.into())?, notes })
}
