//! The tests of `--tests` and `--check`: the sample, tiny tests that each aim at one mistake,
//! random tests, small before large, and last the tests that rest on a decided point. Only
//! fixed-width integers are drawn, so a seed gives the same tests on every platform.

use fastrand::Rng;
use minesweeper::{Minefield, Point, explain, parse, solve};

use super::judge::test::{Case, Problem, RARE_CASE, Test, Tiny, numbered};

const SIDE: u32 = 100;

pub(crate) const PROBLEM: Problem = Problem {
    seconds: 2,
    is_right: |expected, got| expected == got,
    lacks_decimals: |_, _| false,
    working,
    too_slow: "a loop that never ends, or cells that each search all the bombs.\n\
        Read exactly k bombs, mark them on the board, and look only at the eight neighbours.",
    function: None,
    python_driver: None,
};

const NOT_SQUARE: &str = "\
    columns that are checked against the number of rows, or the reverse.\n\
    The first number is the rows, and the second the columns. Name the variables so.";

const LARGE_BOARD: &str = "\
    a board whose array is too small, or is not set to 0.\n\
    A side may be 100. Counted from 1 and with a border, the array needs 102 × 102 cells.";

const MANY_BOMBS: &str = "\
    a list of bombs or a board that is too small.\n\
    There may be 10,000 bombs, on a board of 100 × 100.";

const REPEATED_BOMB: &str = "\
    a bomb that is given twice counts once.\n\
    Mark the bombs on the board first. Then count from the board, not from the list.";

/// In an input, `/` stands for a line end.
const TINY: &[Tiny] = &[
    Tiny {
        hint: "a missing direction, or a first or last row or column that is skipped.\n\
            Loop over -1, 0 and 1 for the row, and again for the column.",
        tests: &[("all-eight-neighbours", "3 3/1/2 2")],
    },
    Tiny {
        hint: "a cell without a bomb beside it that is not printed as 0, or a bomb that \
            counts too far.\n\
            Start every cell at 0. A bomb counts only for its eight neighbours.",
        tests: &[("only-next-door", "5 5/1/3 3")],
    },
    Tiny {
        hint: "a bomb whose row and column are swapped.\n\
            The row comes first, and both start at 1.",
        tests: &[("row-comes-first", "4 4/1/2 3")],
    },
    Tiny {
        hint: "a neighbour that is off the board. In Python, index -1 is the far side.\n\
            Check all four sides before you use a neighbour.",
        tests: &[("top-edge-does-not-wrap", "3 3/1/1 2"), ("left-edge-does-not-wrap", "3 3/1/2 1")],
    },
    Tiny {
        hint: "a neighbour that is off the board, or a branch for one edge that misses a \
            neighbour.\n\
            Use one loop for every cell, and skip the neighbours that are off the board.",
        tests: &[("right-edge", "3 3/1/2 3"), ("bottom-edge", "3 3/1/3 2")],
    },
    Tiny {
        hint: "a count that is set to 1 instead of raised.\n\
            Write `+= 1`.",
        tests: &[("counts-add-up", "3 3/2/1 1/3 3")],
    },
    Tiny {
        hint: "counting that changes a bomb, or bombs that are expected in order.\n\
            Place every bomb first. Then count for the other cells.",
        tests: &[
            ("bombs-side-by-side", "3 3/2/2 2/2 3"),
            ("bombs-in-any-order", "3 3/3/3 3/1 1/2 2"),
        ],
    },
    Tiny {
        hint: "a branch for one corner or edge that misses a neighbour.\n\
            Use one loop for every cell, and skip the neighbours that are off the board.",
        tests: &[
            ("corners-see-every-neighbour", "3 3/5/1 2/2 1/2 2/2 3/3 2"),
            ("edges-see-every-neighbour", "3 3/5/1 1/1 3/2 2/3 1/3 3"),
        ],
    },
    Tiny {
        hint: NOT_SQUARE,
        tests: &[("wider-than-tall", "3 5/1/2 4"), ("taller-than-wide", "5 3/1/4 2")],
    },
    Tiny {
        hint: "branches for corners and edges that need at least two rows and two columns.\n\
            Use one loop for every cell, and skip the neighbours that are off the board.",
        tests: &[
            ("top-edge-is-also-bottom-edge", "1 3/1/1 1"),
            ("left-edge-is-also-right-edge", "3 1/1/1 1"),
            ("one-row", "1 4/1/1 2"),
            ("one-column", "4 1/1/2 1"),
            ("one-cell", "1 1/1/1 1"),
        ],
    },
    Tiny {
        hint: "a loop that reads at least one bomb, or a board that does not start at 0.\n\
            There may be no bombs. Then every cell is 0.",
        tests: &[("no-bombs", "2 2/0"), ("one-empty-cell", "1 1/0")],
    },
    Tiny {
        hint: "a number such as 8 that also stands for a bomb, or counting that changes a \
            bomb.\n\
            Keep the bombs and the counts in separate arrays.",
        tests: &[
            ("eight-bombs-around", "3 3/8/1 1/1 2/1 3/2 1/2 3/3 1/3 2/3 3"),
            ("only-bombs", "3 3/9/2 2/1 1/1 2/1 3/2 1/2 3/3 1/3 2/3 3"),
        ],
    },
    Tiny {
        hint: "a row or a column that is read as a single character.\n\
            Split the line at the space, and convert both words to integers.",
        tests: &[("two-digit-places", "12 12/2/1 11/12 1")],
    },
    Tiny { hint: REPEATED_BOMB, tests: &[("decided-repeated-bomb", "2 2/2/1 1/1 1")] },
];

