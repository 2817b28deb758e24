//! What `--tests` writes: the sample, tiny tests that each aim at one mistake, then random tests,
//! small before large. Only fixed-width integers are drawn, so a seed means the same everywhere.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use police_stations::{Point, parse, solve};

const SIDE: i32 = 100;
const MOST_STATIONS: u32 = 10_000;
const MOST_CITIES: usize = 10;

/// Each is a name and its cities, with `/` for a line end.
const TINY: &[(&str, &str)] = &[
    ("city-starts-at-one", "2 2 3/1 2/2 1/2 2"),
    ("last-row-and-column", "2 2 3/1 1/1 2/2 1"),
    ("straight-line-distance", "3 3 1/2 2"),
    ("farthest-in-the-top-left", "3 3 1/3 1"),
    ("farthest-in-the-bottom-right", "3 3 1/1 3"),
    ("nearest-station-counts", "3 3 2/1 1/3 3"),
    ("first-station-counts", "3 3 3/2 2/1 1/1 2"),
    ("last-station-counts", "3 3 3/1 1/1 2/2 2"),
    ("farthest-on-an-edge", "5 5 5/1 1/1 5/5 1/5 5/3 4"),
    ("farthest-inside", "5 5 8/1 1/1 3/1 5/3 1/3 5/5 1/5 3/5 5"),
    ("only-whole-points", "4 4 4/1 1/1 4/4 1/4 4"),
    ("longer-than-wide", "5 2 1/1 1"),
    ("wider-than-long", "2 5 1/1 1"),
    ("x-comes-first", "5 3 1/3 1"),
    ("whole-distance", "4 5 1/1 1"),
    ("distance-ends-in-zero", "7 9 1/1 1"),
    ("one-street", "1 7 2/1 1/1 7"),
    ("one-avenue", "7 1 2/1 1/7 1"),
    ("one-point", "1 1 1/1 1"),
    ("station-on-every-point", "2 2 4/1 1/1 2/2 1/2 2"),
    ("repeats-do-not-fill-a-city", "2 2 4/1 1/1 1/1 1/1 1"),
    ("neighbours-have-other-stations", "4 4 3/4 1/3 3/1 4"),
    ("diagonal-neighbours-too", "14 8 3/14 2/13 6/12 8"),
    ("best-starts-afresh", "5 5 1/1 1/2 2 1/1 1"),
    ("stations-start-afresh", "3 3 2/1 1/3 3/3 3 1/1 1"),
    ("longest-distance", "100 100 1/1 1"),
    ("station-at-the-limit", "100 100 1/100 100"),
];

struct Test {
    name: &'static str,
    input: String,
}

/// Fills a new or empty `folder`, and returns the number of tests.
pub(crate) fn write(folder: &Path, seed: u64, decimals: Option<u32>) -> Result<usize> {
    fs::create_dir_all(folder)?;
    ensure!(folder.read_dir()?.next().is_none(), "it already holds files; name a new folder");
    let tests = tests(&mut Rng::with_seed(seed));
    let mut files = Vec::new();
    for (number, Test { name, input }) in (1..).zip(&tests) {
        let path = folder.join(format!("{number:02}-{name}"));
        files.push((path.with_extension("in"), input.clone()));
        files.push((path.with_extension("out"), answers(input, decimals)?));
    }
    let written = files.iter().try_for_each(|(path, text)| fs::write(path, text));
    // A judge would take a cut file for a test.
    written.inspect_err(|_| files.iter().for_each(|(path, _)| _ = fs::remove_file(path)))?;
    Ok(tests.len())
}

fn answers(input: &str, decimals: Option<u32>) -> Result<String> {
    let distances = parse(input.as_bytes()).map(|city| Ok(solve(&city?).distance()));
    distances.map(|distance: Result<_>| Ok(crate::digits(distance?, decimals) + "\n")).collect()
}

fn tests(random: &mut Rng) -> Vec<Test> {
    let mut tests =
        vec![Test { name: "sample", input: include_str!("../../samples/statement.in").into() }];
    let mut add = |name, cities: String| tests.push(Test { name, input: cities + "0 0 0\n" });
    for (name, cities) in TINY {
        add(name, cities.replace('/', "\n") + "\n");
    }
    for longest in [4, 5, 6, 8] {
        add("small-random", (0..3).map(|_| any_city(random, longest, 4)).collect());
    }
    for longest in [6, 8, 10, 12, 15, 20, 25, 30] {
        add(
            "ten-cities",
            (0..MOST_CITIES).map(|_| any_city(random, longest, longest as u32)).collect(),
        );
    }
    for most in [3, 10, 30, 100, 300] {
        add("large-random", (0..MOST_CITIES).map(|_| any_city(random, SIDE, most)).collect());
    }
    let corner = Point::new(SIDE, SIDE);
    for most in [5, 50, 500] {
        let mut city = |_| {
            let count = random.u32(1..=most);
            written(corner, &scattered(random, corner, count))
        };
        add("largest-random", (0..MOST_CITIES).map(&mut city).collect());
    }
    let mut everywhere = scattered(random, corner, MOST_STATIONS);
    add("largest-with-one-free-point", written(corner, &everywhere[1..]));
    add("largest-with-no-free-point", written(corner, &everywhere));
    let mut crowded = |_| {
        // Stations surround a hole, and the very last one lies inside it.
        let centre = scattered(random, corner, 1)[0];
        let radius = random.i64(2..30);
        everywhere.sort_by_key(|at| at.squared_distance(centre) < radius * radius);
        let outside =
            everywhere.iter().take_while(|at| at.squared_distance(centre) >= radius * radius);
        let others = outside.cycle().take(MOST_STATIONS as usize - 1).copied();
        written(corner, &others.chain([centre]).collect::<Vec<_>>())
    };
    add("most-stations-in-every-city", (0..MOST_CITIES).map(&mut crowded).collect());
    tests
}

fn any_city(random: &mut Rng, longest: i32, most_stations: u32) -> String {
    let corner = Point::new(random.i32(2..=longest), random.i32(2..=longest));
    let count = random.u32(1..=most_stations.min((corner.x * corner.y / 2) as u32));
    written(corner, &scattered(random, corner, count))
}

/// `count` different points of a city.
fn scattered(random: &mut Rng, corner: Point, count: u32) -> Vec<Point> {
    let column = |x| (1..=corner.y).map(move |y| Point { x, y });
    shuffled(random, (1..=corner.x).flat_map(column).collect())[..count as usize].to_vec()
}

fn written(corner: Point, stations: &[Point]) -> String {
    let lines: String = stations.iter().map(|Point { x, y }| format!("{x} {y}\n")).collect();
    format!("{} {} {}\n{lines}", corner.x, corner.y, stations.len())
}

fn shuffled<T>(random: &mut Rng, mut items: Vec<T>) -> Vec<T> {
    for last in 1..items.len() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
    items
}
