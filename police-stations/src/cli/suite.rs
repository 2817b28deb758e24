//! The tests of `--tests` and `--check`: the sample, tiny tests that each aim at one mistake, then
//! random tests, small before large. Only fixed-width integers are drawn, so a seed gives the same
//! tests on every platform.

use fastrand::Rng;
use police_stations::{City, Point, parse, solve};

use super::cities::{digits, explanation};
use super::judge::test::{Case, Problem, RARE_CASE, Test, Tiny, numbered};

const SIDE: i32 = 100;
const MOST_STATIONS: u32 = 10_000;
const MOST_CITIES: usize = 10;

/// The largest absolute or relative error of a right answer.
const TOLERANCE: f64 = 1e-6;

pub(crate) const PROBLEM: Problem = Problem {
    seconds: 10,
    is_right,
    lacks_decimals,
    working,
    too_slow: "a measurement from every point to every station, or a loop that misses the line \
        `0 0 0`.\n\
        Compare squared distances, and leave a point once a station is nearer than the best \
        answer so far.\n\
        Faster still: from each row, look only at the nearest station of each column.",
    function: None,
    python_driver: None,
};

const MANY_STATIONS: &str = "\
    a list of stations that is too small, or a special case for a full city.\n\
    A city may have 10,000 stations, and some may repeat.";

const LARGE_CITY: &str = "\
    an array that is too small, or a method that is only nearly right.\n\
    A side may be 100, and there may be 10,000 stations. Measure to the stations themselves.";

/// In an input, `/` stands for a line end.
const TINY: &[Tiny] = &[
    Tiny {
        hint: "a loop that starts at 0 or at 2, or the farthest station in place of the \
            nearest.\n\
            x goes from 1 to L, and y from 1 to W. At each point, take the smallest distance.",
        tests: &[("city-starts-at-one", "2 2 3/1 2/2 1/2 2")],
    },
    Tiny {
        hint: "a loop that stops before L or W, or a minimum that stays from the point \
            before.\n\
            Include x = L and y = W, and start the minimum afresh at each point.",
        tests: &[("last-row-and-column", "2 2 3/1 1/1 2/2 1")],
    },
    Tiny {
        hint: "steps in place of a straight line, a rounded distance, or a distance of 0 \
            that is skipped.\n\
            Use sqrt(dx * dx + dy * dy), and print 7 decimals. In C and Python, `^` is no power.",
        tests: &[("straight-line-distance", "3 3 1/2 2")],
    },
    Tiny {
        hint: "a search that tries only some corners of the city.\n\
            Try every point.",
        tests: &[
            ("farthest-in-the-top-left", "3 3 1/3 1"),
            ("farthest-in-the-bottom-right", "3 3 1/1 3"),
        ],
    },
    Tiny {
        hint: "a first or last station that is missed.\n\
            At each point, take the minimum over all stations.",
        tests: &[
            ("nearest-station-counts", "3 3 2/1 1/3 3"),
            ("first-station-counts", "3 3 3/2 2/1 1/1 2"),
            ("last-station-counts", "3 3 3/1 1/1 2/2 2"),
        ],
    },
    Tiny {
        hint: "a search of only the corners, or a search between the integer points.\n\
            In STATEMENT.md the city is only the points whose x and y are both integers. Try each one.",
        tests: &[("farthest-on-an-edge", "5 5 5/1 1/1 5/5 1/5 5/3 4")],
    },
    Tiny {
        hint: "a search of only the border of the city.\n\
            Try every point.",
        tests: &[("farthest-inside", "5 5 8/1 1/1 3/1 5/3 1/3 5/5 1/5 3/5 5")],
    },
    Tiny {
        hint: "a search of points between the integers.\n\
            The city has only the points whose x and y are both integers.",
        tests: &[("only-whole-points", "4 4 4/1 1/1 4/4 1/4 4")],
    },
    Tiny {
        hint: "a city that is taken to be square.\n\
            x goes from 1 to L, and y from 1 to W.",
        tests: &[("longer-than-wide", "5 2 1/1 1"), ("wider-than-long", "2 5 1/1 1")],
    },
    Tiny {
        hint: "an x and a y that are swapped, in the sides or in the stations.\n\
            The first number of a station is x, which goes up to L.",
        tests: &[("x-comes-first", "5 3 1/3 1")],
    },
    Tiny {
        hint: "a number that changes when its last zeros are removed, as when 10 becomes 1.\n\
            The zeros may stay: 10.0000000 is accepted.",
        tests: &[("whole-distance", "4 5 1/1 1"), ("distance-ends-in-zero", "7 9 1/1 1")],
    },
    Tiny {
        hint: "a program that sorts L and W, or needs at least two rows and two columns.\n\
            Keep L with x and W with y. Either may be 1.",
        tests: &[("one-street", "1 7 2/1 1/1 7"), ("one-avenue", "7 1 2/1 1/7 1")],
    },
    Tiny {
        hint: "an answer that cannot be 0, or a city of one point that ends the input.\n\
            Start the best distance at 0, and stop only at the line `0 0 0`.",
        tests: &[("one-point", "1 1 1/1 1"), ("station-on-every-point", "2 2 4/1 1/1 2/2 1/2 2")],
    },
    Tiny {
        hint: "a special case that takes P = L × W to mean a station on every point.\n\
            Stations may repeat, so remove this special case.",
        tests: &[("repeats-do-not-fill-a-city", "2 2 4/1 1/1 1/1 1/1 1")],
    },
    Tiny {
        hint: "a point that takes its station from a neighbour, as in a breadth-first \
            search.\n\
            That method is only nearly right. Measure from each point to the stations \
            themselves.",
        tests: &[
            ("neighbours-have-other-stations", "4 4 3/4 1/3 3/1 4"),
            ("diagonal-neighbours-too", "14 8 3/14 2/13 6/12 8"),
        ],
    },
    Tiny {
        hint: "a best distance or stations that stay from the city before.\n\
            Declare the variables inside the loop.",
        tests: &[
            ("best-starts-afresh", "5 5 1/1 1/2 2 1/1 1"),
            ("stations-start-afresh", "3 3 2/1 1/3 3/3 3 1/1 1"),
        ],
    },
    Tiny {
        hint: "a value for \"infinity\" or an array that is too small.\n\
            A squared distance can reach 19,602, and an index 100.",
        tests: &[("longest-distance", "100 100 1/1 1")],
    },
    Tiny {
        hint: "an array that has no index 100.\n\
            Counted from 1, the city needs 101 × 101 cells.",
        tests: &[("station-at-the-limit", "100 100 1/100 100")],
    },
];

