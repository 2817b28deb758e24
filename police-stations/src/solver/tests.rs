//! Each method on its own: against the brute force on tiny grids, where collinear and cocircular
//! stations are common; against the other on middling ones; and against a box search on huge ones.

use std::collections::BinaryHeap;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::lattice::{Line, Span};
use super::*;

fn nearest(city: &City, point: Point) -> i64 {
    city.stations.iter().map(|station| station.squared_distance(point)).min().unwrap()
}

fn brute_force(city: &City) -> i64 {
    let points = (1..=city.corner.x).flat_map(|x| (1..=city.corner.y).map(move |y| Point { x, y }));
    points.map(|point| nearest(city, point)).max().unwrap()
}

/// Keeps halving the box that may hold the farthest point. Quick only on irregular stations.
fn box_search(city: &City) -> i64 {
    let with_bound = |low: Point, high: Point| {
        let corners = [low, Point::new(low.x, high.y), Point::new(high.x, low.y), high];
        let reach = |station: &Point| corners.iter().map(|c| c.squared_distance(*station)).max();
        (city.stations.iter().filter_map(reach).min().unwrap(), low, high)
    };
    let mut boxes = BinaryHeap::from([with_bound(Point::new(1, 1), city.corner)]);
    loop {
        let (bound, low, high) = boxes.pop().unwrap();
        let (x, y) = (low.x.midpoint(high.x), low.y.midpoint(high.y));
        if low == high {
            return bound;
        } else if high.x - low.x > high.y - low.y {
            boxes.extend([
                with_bound(low, Point { x, ..high }),
                with_bound(Point { x: x + 1, ..low }, high),
            ]);
        } else {
            boxes.extend([
                with_bound(low, Point { y, ..high }),
                with_bound(Point { y: y + 1, ..low }, high),
            ]);
        }
    }
}

/// The squared distance of an answer whose witness holds.
fn checked(city: &City, answer: Answer) -> i64 {
    assert!(is_within(city.corner, answer.point) && city.stations.contains(&answer.station));
    assert_eq!(nearest(city, answer.point), answer.squared());
    answer.squared()
}

fn scattered(longest: i32, widest: i32, most: usize) -> impl Strategy<Value = City> {
    (1..=longest, 1..=widest).prop_flat_map(move |(length, width)| {
        let station = (1..=length, 1..=width).prop_map(|(x, y)| Point { x, y });
        vec(station, 1..=most)
            .prop_map(move |stations| City { corner: Point::new(length, width), stations })
    })
}

prop_compose! {
    /// Stations on a slanted lattice, whose cells are thin and tie with each other.
    fn slanted(side: i32)(
        length in 1..=side, width in 1..=side,
        [ax, ay] in [-4..=4, -4..=4], [bx, by] in [-40..=40, -40..=40],
    ) -> City {
        let corner = Point::new(length, width);
        let (x, y) = (1 + length / 2, 1 + width / 2);
        let at = |i: i32, j: i32| Point::new(x + i * ax + j * bx, y + i * ay + j * by);
        let lattice = (-40..=40).flat_map(|i| (-3..=3).map(move |j| (i, j))).map(|(i, j)| at(i, j));
        City { corner, stations: lattice.filter(|&station| is_within(corner, station)).collect() }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::with_cases(3000)
    })]

    #[test]
    fn each_method_matches_the_brute_force(
        city in prop_oneof![
            scattered(5, 5, 20), scattered(14, 14, 9), scattered(150, 3, 6), slanted(20),
        ],
    ) {
        let expected = brute_force(&city);
        prop_assert_eq!(checked(&city, transform::farthest(&city)), expected);
        prop_assert_eq!(checked(&city, voronoi::farthest(&city)), expected);
    }

    #[test]
    fn the_methods_agree(
        city in prop_oneof![scattered(300, 300, 8), scattered(200, 200, 300), slanted(200)],
    ) {
        prop_assert_eq!(
            checked(&city, voronoi::farthest(&city)),
            checked(&city, transform::farthest(&city))
        );
    }

    #[test]
    fn huge_cities_match_a_box_search(
        city in prop_oneof![
            scattered(SIDE_LIMIT, SIDE_LIMIT, 30),
            scattered(SIDE_LIMIT, 4, 9),
            scattered(4, SIDE_LIMIT, 9),
        ],
    ) {
        prop_assert_eq!(checked(&city, voronoi::farthest(&city)), box_search(&city));
    }

    #[test]
    fn lines_match_their_columns(
        [a, b, c] in [-99..99_i64, 1..99, -999..999],
        first in -50..50_i64,
        length in 0..120_i64,
        [across, up] in [-99..99_i64, 0..99],
    ) {
        let line = Line { a, b, c };
        let span = Span { first, last: first + length };
        let columns = || span.first..=span.last;
        prop_assert_eq!(line.sum_of_tops(span), columns().map(|x| line.top(x)).sum::<i64>());

        // A hull maximises every upward direction; those near the line's normal are the hardest.
        let mut corners = Vec::new();
        line.hull_corners(span, |x| corners.push(x));
        for bias in [0, 10, 1000] {
            let score = |x: i64| (bias * a + across) * x + (bias * b + up) * line.top(x);
            prop_assert_eq!(corners.iter().copied().map(score).max(), columns().map(score).max());
        }
    }
}
