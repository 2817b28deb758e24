//! What `--tests` writes: the sample, tiny tests that each aim at one mistake, random tests, small
//! before large, and last those that rest on a decided point. Only fixed-width integers are drawn,
//! so a seed means the same everywhere.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use bomb_chain::{Grid, Point, Size, parse, solve};
use fastrand::Rng;

/// The statement names no size. Up to this side, a recursive solution is still right.
const FAIR_SIDE: usize = 20;
const LONGEST_SIDE: usize = 100;

/// What [`full_sized`] gives, in its order.
const FAIR_NAMES: [&str; 8] = [
    "long-row",
    "long-column",
    "winding-chain",
    "winding-chain-up-and-down",
    "all-plus",
    "all-cross",
    "far-side-does-not-wrap",
    "large-random",
];
const LARGEST_NAMES: [&str; 8] = [
    "decided-longest-row",
    "decided-longest-column",
    "decided-long-chain",
    "decided-long-chain-up-and-down",
    "decided-largest-all-plus",
    "decided-largest-all-cross",
    "decided-largest-does-not-wrap",
    "decided-largest-random",
];

/// Each is a name and its maps, with `/` between rows.
const TINY: &[(&str, &[&str])] = &[
    ("one-bomb", &["+"]),
    ("empty-cells-need-not-explode", &["x0/00"]),
    ("plus-goes-right", &["++/00"]),
    ("plus-goes-down", &["+0/+0"]),
    ("plus-goes-left", &["++0/0+0/++0"]),
    ("plus-goes-up", &["+0+/+++/000"]),
    ("cross-goes-down-right", &["x0/0x"]),
    ("cross-goes-down-left", &["x00/0x0/x00"]),
    ("cross-goes-up-right", &["x0x/0x0/000"]),
    ("plus-is-not-diagonal", &["+0/0+"]),
    ("cross-is-not-straight", &["xx/00"]),
    ("cross-sets-off-plus", &["x0/0+"]),
    ("plus-sets-off-cross", &["+x/00"]),
    ("cross-goes-up-left", &["+++0/00+0/x0+0/0x+0"]),
    ("plus-sets-off-two", &["++/+0"]),
    ("cross-sets-off-two", &["x0x/0x0/x00"]),
    ("blast-goes-one-way", &["x+0/0x0/000"]),
    ("blast-does-not-jump", &["+0+0/0000/0000/0000"]),
    ("cross-does-not-jump", &["x000/0000/00x0/0000"]),
    ("top-does-not-wrap", &["+000/0000/0000/+000"]),
    ("left-does-not-wrap", &["+00+/0000/0000/0000"]),
    ("cross-does-not-wrap-at-the-top", &["x000/0000/0000/0x00"]),
    ("cross-does-not-wrap-at-the-left", &["x000/000x/0000/0000"]),
    ("rows-do-not-wrap", &["+++/00+/+00"]),
    ("two-islands", &["++00/0000/00++/0000"]),
    ("survivor-in-the-middle", &["+++++/0000+/00x0+/0000+/0000+"]),
    ("chain-loops", &["++/++"]),
    ("one-row", &["++x"]),
    ("one-column", &["+/+/x"]),
    ("wider-than-tall", &["++00/000+"]),
    ("taller-than-wide", &["+0/+0/00/0+"]),
    ("chain-turns-back", &["+++++/0000+/+++0+/+000+/+++++"]),
    ("marks-start-afresh", &["++/++", "+0/0+", "++/++"]),
    ("smaller-after-larger", &["+00/000/+++", "+"]),
    ("decided-empty-start", &["0+/00"]),
    ("decided-no-bombs", &["00/00"]),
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
    parse(input.as_bytes()).map(|map| Ok(format!("{}\n", solve(&map?)))).collect()
}

