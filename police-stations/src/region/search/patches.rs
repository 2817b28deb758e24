//! The land that is not yet covered, cut into small convex *patches*.
//!
//! To choose a site, the people of each patch are taken to live at its centre. The gain of the
//! chosen site is then measured properly, with [`Discs`] on the patches that the station touches.

use super::coverage::Reach;
use super::discs::{Discs, GAP};
use super::pieces::{clip, for_each_piece, square_kilometres};
use crate::region::model::{
    District, Extent, Location, Polygon, RADIUS, UnitVector, squared_chord,
};

/// In kilometres. A patch with a smaller radius is not halved.
const SMALLEST_RADIUS: f64 = 1e-5;

pub(super) struct Patch<'a> {
    ground: Ground<'a>,
    pub(super) centre: Location,
    vector: UnitVector,
    /// In kilometres.
    pub(super) radius: f64,
    /// People for each km². If area is counted and not people, this is 1.
    pub(super) density: f64,
    /// The people who are out of reach.
    pub(super) missed: f64,
}

enum Ground<'a> {
    Piece(Vec<Location>),
    /// A tract that is only a point or a line. Its people are covered once all of it is.
    WithoutArea {
        polygons: &'a [Polygon],
        people: f64,
    },
}

impl<'a> Patch<'a> {
    fn new(ground: Ground<'a>, density: f64, reach: Reach<'_>) -> Self {
        let extent = ground.extent();
        let centre = extent.centre();
        let patch = Self {
            ground,
            centre,
            vector: centre.vector(),
            radius: extent.radius(),
            density,
            missed: 0.0,
        };
        Self { missed: patch.measured(reach), ..patch }
    }

    /// Whether the patch may have a point within so many `kilometres` of `site`.
    pub(super) fn touches(&self, site: UnitVector, kilometres: f64) -> bool {
        // A chord is shorter than its arc, and much quicker to find.
        squared_chord(self.vector, site) <= ((kilometres + self.radius) / RADIUS).powi(2)
    }

    /// Where the people are taken to live. A disc that holds all vertices of a tract holds the tract.
    pub(super) fn homes(&self) -> Vec<UnitVector> {
        let Ground::WithoutArea { polygons, .. } = self.ground else { return vec![self.vector] };
        polygons
            .iter()
            .flat_map(|polygon| polygon.rings.iter().flatten())
            .map(|at| at.vector())
            .collect()
    }

    fn measured(&self, reach: Reach<'_>) -> f64 {
        match &self.ground {
            Ground::WithoutArea { polygons, .. } => self.people() * reach.missed_share(polygons),
            Ground::Piece(piece) => {
                let mut discs = Discs::new(reach.stations, reach.kilometres);
                discs.add(piece);
                self.people() * (1.0 - discs.share())
            }
        }
    }

    fn people(&self) -> f64 {
        match &self.ground {
            Ground::WithoutArea { people, .. } => *people,
            Ground::Piece(piece) => self.density * square_kilometres(piece),
        }
    }
}

impl Ground<'_> {
    fn extent(&self) -> Extent {
        match self {
            Self::Piece(piece) => Extent::around(piece.iter().copied()),
            Self::WithoutArea { polygons, .. } => {
                Extent::union(polygons.iter().map(|one| one.extent))
            }
        }
    }
}

pub(super) struct Patches<'a> {
    /// Each has somebody out of reach.
    pub(super) list: Vec<Patch<'a>>,
    /// For each polygon of the district, the density of its tract. Empty if area is counted.
    pub(super) densities: Vec<f64>,
}

impl<'a> Patches<'a> {
    pub(super) fn new(district: &'a District, reach: Reach<'_>) -> Self {
        let (mut list, mut densities) = (Vec::new(), Vec::new());
        let pieces_of = |polygons| {
            let mut pieces = Vec::new();
            for_each_piece(polygons, |piece| pieces.push(piece.to_vec()));
            pieces
        };
        let patch = |piece, density| Patch::new(Ground::Piece(piece), density, reach);
        for (people, polygons) in district.tracts() {
            let pieces = pieces_of(if people > 0.0 { polygons } else { &[] });
            let area: f64 = pieces.iter().map(|piece| square_kilometres(piece)).sum();
            let density = if area > 0.0 { people / area } else { 0.0 };
            densities.extend(polygons.iter().map(|_| density));
            list.extend(pieces.into_iter().map(|piece| patch(piece, density)));
            if area == 0.0 && people > 0.0 {
                list.push(Patch::new(
                    Ground::WithoutArea { polygons, people },
                    f64::INFINITY,
                    reach,
                ));
            }
        }
        if densities.is_empty() {
            list.extend(pieces_of(district.polygons()).into_iter().map(|piece| patch(piece, 1.0)));
        }
        list.retain(|patch| patch.missed > 0.0);
        Self { list, densities }
    }

    pub(super) fn missed(&self) -> f64 {
        self.list.iter().map(|patch| patch.missed).sum()
    }

    /// Halves the patches until none `is_coarse`.
    pub(super) fn refine(&mut self, reach: Reach<'_>, is_coarse: impl Fn(&Patch<'_>) -> bool) {
        let mut unchecked = Vec::from_iter(self.list.extract_if(.., |patch| is_coarse(patch)));
        while let Some(patch) = unchecked.pop() {
            match &patch.ground {
                Ground::Piece(piece) if patch.radius > SMALLEST_RADIUS && is_coarse(&patch) => {
                    let axis = patch.ground.extent().longer_axis();
                    let half =
                        |sign: f64| clip(piece, |at| sign * (axis.of(at) - axis.of(patch.centre)));
                    let halves = [-1.0, 1.0]
                        .map(|sign| Patch::new(Ground::Piece(half(sign)), patch.density, reach));
                    unchecked.extend(halves.into_iter().filter(|half| half.missed > 0.0));
                }
                _ => self.list.push(patch),
            }
        }
    }

    /// `reach` has a new station at `site`. Returns the people that it gains. If that is within the
    /// error of the measurement, as beside an old station, it returns `None` and changes nothing.
    pub(super) fn cover(&mut self, site: UnitVector, reach: Reach<'_>) -> Option<f64> {
        let touched = self.list.iter_mut().filter(|patch| patch.touches(site, reach.kilometres));
        let changes = Vec::from_iter(touched.map(|patch| (patch.measured(reach), patch)));
        let gain: f64 = changes.iter().map(|(missed, patch)| patch.missed - missed).sum();
        let error = changes.iter().map(|(_, patch)| patch.missed.min(GAP * patch.people()));
        if gain <= 0.0 || gain < error.sum() {
            return None;
        }
        changes.into_iter().for_each(|(missed, patch)| patch.missed = missed);
        self.list.retain(|patch| patch.missed > 0.0);
        Some(gain)
    }
}
