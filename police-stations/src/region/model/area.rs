//! A region: polygons or towns, in one or more districts.

use std::ops::Range;

use super::note::Note;
use super::polygons::{Polygon, Polygons};
use super::sphere::{Extent, Location};
use super::stations::{Station, Stations};

const NEAR_KILOMETRES: f64 = 500.0;

/// A place where people live. It is read as a station is, and has the same fields.
pub type Town = Station;

/// The union of some polygons, their borders included and their holes left out; or some towns.
#[derive(Clone, Debug)]
pub struct Region {
    /// There is at least one.
    pub(crate) districts: Vec<District>,
    pub(crate) notes: Vec<Note>,
    /// The key of the number of people, if people are counted.
    pub(crate) weight_key: Option<String>,
}

impl Region {
    /// The region of these `towns`, if there are any and every location is in degrees.
    pub fn from_towns(towns: Vec<Town>) -> Option<Self> {
        let districts =
            vec![District { name: None, shape: Shape::Towns(Stations::new(towns)?.list) }];
        Some(Self { districts, notes: Vec::new(), weight_key: None })
    }

    /// The towns, district by district; none if the region is polygons.
    pub fn towns(&self) -> impl Iterator<Item = &Town> {
        self.districts.iter().flat_map(District::towns)
    }

    /// The rings of each polygon, each ending with its first vertex; none if the region is towns.
    pub fn polygons(&self) -> impl Iterator<Item = &[Vec<Location>]> {
        self.districts.iter().flat_map(District::polygons).map(|polygon| &polygon.rings[..])
    }

    /// What had to be left out of the file.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Whether edges cross each other a million times, as when the points of a ring are out of
    /// order. The coverage of such a region would take minutes.
    pub fn is_tangled(&self) -> bool {
        let is_tangled =
            |shape: &Shape| matches!(shape, Shape::Polygons(all, _) if all.is_tangled());
        self.districts.iter().any(|district| is_tangled(&district.shape))
    }

    /// Whether latitude and longitude seem to be exchanged, in this region or in `stations`.
    ///
    /// They are if exchanging them would bring a station within 500 km of the region's bounding
    /// box, where there is none now. They also are if it would put over half of the stations in the
    /// box, and at least twice as many as now.
    pub fn looks_swapped(&self, stations: &Stations) -> bool {
        let own = Extent::union(self.districts.iter().map(District::extent));
        let swapped = || {
            let all =
                stations.locations().map(|Location { lon, lat }| Location { lon: lat, lat: lon });
            all.filter(|station| station.is_valid())
        };
        let is_near = |station| own.kilometres_from(station) <= NEAR_KILOMETRES;
        let is_inside = |station: &Location| station.aliases().any(|alias| own.contains(alias));
        let inside_if_swapped = swapped().filter(is_inside).count();
        (!stations.locations().any(is_near) && swapped().any(is_near))
            || (2 * inside_if_swapped > stations.list.len()
                && inside_if_swapped >= 2 * stations.locations().filter(is_inside).count())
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
    /// If people are counted, each feature is a tract.
    Polygons(Polygons, Vec<Tract>),
    Towns(Vec<Town>),
}

/// Some consecutive polygons of a district, with people who are spread evenly over them.
#[derive(Clone, Debug)]
pub(crate) struct Tract {
    pub(crate) polygons: Range<usize>,
    pub(crate) people: f64,
}

impl District {
    pub(crate) fn polygons(&self) -> &[Polygon] {
        if let Shape::Polygons(polygons, _) = &self.shape { &polygons.list } else { &[] }
    }

    /// The people and the polygons of each tract.
    pub(crate) fn tracts(&self) -> impl Iterator<Item = (f64, &[Polygon])> {
        let tracts = if let Shape::Polygons(_, tracts) = &self.shape { &tracts[..] } else { &[] };
        tracts.iter().map(|tract| (tract.people, &self.polygons()[tract.polygons.clone()]))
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
        Extent::union(self.extents())
    }
}
