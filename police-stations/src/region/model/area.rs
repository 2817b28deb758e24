//! A region: polygons or towns, in one or more districts.

use super::note::Note;
use super::polygons::{Polygon, Polygons};
use super::sphere::{Extent, Location};
use super::stations::{Station, Stations};

/// A place where people live. It is read as a station is, and has the same fields.
pub type Town = Station;

/// The union of some polygons, their borders included and their holes left out; or some towns.
#[derive(Clone, Debug)]
pub struct Region {
    /// There is at least one.
    pub(crate) districts: Vec<District>,
    pub(crate) notes: Vec<Note>,
}

impl Region {
    /// The region of these `towns`, if there are any and every location is in degrees.
    pub fn from_towns(towns: Vec<Town>) -> Option<Self> {
        let districts =
            vec![District { name: None, shape: Shape::Towns(Stations::new(towns)?.list) }];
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
