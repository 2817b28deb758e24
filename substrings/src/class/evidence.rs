//! Aligns two submissions as a diff does, so that what matches stands in one row.
//!
//! 1. The tokens are matched by greedy string tiling.
//! 2. Each tile is cut into *links*. A link joins one line of each side, or up to 40 words of prose.
//! 3. Links that follow each other closely on both sides form a *block*.
//! 4. Each token of a link votes for its pair of lines, and the strongest votes become rows.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ptr;

use super::document::Document;
use super::listing::{Cell, Listing};
use super::scores::Class;
use super::shortlist::ScoredPair;
use super::tiling::{Tile, tiles};

/// A block with fewer tokens is only counted, unless there is no larger block.
pub(crate) const SMALLEST_BLOCK: usize = 16;
const MOST_ROWS: usize = 600;
const CONTEXT_LINES: usize = 2;
const CONTEXT_WORDS: usize = 10;
const WORDS_IN_ROW: usize = 40;
/// Most lines end with `;` or `);`, so this many equal tokens say nothing about two lines.
const LONGEST_CHANCE_END: usize = 2;
/// A link may continue any of this many of the latest blocks.
const OPEN_BLOCKS: usize = 8;

pub(crate) type Row<'a> = [Option<Cell<'a>>; 2];

pub(crate) struct Block<'a> {
    pub(crate) documents: [&'a Document; 2],
    pub(crate) rows: Vec<Row<'a>>,
}

#[derive(Default)]
pub(crate) struct Evidence<'a> {
    /// The largest first.
    pub(crate) blocks: Vec<Block<'a>>,
    pub(crate) small_blocks: usize,
    pub(crate) rows_left_out: usize,
}

impl<'a> Class<'a> {
    pub(crate) fn evidence(&self, pair: &ScoredPair<'_>) -> Evidence<'a> {
        let numbers = pair.sides.each_ref().map(|side| side.submission);
        let sides = Sides([0, 1].map(|side| {
            let is_seed = |gram| self.index.holding(gram).weight_in(numbers[1 - side]) > 0;
            Listing::new(&self.submissions[numbers[side]].documents, side as u64, is_seed)
        }));
        let size = |links: &Vec<Tile>| links.iter().map(|link| link.length).sum::<usize>();
        let mut blocks = sides.chain(sides.links());
        blocks.sort_by_cached_key(|links| Reverse(size(links)));
        let large = blocks.partition_point(|links| size(links) >= SMALLEST_BLOCK);
        let small_blocks = if large > 0 { blocks.drain(large..).count() } else { 0 };

        let mut evidence = Evidence { small_blocks, ..Evidence::default() };
        let mut room = MOST_ROWS;
        for links in blocks {
            let mut rows = if sides.is_code(links[0]) {
                sides.code_rows(&links)
            } else {
                sides.prose_rows(&links)
            };
            evidence.rows_left_out += rows.drain(room.min(rows.len())..).count();
            room -= rows.len();
            let documents = sides.documents(links[0]);
            evidence.blocks.extend((!rows.is_empty()).then_some(Block { documents, rows }));
        }
        evidence
    }
}

struct Sides<'a>([Listing<'a>; 2]);

impl<'a> Sides<'a> {
    fn lines(&self, tokens: [usize; 2]) -> [usize; 2] {
        [0, 1].map(|side| self.0[side].tokens[tokens[side]].line)
    }

    fn documents(&self, link: Tile) -> [&'a Document; 2] {
        [0, 1].map(|side| self.0[side].line_of(link.starts[side]).document)
    }

    fn is_code(&self, link: Tile) -> bool {
        self.documents(link)[0].format.is_code()
    }

    /// The pairs of lines with the most votes, in which no line stands twice.
    fn strongest(&self, links: &[Tile]) -> BTreeSet<[usize; 2]> {
        let mut votes = BTreeMap::<_, usize>::new();
        for link in links {
            *votes.entry(self.lines(link.starts)).or_default() += link.length;
        }
        let mut votes = Vec::from_iter(votes);
        votes.sort_by_key(|&(_, count)| Reverse(count));
        let mut taken = [BTreeSet::new(), BTreeSet::new()];
        let take = |&[left, right]: &[usize; 2]| {
            !taken[0].contains(&left) && taken[1].insert(right) && taken[0].insert(left)
        };
        votes.into_iter().map(|(lines, _)| lines).filter(take).collect()
    }

