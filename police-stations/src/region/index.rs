//! Finds the station that is nearest to a place.
//!
//! The tree's boxes follow its axes. Those around a cluster are flat only if an axis points through
//! it, and only flat ones can be told apart from the other side of the world. So all vectors are
//! mirrored first, which changes no distance.

use rstar::RTree;
use rstar::primitives::GeomWithData;

use crate::sphere::{Location, UnitVector};

#[derive(Clone, Debug)]
pub(super) struct Index {
    tree: RTree<GeomWithData<UnitVector, usize>>,
    mirror: Mirror,
}

impl Index {
    /// Of stations in one place, only the first is kept: a search would have to look at them all.
    pub(super) fn new(stations: impl Iterator<Item = Location>) -> Self {
        let vectors = Vec::from_iter(stations.map(Location::vector));
        let mirror = Mirror::onto_an_axis(&vectors);
        let mut entries = Vec::from_iter(
            vectors
                .into_iter()
                .zip(0..)
                .map(|(at, index)| GeomWithData::new(mirror.image(at), index)),
        );
        entries.sort_unstable_by_key(|entry| (entry.geom().map(f64::to_bits), entry.data));
        entries.dedup_by_key(|entry| *entry.geom());
        Self { tree: RTree::bulk_load(entries), mirror }
    }

    /// The station's index in the list.
    pub(super) fn nearest(&self, point: UnitVector) -> usize {
        self.tree.nearest_neighbor(self.mirror.image(point)).expect("there is a station").data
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
        // Any mirror will do for stations that balance, but it must have a direction.
        let z = z + x.hypot(y).hypot(z).max(1e-9).copysign(z);
        Self { normal: [x, y, z].map(|part| part / x.hypot(y).hypot(z)) }
    }

    fn image(self, vector: UnitVector) -> UnitVector {
        let height: f64 = (0..3).map(|axis| vector[axis] * self.normal[axis]).sum();
        [0, 1, 2].map(|axis| vector[axis] - 2.0 * height * self.normal[axis])
    }
}
