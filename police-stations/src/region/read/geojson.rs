//! Reads a region from GeoJSON (RFC 7946): every polygon in it, however it is wrapped.

use bstr::ByteSlice;
use geojson::{GeoJson, Geometry, GeometryValue, PolygonType, Position};

use crate::reader::{ParseError, Reader, refuse_nul};
use crate::region::area::{Polygon, Region};
use crate::region::sphere::{Axis, Location};
use crate::text::{count_line_ends, is_blank, is_mark, quoted, shown};

const VERTEX_LIMIT: usize = 5_000_000;
const LONGEST_COMPLAINT: usize = 80;
const A_REGION: &str = "GeoJSON with a Polygon or a MultiPolygon";

/// The union of the polygons in `text`, which may have up to five million vertices.
///
/// Other geometry is skipped. Rings may wind either way, and need not be closed.
///
/// # Errors
///
/// If it is not JSON, has no polygon, or a vertex is not in degrees.
pub fn parse_region(text: &[u8]) -> Result<Region, ParseError> {
    refuse_nul(text, A_REGION)?;
    Reader::new(text).expect(nom::character::complete::char('{'), A_REGION)?;
    // Every vertex has a bracket, so this is known before any memory is spent on them.
    if let Some(excess) = memchr::memchr_iter(b'[', text).nth(VERTEX_LIMIT) {
        let expected = format!("at most {VERTEX_LIMIT} vertices (simplify the outline)");
        return Err(ParseError::new(1 + count_line_ends(&text[..excess]), expected, "more"));
    }

    // Names in the properties are often in another encoding, and do not matter here.
    let json = text.trim_start_with(is_mark).trim_end_with(is_blank).to_str_lossy();
    let geometries =
        match serde_json::from_str(&json).map_err(|error| not_geojson(&json, &error))? {
            GeoJson::Geometry(geometry) => vec![geometry],
            GeoJson::Feature(feature) => Vec::from_iter(feature.geometry),
            GeoJson::FeatureCollection(all) => {
                all.features.into_iter().filter_map(|feature| feature.geometry).collect()
            }
        };
    let polygons = polygons(geometries).into_iter().map(|rings| polygon(text, &rings));
    let mut polygons = polygons.collect::<Result<Vec<_>, _>>()?;
    polygons.retain(|rings| !rings.is_empty());
    if polygons.is_empty() {
        return Err(ParseError::new(1, A_REGION, "no polygon"));
    }
    Ok(Region::new(polygons))
}

fn polygons(geometries: Vec<Geometry>) -> Vec<PolygonType> {
    let within = |geometry: Geometry| match geometry.value {
        GeometryValue::Polygon { coordinates } => vec![coordinates],
        GeometryValue::MultiPolygon { coordinates } => coordinates,
        GeometryValue::GeometryCollection { geometries } => polygons(geometries),
        _ => Vec::new(),
    };
    geometries.into_iter().flat_map(within).collect()
}

fn polygon(text: &[u8], rings: &PolygonType) -> Result<Polygon, ParseError> {
    let rings = rings.iter().filter(|ring| !ring.is_empty());
    rings.map(|ring| ring.iter().map(|position| vertex(text, position)).collect()).collect()
}

fn vertex(text: &[u8], position: &Position) -> Result<Location, ParseError> {
    let &[lon, lat, ..] = position.as_slice() else {
        return Err(ParseError::new(
            1,
            "a longitude and a latitude in every vertex",
            "a shorter one",
        ));
    };
    for (axis, degrees) in [(Axis::Longitude, lon), (Axis::Latitude, lat)] {
        if !axis.admits(degrees) {
            let expected = format!("{} (WGS 84, longitude first)", axis.expected());
            let found = quoted(degrees.to_string().as_bytes());
            return Err(ParseError::new(line_of(text, degrees), expected, found));
        }
    }
    Ok(Location { lon, lat: lat.clamp(-90.0, 90.0) })
}

/// The library keeps no lines, so this looks for where `number` is first written.
fn line_of(text: &[u8], number: f64) -> usize {
    let mut words = text.split(|byte| b"[], \t\r\n".contains(byte));
    let word =
        words.find(|word| serde_json::from_slice::<f64>(word).is_ok_and(|read| read == number));
    1 + word.map_or(0, |word| count_line_ends(&text[..word.as_ptr().addr() - text.as_ptr().addr()]))
}

/// The library's complaint may quote a string of any length.
fn not_geojson(json: &str, error: &serde_json::Error) -> ParseError {
    let earlier_lines = json.split_inclusive('\n').take(error.line().saturating_sub(1));
    let offset = earlier_lines.map(str::len).sum::<usize>() + error.column();
    let line = 1 + count_line_ends(&json.as_bytes()[..offset.min(json.len())]);

    let message = error.to_string();
    let complaint = message.rsplit_once(" at line ").map_or(&*message, |(complaint, _)| complaint);
    let found = format!("a fault ({})", shown(complaint, LONGEST_COMPLAINT));
    ParseError::new(line, "GeoJSON", if error.is_eof() { "the end of the input" } else { &found })
}
