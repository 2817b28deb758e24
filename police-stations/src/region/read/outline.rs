//! Reads a region from GeoJSON: its polygons or, if it has none, its points as towns.

use std::cell::LazyCell;

use super::error::ReadError;
use super::geojson::{Feature, GeoJson, Kind};
use super::header::town_name_column;
use super::json::Value;
use super::places::{Places, UNKNOWN};
use super::rings::PolygonReader;
use super::selection::Selection;
use super::sorter::{Group, Sorter};
use super::stations::{Contents, finish};
use super::weights::{Weight, Weights};
use crate::reader::ParseError;
use crate::region::model::{Note, Tract, outside};

const ONLY_LINES: &str =
    "only lines that do not end where they start; join the lines of a border into one closed line";

pub(super) fn from_geojson(
    file: &GeoJson<'_>,
    selection: &Selection,
) -> Result<Contents, ReadError> {
    // Finding the keys takes a pass over the file, which a file of only polygons can do without.
    let keys = LazyCell::new(|| file.keys().unwrap_or_default());
    let name_key = LazyCell::new(|| town_name_column(&keys).map(|column| &keys[column]));
    let mut sorter = Sorter::new(selection);
    let mut reader = PolygonReader::new(file);
    let mut places = Places::default();
    // Only the end of the file shows whether its points are towns, or labels that are not weighed.
    let [mut with_points, mut without_points] = [(); 2].map(|()| Weights::default());
    let mut has_polygons = false;
    let mut open_line = None;
    let mut left_out = LeftOut::default();
    file.for_each_feature(|feature| {
        let Some(group) = sorter.group_of(|key| feature.property(key)) else { return Ok(()) };
        let shapes = reader.read(&feature)?;
        let is_area = !shapes.polygons.is_empty();
        let towns_before = group.places.len();
        has_polygons |= is_area;
        open_line = open_line.or(shapes.has_open_line.then_some(feature.line));
        let polygons = group.polygons.len()..group.polygons.len() + shapes.polygons.len();
        group.polygons.extend(shapes.polygons);
        for points in
            feature.geometries_of(Kind::Point).filter(|_| !(selection.is_separate && is_area))
        {
            let name = name_key.map(|key| feature.property(key).unwrap_or_default());
            for point in file.parts(points)? {
                if let Some(location) = file.point(point)? {
                    group.places.push(places.make(location, feature.line, name.as_deref())?);
                }
            }
        }
        let towns = &mut group.places[towns_before..];
        if let Some(key) = &selection.weight {
            let known = towns.iter().filter(|town| town.location != UNKNOWN).count();
            let value = feature.value(key).unwrap_or(Value(b"null"));
            let is_number = !value.0.starts_with(b"\"");
            let weight = Weight {
                text: &value.text(),
                is_number,
                line: feature.line,
                is_placed: is_area || known > 0,
            };
            let people = with_points.read(&weight, || name_of(&feature));
            if is_area || known == 0 {
                without_points.read(&weight, || name_of(&feature));
            }
            group.tracts.extend(is_area.then_some(Tract { polygons, people }));
            towns.iter_mut().for_each(|town| town.people = people / known.max(1) as f64);
        }
        if shapes.is_partly_open || (!is_area && towns.is_empty()) {
            left_out.add(feature.line);
        }
        Ok(())
    })?;
    let has_labels = has_polygons && !selection.is_separate;
    if let Some(line) = open_line.filter(|_| !has_polygons) {
        return Err(ParseError::new(line, "a polygon", ONLY_LINES).into());
    } else if has_labels {
        drop_labels(&mut sorter.groups, &mut left_out)?;
    }
    let mut contents =
        finish(sorter, places, || keys.clone(), "a GeoJSON Polygon, or Points for towns")?;
    contents
        .notes
        .extend(left_out.first_line.map(|line| Note::LeftOut { count: left_out.count, line }));
    let weights = if has_labels { without_points } else { with_points };
    contents.notes.extend(weights.finish(
        selection.weight.as_deref(),
        || keys.clone(),
        &contents.groups,
    )?);
    Ok(contents)
}

/// The name by the feature's own keys, which needs no pass over the file.
fn name_of(feature: &Feature<'_>) -> Vec<u8> {
    let keys = Vec::from_iter(feature.keys().map(|key| String::from_utf8_lossy(&key).into()));
    town_name_column(&keys).and_then(|key| feature.property(&keys[key])).unwrap_or_default().into()
}

/// The features that add nothing to the region.
#[derive(Default)]
struct LeftOut {
    count: usize,
    first_line: Option<usize>,
}

impl LeftOut {
    fn add(&mut self, line: usize) {
        self.count += 1;
        self.first_line = Some(self.first_line.map_or(line, |first| first.min(line)));
    }
}

/// A point inside a polygon is a label, such as a capital. A point outside all of them is an error.
fn drop_labels(groups: &mut [Group], left_out: &mut LeftOut) -> Result<(), ReadError> {
    let points =
        Vec::from_iter(groups.iter_mut().flat_map(|group| std::mem::take(&mut group.places)));
    for point in outside(groups.iter().flat_map(|group| &group.polygons), &points) {
        if point.location != UNKNOWN {
            return Err(ReadError::PointOutside(point.line));
        }
        left_out.add(point.line);
    }
    Ok(())
}
