//! Text to verdict on square random maps, beside a depth-first search in plain `std` that validates
//! nothing. The larger map has ten times the cells.

use bomb_chain::{all_explode, parse};

const SIDES: [usize; 2] = [1265, 4000];

fn main() {
    let text = input(100);
    assert_eq!(ours(&text), baseline(&text));
    divan::main();
}

#[divan::bench(args = SIDES, sample_count = 9)]
fn bomb_chain(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| ours(text));
}

#[divan::bench(args = SIDES, sample_count = 9)]
fn plain_std(bencher: divan::Bencher, size: usize) {
    bencher.with_inputs(|| input(size)).bench_refs(|text| baseline(text));
}

/// The top row is all `+`, so that the chain reaches most of the map.
fn input(side: usize) -> String {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cell = |y| if y == 0 { '+' } else { char::from(b"+++++xxxx0"[random.usize(..10)]) };
    let rows: Vec<Vec<_>> = (0..side).map(|y| (0..side).map(|_| cell(y)).collect()).collect();
    format!("{rows:?}")
}

fn ours(text: &str) -> bool {
    all_explode(&parse(text.as_bytes()).next().unwrap().unwrap())
}

fn baseline(text: &str) -> bool {
    let cells = |row: &str| row.bytes().filter(|byte| matches!(byte, b'+' | b'x' | b'0')).collect();
    let mut rows: Vec<Vec<u8>> = text.split(']').map(cells).collect();
    let mut blasts = vec![(0_usize, 0_usize)];
    while let Some((y, x)) = blasts.pop() {
        let Some(cell) = rows.get_mut(y).and_then(|row| row.get_mut(x)) else { continue };
        let steps = match std::mem::replace(cell, b'0') {
            b'+' => [(-1, 0), (1, 0), (0, -1), (0, 1)],
            b'x' => [(-1, -1), (-1, 1), (1, -1), (1, 1)],
            _ => continue,
        };
        blasts.extend(steps.map(|(dy, dx)| (y.wrapping_add_signed(dy), x.wrapping_add_signed(dx))));
    }
    rows.iter().flatten().all(|&cell| cell == b'0')
}
