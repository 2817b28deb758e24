//! The features of GeoJSON (RFC 7946), however they are wrapped.

use std::borrow::Cow;
use std::collections::HashSet;

use bstr::ByteSlice;

use super::json::{Document, Value};
use super::number::out_of_range;
use crate::reader::ParseError;
use crate::region::model::{Axis, Location};
use crate::text::{is_alike, is_blank, quoted};

/// Nesting is limited, because the text of a collection is scanned once for each level above it.
const DEEPEST_NESTING: usize = 64;

/// A column is looked for among this many keys of GeoJSON's properties.
const MOST_KEYS: usize = 100_000;

const LIST: &str = "a JSON list, which is not GeoJSON; convert it to CSV with a column for each \
                    key, as `mlr --ijson --ocsv cat` does";
const OTHER_JSON: &str = "JSON that is not GeoJSON; convert TopoJSON with QGIS or mapshaper, and in \
                          Overpass Turbo choose Export and then GeoJSON";

/// Any object of GeoJSON.
#[derive(Default)]
struct Object<'a> {
    /// Its `type`, in lower case.
    kind: String,
    id: Option<Value<'a>>,
    features: Option<Value<'a>>,
    properties: Option<Value<'a>>,
    geometry: Option<Value<'a>>,
    geometries: Option<Value<'a>>,
    coordinates: Option<Value<'a>>,
}

impl<'a> Object<'a> {
    /// Of a key that is repeated, the last counts. Other JSON is an object without members.
    fn new(value: Value<'a>) -> Self {
        let mut object = Self::default();
        for (key, value) in value.members() {
            match &*key {
                b"type" => object.kind = value.text().to_str_lossy().to_ascii_lowercase(),
                b"id" => object.id = Some(value),
                b"features" => object.features = Some(value),
                b"properties" => object.properties = Some(value),
                b"geometry" => object.geometry = Some(value),
                b"geometries" => object.geometries = Some(value),
                b"coordinates" => object.coordinates = Some(value),
                _ => {}
            }
        }
        object
    }

    fn is_geojson(&self) -> bool {
        let kind = self.kind.trim_start_matches("multi").trim_end_matches("collection");
        matches!(kind, "feature" | "geometry" | "point" | "linestring" | "polygon")
            || self.features.or(self.geometry).or(self.geometries).is_some()
    }

    /// Returns `member` only if the object has the type `kind`, or no type. In any other object, a
    /// member of that name is a foreign member, which GeoJSON tells readers to ignore.
    fn own(&self, kind: &str, member: Option<Value<'a>>) -> Option<Value<'a>> {
        member.filter(|_| self.kind == kind || self.kind.is_empty())
    }
}

/// A feature, or a bare geometry.
pub(super) struct Feature<'a> {
    pub(super) line: usize,
    id: Option<Value<'a>>,
    properties: Option<Value<'a>>,
    pub(super) geometries: Vec<Geometry<'a>>,
}

impl<'a> Feature<'a> {
    pub(super) fn keys(&self) -> impl Iterator<Item = Cow<'a, [u8]>> {
        let properties = self.properties.into_iter().chain(self.own_value("tags"));
        let keys = properties.flat_map(Value::members).map(|(key, _)| key);
        keys.chain(self.id.map(|_| b"id".into()))
    }

    pub(super) fn property(&self, wanted: &str) -> Option<Cow<'a, [u8]>> {
        self.value(wanted).map(Value::text)
    }

    /// The tools of OpenStreetMap put most properties inside one that is called `tags`.
    pub(super) fn value(&self, wanted: &str) -> Option<Value<'a>> {
        self.own_value(wanted).or_else(|| member(self.own_value("tags")?.members(), wanted))
    }

    /// The feature's own `id` gives way to a property of that name.
    fn own_value(&self, wanted: &str) -> Option<Value<'a>> {
        let id = self.id.map(|id| (Cow::from(b"id"), id));
        member(id.into_iter().chain(self.properties.into_iter().flat_map(Value::members)), wanted)
    }

    pub(super) fn geometries_of(&self, kind: Kind) -> impl Iterator<Item = Geometry<'a>> {
        self.geometries.iter().copied().filter(move |geometry| geometry.kind == kind)
    }
}

/// A key in another letter case counts if there is no exact one. Of repeated keys, the last counts.
fn member<'a>(
    all: impl Iterator<Item = (Cow<'a, [u8]>, Value<'a>)>,
    wanted: &str,
) -> Option<Value<'a>> {
    let alike = all.filter(|(key, _)| is_alike(key, wanted));
    alike.max_by_key(|(key, _)| **key == *wanted.as_bytes()).map(|(_, value)| value)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Point,
    Line,
    Polygon,
}

#[derive(Clone, Copy)]
pub(super) struct Geometry<'a> {
    pub(super) kind: Kind,
    pub(super) is_multi: bool,
    pub(super) coordinates: Value<'a>,
}

pub(super) struct GeoJson<'a> {
    document: Document<'a>,
}

