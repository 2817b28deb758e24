//! Text to text on square boards with a bomb for every ten cells, beside plain `std` that adds one
//! around each bomb and validates nothing. The larger board has ten times the cells.

use minesweeper::{parse, solve};

const SIDES: [usize; 2] = [1581, 5000];

fn main() {
    let text = input(100);
    assert_eq!(ours(&text), baseline(&text));
    divan::main();
}

#[divan::bench(args = SIDES, sample_count = 9)]
fn minesweeper(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| ours(text));
}

#[divan::bench(args = SIDES, sample_count = 9)]
fn plain_std(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| baseline(text));
}

fn input(side: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let bombs = side * side / 10;
    let lines =
        (0..bombs).map(|_| format!("{} {}\n", random.usize(1..=side), random.usize(1..=side)));
    format!("{side} {side}\n{bombs}\n{}", lines.collect::<String>())
}

fn ours(text: &str) -> Vec<u8> {
    let mut out = Vec::new();
    solve(&parse(text.as_bytes()).unwrap()).write_to(&mut out).unwrap();
    out
}

fn baseline(text: &str) -> Vec<u8> {
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<usize>().unwrap());
    let [height, width, bombs] = [(); 3].map(|()| numbers.next().unwrap());
    let mut board = vec![vec![b'0'; width + 2]; height + 2];
    for _ in 0..bombs {
        let [y, x] = [(); 2].map(|()| numbers.next().unwrap());
        if std::mem::replace(&mut board[y][x], b'*') != b'*' {
            let around = board[y - 1..=y + 1].iter_mut().flat_map(|row| &mut row[x - 1..=x + 1]);
            around.for_each(|cell| *cell += u8::from(*cell != b'*'));
        }
    }
    let mut out = Vec::new();
    for row in &board[1..=height] {
        out.extend(row[1..width].iter().flat_map(|&cell| [cell, b' ']));
        out.extend([row[width], b'\n']);
    }
    out
}
