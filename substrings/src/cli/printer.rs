//! Prints answers, passages and pairs in the style that was asked for.

use std::fmt::Display;
use std::io::Write;

use anyhow::{Context, Result};
use substrings::{Answer, Pair, Passage};

pub(crate) const WRITING: &str = "cannot write the answers";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Length,
    Explanation,
    Json,
}

/// An answer or a passage. It displays as its length.
pub(crate) trait Finding: Display {
    fn explanation(&self) -> String;
    fn json(&self) -> String;
}

impl Finding for Answer<'_> {
    fn explanation(&self) -> String {
        self.explain(&[])
    }

    fn json(&self) -> String {
        self.to_json()
    }
}

impl Finding for Passage<'_> {
    fn explanation(&self) -> String {
        self.explain()
    }

    fn json(&self) -> String {
        self.to_json()
    }
}

pub(crate) struct Printer<W> {
    out: W,
    pub(crate) style: Style,
    gap: &'static str,
}

impl<W: Write> Printer<W> {
    pub(crate) fn new(out: W, style: Style) -> Self {
        Self { out, style, gap: "" }
    }

    pub(crate) fn print_length(&mut self, length: usize) -> Result<()> {
        writeln!(self.out, "{length}").context(WRITING)
    }

    pub(crate) fn print_pair(&mut self, pair: &Pair<'_>) -> Result<()> {
        let line = if self.style == Style::Json { pair.to_json() } else { pair.to_string() };
        writeln!(self.out, "{line}").context(WRITING)
    }

    pub(crate) fn print(&mut self, finding: &impl Finding) -> Result<()> {
        let gap = std::mem::replace(&mut self.gap, "\n");
        match self.style {
            Style::Length => writeln!(self.out, "{finding}"),
            Style::Explanation => write!(self.out, "{gap}{}", finding.explanation()),
            Style::Json => writeln!(self.out, "{}", finding.json()),
        }
        .context(WRITING)
    }
}
