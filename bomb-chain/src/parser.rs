//! The grammar, over UTF-8 bytes.
//!
//! ```text
//! input  = (pasted | plain)+
//! pasted = ("all_explode(" list ")" | list) (arrow ("True" | "False"))?
//! list   = "[" row, row, … "]"          with row = "[" cell, cell, … "]"
//! plain  = lines of cells, up to a blank line
//! ```

mod error;

use std::iter;

use bstr::ByteSlice;
use common::{Grid, Size};
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::line_ending;
use nom::combinator::{eof, map_opt, opt, peek, value, verify};
use nom::multi::{fold_many0, many0_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{IResult, Parser};

pub use self::error::ParseError;
use self::error::{Expected, Fault, expect};
use crate::Cell;

/// The maps in `text`, ending at the first error.
pub fn parse(text: &[u8]) -> impl Iterator<Item = Result<Grid<Cell>, ParseError>> {
    let mut unread = Some(text);
    iter::from_fn(move || {
        let input = unread.take()?;
        let is_first = input.len() == text.len();
        if !is_first && input.trim_start_with(is_blank).is_empty() {
            return None;
        }
        // Plain rows start a line, so a stray cell after a list is not taken for a map.
        let line_start = verify(opt((spaces, line_end)), |end| is_first || end.is_some());
        let plain = preceded((line_start, blanks), plain_map);
        Some(match expect(Expected::Map, alt((pasted_map, plain))).parse(input) {
            Ok((rest, map)) => {
                unread = Some(rest);
                Ok(map)
            }
            Err(nom::Err::Error(fault) | nom::Err::Failure(fault)) => Err(fault.locate(text)),
            Err(nom::Err::Incomplete(_)) => unreachable!("every parser here is complete"),
        })
    })
}

/// The bytes in ` "+",`.
const CELL: usize = 5;
const BLOCK: usize = 16 * CELL;

type Block = [u8; BLOCK];
type Parsed<'a, T> = IResult<&'a [u8], T, Fault<'a>>;

fn pasted_map(input: &[u8]) -> Parsed<'_, Grid<Cell>> {
    let opening = (token("all_explode"), expect(Expected::Token("("), token("(")));
    let call = delimited(
        opening,
        expect(Expected::Token("["), list),
        expect(Expected::Token(")"), token(")")),
    );
    let arrow = alt((token("➞"), token("→"), token("->")));
    let verdict = preceded(blanks, alt((tag_no_case("true"), tag_no_case("false"))));
    terminated(alt((call, list)), opt((arrow, expect(Expected::Verdict, verdict)))).parse(input)
}

fn list(input: &[u8]) -> Parsed<'_, Grid<Cell>> {
    let mut rows = Rows::default();
    let (rest, ()) = bracketed(input, Expected::Row, |input| {
        let (rest, ()) = bracketed(input, Expected::Cell, |input| {
            let (rest, cell) = quoted_cell(usual_cells(input, &mut rows.cells))?;
            rows.cells.push(cell);
            Ok((rest, ()))
        })?;
        rows.end_row(input).map(|()| (rest, ()))
    })?;
    Ok((rest, rows.into_grid()))
}

/// `[item, item, …]`, with an optional trailing comma. The items store what they read themselves.
fn bracketed<'a>(
    input: &'a [u8],
    name: Expected,
    item: impl FnMut(&'a [u8]) -> Parsed<'a, ()>,
) -> Parsed<'a, ()> {
    let separator = expect(Expected::Separator, alt((token(","), peek(token("]")))));
    let items = many0_count(terminated(item, separator));
    value((), (token("["), items, expect(name, token("]")))).parse(input)
}

/// Takes cells written exactly ` "+",` or ` '+',` sixteen at a time, without decoding characters.
/// It leaves the last cell of a run, so that [`quoted_cell`] always finds one to follow them.
fn usual_cells<'a>(input: &'a [u8], cells: &mut Vec<Cell>) -> &'a [u8] {
    let [zeros, pluses, crosses] = match input {
        [b' ', b'"', ..] => const { &uniform_blocks(b'"') },
        [b' ', b'\'', ..] => const { &uniform_blocks(b'\'') },
        _ => return input,
    };
    // No short cuts, so that the compiler can compare many bytes at once.
    let is_usual = |block: &&Block| {
        (0..BLOCK).fold(true, |so_far, at| {
            so_far
                & ((block[at] == zeros[at])
                    | (block[at] == pluses[at])
                    | (block[at] == crosses[at]))
        })
    };
    let blocks = input.as_chunks().0.iter().take_while(is_usual).count();
    let (run, rest) = input.split_at((blocks * BLOCK).saturating_sub(CELL));
    cells.extend(run.as_chunks::<CELL>().0.iter().map(|written| match written[2] {
        b'+' => Cell::Plus,
        b'x' => Cell::Cross,
        _ => Cell::Empty,
    }));
    rest
}

