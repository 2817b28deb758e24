//! The solver beside Meijster's distance transform of the whole grid, and alone where no grid fits.

use police_stations::region::{self, Selection, parse_region, parse_selection, parse_stations};
use police_stations::{City, Point, solve};

const SIDE: i32 = 4000;
const HUGE: i32 = 1_000_000_000;
const STATIONS: [usize; 3] = [10, 10_000, 1_000_000];
const TENFOLD: [usize; 2] = [100_000, 1_000_000];

fn main() {
    let stations = scattered(SIDE, 1000);
    assert_eq!(
        solve(&city(SIDE, stations.clone())).distance().squared(),
        transform(&stations) as u64
    );
    divan::main();
}

#[divan::bench(args = STATIONS, sample_count = 9)]
fn grid_police_stations(bencher: divan::Bencher, count: usize) {
    time(bencher, &city(SIDE, scattered(SIDE, count)));
}

#[divan::bench(args = STATIONS, sample_count = 9)]
fn grid_full_transform(bencher: divan::Bencher, count: usize) {
    bencher.with_inputs(|| scattered(SIDE, count)).bench_refs(|stations| transform(stations));
}

#[divan::bench(args = TENFOLD, sample_count = 5)]
fn huge_random(bencher: divan::Bencher, count: usize) {
    time(bencher, &city(HUGE, scattered(HUGE, count)));
}

#[divan::bench(args = TENFOLD, sample_count = 5)]
fn huge_circle(bencher: divan::Bencher, count: usize) {
    let along = |ratio: f64| HUGE / 2 + (ratio * f64::from(HUGE / 2 - 1)) as i32;
    let angles = (0..count).map(|index| index as f64 * std::f64::consts::TAU / count as f64);
    time(
        bencher,
        &city(
            HUGE,
            angles.map(|angle| Point::new(along(angle.cos()), along(angle.sin()))).collect(),
        ),
    );
}

#[divan::bench(args = TENFOLD, sample_count = 5)]
fn huge_lattice(bencher: divan::Bencher, count: usize) {
    let ticks = || (1..=HUGE).step_by((HUGE as usize - 1) / (count.isqrt() - 1));
    time(
        bencher,
        &city(HUGE, ticks().flat_map(|x| ticks().map(move |y| Point { x, y })).collect()),
    );
}

