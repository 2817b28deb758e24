//! Both solvers against a slow simulation, and the parser against its own spellings.

use bomb_chain::{Cell, Grid, Point, Size, all_explode, parse, waves};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::string::bytes_regex;
use proptest::test_runner::RngSeed;

type Rows = Vec<Vec<char>>;

/// Each cell's wave number, or 0, by looking at the whole map again for every wave.
fn brute_force(rows: &Rows) -> Vec<Vec<usize>> {
    let (height, width) = (rows.len(), rows[0].len());
    let cells = || (0..height).flat_map(|y| (0..width).map(move |x| (y, x)));
    let mut numbers = vec![vec![0; width]; height];
    numbers[0][0] = usize::from(rows[0][0] != '0');
    for wave in 1.. {
        let exploding: Vec<_> = cells().filter(|&(y, x)| numbers[y][x] == wave).collect();
        if exploding.is_empty() {
            break;
        }
        for (y, x) in cells().filter(|&(y, x)| rows[y][x] != '0') {
            let hits = |&(from_y, from_x): &(usize, usize)| {
                let blast = (rows[from_y][from_x], y.abs_diff(from_y), x.abs_diff(from_x));
                matches!(blast, ('+', 0, 1) | ('+', 1, 0) | ('x', 1, 1))
            };
            if numbers[y][x] == 0 && exploding.iter().any(hits) {
                numbers[y][x] = wave + 1;
            }
        }
    }
    numbers
}

fn grid(rows: &Rows) -> Grid<Cell> {
    let cells = rows.iter().flatten().map(|symbol| match symbol {
        '+' => Cell::Plus,
        'x' => Cell::Cross,
        _ => Cell::Empty,
    });
    Grid::from_cells(Size { width: rows[0].len(), height: rows.len() }, cells.collect()).unwrap()
}

/// The widths straddle the edges of the flood's 64-cell words.
fn rows() -> impl Strategy<Value = Rows> {
    let mixes = select(&["+x0", "++++x", "xxxxx+", "++++++++xxx0"]);
    (select(&[1, 2, 3, 8, 63, 64, 65, 130]), mixes).prop_flat_map(|(width, mix)| {
        vec(vec(select(mix.chars().collect::<Vec<_>>()), width), 1..7)
    })
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let map = grid(&vec![vec!['+'; 200_000]]);
    assert!(all_explode(&map) && waves(&map).all_explode());
}

#[test]
fn a_map_without_cells_has_no_bomb_left() {
    let answers: Vec<_> =
        parse(b"[] [[]] [[], []]").map(|map| all_explode(&map.unwrap())).collect();
    assert_eq!(answers, [true; 3]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn the_solvers_match_the_simulation(rows in rows()) {
        let numbers = brute_force(&rows);
        let cells = rows.iter().flatten().zip(numbers.iter().flatten());
        let mut expected: Vec<_> = cells
            .map(|(symbol, &wave)| if wave == 0 { symbol.to_string() } else { wave.to_string() })
            .collect();
        let is_total = !expected.iter().any(|cell| cell == "+" || cell == "x");
        expected.push(if is_total { "True" } else { "False" }.into());

        let map = grid(&rows);
        let mut picture = Vec::new();
        let found = waves(&map);
        found.explain(&mut picture).unwrap();
        prop_assert_eq!(
            str::from_utf8(&picture).unwrap().split_whitespace().collect::<Vec<_>>(),
            expected
        );
        prop_assert_eq!(all_explode(&grid(&rows)), is_total);

        // Most random maps are False, which hides mistakes. Without its survivors a map is True,
        // which a missed blast would spoil; with any one back it is False, which a stray one would.
        let mut map = grid(&rows);
        let mut survivors = Vec::new();
        for (y, waves) in (0..).zip(&numbers) {
            for (x, _) in (0..).zip(waves).filter(|&(_, &wave)| wave == 0) {
                let point = Point { x, y };
                survivors.extend((map[point] != Cell::Empty).then_some(point));
                map[point] = Cell::Empty;
            }
        }
        prop_assert!(all_explode(&map));
        for point in survivors {
            map[point] = Cell::Plus;
            prop_assert!(!all_explode(&map));
            map[point] = Cell::Empty;
        }
    }

    #[test]
    fn every_list_spelling_gives_the_same_map(
        rows in rows(),
        form in "(\"C\"|'C'|“C”|”C“|‘C’|C)",
        comma in "(, |[ \u{200F}]?,[ \t\u{A0}\r\n]{0,2})",
        trailing in ",?",
        wrapping in "(M|all_explode\\(M\\)( (➞|→|->) (True|False))?)[ \r\n]",
    ) {
        let list = |items: Vec<String>| format!("[{}{trailing}]", items.join(&comma));
        let row =
            |row: &Vec<char>| list(row.iter().map(|c| form.replace('C', &c.to_string())).collect());
        let text = wrapping.replace('M', &list(rows.iter().map(row).collect())).repeat(2);
        prop_assert_eq!(parse(text.as_bytes()).collect::<Vec<_>>(), vec![Ok(grid(&rows)); 2]);
    }

    #[test]
    fn every_plain_spelling_gives_the_same_map(
        rows in rows(),
        cross in "[xX×]",
        zero in "[0۰٠]",
        gap in "[ \t\u{200E}]?",
        end in " ?(\n|\r\n|\r)",
    ) {
        let row =
            |row: &Vec<char>| row.iter().map(|c| format!("{gap}{c}")).collect::<String>() + &end;
        let map = rows.iter().map(row).collect::<String>().replace('x', &cross).replace('0', &zero);
        let text = format!("{map}{end}{map}");
        prop_assert_eq!(parse(text.as_bytes()).collect::<Vec<_>>(), vec![Ok(grid(&rows)); 2]);
    }

    #[test]
    fn any_bytes_give_maps_or_a_tidy_error(
        bytes in bytes_regex("(\\[\\[|\\]\\]?|( \"[+x]\",){1,20}|[+x0,\" \r\n]|->|(?-u:.)){0,12}")
            .unwrap(),
    ) {
        let maps: Vec<_> = parse(&bytes).collect();
        let (last, earlier) = maps.split_last().unwrap();
        prop_assert!(earlier.iter().all(Result::is_ok));
        if let Err(error) = last {
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
