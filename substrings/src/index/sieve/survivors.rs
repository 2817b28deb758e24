//! The *survivors* are the spans of each string that a sieve has kept.

use std::ops::Range;

use crate::index::tuning::SieveTuning;
use crate::memory::OutOfMemory;
use crate::text::{Mirrored, Occurrence, Span, Symbol, Text};

/// Every occurrence of every common substring of `complete_from` symbols or more lies inside one of
/// these spans.
pub(crate) struct Survivors {
    /// Each string's spans, in order. Neighbours may overlap.
    pub(crate) strings: Vec<Vec<Span>>,
    /// Shorter common substrings may have been lost.
    pub(crate) complete_from: usize,
}

impl Survivors {
    /// All of `text`, except its long runs of breaks. A sieve would take those for matches.
    pub(crate) fn everything<S: Symbol>(text: &Text<S>, tuning: &SieveTuning) -> Self {
        let without_gaps = |string: Span| {
            let mut spans = Vec::new();
            let mut start = string.start;
            for (index, block) in
                text.symbols[string.clone()].chunks_exact(tuning.gap_block).enumerate()
            {
                if block.iter().all(|&symbol| symbol == S::BREAK) {
                    let gap = string.start + index * tuning.gap_block;
                    spans.extend((start < gap).then_some(start..gap));
                    start = gap + tuning.gap_block;
                }
            }
            spans.push(start..string.end);
            spans
        };
        Self { strings: text.strings.spans().map(without_gaps).collect(), complete_from: 0 }
    }

    pub(crate) fn size(&self) -> usize {
        self.strings.iter().map(|spans| size(spans)).sum()
    }

    /// The index of the string with the least left.
    pub(crate) fn smallest(&self) -> usize {
        (0..self.strings.len()).min_by_key(|&index| size(&self.strings[index])).unwrap_or(0)
    }

    /// No common substring that survived is longer than this.
    pub(crate) fn longest_possible(&self) -> usize {
        let longest = |spans: &Vec<Span>| spans.iter().map(Span::len).max().unwrap_or(0);
        self.strings.iter().map(longest).min().unwrap_or(0)
    }

    /// The number of symbols in the spans of `length` or more.
    fn size_from(&self, length: usize) -> usize {
        self.strings.iter().flatten().map(Span::len).filter(|&own| own >= length).sum()
    }

    /// The smallest of `lengths` for which [`Survivors::size_from`] is at most `budget`.
    pub(crate) fn affordable_length(&self, lengths: Range<usize>, budget: usize) -> Option<usize> {
        let Range { mut start, mut end } = lengths;
        while start < end {
            let middle = start.midpoint(end);
            if self.size_from(middle) <= budget {
                end = middle;
            } else {
                start = middle + 1;
            }
        }
        lengths.contains(&start).then_some(start)
    }

    /// Without the spans shorter than `length`, and with overlapping ones joined.
    pub(crate) fn at_least(&self, length: usize) -> Self {
        let join = |spans: &Vec<Span>| {
            let mut joined: Vec<Span> = Vec::new();
            for span in spans.iter().filter(|span| span.len() >= length) {
                match joined.last_mut() {
                    Some(last) if span.start < last.end => last.end = span.end,
                    _ => joined.push(span.clone()),
                }
            }
            joined
        };
        Self {
            strings: self.strings.iter().map(join).collect(),
            complete_from: self.complete_from.max(length),
        }
    }

    /// Copies the spans into a new, shorter text, the *extract*, with a break after each span.
    pub(crate) fn extract<S: Symbol>(
        &self,
        text: &Text<S>,
    ) -> Result<(Text<S>, Origins), OutOfMemory> {
        let count = self.strings.len();
        let spans = self.strings.iter().map(Vec::len).sum::<usize>();
        let mut origins = Vec::with_capacity(spans);
        let mut extract =
            Text::new(text.letters, Mirrored::None, self.size() + spans + count, count)?;
        for (string, spans) in self.strings.iter().enumerate() {
            let start = extract.symbols.len();
            for span in spans {
                origins.push(ExtractedSpan {
                    string: string as u32,
                    extracted: (extract.symbols.len() - start) as u32,
                    original: (span.start - text.strings.span(string).start) as u32,
                });
                extract.symbols.extend_from_slice(&text.symbols[span.clone()]);
                extract.symbols.push(S::BREAK);
            }
            extract.end_string();
        }
        Ok((extract, Origins(origins)))
    }
}

/// Maps positions in an extract back to the original text.
pub(crate) struct Origins(Vec<ExtractedSpan>);

/// A span's start in its string: in the extract, and in the original.
struct ExtractedSpan {
    string: u32,
    extracted: u32,
    original: u32,
}

impl Origins {
    pub(crate) fn restore(&self, copy: Occurrence) -> Occurrence {
        let key = [copy.string as u32, copy.start as u32];
        match self.0[..self.0.partition_point(|span| [span.string, span.extracted] <= key)] {
            [.., ExtractedSpan { extracted, original, .. }] => {
                Occurrence { start: copy.start - extracted as usize + original as usize, ..copy }
            }
            [] => copy,
        }
    }
}

pub(crate) fn size(spans: &[Span]) -> usize {
    spans.iter().map(Span::len).sum()
}
