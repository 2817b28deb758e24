//! The tests of `--tests` and `--check`: the sample, tiny tests that each aim at one mistake,
//! random tests, small before large, and last the tests that rest on a decided point. Only
//! fixed-width integers are drawn, so a seed gives the same tests on every platform.

use bomb_chain::{Cell, Grid, Point, Size, parse, solve, waves};
use fastrand::Rng;

use super::judge::test::{Case, Problem, RARE_CASE, Test, Tiny, numbered};

/// The statement names no size. Up to this side, a recursive solution is still right.
const FAIR_SIDE: usize = 20;
const LONGEST_SIDE: usize = 100;

pub(crate) const PROBLEM: Problem = Problem {
    seconds: 2,
    is_right: |expected, got| expected == got,
    lacks_decimals: |_, _| false,
    working,
    too_slow: "a bomb that can explode twice, or a loop that misses the end of the input.\n\
        Mark a bomb as soon as a blast reaches it, and never remove the mark.",
    function: Some("all_explode"),
    python_driver: Some(include_str!("driver.py")),
};

const OFF_THE_MAP: &str = "\
    a neighbour that is off the map. In Python, index -1 is the far side.\n\
    Check the row and the column separately, against all four sides.";

const OLD_MARKS: &str = "\
    marks that stay from the map before, as in a default argument `seen=set()`.\n\
    Make the marks inside the function.";

const LONG_CHAIN: &str = "\
    an array that is too small, or a chain that is followed for a fixed number of steps.\n\
    These maps have a side of 20. Go on until no new bomb explodes.";

const MANY_PATHS: &str = "\
    a bomb that joins the queue once for each path to it, so that the queue overflows.\n\
    Mark a bomb when you add it to the queue.";

const LARGEST_MAP: &str = "\
    a side may be 100, so a line may have over 50,000 characters.\n\
    Make the arrays and the line buffer large enough.";

const LONGEST_CHAIN: &str = "\
    a side may be 100, so a chain may have 10,000 bombs.\n\
    That is too deep for recursion in Python. Keep the blasts in a list that can grow.";

/// In an input, `/` stands between the rows of a map, and a space between maps.
const TINY: &[Tiny] = &[
    Tiny {
        hint: "a first bomb that is not marked as exploded, or a neighbour that is off the \
            map.\n\
            Mark the top-left bomb before the search, and check all four sides.",
        tests: &[("one-bomb", "+")],
    },
    Tiny {
        hint: "an empty cell that counts as a bomb that is left.\n\
            Compare with the string \"0\", not the number 0.",
        tests: &[("empty-cells-need-not-explode", "x0/00")],
    },
    Tiny {
        hint: "a `+` that misses this direction, or a blast that cannot go back to row 0 or \
            column 0.\n\
            List four steps for `+`: up, down, left and right. Test an index with `>= 0`.",
        tests: &[
            ("plus-goes-right", "++/00"),
            ("plus-goes-down", "+0/+0"),
            ("plus-goes-left", "++0/0+0/++0"),
            ("plus-goes-up", "+0+/+++/000"),
        ],
    },
    Tiny {
        hint: "an `x` that misses this diagonal.\n\
            List four steps for `x`: (1, 1), (1, -1), (-1, 1) and (-1, -1).",
        tests: &[
            ("cross-goes-down-right", "x0/0x"),
            ("cross-goes-down-left", "x00/0x0/x00"),
            ("cross-goes-up-right", "x0x/0x0/000"),
        ],
    },
    Tiny {
        hint: "a `+` that also sets off its diagonal neighbours.\n\
            A `+` reaches only up, down, left and right.",
        tests: &[("plus-is-not-diagonal", "+0/0+")],
    },
    Tiny {
        hint: "an `x` that also sets off the cells beside it, or a step past the edge into \
            another row.\n\
            An `x` reaches only its four diagonals. Check the column before you use it.",
        tests: &[("cross-is-not-straight", "xx/00")],
    },
    Tiny {
        hint: "directions that are chosen by the bomb that is hit, or a blast that sets off \
            only one kind.\n\
            Only the exploding bomb chooses the directions. It sets off both kinds.",
        tests: &[("cross-sets-off-plus", "x0/0+"), ("plus-sets-off-cross", "+x/00")],
    },
    Tiny {
        hint: "an `x` that misses the step (-1, -1), or a map that is scanned only once.\n\
            List four steps for `x`, and go on until no new bomb explodes.",
        tests: &[("cross-goes-up-left", "+++0/00+0/x0+0/0x+0")],
    },
    Tiny {
        hint: "a search that follows only one neighbour, because of an `elif` or an early \
            `return`.\n\
            Try all four neighbours.",
        tests: &[("plus-sets-off-two", "++/+0"), ("cross-sets-off-two", "x0x/0x0/x00")],
    },
    Tiny {
        hint: "bombs that are linked if either reaches the other, or a check of only the \
            last bomb.\n\
            Only the exploding bomb chooses the directions. At the end, look for any bomb that \
            is left.",
        tests: &[("blast-goes-one-way", "x+0/0x0/000")],
    },
    Tiny {
        hint: "a blast that runs on, or an empty cell that passes a blast on.\n\
            A blast reaches only the next cell.",
        tests: &[
            ("blast-does-not-jump", "+0+0/0000/0000/0000"),
            ("cross-does-not-jump", "x000/0000/00x0/0000"),
        ],
    },
    Tiny {
        hint: OFF_THE_MAP,
        tests: &[
            ("top-does-not-wrap", "+000/0000/0000/+000"),
            ("left-does-not-wrap", "+00+/0000/0000/0000"),
            ("cross-does-not-wrap-at-the-top", "x000/0000/0000/0x00"),
            ("cross-does-not-wrap-at-the-left", "x000/000x/0000/0000"),
            ("rows-do-not-wrap", "+++/00+/+00"),
        ],
    },
    Tiny {
        hint: "a check only that each bomb has a neighbour, or that the last bomb explodes.\n\
            Search from the top-left cell. Then look for any bomb that is left.",
        tests: &[
            ("two-islands", "++00/0000/00++/0000"),
            ("survivor-in-the-middle", "+++++/0000+/00x0+/0000+/0000+"),
        ],
    },
    Tiny {
        hint: "bombs in a ring that set each other off again, or a bomb that is counted \
            twice.\n\
            Mark a bomb as soon as a blast reaches it.",
        tests: &[("chain-loops", "++/++")],
    },
    Tiny {
        hint: "a map that is taken to be square, or to have a second row and column.\n\
            Keep its height and its width in separate variables, in the last check too.",
        tests: &[
            ("one-row", "++x"),
            ("one-column", "+/+/x"),
            ("wider-than-tall", "++00/000+"),
            ("taller-than-wide", "+0/+0/00/0+"),
        ],
    },
    Tiny {
        hint: "a map that is scanned a fixed number of times.\n\
            Go on until no new bomb explodes.",
        tests: &[("chain-turns-back", "+++++/0000+/+++0+/+000+/+++++")],
    },
    Tiny {
        hint: OLD_MARKS,
        tests: &[
            ("marks-start-afresh", "++/++ +0/0+ ++/++"),
            ("smaller-after-larger", "+00/000/+++ +"),
        ],
    },
    Tiny {
        hint: "an empty top-left cell sets nothing off.\n\
            The answer is then True only if the map has no bombs.",
        tests: &[
            ("decided-empty-start", "0+/00"),
            ("decided-empty-start-is-no-cross", "00/0x"),
            ("decided-no-bombs", "00/00"),
        ],
    },
];

