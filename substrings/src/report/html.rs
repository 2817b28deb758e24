//! The evidence of a class, as one web page without scripts. `maud` escapes all text.

use maud::{Markup, PreEscaped, html};

use super::class::counted;
use crate::class::{
    Block, Cell, Class, Format, LONGEST_CELL, PAGE_START, SMALLEST_BLOCK, ScoredPair, Shade,
    Shortlist,
};
use crate::text::escape::{is_mark, printable};

/// This many pairs get a section.
const MOST_SECTIONS: usize = 100;
const NO_PROOF: &str = "A score is a reason to look, and no proof. \
    It does not say who copied, or whether both used the same book.";

impl Class<'_> {
    /// A page that lists the pairs of `shortlist`, and then shows each pair side by side.
    pub fn page(&self, shortlist: &Shortlist<'_>) -> String {
        let page = html! {
            (PreEscaped(PAGE_START))
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width";
                    title { "Similar submissions" }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    header #list { (self.overview(shortlist)) }
                    @for (rank, pair) in (1..=MOST_SECTIONS).zip(&shortlist.pairs) {
                        section #{ "pair-" (rank) } .other[!pair.worth_a_look] {
                            (self.section(pair, shortlist))
                        }
                    }
                }
            }
        };
        page.into_string()
    }

    fn overview(&self, shortlist: &Shortlist<'_>) -> Markup {
        let [named, others] = shortlist.lists();
        html! {
            h1 { "Similar submissions" }
            p { (self) " " (shortlist.usual_line().unwrap_or_default()) }
            @if shortlist.has_common_text { p { (Shortlist::COMMON_TEXT) } }
            p { strong { (NO_PROOF) } }
            h2 { (shortlist.verdict()) }
            (ranking(named, 1))
            @for group in shortlist.group_lines() { p { (group) } }
            @if !others.is_empty() { h2 { (Shortlist::OTHERS) } (ranking(others, named.len() + 1)) }
            @if let Some(rest) = shortlist.rest_line() { p { (rest) } }
            @for (reason, numbers) in self.left_out() {
                p { "In no pair (" (reason) "): "
                    @for (index, &number) in numbers.iter().enumerate() {
                        @if index > 0 { ", " } (name(&self.submissions[number].name))
                    }
                }
            }
        }
    }

    fn section(&self, pair: &ScoredPair<'_>, shortlist: &Shortlist<'_>) -> Markup {
        let evidence = self.evidence(pair);
        html! {
            a.back href="#list" { "Back to the list" }
            h2 { (pair.score.per_cent()) "%: " (names(pair)) }
            p { @if !pair.worth_a_look { "This pair does not stand out. " }
                (shortlist.usual_line().unwrap_or("There are too few pairs for a usual score.".into()))
                " " strong { (NO_PROOF) } }
            p.key {
                span.marked { "Marked text" } " is in both. "
                "In code, names, comments and layout may differ. "
                span.common { "Grey text" } " is in both too, but does not count: "
                "it is starter code, or most of the class has it. "
                "Blank lines, and the middle of long comments, are not shown. "
                @if evidence.small_blocks > 0 {
                    "Left out: " (counted(evidence.small_blocks, "block"))
                    " of under " (SMALLEST_BLOCK) " words and signs. "
                }
                @if evidence.rows_left_out > 0 {
                    "Left out for length: " (counted(evidence.rows_left_out, "more row")) "."
                }
            }
            @for block in &evidence.blocks { (table(block, pair)) }
        }
    }
}

fn ranking(pairs: &[ScoredPair<'_>], first_rank: usize) -> Markup {
    html! {
        @for (rank, pair) in (first_rank..).zip(pairs) {
            .pair.named[pair.worth_a_look] {
                b { (pair.score.per_cent()) "%" }
                span {
                    a href=[(rank <= MOST_SECTIONS).then(|| format!("#pair-{rank}"))] { (names(pair)) }
                    @if let Some(file) = pair.sides[0].file { ", most in " (name(file)) }
                }
            }
        }
    }
}

/// A browser repeats the `thead` on each printed sheet, so it holds the names of both submissions.
fn table(Block { documents, rows }: &Block<'_>, pair: &ScoredPair<'_>) -> Markup {
    let is_prose = !documents[0].format.is_code();
    html! {
        table.prose[is_prose] {
            colgroup { @for _ in documents { col.number; col; } }
            thead { tr { @for (side, document) in pair.sides.iter().zip(documents) {
                th colspan="2" {
                    (name(side.name))
                    @if let Some(path) = &document.path { " " small { (name(path)) } }
                    @if document.format == Format::Notebook { " " small { "(code cells only)" } }
                }
            } } }
            @for row in rows { tr { @for cell in row {
                td.number { @if let Some(cell) = cell { (cell.line) } }
                td.text { @if let Some(cell) = cell { (text(cell, is_prose)) } }
            } } }
        }
    }
}

/// A cell of prose may hold several lines. Each runs in its own direction.
fn text(cell: &Cell<'_>, is_prose: bool) -> Markup {
    let pieces = cell.parts.iter().flat_map(|&(part, shade)| {
        part.split_inclusive(['\r', '\n']).map(move |piece| (piece, shade))
    });
    let pieces = Vec::from_iter(pieces);
    let lines = pieces.split_inclusive(|(piece, _)| piece.ends_with(['\r', '\n']));
    // In prose, direction marks are common and mean no harm.
    let is_dropped = |c| matches!(c, '\r' | '\n') || (is_prose && is_mark(c));
    let safe = |piece: &str| printable(&piece.replace('\t', "    ").replace(is_dropped, ""));
    html! {
        @for line in lines.filter(|line| line.iter().any(|(piece, _)| !piece.trim().is_empty())) {
            div dir=[(is_prose && is_right_to_left(line)).then_some("rtl")] {
                @for (piece, shade) in line {
                    @match shade {
                        Shade::Unmatched => (safe(piece)),
                        Shade::Common => span.common { (safe(piece)) },
                        Shade::Marked => mark { (safe(piece)) },
                    }
                }
            }
        }
        @if cell.is_cut { small { "… cut after " (LONGEST_CELL) " characters" } }
    }
}

/// Whether most letters are Persian, Arabic or Hebrew.
fn is_right_to_left(line: &[(&str, Shade)]) -> bool {
    let letters = || line.iter().flat_map(|(piece, _)| piece.chars()).filter(|c| c.is_alphabetic());
    2 * letters().filter(|c| matches!(c, '\u{590}'..='\u{8FF}')).count() > letters().count()
}

fn names(pair: &ScoredPair<'_>) -> Markup {
    let [one, other] = pair.sides.each_ref().map(|side| {
        html! { (name(side.name)) " (" (side.share.per_cent()) "%)" }
    });
    html! { (one) " and " (other) }
}

/// `bdi` keeps a right-to-left name from reordering the words around it.
fn name(name: &str) -> Markup {
    html! { bdi { (printable(name)) } }
}
