//! Turns a set into the text that is searched. A string's parts have a break between them, and
//! skipped white space has no symbol. For DNA, the other strand follows the string, backwards:
//!
//! ```text
//! A A C · G · | C · G T T |        · is a break, such as the end of a record; | ends a strand
//! ```

use super::locate::{Occurrence, Strand};
use super::{Query, Set};
use crate::text::alphabet::{Alphabet, complement};
use crate::text::{Span, Symbol, Text};

pub(super) fn alphabet(set: &Set<'_>, query: Query) -> Alphabet {
    if query.is_dna {
        return Alphabet::dna();
    }
    let size =
        |string: &usize| set.parts_of(*string).iter().map(|part| part.text.len()).sum::<usize>();
    let parts = match (0..set.count()).min_by_key(size) {
        Some(shortest) if query.needed(set) == set.count() => set.parts_of(shortest),
        _ => &set.parts,
    };
    Alphabet::of(parts.iter().map(|part| &*part.text))
}

pub(super) struct Prepared<S> {
    pub(super) text: Text<S>,
    /// The strings from this one on have both strands.
    first_mirrored: usize,
}

impl<S: Symbol> Prepared<S> {
    pub(super) fn new(set: &Set<'_>, query: Query, alphabet: &Alphabet) -> Self {
        // A passage of all strings is on both strands of the first, so one of those is enough.
        let first_mirrored =
            if query.is_dna { usize::from(query.is_longest_of_all(set)) } else { usize::MAX };
        let strands = if query.is_dna { 2 } else { 1 };
        let mut text =
            Text::new(alphabet.size(), strands * (set.size() + set.parts.len() + set.count()));
        for string in 0..set.count() {
            let (start, symbols) = (text.symbols.len(), &mut text.symbols);
            for (index, part) in set.parts_of(string).iter().enumerate() {
                symbols.extend((index > 0).then_some(S::BREAK));
                if query.ignores_space {
                    part.text
                        .split(|c| set.is_space(c))
                        .for_each(|word| alphabet.append(word, symbols));
                } else {
                    alphabet.append(&part.text, symbols);
                }
            }
            if string >= first_mirrored {
                let end = symbols.len();
                symbols.push(S::BREAK);
                symbols.extend_from_within(start..end);
                symbols[end + 1..].reverse();
                symbols[end + 1..].iter_mut().for_each(|base| *base = complement(*base));
            }
            text.end_string();
        }
        Self { text, first_mirrored }
    }

    /// The string as it was given, without its other strand.
    pub(super) fn forward(&self, string: usize) -> Span {
        let whole = self.text.strings.span(string);
        if string < self.first_mirrored {
            whole
        } else {
            whole.start..whole.start + whole.len() / 2
        }
    }

    /// Where `span` lies in its string as that was given.
    pub(super) fn occurrence(&self, span: Span) -> Occurrence {
        let string = self.text.strings.owner(span.start);
        let (start, strand) = match self.forward(string) {
            forward if span.start < forward.end => (span.start - forward.start, Strand::Plus),
            _ => (self.text.strings.span(string).end - span.end, Strand::Minus),
        };
        Occurrence { string, start, length: span.len(), strand }
    }

    /// The first occurrence of `span` in `string`, on either strand.
    pub(super) fn first_copy(&self, string: usize, span: Span) -> Option<Occurrence> {
        let (symbols, needle) =
            (&self.text.symbols[self.forward(string)], &self.text.symbols[span]);
        let on = |strand, needle: &[S]| {
            S::finder(needle)(symbols).map(|start| Occurrence {
                string,
                start,
                length: needle.len(),
                strand,
            })
        };
        let opposite = || Vec::from_iter(needle.iter().rev().copied().map(complement));
        let minus = (string >= self.first_mirrored).then(|| on(Strand::Minus, &opposite()));
        on(Strand::Plus, needle).into_iter().chain(minus.flatten()).min_by_key(|copy| copy.start)
    }
}