impl<'a> GeoJson<'a> {
    /// Returns `None` if `text` is no JSON, and so may be a table.
    pub(super) fn recognise(text: &'a [u8]) -> Result<Option<Self>, ParseError> {
        // A table may start with a bracket too, as in `{id},lat,lon`.
        let mut visible = text.chars().filter(|&c| !is_blank(c));
        match (visible.next(), visible.next()) {
            (Some('{'), Some('"')) => Ok(Some(Self { document: Document::new(text)? })),
            (Some('['), Some('{')) => Err(ParseError::new(1, "GeoJSON or a table", LIST)),
            _ => Ok(None),
        }
    }

    pub(super) fn for_each_feature<'b>(
        &'b self,
        mut visit: impl FnMut(Feature<'b>) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        self.walk(self.document.root(), 0, &mut visit)
    }

    /// The keys of all properties, in the order in which they first appear.
    pub(super) fn keys(&self) -> Result<Vec<String>, ParseError> {
        let mut keys = Vec::new();
        let mut seen = HashSet::new();
        self.for_each_feature(|feature| {
            for key in feature.keys() {
                if (keys.len() < MOST_KEYS || *key == *b"name") && seen.insert(key.clone()) {
                    keys.push(key.to_str_lossy().into());
                }
            }
            Ok(())
        })?;
        Ok(keys)
    }

    fn walk<'b>(
        &'b self,
        value: Value<'b>,
        depth: usize,
        visit: &mut impl FnMut(Feature<'b>) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        let object = self.object(value, depth)?;
        if depth == 0 && !object.is_geojson() {
            return Err(ParseError::new(
                self.document.line(value.0),
                "GeoJSON or a table",
                OTHER_JSON,
            ));
        }
        if let Some(features) = object.own("featurecollection", object.features) {
            return features.items().try_for_each(|feature| self.walk(feature, depth + 1, visit));
        }
        let mut geometries = Vec::new();
        let line = self.document.line(value.0);
        self.add_geometries(&object, depth, &mut geometries)?;
        visit(Feature { line, id: object.id, properties: object.properties, geometries })
    }

    fn add_geometries<'b>(
        &self,
        object: &Object<'b>,
        depth: usize,
        geometries: &mut Vec<Geometry<'b>>,
    ) -> Result<(), ParseError> {
        let single = object.kind.strip_prefix("multi");
        let kind = match single.unwrap_or(&object.kind) {
            "point" => Kind::Point,
            "linestring" => Kind::Line,
            "polygon" => Kind::Polygon,
            _ => {
                let members = object.own("geometrycollection", object.geometries).map(Value::items);
                return object
                    .own("feature", object.geometry)
                    .into_iter()
                    .chain(members.into_iter().flatten())
                    .try_for_each(|inner| {
                        self.add_geometries(&self.object(inner, depth + 1)?, depth + 1, geometries)
                    });
            }
        };
        let geometry = |coordinates| Geometry { kind, is_multi: single.is_some(), coordinates };
        geometries.extend(object.coordinates.map(geometry));
        Ok(())
    }

    fn object<'b>(&self, value: Value<'b>, depth: usize) -> Result<Object<'b>, ParseError> {
        if depth > DEEPEST_NESTING {
            let expected = format!("collections nested at most {DEEPEST_NESTING} deep");
            return Err(ParseError::new(self.document.line(value.0), expected, "more"));
        }
        Ok(Object::new(value))
    }

    /// Visits the vertices of one of the [`GeoJson::parts`] of a geometry. A point has one vertex.
    pub(super) fn for_each_vertex(
        &self,
        kind: Kind,
        part: Value<'_>,
        mut visit: impl FnMut(Location),
    ) -> Result<(), ParseError> {
        let mut along = |line| self.list(line)?.try_for_each(|at| self.vertex(at).map(&mut visit));
        match kind {
            Kind::Point => self.point(part).map(|point| point.into_iter().for_each(visit)),
            Kind::Line => along(part),
            Kind::Polygon => self.list(part)?.try_for_each(along),
        }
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
        if value.0.starts_with(b"[") || value.0 == b"null" {
            return Ok(value.items());
        }
        Err(ParseError::new(self.document.line(value.0), "a list of coordinates", quoted(value.0)))
    }

    /// Portals write a missing point as `[]`, `null` or `[null, null]`.
    pub(super) fn point(&self, value: Value<'_>) -> Result<Option<Location>, ParseError> {
        let is_missing = value.0 == b"null"
            || (value.0.starts_with(b"[") && value.items().all(|item| item.0 == b"null"));
        (!is_missing).then(|| self.vertex(value)).transpose()
    }

    pub(super) fn vertex(&self, value: Value<'_>) -> Result<Location, ParseError> {
        let mut numbers = value
            .0
            .strip_prefix(b"[")
            .unwrap_or_default()
            .split(|byte| matches!(byte, b',' | b']'));
        let mut degrees = |axis: Axis| {
            let written = numbers.next().unwrap_or_default().trim_ascii();
            match written.to_str().unwrap_or_default().parse() {
                Ok(number) => axis
                    .degrees(number)
                    .ok_or_else(|| out_of_range(written, axis, self.document.line(written))),
                Err(_) => {
                    let expected = "a longitude and a latitude, as in `[51.4, 35.7]`";
                    Err(ParseError::new(self.document.line(value.0), expected, quoted(value.0)))
                }
            }
        };
        Ok(Location { lon: degrees(Axis::Longitude)?, lat: degrees(Axis::Latitude)? })
    }
}
