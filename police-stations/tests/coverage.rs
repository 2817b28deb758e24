//! The covered share of a region, against a plain sum over thin bands and against closed forms.

use std::f64::consts::PI;

use approx::{assert_abs_diff_eq, assert_relative_eq};
use police_stations::region::{Coverage, Location, Region, Station, Stations, parse_region, rank};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const RADIUS: f64 = 6371.0088;
const KM_PER_DEGREE: f64 = RADIUS * PI / 180.0;
const BANDS: u32 = 2000;

/// Longitude and latitude.
type Place = [f64; 2];
type Polygon = Vec<Vec<Place>>;

fn places(places: &[Place]) -> Vec<Station> {
    places.iter().map(|&[lon, lat]| Station::new(Location { lon, lat }, None)).collect()
}

fn coverage(polygons: &[Polygon], stations: &[Place], kilometres: f64) -> Coverage {
    let outline = serde_json::json!({ "type": "MultiPolygon", "coordinates": polygons });
    let region = parse_region(outline.to_string().as_bytes()).unwrap();
    let stations = Stations::new(places(stations)).unwrap();
    rank(&region, &stations).within(kilometres).answers()[0].coverage().unwrap()
}

fn rectangle([west, south, east, north]: [f64; 4]) -> Polygon {
    vec![vec![[west, south], [east, south], [east, north], [west, north]]]
}

/// The length of the union of some intervals.
fn length(mut intervals: Vec<[f64; 2]>) -> f64 {
    intervals.sort_by(|one, other| one[0].total_cmp(&other[0]));
    let mut end = f64::MIN;
    let new_part = |&[west, east]: &[f64; 2]| {
        let part = (east - west.max(end)).max(0.0);
        end = end.max(east);
        part
    };
    intervals.iter().map(new_part).sum()
}

fn land_along(polygons: &[Polygon], lat: f64) -> Vec<[f64; 2]> {
    let mut land = Vec::new();
    for rings in polygons {
        let edges = rings.iter().flat_map(|ring| ring.iter().zip(ring.iter().cycle().skip(1)));
        let across = edges.filter(|(a, b)| (a[1] > lat) != (b[1] > lat));
        let mut lons = Vec::from_iter(
            across.map(|(a, b)| a[0] + (lat - a[1]) * (b[0] - a[0]) / (b[1] - a[1])),
        );
        lons.sort_by(f64::total_cmp);
        land.extend(lons.as_chunks().0);
    }
    land
}

fn discs_along(stations: &[Place], kilometres: f64, lat: f64) -> Vec<[f64; 2]> {
    let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
    let disc = |&[lon, own]: &Place| {
        let cosines = lat.to_radians().cos() * own.to_radians().cos();
        let of_half = (haversine(kilometres / KM_PER_DEGREE) - haversine(lat - own)) / cosines;
        let half = 2.0 * of_half.clamp(0.0, 1.0).sqrt().asin().to_degrees();
        [-360.0, 0.0, 360.0].map(|turn| [lon + turn - half, lon + turn + half])
    };
    stations.iter().flat_map(disc).collect()
}

struct Sums {
    square_kilometres: f64,
    share: f64,
}

fn sum_over_bands(polygons: &[Polygon], stations: &[Place], kilometres: f64) -> Sums {
    let lats = || polygons.iter().flatten().flatten().map(|place| place[1]);
    let south = lats().fold(f64::MAX, f64::min);
    let height = (lats().fold(f64::MIN, f64::max) - south) / f64::from(BANDS);
    let mut area = 0.0;
    let mut covered = 0.0;
    for lat in (0..BANDS).map(|band| south + (f64::from(band) + 0.5) * height) {
        let land = land_along(polygons, lat);
        let discs = discs_along(stations, kilometres, lat);
        let union = length([&land[..], &discs].concat());
        let weight = height * lat.to_radians().cos() * KM_PER_DEGREE.powi(2);
        area += weight * length(land.clone());
        covered += weight * (length(land) + length(discs) - union);
    }
    Sums { square_kilometres: area, share: covered / area }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(13),
        failure_persistence: None,
        ..ProptestConfig::with_cases(150)
    })]

    /// The rings cross themselves and each other. On a coarse grid, they also share edges and
    /// vertices.
    #[test]
    fn the_share_is_right_to_a_thousandth(
        size in select(&[0.001, 0.3, 10.0]),
        centre in (select(&[0.0, 52.0, 180.0]), select(&[0.0, -35.0, 80.0])),
        grid in select(&[4, 1000]),
        polygons in vec(vec(vec([-1000..=1000, -1000..=1000], 3..20), 1..3), 1..4),
        stations in vec([-1.5..1.5, -1.0..1.0], 1..12),
        reach in 0.05..1.2,
    ) {
        let place = |[x, y]: Place| [centre.0 + size * x, centre.1 + size * y];
        let vertex = |at: &[i32; 2]| place(at.map(|at| f64::from(at * grid / 1000) / f64::from(grid)));
        let polygon = |rings: &Vec<Vec<[i32; 2]>>| rings.iter().map(|ring| ring.iter().map(vertex).collect()).collect();
        let polygons: Vec<Polygon> = polygons.iter().map(polygon).collect();
        let stations = Vec::from_iter(stations.into_iter().map(place));
        let kilometres = reach * size * KM_PER_DEGREE * f64::to_radians(centre.1).cos();

        let expected = sum_over_bands(&polygons, &stations, kilometres);
        prop_assume!(expected.square_kilometres > 0.0);
        let found = coverage(&polygons, &stations, kilometres);
        assert_abs_diff_eq!(found.share(), expected.share, epsilon = 0.001);
        assert_relative_eq!(found.total, expected.square_kilometres, max_relative = 0.002);
    }
}

