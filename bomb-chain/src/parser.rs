//! The grammar, over UTF-8 bytes.
//!
//! ```text
//! input  = (pasted | plain)+
//! pasted = ("all_explode(" list ")" | list) (arrow ("True" | "False"))?
//! list   = "[" row, row, … "]"          with row = "[" cell, cell, … "]"
//! plain  = lines of cells, up to a blank line
//! ```

mod rows;
mod usual;

use common::Grid;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case};
use nom::character::complete::{char, line_ending};
use nom::combinator::{eof, peek, value};
use nom::multi::many0_count;
use nom::sequence::delimited;

use self::rows::Rows;
use self::usual::usual_cells;
use crate::Cell;
use crate::reader::{ParseError, Parsed, Reader, character, is_space};

const A_MAP: &str = r#"a map: a list such as [["+", "x"]], or lines of +, x and 0"#;

/// The maps in `text`, ending at the first error.
///
/// # Errors
///
/// Yields an error if the text is not a map, or if the rows of a map differ in length.
pub fn parse(text: &[u8]) -> impl Iterator<Item = Result<Grid<Cell>, ParseError>> {
    Reader::new(text).cases(|reader| {
        if !reader.is_at_start() && reader.accept(eof).is_some() {
            return Ok(None);
        }
        // Plain rows start a line, so a stray cell after a list is not taken for a map.
        let starts_line = reader.is_at_start() || reader.accept_on_line(line_end).is_some();
        let is_plain = starts_line && reader.accept(peek(cell)).is_some();
        if is_plain { plain(reader) } else { pasted(reader) }.map(Some)
    })
}

fn pasted(reader: &mut Reader<'_>) -> Result<Grid<Cell>, ParseError> {
    let call = reader.accept(tag("all_explode"));
    if call.is_some() {
        reader.expect(char('('), "`(`")?;
    }
    let map = list(reader)?;
    if call.is_some() {
        reader.expect(char(')'), "`)`")?;
    }
    if reader.accept(alt((tag("➞"), tag("→"), tag("->")))).is_some() {
        let verdict = alt((tag_no_case("true"), tag_no_case("false")));
        reader.expect(verdict, "True or False after the arrow")?;
    }
    Ok(map)
}

fn list(reader: &mut Reader<'_>) -> Result<Grid<Cell>, ParseError> {
    let mut rows = Rows::default();
    reader.expect(char('['), A_MAP)?;
    while reader.accept(char(']')).is_none() {
        let start = *reader;
        row(reader, &mut rows.cells)?;
        rows.end_row(&start)?;
        reader.expect(separator, "`,` or `]`")?;
    }
    Ok(rows.into_grid())
}

fn row(reader: &mut Reader<'_>, cells: &mut Vec<Cell>) -> Result<(), ParseError> {
    reader.expect(char('['), "`[` to start a row or `]` to end the map")?;
    loop {
        reader.accept(|input| Ok((usual_cells(input, cells), ())));
        if reader.accept(char(']')).is_some() {
            return Ok(());
        }
        cells.push(reader.expect(quoted_cell, "a cell (+, x or 0) or `]`")?);
        reader.expect(separator, "`,` or `]`")?;
    }
}

fn plain(reader: &mut Reader<'_>) -> Result<Grid<Cell>, ParseError> {
    let mut rows = Rows::default();
    loop {
        let start = *reader;
        while let Some(cell) = reader.accept_on_line(cell) {
            rows.cells.push(cell);
        }
        let mut next_line = *reader;
        if next_line.accept_on_line(line_end).is_none() {
            reader.expect(eof, "a cell (+, x or 0) or the end of the line")?;
        }
        rows.end_row(&start)?;
        if next_line.accept_on_line(alt((line_end, eof, tag("["), tag("all_explode")))).is_some() {
            return Ok(rows.into_grid());
        }
        *reader = next_line;
    }
}

/// The last item of a list needs no comma.
fn separator(input: &[u8]) -> Parsed<'_, char> {
    alt((char(','), peek(char(']')))).parse(input)
}

fn quoted_cell(input: &[u8]) -> Parsed<'_, Cell> {
    // Right-to-left editors swap curly quotes, so either of a kind may open or close.
    let quoted = |quotes: [char; 3]| {
        let quote = || character(move |c| quotes.contains(&c));
        let spaces = || many0_count(character(is_space));
        delimited((quote(), spaces()), cell, (spaces(), quote()))
    };
    alt((quoted(['"', '“', '”']), quoted(['\'', '‘', '’']), cell)).parse(input)
}

fn cell(input: &[u8]) -> Parsed<'_, Cell> {
    let empty = value(Cell::Empty, character(|c| matches!(c, '0' | '۰' | '٠')));
    let cross = value(Cell::Cross, character(|c| matches!(c, 'x' | 'X' | '×')));
    alt((value(Cell::Plus, char('+')), cross, empty)).parse(input)
}

fn line_end(input: &[u8]) -> Parsed<'_, &[u8]> {
    alt((line_ending, tag("\r"))).parse(input)
}