/// From text to answer: random stations around a wavy outline of 10,000 vertices.
#[divan::bench(args = TENFOLD, sample_count = 5)]
fn region_with_reading(bencher: divan::Bencher, count: usize) {
    let vertex = |index| {
        let turn = std::f64::consts::TAU * f64::from(index) / 1e4;
        let radius = 8.0 + (7.0 * turn).sin() + 0.3 * (101.0 * turn).sin();
        [50.0 + radius * turn.cos(), 30.0 + radius * turn.sin()]
    };
    let ring = Vec::from_iter((0..10_000).map(vertex));
    let outline = format!(r#"{{"type": "Polygon", "coordinates": [{ring:?}]}}"#);
    let table = random_table(count);
    bencher.bench(|| {
        let stations = parse_stations(table.as_bytes(), None).unwrap();
        region::solve(&parse_region(outline.as_bytes()).unwrap(), &stations).kilometres()
    });
}

/// From text to explanations: 90,000 squares in 100 districts, and random stations.
#[divan::bench(args = TENFOLD, sample_count = 5)]
fn districts_with_reading(bencher: divan::Bencher, count: usize) {
    time_districts(bencher, count, &Selection::default().each("district"), |ranking| {
        ranking.answers().iter().map(|&answer| ranking.explain(answer)).collect()
    });
}

/// The same, to the share of each district that is within 5 km.
#[divan::bench(args = TENFOLD, sample_count = 3)]
fn coverage_with_reading(bencher: divan::Bencher, count: usize) {
    time_districts(bencher, count, &Selection::default().each("district"), |ranking| {
        ranking.within(5.0).answers()[0].to_json()
    });
}

/// Ten or a thousand new stations anywhere in those squares, beside 100 old ones that reach 10 km.
#[divan::bench(args = [10, 1000], sample_count = 3)]
fn new_stations_with_reading(bencher: divan::Bencher, most: usize) {
    time_districts(bencher, 100, &Selection::default(), |ranking| {
        ranking.within(10.0).propose(most, None, |_| {}).new_stations_to_json()
    });
}

fn time_districts(
    bencher: divan::Bencher,
    count: usize,
    selection: &Selection,
    report: impl Fn(region::Ranking<'_>) -> String + Sync,
) {
    let tract = |index: u32| {
        let (x, y) = (index % 300, index / 300);
        let corner = |[right, up]: [u32; 2]| {
            [40.0 + f64::from(x + right) / 15.0, 20.0 + f64::from(y + up) / 15.0]
        };
        let ring = [[0, 0], [1, 0], [1, 1], [0, 1]].map(corner);
        let district = x / 30 * 10 + y / 30;
        format!(
            r#"{{"properties": {{"district": {district}}}, "geometry": {{"type": "Polygon", "coordinates": [{ring:?}]}}}}"#
        )
    };
    let outline =
        format!(r#"{{"features": [{}]}}"#, Vec::from_iter((0..90_000).map(tract)).join(","));
    let table = random_table(count);
    bencher.bench(|| {
        let stations = parse_stations(table.as_bytes(), None).unwrap();
        let region = parse_selection(outline.as_bytes(), selection).unwrap();
        report(region::rank(&region, &stations))
    });
}

fn random_table(count: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut from = |low: f64| low + 20.0 * random.f64();
    let rows: String =
        (0..count).map(|_| format!("{:.5},{:.5}\n", from(20.0), from(40.0))).collect();
    format!("lat,lon\n{rows}")
}

fn time(bencher: divan::Bencher, city: &City) {
    bencher.bench(|| solve(divan::black_box(city)));
}

fn city(side: i32, stations: Vec<Point>) -> City {
    City::new(Point::new(side, side), stations).unwrap()
}

fn scattered(side: i32, count: usize) -> Vec<Point> {
    let mut random = fastrand::Rng::with_seed(1);
    (0..count).map(|_| Point::new(random.i32(1..=side), random.i32(1..=side))).collect()
}

fn transform(stations: &[Point]) -> i32 {
    let side = SIDE as usize;
    let mut gaps = vec![vec![2 * SIDE; side]; side];
    for station in stations {
        gaps[station.y as usize - 1][station.x as usize - 1] = 0;
    }
    for (from, to) in (1..side).map(|y| (y - 1, y)).chain((1..side).rev().map(|y| (y, y - 1))) {
        let [from, to] = gaps.get_disjoint_mut([from, to]).unwrap();
        to.iter_mut().zip(from).for_each(|(gap, before)| *gap = (*gap).min(*before + 1));
    }
    gaps.iter().map(|row| row_maximum(row)).max().unwrap()
}

fn row_maximum(gaps: &[i32]) -> i32 {
    let height = |column: i32, x: i32| (x - column).pow(2) + gaps[column as usize].pow(2);
    let mut arcs: Vec<[i32; 2]> = Vec::with_capacity(gaps.len());
    for new in (0..SIDE).filter(|&column| gaps[column as usize] < SIDE) {
        while arcs.pop_if(|&mut [old, from]| height(old, from) > height(new, from)).is_some() {}
        let from = arcs
            .last()
            .map_or(0, |&[old, _]| 1 + (height(new, 0) - height(old, 0)) / (2 * (new - old)));
        if from < SIDE {
            arcs.push([new, from]);
        }
    }
    let ends = arcs.iter().skip(1).map(|&[_, from]| from - 1).chain([SIDE - 1]);
    arcs.iter()
        .zip(ends)
        .map(|(&[column, from], to)| height(column, from).max(height(column, to)))
        .max()
        .unwrap()
}