    /// In the order of the left side.
    ///
    /// A tile often runs a few tokens into two unrelated lines that start alike, as two `for` loops
    /// do. Such an end is dropped, and a line that is equal to its true counterpart is linked whole.
    fn links(&self) -> Vec<Tile> {
        let cut = |tile: Tile| match self.is_code(tile) {
            true => tile.cut_by(|tokens| self.lines(tokens)),
            false => tile.cut_by(|[left, _]| (left - tile.starts[0]) / WORDS_IN_ROW),
        };
        let tiles =
            Vec::from_iter(tiles(&self.0[0].sequence, &self.0[1].sequence).into_iter().map(cut));
        let strongest = self.strongest(&tiles.concat());
        let mut links = Vec::new();
        for tile in &tiles {
            for (index, &link) in tile.iter().enumerate() {
                let lines = self.lines(link.starts);
                let whole = [0, 1].map(|side| self.0[side].lines[lines[side]].tokens.clone());
                let hashes = |side: usize| &self.0[side].sequence.hashes[whole[side].clone()];
                let is_end = tile.len() > 1 && (index == 0 || index == tile.len() - 1);
                let is_stray = is_end
                    && whole.iter().all(|line| link.length < line.len())
                    && (link.length <= LONGEST_CHANCE_END || !strongest.contains(&lines));
                if !self.is_code(link) {
                    links.push(link);
                } else if strongest.contains(&lines) && hashes(0) == hashes(1) {
                    links.push(Tile {
                        length: whole[0].len(),
                        starts: whole.map(|line| line.start),
                    });
                } else if !is_stray {
                    links.push(link);
                }
            }
        }
        links.sort_unstable();
        links.dedup();
        links
    }

    /// Joins the links into blocks. A gap in a block is no longer than the context on its two ends.
    fn chain(&self, links: Vec<Tile>) -> Vec<Vec<Tile>> {
        let follows = |last: Tile, link: Tile, side: usize| {
            let lines = self.lines(link.starts)[side].checked_sub(self.lines(last.starts)[side]);
            let tokens = link.starts[side].checked_sub(last.on(side).end);
            let is_near = match self.is_code(link) {
                true => tokens == Some(0) || lines.is_some_and(|gap| gap <= 2 * CONTEXT_LINES + 1),
                false => tokens.is_some_and(|gap| gap <= 2 * CONTEXT_WORDS),
            };
            is_near && ptr::eq(self.documents(last)[side], self.documents(link)[side])
        };
        let mut blocks = Vec::<Vec<Tile>>::new();
        for link in links {
            let mut open = (0..blocks.len()).rev().take(OPEN_BLOCKS);
            let continued = open.find(|&at| {
                blocks[at].last().is_some_and(|&last| (0..2).all(|side| follows(last, link, side)))
            });
            let mut block = continued.map_or_else(Vec::new, |at| blocks.remove(at));
            block.push(link);
            blocks.push(block);
        }
        blocks
    }

    /// Each of the strongest pairs of lines is a row. The lines between two such rows are put side by
    /// side in their order, and the side with fewer lines gets empty cells.
    fn code_rows(&self, links: &[Tile]) -> Vec<Row<'a>> {
        let mut cells = [0, 1].map(|side| {
            let listing = &self.0[side];
            let matched = BTreeSet::from_iter(links.iter().flat_map(|link| link.on(side)));
            let linked = links.iter().map(|link| self.lines(link.starts)[side]);
            let around = |line: usize| line.saturating_sub(CONTEXT_LINES)..=line + CONTEXT_LINES;
            let cell = move |index| {
                let line = listing.lines.get(index)?;
                let is_matched = |token| matched.contains(&token);
                let cell = listing.cell(line, line.bytes.clone(), line.tokens.clone(), is_matched);
                ptr::eq(line.document, self.documents(links[0])[side]).then_some((index, cell))
            };
            BTreeSet::from_iter(linked.flat_map(around)).into_iter().filter_map(cell).peekable()
        });
        let mut rows = Vec::new();
        for pair in self.strongest(links).into_iter().chain([[usize::MAX; 2]]) {
            // The lines before this pair, and then the pair itself.
            for ends in [pair, pair.map(|line| line.saturating_add(1))] {
                rows.extend(std::iter::from_fn(|| {
                    let row = [0, 1]
                        .map(|side| Some(cells[side].next_if(|(line, _)| *line < ends[side])?.1));
                    row.iter().any(Option::is_some).then_some(row)
                }));
            }
        }
        rows
    }

    /// Each row starts with a link, and runs to the next row. Only the first starts with context.
    fn prose_rows(&self, links: &[Tile]) -> Vec<Row<'a>> {
        let mut row_starts = Vec::new();
        let mut words = WORDS_IN_ROW;
        for link in links {
            words += link.length;
            if words > WORDS_IN_ROW {
                words = link.length;
                row_starts.push(link.starts);
            }
        }
        let [left, right] = [0, 1].map(|side| {
            let listing = &self.0[side];
            let matched = BTreeSet::from_iter(links.iter().flat_map(|link| link.on(side)));
            // The separator after a file has no bytes.
            let is_word = |&token: &usize| !listing.tokens[token].bytes.is_empty();
            let (start, end) = (links[0].starts[side], links[links.len() - 1].on(side).end);
            let mut bounds = Vec::from_iter(row_starts.iter().map(|starts| starts[side]));
            bounds[0] -= (0..start).rev().take(CONTEXT_WORDS).take_while(is_word).count();
            bounds.push(end + (end..).take(CONTEXT_WORDS).take_while(is_word).count());
            let cell = |row: &[usize]| {
                let bytes = listing.tokens[row[0]].bytes.start..listing.tokens[row[1]].bytes.start;
                let is_matched = |token| matched.contains(&token);
                Some(listing.cell(listing.line_of(row[0]), bytes, row[0]..row[1], is_matched))
            };
            Vec::from_iter(bounds.windows(2).map(cell))
        });
        left.into_iter().zip(right).map(Row::from).collect()
    }
}
