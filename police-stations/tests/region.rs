//! The farthest point of a region, against a brute force.

use std::f64::consts::TAU;

use approx::assert_abs_diff_eq;
use police_stations::region::{
    Location, Region, Selection, Station, Stations, parse_region, parse_selection, rank, solve,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;

const RADIUS: f64 = 6371.0088;

/// Longitude and latitude.
type Place = [f64; 2];
type Polygon = Vec<Vec<Place>>;

fn kilometres(a: Place, b: Place) -> f64 {
    let haversine = |degrees: f64| (degrees.to_radians() / 2.0).sin().powi(2);
    let cosines = a[1].to_radians().cos() * b[1].to_radians().cos();
    2.0 * RADIUS
        * (haversine(a[1] - b[1]) + cosines * haversine(a[0] - b[0])).sqrt().min(1.0).asin()
}

fn nearest(stations: &[Place], point: Place) -> f64 {
    stations.iter().map(|&station| kilometres(point, station)).fold(f64::MAX, f64::min)
}

fn edges(polygon: &Polygon) -> impl Iterator<Item = [Place; 2]> {
    polygon
        .iter()
        .flat_map(|ring| (0..ring.len()).map(|at| [ring[at], ring[(at + 1) % ring.len()]]))
}

fn contains(polygons: &[Polygon], [x, y]: Place) -> bool {
    let crosses = |[a, b]: &[Place; 2]| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
    };
    let touches = |[a, b]: [Place; 2]| {
        let (dx, dy) = (b[0] - a[0], b[1] - a[1]);
        let along = (((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
        (a[0] + along * dx - x).hypot(a[1] + along * dy - y) < 1e-9
    };
    polygons
        .iter()
        .any(|rings| edges(rings).filter(crosses).count() % 2 == 1 || edges(rings).any(touches))
}

/// The best of many points along every edge, and of the points that are equally far from three
/// stations, which is where a maximum inside the region is.
fn brute_force(polygons: &[Polygon], stations: &[Place]) -> f64 {
    let mut points = Vec::new();
    for [a, b] in polygons.iter().flat_map(edges) {
        let part =
            |step| [0, 1].map(|axis| a[axis] + (b[axis] - a[axis]) * f64::from(step) / 300.0);
        points.extend((0..300).map(part));
    }
    let vector = |&place: &Place| {
        let [lon, lat] = place.map(f64::to_radians);
        [lat.cos() * lon.cos(), lat.cos() * lon.sin(), lat.sin()]
    };
    let vectors: Vec<_> = stations.iter().map(vector).collect();
    for a in &vectors {
        for (b, c) in vectors.iter().flat_map(|b| vectors.iter().map(move |c| (b, c))) {
            let [u, v] = [b, c].map(|other| [0, 1, 2].map(|axis| other[axis] - a[axis]));
            let [x, y, z] = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
            let centre = [y.atan2(x), z.atan2(x.hypot(y))].map(f64::to_degrees);
            points.extend(contains(polygons, centre).then_some(centre));
        }
    }
    points.into_iter().map(|point| nearest(stations, point)).fold(0.0, f64::max)
}

fn location(&[lon, lat]: &Place) -> Location {
    Location { lon, lat }
}

fn region(polygons: &[Polygon]) -> Region {
    let outline = serde_json::json!({ "type": "MultiPolygon", "coordinates": polygons });
    parse_region(outline.to_string().as_bytes()).unwrap()
}

fn places(places: &[Place]) -> Vec<Station> {
    places.iter().map(|place| Station::new(location(place), None)).collect()
}

fn table(stations: &[Place]) -> Stations {
    Stations::new(places(stations)).unwrap()
}

fn stations_inside(region: &Region, stations: &Stations) -> usize {
    let ranking = rank(region, stations);
    ranking.stations_inside(ranking.answers()[0])
}

fn contains_an_alias(polygons: &[Polygon], Location { lon, lat }: Location) -> bool {
    [0.0, 360.0, -360.0].into_iter().any(|turn| contains(polygons, [lon + turn, lat]))
}

fn rectangle([west, south, east, north]: [f64; 4]) -> Polygon {
    vec![vec![[west, south], [east, south], [east, north], [west, north]]]
}

prop_compose! {
    /// Stars that may overlap, be thin or have a hole, and stations in and around them.
    fn scene()(
        size in select(&[0.01, 0.5, 20.0]),
        centre in [-200.0..200.0, -45.0..45.0],
        stars in vec((vec(0.5..1.0, 5..9).boxed().prop_union(vec(0.5..1.0, 30..70).boxed()), select(&[1.0, 1.0, 0.001]), any::<bool>()), 1..3),
        stations in vec([-1.2..1.2_f64, -1.2..1.2], 1..10),
    ) -> (Vec<Polygon>, Vec<Place>) {
        let place = |[x, y]: Place| [centre[0] + size * x, centre[1] + size * y];
        let star = |(index, (radii, height, has_hole)): (usize, &(Vec<f64>, f64, bool))| {
            let ring = |&scale: &f64| {
                let vertex = |(at, radius): (usize, &f64)| {
                    let (sin, cos) = (TAU * at as f64 / radii.len() as f64).sin_cos();
                    place([0.4 * index as f64 + scale * radius * cos, scale * radius * sin * height])
                };
                radii.iter().enumerate().map(vertex).collect()
            };
            [1.0, 0.6][..=usize::from(*has_hole)].iter().map(ring).collect()
        };
        (stars.iter().enumerate().map(star).collect(), stations.into_iter().map(place).collect())
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn no_point_of_the_region_beats_the_answer((polygons, stations) in scene()) {
        let region = region(&polygons);
        let table = table(&stations);
        let answer = solve(&region, &table);
        let Location { lon, lat } = answer.point();
        let distance = answer.kilometres();

        prop_assert!(lon.abs() <= 180.0 && contains_an_alias(&polygons, answer.point()));
        assert_abs_diff_eq!(nearest(&stations, [lon, lat]), distance, epsilon = 1e-6);
        let station = answer.station().location;
        assert_abs_diff_eq!(kilometres([station.lon, station.lat], [lon, lat]), distance, epsilon = 1e-6);
        prop_assert!(brute_force(&polygons, &stations) <= distance + f64::max(1e-3, distance / 1e5));
        let inside = stations.iter().filter(|&&station| contains(&polygons, station));
        prop_assert_eq!(stations_inside(&region, &table), inside.count());
    }

    #[test]
    fn each_district_has_its_own_answer((polygons, stations) in scene()) {
        let feature = |(zone, polygon)| {
            json!({ "properties": { "zone": zone }, "geometry": { "type": "Polygon", "coordinates": polygon } })
        };
        let text = json!({ "features": Vec::from_iter(polygons.iter().enumerate().map(feature)) });
        let region = parse_selection(text.to_string().as_bytes(), &Selection::default().each("zone")).unwrap();
        let table = table(&stations);
        let ranking = rank(&region, &table);

        prop_assert_eq!(ranking.answers().len(), polygons.len());
        prop_assert!(ranking.answers().is_sorted_by(|one, next| one.kilometres() >= next.kilometres()));
        for answer in ranking.answers() {
            let own = &polygons[answer.district().unwrap().parse::<usize>().unwrap()..][..1];
            let distance = answer.kilometres();
            prop_assert!(contains_an_alias(own, answer.point()));
            prop_assert!(brute_force(own, &stations) <= distance + f64::max(1e-3, distance / 1e5));
            let inside = stations.iter().filter(|&&station| contains(own, station));
            prop_assert_eq!(ranking.stations_inside(*answer), inside.count());
        }
    }

    #[test]
    fn the_farthest_town_is_found(
        towns in vec([-180.0..180.0, -90.0..90.0], 1..20),
        stations in vec([-180.0..180.0, -90.0..90.0], 1..20),
    ) {
        let region = Region::from_towns(places(&towns)).unwrap();
        let table = table(&stations);
        let answer = solve(&region, &table);
        let farthest = towns.iter().map(|&town| nearest(&stations, town)).fold(0.0, f64::max);

        assert_abs_diff_eq!(answer.kilometres(), farthest, epsilon = 1e-6);
        prop_assert_eq!(answer.town().map(|town| town.location), Some(answer.point()));
    }
}

#[test]
fn poles_and_the_antimeridian_are_ordinary_places() {
    let across = [[170.0, 0.0, 180.0, 0.0], [-180.0, 0.0, -170.0, 0.0]];
    for (rectangles, stations, degrees) in [
        (&[[-180.0, -90.0, 180.0, 90.0]][..], &[[51.4, 35.7]][..], 180.0),
        (&[[-180.0, -90.0, 180.0, -60.0]], &[[0.0, -90.0]], 30.0),
        (&[[-180.0, 80.0, 180.0, 90.0]], &[[0.0, 80.0], [120.0, 80.0], [240.0, 80.0]], 10.0),
        (&across, &[[170.0, 0.0], [-172.0, 0.0]], 9.0),
    ] {
        let polygons: Vec<_> = rectangles.iter().copied().map(rectangle).collect();
        let region = region(&polygons);
        let table = table(stations);
        let answer = solve(&region, &table);
        assert_abs_diff_eq!(answer.kilometres(), RADIUS * f64::to_radians(degrees), epsilon = 1e-2);
        assert!(!rank(&region, &table).draw().contains("NaN"));
    }
}

#[test]
fn a_station_on_the_border_or_a_turn_away_is_inside() {
    let region = region(&[rectangle([190.0, 0.0, 191.0, 1.0])]);
    let table = table(&[[190.0, 0.0], [191.0, 0.5], [-169.5, 0.5], [189.0, 1.0]]);
    assert_eq!(stations_inside(&region, &table), 3);
}

#[test]
fn a_station_at_the_latitude_of_a_vertex_is_counted_correctly() {
    let arrowhead = region(&[vec![vec![[1.0, 1.0], [5.0, 2.0], [1.0, 3.0], [2.0, 2.0]]]]);
    let inside = |station| stations_inside(&arrowhead, &table(&[station]));
    assert_eq!([inside([1.5, 2.0]), inside([3.0, 2.0])], [0, 1]);
}

#[test]
fn values_that_are_empty_or_not_degrees_make_nothing() {
    for list in [&[][..], &[[0.0, 90.1]], &[[f64::NAN, 0.0]], &[[1.0, 1.0], [361.0, 0.0]]] {
        assert!(Stations::new(places(list)).is_none(), "{list:?}");
        assert!(Region::from_towns(places(list)).is_none(), "{list:?}");
    }
}
