//! The evidence of a class, as one web page without scripts. `maud` escapes all text.

use maud::{Markup, PreEscaped, html};

use crate::Fraction;
use crate::class::{Class, Format, Mark, MarkedDocument, PAGE_START, ScoredPair, Shortlist};
use crate::text::escape::{is_mark, printable, shortened};

/// This many lines are shown before and after a mark.
const CONTEXT_LINES: usize = 3;

/// Of a long line without a mark, this many characters are shown from each end.
const CONTEXT_CHARACTERS: usize = 150;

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
                    header {
                        h1 { "Similar submissions" }
                        p { (self) }
                        p { strong { "A score is a reason to look, and no proof." }
                            " It does not say who copied, or whether both used the same book." }
                        (ranking(shortlist))
                        @for (reason, numbers) in self.left_out() {
                            p { "In no pair, with " (reason) ":"
                                @for number in numbers { " " (name(&self.submissions[number].name)) } }
                        }
                        p { "Shared text is " span.sample { "marked" } ". In code, names, comments and layout do not count. "
                            "Text that most of the class has is not marked. Click a mark to see it on the other side." }
                    }
                    @for (rank, pair) in (1..).zip(&shortlist.pairs) {
                        details #{ "pair-" (rank) } open[pair.worth_a_look] {
                            summary { (rank) ". " (names(pair)) ": " (pair.score.per_cent()) "%" }
                            (self.side_by_side(rank, pair))
                        }
                    }
                }
            }
        };
        page.into_string()
    }

    fn side_by_side(&self, rank: usize, pair: &ScoredPair<'_>) -> Markup {
        let anchors = ["a", "b"].map(|side| format!("{side}{rank}-"));
        html! {
            .sides {
                @for (index, documents) in self.evidence(pair).iter().enumerate() {
                    section {
                        @let side = &pair.sides[index];
                        h3 { (name(side.name)) small { (side.share.per_cent()) "% of it is shared" } }
                        .pane {
                            @for marked in documents {
                                (listing(marked, Anchors { own: &anchors[index], other: &anchors[1 - index] }))
                            }
                        }
                    }
                }
            }
        }
    }
}

fn ranking(shortlist: &Shortlist<'_>) -> Markup {
    let bar = |score: Fraction| {
        html! {
            td.score { (score.per_cent()) "%" }
            td.bar { div style={ "width:" (score.per_cent()) "%" } {} }
        }
    };
    html! {
        table {
            @for (rank, pair) in (1..).zip(&shortlist.pairs) {
                tr.usual[!pair.worth_a_look] {
                    td.score { (rank) "." }
                    (bar(pair.score))
                    td {
                        a href={ "#pair-" (rank) } { (names(pair)) }
                        @if let Some(file) = pair.sides[0].file { small { "most in " (name(file)) } }
                    }
                }
            }
        }
        @if let Some(line) = shortlist.rest_line() { p { (line) } }
    }
}

fn names(pair: &ScoredPair<'_>) -> Markup {
    html! { (name(pair.sides[0].name)) " and " (name(pair.sides[1].name)) }
}

/// `bdi` keeps a right-to-left name from reordering the words around it.
fn name(name: &str) -> Markup {
    html! { bdi { (printable(name)) } }
}

/// The `id` of a mark is its side's anchor and its number.
#[derive(Clone, Copy)]
struct Anchors<'a> {
    own: &'a str,
    other: &'a str,
}

/// A part of one line that is wholly inside a mark, or wholly outside.
struct Segment<'a> {
    text: &'a str,
    mark: Option<&'a Mark>,
    starts_mark: bool,
}

/// The lines of a document that have a mark, and the lines around them.
fn listing(marked: &MarkedDocument<'_>, anchors: Anchors<'_>) -> Markup {
    let document = marked.document;
    let is_prose = !document.format.is_code();
    let lines = lines(marked);
    let is_shown = |line: usize| {
        let around =
            &lines[line.saturating_sub(CONTEXT_LINES)..lines.len().min(line + CONTEXT_LINES + 1)];
        around.iter().flatten().any(|segment| segment.mark.is_some())
    };
    let numbers = Vec::from_iter(0..lines.len());
    let safe = |text: &str| {
        // In prose, direction marks are common and mean no harm.
        printable(&text.replace('\t', "    ").replace(|c| is_prose && is_mark(c), ""))
    };
    html! {
        @if let Some(path) = &document.path { h4 { (name(path)) } }
        @if document.format == Format::Notebook { .cut { "Only the code cells are shown and counted." } }
        .listing.prose[is_prose] dir=(direction(&document.text, is_prose)) {
            @for run in numbers.chunk_by(|&one, &next| is_shown(one) == is_shown(next)) {
                @if is_shown(run[0]) {
                    @for &line in run {
                        .line { i { (line + 1) } span {
                            @for Segment { text, mark, starts_mark } in &lines[line] {
                                @if let Some(mark) = mark {
                                    @let id = starts_mark.then(|| format!("{}{}", anchors.own, mark.number));
                                    a id=[id] href={ "#" (anchors.other) (mark.counterpart) } { mark { (safe(text)) } }
                                } @else {
                                    (safe(&shortened(text, CONTEXT_CHARACTERS)))
                                }
                            }
                        } }
                    }
                } @else {
                    .cut dir="ltr" { "⋯ " (run.len()) @if run.len() == 1 { " line" } @else { " lines" } " without a mark" }
                }
            }
        }
    }
}

/// Cuts a document at its marks and at its line ends.
fn lines<'a>(MarkedDocument { document, marks }: &'a MarkedDocument<'_>) -> Vec<Vec<Segment<'a>>> {
    let text = document.text.trim_end();
    let mut lines = vec![Vec::new()];
    let mut add = |part: &'a str, mark, starts_mark| {
        let parts = part.split("\r\n").flat_map(|part| part.split(['\r', '\n']));
        for (index, text) in parts.enumerate() {
            lines.extend((index > 0).then(Vec::new));
            let last = lines.len() - 1;
            lines[last].push(Segment { text, mark, starts_mark: starts_mark && index == 0 });
        }
    };
    let mut end = 0;
    for mark in marks {
        for (index, span) in mark.spans.iter().enumerate() {
            add(&text[end..span.start], None, false);
            add(&text[span.clone()], Some(mark), index == 0);
            end = span.end;
        }
    }
    add(&text[end..], None, false);
    lines
}

/// Prose runs from right to left if most of its letters are Persian, Arabic or Hebrew.
fn direction(text: &str, is_prose: bool) -> &'static str {
    let letters = || text.chars().filter(|c| c.is_alphabetic());
    let right_to_left = || letters().filter(|c| matches!(c, '\u{590}'..='\u{8FF}')).count();
    if is_prose && 2 * right_to_left() > letters().count() { "rtl" } else { "ltr" }
}
