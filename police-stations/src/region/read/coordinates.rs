//! The coordinates of a GeoJSON geometry. They are read only on demand, so a fault in those that do
//! not matter is no error.

use super::geojson::{GeoJson, Geometry, Kind};
use super::json::Value;
use crate::reader::ParseError;
use crate::region::sphere::{Axis, Location};
use crate::text::quoted;

impl GeoJson<'_> {
    /// Visits the points of `geometry`, or all its vertices.
    pub(super) fn for_each_location(
        &self,
        geometry: Geometry<'_>,
        mut visit: impl FnMut(Location) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        for part in self.parts(geometry)? {
            let mut along =
                |line| self.list(line)?.try_for_each(|vertex| visit(self.vertex(vertex)?));
            match geometry.kind {
                Kind::Point => self.point(part)?.map_or(Ok(()), &mut visit)?,
                Kind::Line => along(part)?,
                Kind::Polygon => self.list(part)?.try_for_each(along)?,
            }
        }
        Ok(())
    }

    /// Each point, line or polygon of `geometry`.
    pub(super) fn parts<'b>(
        &self,
        geometry: Geometry<'b>,
    ) -> Result<impl Iterator<Item = Value<'b>>, ParseError> {
        let several = geometry.is_multi.then(|| self.list(geometry.coordinates)).transpose()?;
        let single = (!geometry.is_multi).then_some(geometry.coordinates);
        Ok(several.into_iter().flatten().chain(single))
    }

    /// The rings of a polygon, or the vertices of a line or a ring.
    pub(super) fn list<'b>(
        &self,
        value: Value<'b>,
    ) -> Result<impl Iterator<Item = Value<'b>> + use<'b>, ParseError> {
        if value.0.starts_with('[') || value.0 == "null" {
            return Ok(value.items());
        }
        Err(ParseError::new(self.document.line(value.0), "a list of coordinates", quoted(value.0)))
    }

    /// Portals write a missing point as `[]`, `null` or `[null, null]`.
    fn point(&self, value: Value<'_>) -> Result<Option<Location>, ParseError> {
        let is_missing = value.0 == "null"
            || (value.0.starts_with('[') && value.items().all(|item| item.0 == "null"));
        (!is_missing).then(|| self.vertex(value)).transpose()
    }

    pub(super) fn vertex(&self, value: Value<'_>) -> Result<Location, ParseError> {
        let mut numbers = value.0.strip_prefix('[').unwrap_or_default().split([',', ']']);
        let mut degrees = |axis: Axis| {
            let written = numbers.next().unwrap_or_default().trim_ascii();
            match written.parse() {
                Ok(degrees) if axis.admits(degrees) => Ok(degrees),
                Ok(_) => {
                    let expected = format!("{} (WGS 84, longitude first)", axis.expected());
                    Err(ParseError::new(self.document.line(written), expected, quoted(written)))
                }
                Err(_) => {
                    let expected = "a longitude and a latitude, as in `[51.4, 35.7]`";
                    Err(ParseError::new(self.document.line(value.0), expected, quoted(value.0)))
                }
            }
        };
        Ok(Location {
            lon: degrees(Axis::Longitude)?,
            lat: degrees(Axis::Latitude)?.clamp(-90.0, 90.0),
        })
    }
}