/// A block of nothing but `0`, one of `+` and one of `x`.
const fn uniform_blocks(quote: u8) -> [Block; 3] {
    let (mut blocks, mut index) = ([[0; BLOCK]; 3], 0);
    while index < 3 * BLOCK {
        let (kind, at) = (index / BLOCK, index % BLOCK);
        blocks[kind][at] = [b' ', quote, b"0+x"[kind], quote, b','][at % CELL];
        index += 1;
    }
    blocks
}

fn quoted_cell(input: &[u8]) -> Parsed<'_, Cell> {
    // Right-to-left editors swap curly quotes, so either of a kind may open or close.
    let quote = |c| match c {
        '"' | '“' | '”' => Some('"'),
        '\'' | '‘' | '’' => Some('\''),
        _ => None,
    };
    let (rest, opening) = preceded(blanks, opt(map_opt(character, quote))).parse(input)?;
    if opening.is_none() {
        return cell(rest);
    }
    terminated(cell, (spaces, verify(character, |&c| quote(c) == opening))).parse(rest)
}

fn plain_map(input: &[u8]) -> Parsed<'_, Grid<Cell>> {
    let mut rows = Rows::default();
    let (mut row, _) = peek(cell).parse(input)?;
    loop {
        let (end, ()) = fold_many0(cell, || (), |(), cell| rows.cells.push(cell)).parse(row)?;
        let row_end = preceded(spaces, alt((line_end, eof)));
        let (next, _) = expect(Expected::PlainCell, row_end).parse(end)?;
        rows.end_row(row)?;
        let map_end = (spaces, alt((line_end, eof, tag("["), tag("all_explode"))));
        if opt(map_end).parse(next)?.1.is_some() {
            return Ok((end, rows.into_grid()));
        }
        row = next;
    }
}

fn cell(input: &[u8]) -> Parsed<'_, Cell> {
    let symbol = map_opt(character, |c| match c {
        '0' | '۰' | '٠' => Some(Cell::Empty),
        '+' => Some(Cell::Plus),
        'x' | 'X' | '×' => Some(Cell::Cross),
        _ => None,
    });
    preceded(spaces, symbol).parse(input)
}

fn token<'a>(text: &'static str) -> impl Parser<&'a [u8], Output = &'a [u8], Error = Fault<'a>> {
    preceded(blanks, tag(text))
}

fn line_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    alt((line_ending, tag("\r"))).parse(input)
}

fn blanks(input: &[u8]) -> Parsed<'_, ()> {
    Ok((input.trim_start_with(is_blank), ()))
}

fn spaces(input: &[u8]) -> Parsed<'_, ()> {
    Ok((input.trim_start_with(|c| is_blank(c) && c != '\n' && c != '\r'), ()))
}

fn character(input: &[u8]) -> Parsed<'_, char> {
    let (character, length) = bstr::decode_utf8(input);
    character.map(|c| (&input[length..], c)).ok_or(nom::Err::Error(Fault::at(input)))
}

fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A map as it is read: the cells of all rows in one vector.
#[derive(Default)]
struct Rows {
    cells: Vec<Cell>,
    width: usize,
    height: usize,
}

impl Rows {
    fn end_row<'a>(&mut self, row: &'a [u8]) -> Result<(), nom::Err<Fault<'a>>> {
        let length = self.cells.len() - self.width * self.height;
        if self.height > 0 && length != self.width {
            let expected = Expected::Width { first: self.width, this: length };
            return Err(nom::Err::Failure(Fault { at: row, expected }));
        }
        (self.width, self.height) = (length, self.height + 1);
        Ok(())
    }

    fn into_grid(self) -> Grid<Cell> {
        let size = Size { width: self.width, height: self.height };
        Grid::from_cells(size, self.cells).expect("every row has the width of the first")
    }
}