fn tests(random: &mut Rng) -> Vec<Test> {
    let mut tests =
        vec![Test { name: "sample", input: include_str!("../../samples/statement.in").into() }];
    let mut add = |name, maps: Vec<Grid<char>>| {
        tests.push(Test { name, input: maps.iter().map(written).collect() });
    };
    for (name, maps) in TINY {
        add(name, maps.iter().map(|rows| from_rows(rows)).collect());
    }
    let mut near_misses = |count, longest| {
        let map = |_| {
            let [width, height] = [(); 2].map(|()| random.u32(1..=longest) as usize);
            near_miss(random, Size { width, height })
        };
        (0..count).map(map).collect()
    };
    for longest in [3, 3, 4, 4, 5, 5, 6, 6] {
        add("small-random", near_misses(4, longest));
    }
    add("many-small-maps", near_misses(2000, 6));
    add("many-larger-maps", near_misses(300, FAIR_SIDE as u32));
    for (side, names) in [(FAIR_SIDE, FAIR_NAMES), (LONGEST_SIDE, LARGEST_NAMES)] {
        for (name, maps) in names.into_iter().zip(full_sized(random, side)) {
            add(name, maps);
        }
    }
    tests.sort_by_key(|test| test.name.starts_with("decided"));
    tests
}

/// The maps of eight tests that reach an even `side`.
fn full_sized(random: &mut Rng, side: usize) -> [Vec<Grid<char>>; 8] {
    let size = Size { width: side, height: side };
    let last = side - 1;
    let snake = |x, y| if y % 2 == 0 || x == [last, 0][y / 2 % 2] { '+' } else { '0' };
    let lone_end = |x, y| if x == 0 || (x, y) == (last, side / 2) { '+' } else { '0' };
    [
        whole_and_cut(Grid::filled(Size { height: 1, ..size }, '+')),
        whole_and_cut(Grid::filled(Size { width: 1, ..size }, '+')),
        whole_and_cut(drawn(size, snake)),
        whole_and_cut(drawn(size, |x, y| snake(y, x))),
        whole_and_cut(Grid::filled(size, '+')),
        whole_and_cut(drawn(size, |x, y| ['x', '0'][(x + y) % 2])),
        vec![drawn(size, lone_end), drawn(size, |x, y| lone_end(y, x))],
        (0..20).map(|_| near_miss(random, size)).collect(),
    ]
}

/// A chain that grew a bomb at a time, so that most links are needed; then often one cell changed.
fn near_miss(random: &mut Rng, size: Size) -> Grid<char> {
    let kind = |random: &mut Rng| if random.bool() { '+' } else { 'x' };
    let mut map = Grid::filled(size, '0');
    let mut bombs = vec![Point::new(0, 0)];
    map[bombs[0]] = if size.area() > 100 { '+' } else { kind(random) };
    for _ in 0..random.u32(..=4 * size.area() as u32) {
        let from = bombs[bombs.len() - 1 - random.u32(..bombs.len().min(20) as u32) as usize];
        let reach = if map[from] == '+' {
            from.orthogonal_neighbours()
        } else {
            from.diagonal_neighbours()
        };
        let next = reach[random.u32(..4) as usize];
        if map.get(next) == Some(&'0') {
            map[next] = kind(random);
            bombs.push(next);
        }
    }
    let changed = Point::new(random.i32(0..size.width as i32), random.i32(0..size.height as i32));
    if random.bool() {
        map[changed] = kind(random);
    } else if let Some(&cut) = bombs.get(random.u32(1..=2 * bombs.len() as u32) as usize) {
        map[cut] = '0';
    }
    map
}

/// `map`, and a copy whose bottom-right cell is a bomb that nothing reaches.
fn whole_and_cut(map: Grid<char>) -> Vec<Grid<char>> {
    let mut cut = map.clone();
    let Size { width, height } = map.size();
    let corner = Point::new(width as i32 - 1, height as i32 - 1);
    for around in [corner.orthogonal_neighbours(), corner.diagonal_neighbours()].concat() {
        if cut.size().contains(around) {
            cut[around] = '0';
        }
    }
    cut[corner] = '+';
    vec![map, cut]
}

fn drawn(size: Size, cell: impl Fn(usize, usize) -> char) -> Grid<char> {
    let cells = (0..size.area()).map(|index| cell(index % size.width, index / size.width));
    Grid::from_cells(size, cells.collect()).expect("there is a cell for each point")
}

fn from_rows(rows: &str) -> Grid<char> {
    let size =
        Size { width: rows.find('/').unwrap_or(rows.len()), height: rows.split('/').count() };
    Grid::from_cells(size, rows.replace('/', "").chars().collect()).expect("the rows are alike")
}

fn written(map: &Grid<char>) -> String {
    let list = |items: Vec<String>| format!("[{}]", items.join(", "));
    let row = |cells: &[char]| list(cells.iter().map(|cell| format!("\"{cell}\"")).collect());
    list(map.rows().map(row).collect()) + "\n"
}
