//! Reads the polygons of GeoJSON features. A line that ends where it starts is a polygon too.

use super::antimeridian;
use super::geojson::{Feature, GeoJson, Kind};
use super::json::Value;
use crate::reader::ParseError;
use crate::region::model::{Location, Polygon};

const VERTEX_LIMIT: usize = 5_000_000;

/// The lines and polygons of one feature.
#[derive(Default)]
pub(super) struct Shapes {
    pub(super) polygons: Vec<Polygon>,
    pub(super) has_open_line: bool,
    /// Whether a MultiLineString has both closed and open lines, so that a part of a border is
    /// lost.
    pub(super) is_partly_open: bool,
}

pub(super) struct PolygonReader<'a> {
    file: &'a GeoJson<'a>,
    vertices: usize,
}

impl<'a> PolygonReader<'a> {
    pub(super) fn new(file: &'a GeoJson<'a>) -> Self {
        Self { file, vertices: 0 }
    }

    pub(super) fn read(&mut self, feature: &Feature<'a>) -> Result<Shapes, ParseError> {
        let mut shapes = Shapes::default();
        for geometry in feature.geometries_of(Kind::Polygon) {
            for polygon in self.file.parts(geometry)? {
                shapes.polygons.extend(self.polygon(self.file.list(polygon)?, feature.line)?);
            }
        }
        for geometry in feature.geometries_of(Kind::Line) {
            let is_open = self
                .file
                .parts(geometry)?
                .any(|line| line.items().next().is_some() && !is_closed(line));
            let closed = self.file.parts(geometry)?.filter(|&line| is_closed(line));
            let polygon = self.polygon(closed, feature.line)?;
            shapes.has_open_line |= is_open;
            shapes.is_partly_open |= is_open && polygon.is_some();
            shapes.polygons.extend(polygon);
        }
        Ok(shapes)
    }

    /// `None` if the rings have no vertex. `line` is that of the feature.
    fn polygon(
        &mut self,
        written: impl Iterator<Item = Value<'a>>,
        line: usize,
    ) -> Result<Option<Polygon>, ParseError> {
        let mut rings = Vec::new();
        for ring in written {
            rings.extend(self.ring(ring, line)?);
        }
        antimeridian::unwrap(&mut rings, line)?;
        rings.shrink_to_fit();
        Ok((!rings.is_empty()).then(|| Polygon::new(rings)))
    }

    fn ring(
        &mut self,
        written: Value<'_>,
        line: usize,
    ) -> Result<Option<Vec<Location>>, ParseError> {
        let mut ring = Vec::new();
        for vertex in self.file.list(written)? {
            self.vertices += 1;
            if self.vertices > VERTEX_LIMIT {
                let expected = format!("at most {VERTEX_LIMIT} vertices (simplify the outline)");
                return Err(ParseError::new(line, expected, "more"));
            }
            ring.push(self.file.vertex(vertex)?);
        }
        if ring.len() == 1 || ring.last() != ring.first() {
            ring.push(ring[0]);
        }
        ring.shrink_to_fit();
        Ok((!ring.is_empty()).then_some(ring))
    }
}

/// An open line does not bear on the answer, so its numbers need not be degrees.
fn is_closed(line: Value<'_>) -> bool {
    let place = |vertex: Value<'_>| {
        Vec::from_iter(
            vertex.items().take(2).map(|number| serde_json::from_slice::<f64>(number.0).ok()),
        )
    };
    line.items()
        .skip(2)
        .last()
        .is_some_and(|last| line.items().next().map(place) == Some(place(last)))
}
