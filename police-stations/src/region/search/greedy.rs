//! Proposes new stations, each at the site where it covers the most people who are still left.
//!
//! This is the greedy algorithm for maximum coverage. The people are points in a k-d tree
//! (`uncovered`): the towns, or the centres of small `patches` of land. The best site comes from a
//! list (`sites`), or from `anywhere` in the region.

use std::f64::consts::PI;

use super::anywhere::Tiles;
use super::coverage::{Coverage, Reach};
use super::farthest::farthest;
use super::index::Index;
use super::patches::{Patch, Patches};
use super::sites::SiteQueue;
use super::uncovered::{Catchment, Resident, Uncovered};
use crate::region::model::{
    District, Location, Polygons, RADIUS, Station, Stations, Town, chord_of,
};

/// No patch holds more than this share of the people who are not covered.
const LARGEST_PATCH: f64 = 1.0 / 50_000.0;

/// A station that is proposed.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct NewStation<'a> {
    /// Where it should be.
    pub location: Location,
    /// The site or town that is there, unless the station could stand anywhere.
    pub site: Option<&'a Station>,
    /// The people, towns or km² that it covers, and no earlier station does.
    pub gain: f64,
    /// The coverage with this station and all earlier ones.
    pub coverage: Coverage,
}

pub(super) struct Proposal<'a, R> {
    pub(super) most: usize,
    pub(super) sites: Option<&'a Stations>,
    pub(super) before: Coverage,
    /// Is told again and again how many stations are chosen.
    pub(super) report: R,
}

impl<'a, R: FnMut(usize)> Proposal<'a, R> {
    pub(super) fn for_towns(mut self, towns: &[&'a Town], reach: Reach<'_>) -> Vec<NewStation<'a>> {
        let scale = units_per_person(self.before.missed);
        let resident = |town: &&Town| Resident {
            at: town.location.vector(),
            people: (town.people * scale).ceil() as u64,
            most_in_reach: u64::MAX,
        };
        let missed = towns.iter().filter(|town| reach.misses(town));
        let mut uncovered = Uncovered::new(missed.map(resident).collect());
        let chord = chord_of(reach.kilometres);
        let sites = self.sites.map_or_else(|| towns.into(), |sites| Vec::from_iter(sites.list()));
        let mut queue = SiteQueue::new(&sites, chord);
        let mut stations = Vec::new();
        while stations.len() < self.most
            && let Some(site) = queue.take_best(&uncovered)
        {
            let before = uncovered.total();
            uncovered.remove(Catchment { centre: site.location.vector(), chord });
            let gain = (before - uncovered.total()) as f64 / scale;
            let coverage = Coverage { missed: uncovered.total() as f64 / scale, ..self.before };
            stations.push(NewStation { location: site.location, site: Some(site), gain, coverage });
            (self.report)(stations.len());
        }
        stations
    }

    /// A station that covers the centre of a patch may leave a corner of it. So once all centres are
    /// covered, the corners are cut into new patches, and the search starts again.
    pub(super) fn for_land(
        mut self,
        district: &District,
        polygons: &Polygons,
        old: Reach<'_>,
    ) -> Vec<NewStation<'a>> {
        let kilometres = old.kilometres;
        let chord = chord_of(kilometres);
        let mut index = old.stations.clone();
        let mut patches = Patches::new(district, old);
        let sites = self.sites.map(|sites| Vec::from_iter(sites.list()));
        if let Some(sites) = self.sites.map(Index::new) {
            // Otherwise a site in thinly peopled land might reach no centre at all.
            patches.refine(old, |patch| {
                patch.radius > kilometres / 2.0
                    && sites.nearest(patch.centre).kilometres < kilometres + patch.radius
            });
        }
        let mut stations = Vec::new();
        let mut coverage = self.before;
        while stations.len() < self.most && coverage.missed > 0.0 {
            let largest = LARGEST_PATCH * patches.missed();
            patches.refine(Reach { stations: &index, kilometres }, |patch| patch.missed > largest);
            let mut uncovered = residents(&patches, polygons, kilometres);
            let mut queue = sites.as_ref().map(|sites| SiteQueue::new(sites, chord));
            let mut tiles = None;
            let chosen_before = stations.len();
            while stations.len() < self.most {
                let choice = match &mut queue {
                    Some(queue) => queue.take_best(&uncovered).map(|at| (at.location, Some(at))),
                    None => tiles
                        .get_or_insert_with(|| Tiles::new(polygons, kilometres, &uncovered))
                        .take_best(&uncovered)
                        .map(|at| (at.near(0.0), None)),
                };
                let Some((location, site)) = choice else { break };
                let centre = location.vector();
                uncovered.remove(Catchment { centre, chord });
                // A share is precise only to a thousandth of its patch, so no patch may dwarf the disc.
                patches.refine(Reach { stations: &index, kilometres }, |patch| {
                    patch.radius > kilometres && patch.touches(centre, kilometres)
                });
                index.add(centre);
                let reach = Reach { stations: &index, kilometres };
                let Some(gain) = patches.cover(centre, reach) else {
                    index.undo_add();
                    continue;
                };
                // A spike of the region has no area, but the share is 100% only if it is covered too.
                coverage.missed = match patches.list[..] {
                    [] if patches.densities.is_empty() => {
                        reach.of_area(&polygons.list, farthest(polygons, &index).kilometres).missed
                    }
                    _ => patches.missed().min(coverage.missed),
                };
                stations.push(NewStation { location, site, gain, coverage });
                (self.report)(stations.len());
            }
            if stations.len() == chosen_before {
                break;
            }
        }
        stations
    }
}

/// The largest power of two with which so many `people` still fit an integer.
fn units_per_person(people: f64) -> f64 {
    (62.0 - people.log2().ceil()).min(1000.0).exp2()
}

fn residents(patches: &Patches<'_>, polygons: &Polygons, kilometres: f64) -> Uncovered {
    let scale = units_per_person(patches.missed());
    let disc = PI * (RADIUS * chord_of(kilometres)).powi(2);
    let residents = |patch: &Patch<'_>| {
        // Where tracts overlap, their densities add up.
        let tracts =
            polygons.containing(patch.centre).filter_map(|polygon| patches.densities.get(polygon));
        let density = tracts.sum::<f64>().max(patch.density);
        let homes = patch.homes();
        let [people, most_in_reach] = [patch.missed / homes.len() as f64, density * disc]
            .map(|people| (people * scale).ceil() as u64);
        homes.into_iter().map(move |at| Resident { at, people, most_in_reach })
    };
    // No single station can cover a tract without area that is longer than its reach.
    let coverable = |patch: &&Patch<'_>| patch.density.is_finite() || patch.radius <= kilometres;
    Uncovered::new(patches.list.iter().filter(coverable).flat_map(residents).collect())
}
