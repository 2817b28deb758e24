//! Reads the polygons of GeoJSON features.

use super::geojson::{Feature, GeoJson, Kind};
use super::json::Value;
use crate::reader::ParseError;
use crate::region::model::{Location, Rings};

const VERTEX_LIMIT: usize = 5_000_000;

#[derive(Default)]
pub(super) struct PolygonReader {
    vertices: usize,
    /// The line of the first feature with an edge of over 180°, which may be meant to cross the
    /// antimeridian instead.
    pub(super) long_edge: Option<usize>,
}

impl PolygonReader {
    pub(super) fn read(
        &mut self,
        file: &GeoJson<'_>,
        feature: &Feature<'_>,
    ) -> Result<Vec<Rings>, ParseError> {
        let mut polygons = Vec::new();
        for geometry in feature.geometries_of(Kind::Polygon) {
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
    ) -> Result<Option<Vec<Location>>, ParseError> {
        let mut ring = Vec::new();
        for vertex in file.list(written)? {
            self.vertices += 1;
            if self.vertices > VERTEX_LIMIT {
                let expected = format!("at most {VERTEX_LIMIT} vertices (simplify the outline)");
                return Err(ParseError::new(line, expected, "more"));
            }
            ring.push(file.vertex(vertex)?);
        }
        close(&mut ring);
        // An edge that goes all the way round is the side of a whole band or cap.
        let mut spans = ring.windows(2).map(|edge| (edge[0].lon - edge[1].lon).abs());
        if spans.any(|span| 180.0 < span && span < 359.99) {
            self.long_edge.get_or_insert(line);
        }
        ring.shrink_to_fit();
        Ok((!ring.is_empty()).then_some(ring))
    }
}

/// Makes a ring end with its first vertex, unless the ring is empty.
fn close(ring: &mut Vec<Location>) {
    if ring.len() == 1 || ring.last() != ring.first() {
        ring.push(ring[0]);
    }
}
