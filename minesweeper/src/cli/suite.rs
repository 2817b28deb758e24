//! What `--tests` writes: the sample, tiny tests that each aim at one mistake, random tests, small
//! before large, and last those that rest on a decided point. Only fixed-width integers are drawn,
//! so a seed means the same everywhere.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use fastrand::Rng;
use minesweeper::{Point, parse, solve};

const SIDE: u32 = 100;

/// Each is a name and an input, with `/` for a line end.
const TINY: &[(&str, &str)] = &[
    ("all-eight-neighbours", "3 3/1/2 2"),
    ("only-next-door", "5 5/1/3 3"),
    ("row-comes-first", "4 4/1/2 3"),
    ("top-edge-does-not-wrap", "3 3/1/1 2"),
    ("left-edge-does-not-wrap", "3 3/1/2 1"),
    ("right-edge", "3 3/1/2 3"),
    ("bottom-edge", "3 3/1/3 2"),
    ("counts-add-up", "3 3/2/1 1/3 3"),
    ("bombs-side-by-side", "3 3/2/2 2/2 3"),
    ("bombs-in-any-order", "3 3/3/3 3/1 1/2 2"),
    ("corners-see-every-neighbour", "3 3/5/1 2/2 1/2 2/2 3/3 2"),
    ("edges-see-every-neighbour", "3 3/5/1 1/1 3/2 2/3 1/3 3"),
    ("wider-than-tall", "3 5/1/2 4"),
    ("taller-than-wide", "5 3/1/4 2"),
    ("top-edge-is-also-bottom-edge", "1 3/1/1 1"),
    ("left-edge-is-also-right-edge", "3 1/1/1 1"),
    ("one-row", "1 4/1/1 2"),
    ("one-column", "4 1/1/2 1"),
    ("one-cell", "1 1/1/1 1"),
    ("no-bombs", "2 2/0"),
    ("one-empty-cell", "1 1/0"),
    ("eight-bombs-around", "3 3/8/1 1/1 2/1 3/2 1/2 3/3 1/3 2/3 3"),
    ("only-bombs", "3 3/9/2 2/1 1/1 2/1 3/2 1/2 3/3 1/3 2/3 3"),
    ("two-digit-places", "12 12/2/1 11/12 1"),
    ("decided-repeated-bomb", "2 2/2/1 1/1 1"),
];

struct Test {
    name: &'static str,
    input: String,
}

/// Fills a new or empty `folder`, and returns the number of tests.
pub(crate) fn write(folder: &Path, seed: u64) -> Result<usize> {
    fs::create_dir_all(folder)?;
    ensure!(folder.read_dir()?.next().is_none(), "it already holds files; name a new folder");
    let tests = tests(&mut Rng::with_seed(seed));
    let mut files = Vec::new();
    for (number, Test { name, input }) in (1..).zip(&tests) {
        let path = folder.join(format!("{number:02}-{name}"));
        files.push((path.with_extension("in"), input.clone()));
        files.push((path.with_extension("out"), answers(input)?));
    }
    let written = files.iter().try_for_each(|(path, text)| fs::write(path, text));
    // A judge would take a cut file for a test.
    written.inspect_err(|_| files.iter().for_each(|(path, _)| _ = fs::remove_file(path)))?;
    Ok(tests.len())
}

fn answers(input: &str) -> Result<String> {
    Ok(format!("{}\n", solve(&parse(input.as_bytes())?)))
}

fn tests(random: &mut Rng) -> Vec<Test> {
    let mut tests =
        vec![Test { name: "sample", input: include_str!("../../samples/statement.in").into() }];
    let mut add = |name, input| tests.push(Test { name, input });
    for (name, input) in TINY {
        add(name, input.replace('/', "\n") + "\n");
    }
    for longest in [3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 12, 20] {
        let shape = Shape { rows: random.u32(2..=longest), columns: random.u32(2..=longest) };
        let count = random.u32(1..=shape.rows * shape.columns / 2);
        add("small-random", shape.scattered(random, count));
    }
    let largest = Shape { rows: SIDE, columns: SIDE };
    let far = SIDE as i32;
    add("longest-row", Shape { rows: 1, ..largest }.scattered(random, 40));
    add("longest-column", Shape { columns: 1, ..largest }.scattered(random, 40));
    add("largest-without-bombs", largest.written(&[]));
    add(
        "largest-corners",
        largest.written(&[(1, 1), (1, far), (far, 1), (far, far)].map(|(x, y)| Point { x, y })),
    );
    add("large-and-wide", Shape { rows: 61, ..largest }.scattered(random, 1500));
    add("large-and-tall", Shape { columns: 61, ..largest }.scattered(random, 1500));
    for count in [300, 3000, 7000] {
        add("largest-random", largest.scattered(random, count));
    }
    add("largest-with-one-free-cell", largest.scattered(random, SIDE * SIDE - 1));
    add("largest-with-only-bombs", largest.scattered(random, SIDE * SIDE));
    let mut anywhere = || Point::new(random.i32(1..=far), random.i32(1..=far));
    add("decided-many-repeats", largest.written(&Vec::from_iter((0..5000).map(|_| anywhere()))));
    tests.sort_by_key(|test| test.name.starts_with("decided"));
    tests
}

#[derive(Clone, Copy)]
struct Shape {
    rows: u32,
    columns: u32,
}

impl Shape {
    /// An input with `count` different bombs.
    fn scattered(self, random: &mut Rng, count: u32) -> String {
        let row = |y| (1..=self.columns as i32).map(move |x| Point { x, y });
        let cells = shuffled(random, (1..=self.rows as i32).flat_map(row).collect());
        self.written(&cells[..count as usize])
    }

    /// The `bombs` count from 1, as in the input.
    fn written(self, bombs: &[Point]) -> String {
        let lines: String = bombs.iter().map(|Point { x, y }| format!("{y} {x}\n")).collect();
        format!("{} {}\n{}\n{lines}", self.rows, self.columns, bombs.len())
    }
}

fn shuffled<T>(random: &mut Rng, mut items: Vec<T>) -> Vec<T> {
    for last in 1..items.len() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
    items
}
