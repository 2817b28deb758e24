//! Reads a region: every polygon of a GeoJSON file.

use super::geojson::{Feature, GeoJson, Kind, is_geojson};
use super::json::Value;
use crate::reader::{ParseError, Reader, refuse_nul};
use crate::region::area::{Polygon, Region, Ring};
use crate::region::note::Note;

const VERTEX_LIMIT: usize = 5_000_000;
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
    if !is_geojson(text) {
        return Err(Reader::new(text).error(A_REGION));
    }
    let file = GeoJson::new(text);
    let mut reader = PolygonReader::default();
    let mut polygons = Vec::new();
    file.for_each_feature(|feature| reader.read(&file, &feature).map(|own| polygons.extend(own)))?;
    if polygons.is_empty() {
        return Err(ParseError::new(1, A_REGION, "no polygon"));
    }
    Ok(Region::new(polygons, Vec::from_iter(reader.long_edge.map(Note::Antimeridian))))
}

#[derive(Default)]
struct PolygonReader {
    vertices: usize,
    /// The line of the first feature with an edge that may be meant the other way round the world.
    long_edge: Option<usize>,
}

impl PolygonReader {
    fn read(
        &mut self,
        file: &GeoJson<'_>,
        feature: &Feature<'_>,
    ) -> Result<Vec<Polygon>, ParseError> {
        let mut polygons = Vec::new();
        for &geometry in feature.geometries.iter().filter(|geometry| geometry.kind == Kind::Polygon)
        {
            for polygon in file.parts(geometry)? {
                let mut rings = Vec::new();
                for ring in file.list(polygon)? {
                    rings.extend(self.ring(file, ring, feature.line)?);
                }
                rings.shrink_to_fit();
                polygons.extend((!rings.is_empty()).then_some(rings));
            }
        }
        Ok(polygons)
    }

    fn ring(
        &mut self,
        file: &GeoJson<'_>,
        written: Value<'_>,
        line: usize,
    ) -> Result<Option<Ring>, ParseError> {
        let mut ring = Vec::new();
        for vertex in file.list(written)? {
            self.vertices += 1;
            if self.vertices > VERTEX_LIMIT {
                let expected = format!("at most {VERTEX_LIMIT} vertices (simplify the outline)");
                return Err(ParseError::new(line, expected, "more"));
            }
            ring.push(file.vertex(vertex)?);
        }
        // An edge that goes all the way round is the side of a whole band or cap.
        let mut spans = ring
            .iter()
            .zip(ring.iter().cycle().skip(1))
            .map(|(from, to)| (from.lon - to.lon).abs());
        if spans.any(|span| 180.0 < span && span < 359.99) {
            self.long_edge.get_or_insert(line);
        }
        ring.shrink_to_fit();
        Ok((!ring.is_empty()).then_some(ring))
    }
}
