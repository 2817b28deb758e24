//! Finds the station that is nearest to a place, with an R-tree of unit vectors in space.
//!
//! The boxes of an R-tree are parallel to the x, y and z axes. A city's stations lie on a nearly
//! flat patch of the sphere. If that patch is tilted, their boxes are thick, and from the other
//! side of the world all boxes seem equally near, so a search must open every one. Therefore all
//! vectors are first reflected so that the stations lie around the z axis. A reflection changes no
//! distance.

use std::sync::OnceLock;

use rstar::RTree;
use rstar::primitives::GeomWithData;

use crate::region::model::{Extent, Location, Stations, UnitVector, kilometres};

/// A point, and its nearest station.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nearest {
    pub(super) point: Location,
    /// Its index in the list.
    pub(super) station: usize,
    pub(super) kilometres: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Index<'a> {
    pub(super) stations: &'a Stations,
    tree: RTree<GeomWithData<UnitVector, usize>>,
    mirror: Mirror,
    /// New stations, which are numbered after those of the list.
    added: Vec<UnitVector>,
    /// Only explanations need this, so it is built on first use.
    by_latitude: OnceLock<Vec<Location>>,
}

impl<'a> Index<'a> {
    /// Of several stations at the same place, only the first is indexed. Otherwise a search would
    /// have to look at all of them.
    pub(super) fn new(stations: &'a Stations) -> Self {
        let vectors = Vec::from_iter(stations.locations().map(Location::vector));
        let mirror = Mirror::onto_an_axis(&vectors);
        let mut entries = Vec::from_iter(
            vectors
                .into_iter()
                .zip(0..)
                .map(|(at, index)| GeomWithData::new(mirror.image(at), index)),
        );
        entries.sort_unstable_by_key(|entry| (entry.geom().map(f64::to_bits), entry.data));
        entries.dedup_by_key(|entry| *entry.geom());
        Self {
            stations,
            tree: RTree::bulk_load(entries),
            mirror,
            added: Vec::new(),
            by_latitude: OnceLock::new(),
        }
    }

    pub(super) fn add(&mut self, station: UnitVector) {
        let number = self.stations.list.len() + self.added.len();
        self.tree.insert(GeomWithData::new(self.mirror.image(station), number));
        self.added.push(station);
    }

    pub(super) fn undo_add(&mut self) {
        if let Some(station) = self.added.pop() {
            let number = self.stations.list.len() + self.added.len();
            self.tree.remove(&GeomWithData::new(self.mirror.image(station), number));
        }
    }

    pub(super) fn nearest(&self, point: Location) -> Nearest {
        let vector = point.vector();
        let found = self.tree.nearest_neighbor(self.mirror.image(vector));
        let station = found.expect("there is a station").data;
        let at = match station.checked_sub(self.stations.list.len()) {
            Some(added) => self.added[added],
            None => self.stations.list[station].location.vector(),
        };
        Nearest { point, station, kilometres: kilometres(vector, at) }
    }

    /// The vectors of the stations within a straight distance of `chord` from `point`.
    pub(super) fn within_chord(
        &self,
        point: UnitVector,
        chord: f64,
    ) -> impl Iterator<Item = UnitVector> {
        let near = self.tree.locate_within_distance(self.mirror.image(point), chord * chord);
        // A second reflection undoes the first.
        near.map(|entry| self.mirror.image(*entry.geom()))
    }

    /// The stations whose latitudes are between the south and the north of `extent`.
    pub(super) fn in_latitudes_of(&self, extent: Extent) -> &[Location] {
        let sorted = self.by_latitude.get_or_init(|| {
            let mut all = Vec::from_iter(self.stations.locations());
            all.sort_unstable_by(|one, other| one.lat.total_cmp(&other.lat));
            all
        });
        let start = sorted.partition_point(|at| at.lat < extent.south);
        &sorted[start..sorted.partition_point(|at| at.lat <= extent.north)]
    }
}

/// A plane through the centre of the sphere.
#[derive(Clone, Copy, Debug)]
struct Mirror {
    normal: UnitVector,
}

impl Mirror {
    /// Householder's reflection, which takes the sum of `vectors` to the third axis.
    fn onto_an_axis(vectors: &[UnitVector]) -> Self {
        let [x, y, z] =
            [0, 1, 2].map(|axis| vectors.iter().map(|vector| vector[axis]).sum::<f64>());
        // If the vectors add up to zero, any mirror will do, but its normal must not be zero.
        let z = z + x.hypot(y).hypot(z).max(1e-9).copysign(z);
        Self { normal: [x, y, z].map(|part| part / x.hypot(y).hypot(z)) }
    }

    fn image(self, vector: UnitVector) -> UnitVector {
        let height: f64 = (0..3).map(|axis| vector[axis] * self.normal[axis]).sum();
        [0, 1, 2].map(|axis| vector[axis] - 2.0 * height * self.normal[axis])
    }
}
