//! Proposing new stations, against a plain greedy choice and against the plain coverage.

use approx::assert_abs_diff_eq;
use police_stations::region::{
    Coverage, Location, Region, Selection, Station, Stations, parse_selection, parse_stations, rank,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;

/// By the haversine formula, between places that are a latitude and a longitude.
fn kilometres(one: [i32; 2], other: [i32; 2]) -> f64 {
    let haversine = |degrees: i32| (f64::from(degrees).to_radians() / 2.0).sin().powi(2);
    let cosines = f64::from(one[0]).to_radians().cos() * f64::from(other[0]).to_radians().cos();
    2.0 * 6371.0088
        * (haversine(one[0] - other[0]) + cosines * haversine(one[1] - other[1])).sqrt().asin()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(15),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    /// Few places and few weights make ties common.
    #[test]
    fn new_stations_match_a_plain_greedy_choice(
        towns in vec(([30..45, 170..190], select(&[0, 1, 1, 1, 70])), 1..120),
        reach in select(&[1.0, 170.0, 480.0, 1300.0]),
        most in select(&[1, 5, 1000]),
        divisor in select(&[1.0, 8.0]),
    ) {
        let rows = towns.iter().map(|([lat, lon], people)| format!("{lat},{lon},{}\n", f64::from(*people) / divisor));
        let table = format!("lat,lon,pop\n{}", String::from_iter(rows));
        let region = parse_selection(table.as_bytes(), &Selection::default().weight("pop")).unwrap();
        let stations = parse_stations(b"lat,lon\n30,170", None).unwrap();
        let ranking = rank(&region, &stations).within(reach).propose(most, None, |_| {});

        let mut left = towns.clone();
        left.retain(|&(place, _)| kilometres(place, [30, 170]) > reach);
        let people = |towns: &[([i32; 2], i32)]| f64::from(towns.iter().map(|town| town.1).sum::<i32>()) / divisor;
        for found in ranking.new_stations() {
            let gain = |at| left.iter().filter(|town| kilometres(town.0, at) <= reach).map(|town| town.1).sum::<i32>();
            let trips = |at| left.iter().map(|town| (kilometres(town.0, at), town.1)).filter(|trip| trip.0 <= reach).map(|trip| trip.0 * f64::from(trip.1)).sum::<f64>();
            let most_gained = towns.iter().map(|town| gain(town.0)).max();
            let tied = || towns.iter().enumerate().filter(|(_, town)| Some(gain(town.0)) == most_gained);
            let shortest = tied().map(|(_, town)| trips(town.0)).fold(f64::MAX, f64::min);
            let (index, &(best, _)) = tied().find(|(_, town)| trips(town.0) <= shortest * (1.0 + 1e-9)).unwrap();
            prop_assert!(gain(best) > 0);
            prop_assert_eq!(found.site.unwrap().line, index + 2);
            assert_abs_diff_eq!(found.gain, f64::from(gain(best)) / divisor);
            left.retain(|town| kilometres(town.0, best) > reach);
            assert_abs_diff_eq!(found.coverage.missed, people(&left));
        }
        prop_assert!(ranking.new_stations().len() == most || people(&left) == 0.0);
    }
}

/// A tract's south-western corner, its width and height in tenths of a degree, and its people.
type Tract = ([u8; 4], u32);

fn city(tracts: &[Tract], counts_people: bool) -> Region {
    let feature = |(sizes, people): &Tract| {
        let [west, south, width, height] = sizes.map(|tenths| f64::from(tenths) / 10.0);
        let ring = [[west, south], [west + width, south], [west + width / 2.0, south + height]];
        json!({ "properties": { "pop": people }, "geometry": { "type": "Polygon", "coordinates": [ring] } })
    };
    let text = json!({ "features": Vec::from_iter(tracts.iter().map(feature)) }).to_string();
    let all = Selection::default();
    parse_selection(text.as_bytes(), &if counts_people { all.weight("pop") } else { all }).unwrap()
}

fn stations_at(places: &[Location]) -> Stations {
    Stations::new(places.iter().map(|&at| Station::new(at, None)).collect()).unwrap()
}

fn coverage(region: &Region, places: &[Location], reach: f64) -> Coverage {
    rank(region, &stations_at(places)).within(reach).answers()[0].coverage().unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(51),
        failure_persistence: None,
        ..ProptestConfig::with_cases(24)
    })]

    /// The tracts may overlap, and a tract may be a point or a line.
    #[test]
    fn each_share_is_that_of_the_plain_coverage_and_no_site_is_much_better(
        tracts in vec(([0..8_u8, 0..8, 0..8, 0..8], select(&[0, 50, 700, 9000])), 3..6),
        reach in select(&[0.3, 9.0, 25.0]),
        counts_people in prop::bool::weighted(0.7),
        has_sites in any::<bool>(),
    ) {
        let region = city(&tracts, counts_people);
        let middle = |polygon: &[Vec<Location>]| {
            let [from, _, top, _] = polygon[0][..] else { return polygon[0][0] };
            Location { lon: top.lon, lat: from.lat.midpoint(top.lat) }
        };
        let rivals = Vec::from_iter(region.polygons().map(middle));
        let mut built = vec![Location { lon: 0.4, lat: 0.4 }];
        let [old, sites] = [&built, &rivals].map(|places| stations_at(places));
        let ranking = rank(&region, &old).within(reach).propose(4, has_sites.then_some(&sites), |_| {});

        let first = coverage(&region, &built, reach);
        // The plain coverage has an error of its own.
        let error = 0.002 * first.total;
        // The people of a line are covered all together or not at all, so its best site may be missed.
        let has_line = tracts.iter().any(|([.., width, height], _)| (*width == 0) != (*height == 0));
        let mut before = first;
        for step in 0..4 {
            let missed_with = |&site| coverage(&region, &[&built[..], &[site]].concat(), reach).missed;
            let best_gain = before.missed - rivals.iter().map(missed_with).fold(f64::MAX, f64::min);
            let Some(new) = ranking.new_stations().get(step) else {
                prop_assert!(has_line || best_gain <= error);
                break;
            };
            built.push(new.location);
            let after = coverage(&region, &built, reach);
            assert_abs_diff_eq!(new.coverage.share(), after.share(), epsilon = 0.002);
            assert_abs_diff_eq!(new.gain, before.missed - after.missed, epsilon = error);
            prop_assert!(new.coverage.missed > 0.0 || after.missed == 0.0);
            prop_assert!(has_line || new.gain >= 0.97 * best_gain - error);
            prop_assert_eq!(new.site.is_some(), has_sites);
            before = after;
        }
    }
}

#[test]
fn a_tract_without_area_is_covered_too_and_an_old_station_gains_nothing() {
    let region = city(&[([0, 0, 2, 2], 100), ([8, 8, 0, 0], 900)], true);
    let old = stations_at(&[Location { lon: 0.1, lat: 0.1 }]);
    let ranking = rank(&region, &old).within(5.0);
    let anywhere = ranking.clone().propose(1000, None, |_| {});
    assert_abs_diff_eq!(anywhere.new_stations()[0].gain, 900.0);
    assert_eq!(anywhere.new_stations().last().unwrap().coverage.to_string(), "100.0%");
    assert!(ranking.propose(1, Some(&old), |_| {}).new_stations().is_empty());
}