pub(crate) fn tests(seed: u64) -> Vec<Test> {
    let random = &mut Rng::with_seed(seed);
    let mut tests = Vec::new();
    let mut add = |name, hint, input| tests.push(test(name, hint, input));

    add("sample", "", include_str!("../../samples/statement.in").into());
    for Tiny { hint, tests } in TINY {
        for (name, input) in *tests {
            add(name, hint, input.replace('/', "\n") + "\n");
        }
    }
    for longest in [3, 3, 4, 4, 5, 5, 6, 6, 8, 8, 12, 20] {
        let shape = Shape { rows: random.u32(2..=longest), columns: random.u32(2..=longest) };
        let count = random.u32(1..=shape.rows * shape.columns / 2);
        add("small-random", RARE_CASE, shape.scattered(random, count));
    }
    let largest = Shape { rows: SIDE, columns: SIDE };
    let far = SIDE as i32;
    let corners = [(1, 1), (1, far), (far, 1), (far, far)].map(|(x, y)| Point { x, y });
    add("longest-row", LARGE_BOARD, Shape { rows: 1, ..largest }.scattered(random, 40));
    add("longest-column", LARGE_BOARD, Shape { columns: 1, ..largest }.scattered(random, 40));
    add("largest-without-bombs", LARGE_BOARD, largest.written(&[]));
    add("largest-corners", LARGE_BOARD, largest.written(&corners));
    add("large-and-wide", MANY_BOMBS, Shape { rows: 61, ..largest }.scattered(random, 1500));
    add("large-and-tall", MANY_BOMBS, Shape { columns: 61, ..largest }.scattered(random, 1500));
    for count in [300, 3000, 7000] {
        add("largest-random", MANY_BOMBS, largest.scattered(random, count));
    }
    add("largest-with-one-free-cell", MANY_BOMBS, largest.scattered(random, SIDE * SIDE - 1));
    add("largest-with-only-bombs", MANY_BOMBS, largest.scattered(random, SIDE * SIDE));
    let anywhere = (0..5000).map(|_| Point::new(random.i32(1..=far), random.i32(1..=far)));
    add("decided-many-repeats", REPEATED_BOMB, largest.written(&Vec::from_iter(anywhere)));
    numbered(tests)
}

fn working(case: &Case) -> String {
    let mut boards = Vec::new();
    explain(&minefield(&case.input), &mut boards).expect("writing to memory does not fail");
    format!("The board after each bomb:\n{}", String::from_utf8_lossy(&boards))
}

fn test(name: &str, hint: &'static str, input: String) -> Test {
    let board = Case { answer: format!("{}\n", solve(&minefield(&input))), input: input.clone() };
    Test { name: name.into(), hint, input, cases: vec![board] }
}

fn minefield(input: &str) -> Minefield {
    parse(input.as_bytes()).expect("a case is one valid minefield")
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