/// The names and hints of the tests that [`full_sized`] gives, in its order.
const FAIR: [(&str, &str); 8] = [
    ("long-row", LONG_CHAIN),
    ("long-column", LONG_CHAIN),
    ("winding-chain", LONG_CHAIN),
    ("winding-chain-up-and-down", LONG_CHAIN),
    ("all-plus", MANY_PATHS),
    ("all-cross", MANY_PATHS),
    ("far-side-does-not-wrap", OFF_THE_MAP),
    ("large-random", RARE_CASE),
];
const LARGEST: [(&str, &str); 8] = [
    ("decided-longest-row", LARGEST_MAP),
    ("decided-longest-column", LARGEST_MAP),
    ("decided-long-chain", LONGEST_CHAIN),
    ("decided-long-chain-up-and-down", LONGEST_CHAIN),
    ("decided-largest-all-plus", LONGEST_CHAIN),
    ("decided-largest-all-cross", LONGEST_CHAIN),
    ("decided-largest-does-not-wrap", LARGEST_MAP),
    ("decided-largest-random", LARGEST_MAP),
];

pub(crate) fn tests(seed: u64) -> Vec<Test> {
    let random = &mut Rng::with_seed(seed);
    let sample = include_str!("../../samples/statement.in").into();
    let mut tests = vec![test("sample", "", sample)];
    let mut add = |name, hint, maps: Vec<Grid<char>>| {
        tests.push(test(name, hint, maps.iter().map(written).collect()));
    };
    for Tiny { hint, tests } in TINY {
        for (name, maps) in *tests {
            add(name, hint, maps.split(' ').map(from_rows).collect());
        }
    }
    let mut near_misses = |count, longest| {
        let map = |_| {
            let [width, height] = [(); 2].map(|()| random.u32(1..=longest) as usize);
            near_miss(random, Size { width, height })
        };
        (0..count).map(map).collect()
    };
    for longest in [3, 3, 4, 4, 5, 5, 6, 6] {
        add("small-random", RARE_CASE, near_misses(4, longest));
    }
    add("many-small-maps", RARE_CASE, near_misses(2000, 6));
    add("many-larger-maps", LONG_CHAIN, near_misses(300, FAIR_SIDE as u32));
    for (side, names) in [(FAIR_SIDE, FAIR), (LONGEST_SIDE, LARGEST)] {
        for ((name, hint), maps) in names.into_iter().zip(full_sized(random, side)) {
            add(name, hint, maps);
        }
    }
    numbered(tests)
}

fn working(case: &Case) -> String {
    let mut picture = Vec::new();
    waves(&map(&case.input)).explain(&mut picture).expect("writing to memory does not fail");
    let picture = String::from_utf8_lossy(&picture);
    format!("The order of the explosions, from 1. A + or x that is left never explodes:\n{picture}")
}

fn test(name: &str, hint: &'static str, input: String) -> Test {
    let case = |line: &str| Case { input: line.into(), answer: format!("{}\n", solve(&map(line))) };
    Test { name: name.into(), hint, cases: input.split_inclusive('\n').map(case).collect(), input }
}

fn map(line: &str) -> Grid<Cell> {
    parse(line.as_bytes()).next().and_then(Result::ok).expect("a case is one valid map")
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
