//! A region: polygons or towns, in one or more districts.

use super::polygons::{Polygon, Polygons, count_outside};
use super::stations::Stations;
use crate::read::{self, Contents, Group, Note, ReadError, Selection, Station};
use crate::sphere::{Extent, Location};

/// A place where people live. It is read as a station is, and has the same fields.
pub type Town = Station;

/// The union of some polygons, their borders included and their holes left out; or some towns.
#[derive(Clone, Debug)]
pub struct Region {
    /// There is at least one.
    pub(crate) districts: Vec<District>,
    notes: Vec<Note>,
}

/// The union of the polygons in GeoJSON, with up to five million vertices; or as many towns, which
/// are the points of GeoJSON without a polygon, or the rows of a table with a header.
///
/// Other geometry is skipped. Rings may wind either way, and need not be closed.
///
/// # Errors
///
/// If it is neither GeoJSON nor such a table, is empty, or has a place that is not in degrees.
pub fn parse_region(text: &[u8]) -> Result<Region, ReadError> {
    parse_selection(text, &Selection::default())
}

/// Like [`parse_region`], for the features that `selection` keeps, in its districts.
///
/// # Errors
///
/// Also if no feature has one of the keys, or meets one of the conditions.
pub fn parse_selection(text: &[u8], selection: &Selection) -> Result<Region, ReadError> {
    let Contents { groups, labels, mut notes, .. } = read::region(text, selection)?;
    let districts = Vec::from_iter(groups.into_iter().map(District::new));
    if !labels.is_empty() {
        let points = labels.iter().map(|label| label.location);
        let outside = count_outside(districts.iter().flat_map(District::polygons), points);
        notes.extend((outside > 0).then_some(Note::PointsOutside(outside)));
    }
    Ok(Region { districts, notes })
}

impl Region {
    /// The region of these `towns`, if there are any and every location is in degrees.
    pub fn from_towns(towns: Vec<Town>) -> Option<Self> {
        let districts = vec![District::new(Group::of_places(towns)?)];
        Some(Self { districts, notes: Vec::new() })
    }

    /// The towns, district by district; none if the region is polygons.
    pub fn towns(&self) -> impl Iterator<Item = &Town> {
        self.districts.iter().flat_map(District::towns)
    }

    /// The rings of each polygon, each ending with its first vertex; none if the region is towns.
    pub fn polygons(&self) -> impl Iterator<Item = &[Vec<Location>]> {
        self.districts.iter().flat_map(District::polygons).map(|polygon| &polygon.rings[..])
    }

    /// What may be wrong with the file.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// What may be wrong with using `stations` for this region.
    pub fn note_on(&self, stations: &Stations) -> Option<Note> {
        let own =
            Extent::around(self.districts.iter().flat_map(|district| district.extent().corners()));
        let given = Extent::around(stations.locations());
        let swapped =
            Extent { west: given.south, east: given.north, south: given.west, north: given.east };
        (!own.meets(given) && own.meets(swapped)).then_some(Note::Swapped)
    }
}

/// The features that have one value of a key, or all of them.
#[derive(Clone, Debug)]
pub(crate) struct District {
    /// The value, if the region is split by a key.
    pub(crate) name: Option<String>,
    pub(crate) shape: Shape,
}

/// A district has at least one polygon or town.
#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Polygons(Polygons),
    Towns(Vec<Town>),
}

impl District {
    fn new(Group { name, polygons, places }: Group) -> Self {
        let shape = if polygons.is_empty() {
            Shape::Towns(places)
        } else {
            Shape::Polygons(Polygons::new(polygons.into_iter().map(Polygon::new).collect()))
        };
        Self { name, shape }
    }

    pub(crate) fn polygons(&self) -> &[Polygon] {
        if let Shape::Polygons(polygons) = &self.shape { &polygons.list } else { &[] }
    }

    pub(crate) fn towns(&self) -> &[Town] {
        if let Shape::Towns(towns) = &self.shape { towns } else { &[] }
    }

    /// The box around each polygon or town.
    pub(crate) fn extents(&self) -> impl Iterator<Item = Extent> {
        let towns = self.towns().iter().map(|town| Extent::around([town.location]));
        self.polygons().iter().map(|polygon| polygon.extent).chain(towns)
    }

    pub(crate) fn extent(&self) -> Extent {
        Extent::around(self.extents().flat_map(Extent::corners))
    }
}