pub(crate) fn tests(seed: u64, decimals: Option<u32>) -> Vec<Test> {
    let random = &mut Rng::with_seed(seed);
    let mut tests = Vec::new();
    let mut add = |name, hint, cities: String| tests.push(test(name, hint, &cities, decimals));

    add("sample", "", include_str!("../../samples/statement.in").into());
    for Tiny { hint, tests } in TINY {
        for (name, cities) in *tests {
            add(name, hint, cities.replace('/', "\n"));
        }
    }
    let mut any_cities = |count, longest, most_stations| {
        (0..count).map(|_| any_city(random, longest, most_stations)).collect()
    };
    for longest in [4, 5, 6, 8] {
        add("small-random", RARE_CASE, any_cities(3, longest, 4));
    }
    for longest in [6, 8, 10, 12, 15, 20, 25, 30] {
        add("ten-cities", RARE_CASE, any_cities(MOST_CITIES, longest, longest as u32));
    }
    for most in [3, 10, 30, 100, 300] {
        add("large-random", LARGE_CITY, any_cities(MOST_CITIES, SIDE, most));
    }
    let corner = Point::new(SIDE, SIDE);
    for most in [5, 50, 500] {
        let mut city = |_| {
            let count = random.u32(1..=most);
            written(corner, &scattered(random, corner, count))
        };
        add("largest-random", LARGE_CITY, (0..MOST_CITIES).map(&mut city).collect());
    }
    let mut everywhere = scattered(random, corner, MOST_STATIONS);
    add("largest-with-one-free-point", MANY_STATIONS, written(corner, &everywhere[1..]));
    add("largest-with-no-free-point", MANY_STATIONS, written(corner, &everywhere));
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
    add("most-stations-in-every-city", MANY_STATIONS, (0..MOST_CITIES).map(&mut crowded).collect());
    numbered(tests)
}

fn is_right(expected: &str, got: &str) -> bool {
    // In binary, 0.999999 is a little more than the tolerance away from 1.
    error(expected, got).abs() <= TOLERANCE * exact(expected).max(1.0) + f64::EPSILON
}

/// Whether `got` is the distance, rounded or cut to the one or more decimals that it has.
fn lacks_decimals(expected: &str, got: &str) -> bool {
    let Some((_, decimals)) = got.split_once('.') else { return false };
    let unit = 0.1_f64.powi(decimals.len() as i32);
    let error = error(expected, got);
    !decimals.is_empty() && -unit < error && error <= unit / 2.0
}

/// This is NaN if `got` is no number.
fn error(expected: &str, got: &str) -> f64 {
    got.parse().unwrap_or(f64::NAN) - exact(expected)
}

/// An answer has only six decimals. Its square is an integer, which gives back the rest.
fn exact(answer: &str) -> f64 {
    answer.parse().unwrap_or(f64::NAN).powi(2).round().sqrt()
}

fn working(case: &Case) -> String {
    cities(&case.input).map(|city| explanation(&city, solve(&city), None) + "\n").collect()
}

fn test(name: &str, hint: &'static str, input: &str, decimals: Option<u32>) -> Test {
    let case = |city: City| Case {
        input: written(city.corner(), city.stations()),
        answer: digits(solve(&city).distance(), decimals) + "\n",
    };
    let cases: Vec<_> = cities(input).map(case).collect();
    let input = cases.iter().map(|case| case.input.as_str()).chain(["0 0 0\n"]).collect();
    Test { name: name.into(), hint, input, cases }
}

fn cities(input: &str) -> impl Iterator<Item = City> {
    parse(input.as_bytes()).map(|city| city.expect("the suite's cities are valid"))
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
