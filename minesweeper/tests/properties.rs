//! The solver against counting around each cell, and the parser against its own spellings.

use minesweeper::{Cell, Point, Size, parse, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::string::bytes_regex;
use proptest::test_runner::RngSeed;

/// Looks at the eight neighbours of one cell.
fn brute_force(bombs: &[Point], Point { x, y }: Point) -> Cell {
    if bombs.contains(&Point { x, y }) {
        return Cell::Bomb;
    }
    let mut count = 0;
    for dy in -1..=1 {
        for dx in -1..=1 {
            count += u8::from(bombs.contains(&Point::new(x + dx, y + dy)));
        }
    }
    Cell::Count(count)
}

fn minefield(widest: i32, tallest: i32) -> impl Strategy<Value = (Size, Vec<Point>)> {
    (1..=widest, 1..=tallest).prop_flat_map(|(width, height)| {
        let bomb = (0..width, 0..height).prop_map(|(x, y)| Point { x, y });
        (Just(Size { width: width as usize, height: height as usize }), vec(bomb, 0..60))
    })
}

fn written(size: Size, bombs: &[Point], form: &str, gap: &str) -> String {
    let mut text = format!("{} {}{gap}{}", size.height, size.width, bombs.len());
    for Point { x, y } in bombs {
        text += gap;
        text += &form.replace('R', &(y + 1).to_string()).replace('C', &(x + 1).to_string());
    }
    text
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::with_cases(1000)
    })]

    #[test]
    fn the_solver_matches_counting(
        (size, bombs) in prop_oneof![minefield(6, 6), minefield(70, 4)],
    ) {
        let board = solve(&parse(written(size, &bombs, "R C", "\n").as_bytes()).unwrap());
        let mut expected = String::new();
        let mut written = Vec::new();
        for y in 0..size.height as i32 {
            for x in 0..size.width as i32 {
                let cell = brute_force(&bombs, Point { x, y });
                prop_assert_eq!(board.cell(Point { x, y }), Some(cell));
                expected.push(if let Cell::Count(n) = cell { char::from(b'0' + n) } else { '*' });
                expected.push(if x + 1 < size.width as i32 { ' ' } else { '\n' });
            }
        }
        board.write_to(&mut written).unwrap();
        prop_assert_eq!(String::from_utf8(written).unwrap(), expected);
        prop_assert_eq!((board.size(), board.cell(Point::new(size.width as i32, 0))), (size, None));
    }

    #[test]
    fn every_spelling_gives_the_same_minefield(
        (size, bombs) in prop_oneof![minefield(9999, 9999), minefield(50_000_000, 2)],
        form in "(R C|R[ \t\u{A0}\n]C|R[,،] ?C|\\( ?R, C\\)|\u{202A}R\u{202C} \u{202A}C\u{202C})",
        gap in "(\n|\r\n|[ \t\r\n]{1,3})",
        script in "(0123456789|۰۱۲۳۴۵۶۷۸۹|٠١٢٣٤٥٦٧٨٩)",
    ) {
        let text = written(size, &bombs, &form, &gap);
        let spell =
            |c: char| c.to_digit(10).map_or(Some(c), |digit| script.chars().nth(digit as usize));
        let text: String = text.chars().filter_map(spell).collect();
        let minefield = parse(text.as_bytes()).unwrap();
        prop_assert_eq!((minefield.size(), minefield.bombs()), (size, &bombs[..]));
    }

    #[test]
    fn any_bytes_give_a_minefield_or_a_tidy_error(
        bytes in bytes_regex("(9 9 [0-3]\n)?([0-9] [0-9]{1,12}\n|[ \r(),]|(?-u:.)){0,8}").unwrap(),
    ) {
        if let Err(error) = parse(&bytes) {
            prop_assert!(!error.to_string().contains(char::is_control));
            prop_assert!(error.line() <= bytes.split(|byte| b"\r\n".contains(byte)).count());
        }
    }
}