#[test]
fn a_cap_of_the_whole_earth() {
    let earth = [rectangle([-180.0, -90.0, 180.0, 90.0])];
    for station in [[51.4, 35.7], [0.0, 90.0], [180.0, -89.0]] {
        for kilometres in [1e-9, 3000.0, 10_000.0, 19_000.0] {
            let found = coverage(&earth, &[station], kilometres);
            assert_abs_diff_eq!(
                found.share(),
                (1.0 - (kilometres / RADIUS).cos()) / 2.0,
                epsilon = 0.001
            );
            assert_relative_eq!(found.total, 4.0 * PI * RADIUS * RADIUS, max_relative = 1e-9);
        }
    }
    assert_eq!(coverage(&earth, &[[0.0, 0.0]], 1e9).to_string(), "100.0%");
}

#[test]
fn the_area_of_a_triangle_is_exact() {
    let found = coverage(&[vec![vec![[0.0, 0.0], [90.0, 0.0], [0.0, 90.0]]]], &[[0.0, 0.0]], 1.0);
    // The integral of (π/2 − φ)·cos φ from 0 to π/2 is 1.
    assert_relative_eq!(found.total, RADIUS * RADIUS, max_relative = 1e-9);
}

#[test]
fn a_disc_of_a_centimetre_on_one_of_two_islets() {
    let side = 2e-5 / KM_PER_DEGREE;
    let islets = [0.0, 120.0].map(|west| rectangle([west, 0.0, west + side, side]));
    assert_abs_diff_eq!(
        coverage(&islets, &[[side / 2.0; 2]], 1e-5).share(),
        PI / 8.0,
        epsilon = 0.001
    );
}

#[test]
fn a_thin_ring_along_the_rim_is_split_at_the_rim() {
    let band = [rectangle([-180.0, 88.9999, 180.0, 89.0003])];
    assert_abs_diff_eq!(
        coverage(&band, &[[0.0, 90.0]], KM_PER_DEGREE).share(),
        0.75,
        epsilon = 0.001
    );
}

#[test]
fn all_is_covered_only_if_the_farthest_point_is() {
    let square = [rectangle([0.0, 0.0, 1.0, 1.0])];
    let printed = |kilometres| format!("{:.1}", coverage(&square, &[[0.0, 0.0]], kilometres));
    assert_eq!([157.24, 157.26].map(printed), ["99.9%", "100.0%"]);
    assert_abs_diff_eq!(coverage(&square, &[[2.0, 0.5]], 111.19).share(), 0.0);
}

#[test]
fn a_region_without_area_has_all_or_nothing() {
    let line = [vec![vec![[0.1, 0.1], [0.3, 0.7], [0.5, 1.3]]]];
    let printed = |kilometres| coverage(&line, &[[0.1, 0.1]], kilometres).to_string();
    assert_eq!([f64::NAN, 100.0, 200.0].map(printed), ["0.0%", "0.0%", "100.0%"]);
}

#[test]
fn towns_are_counted_exactly() {
    let towns =
        Region::from_towns(places(&[vec![[0.0, 0.0]; 29], vec![[1.0, 1.0]; 71]].concat())).unwrap();
    let stations = Stations::new(places(&[[0.0, 0.0]])).unwrap();
    let found = rank(&towns, &stations).within(0.0).answers()[0].coverage().unwrap();
    assert_eq!(
        ((found.total - found.missed) as usize, format!("{found:>6}|{found:.9}")),
        (29, " 29.0%|29.000000000%".into())
    );
}

#[test]
fn a_row_of_a_thousand_stations_covers_a_band() {
    let stations = Vec::from_iter((0..=1000).map(|step| [f64::from(step) / 1000.0, 0.0]));
    let found = coverage(&[rectangle([0.0, 0.0, 1.0, 1.0])], &stations, 0.3 * KM_PER_DEGREE);
    assert_abs_diff_eq!(found.share(), 0.3, epsilon = 0.001);
}

#[test]
fn one_place_under_two_longitudes_counts_once() {
    let area = |polygons: &[Polygon]| coverage(polygons, &[[0.0, 0.0]], 1.0).total;
    let across = rectangle([177.0, 0.0, 183.0, 2.0]);
    let both = [across.clone(), rectangle([-179.0, 0.0, -178.0, 1.0])];
    assert_relative_eq!(area(&both), area(&[across]), max_relative = 1e-9);
}
