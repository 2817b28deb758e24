//! The survivors as a text of their own, and the way back from it.

use super::survivors::Survivors;
use crate::memory::{OutOfMemory, room_for};
use crate::text::{Mirrored, Occurrence, Symbol, Text};

/// Where each span of an extract came from. Without any, the text is the original.
#[derive(Default)]
pub(crate) struct Origins(Vec<Origin>);

/// A span's start in its string: in the extract, and in the original.
struct Origin {
    string: u32,
    extracted: u32,
    original: u32,
}

impl Survivors {
    /// A text of just the spans, with a break after each.
    pub(crate) fn extract<S: Symbol>(
        &self,
        text: &Text<S>,
        mirrored: Mirrored,
    ) -> Result<(Text<S>, Origins), OutOfMemory> {
        let count = self.strings.len();
        let spans = self.strings.iter().map(Vec::len).sum::<usize>();
        room_for(spans * size_of::<Origin>())?;
        let mut origins = Vec::with_capacity(spans);
        let mut extract = Text::new(text.letters, mirrored, self.size() + spans + count, count)?;
        for (string, spans) in self.strings.iter().enumerate() {
            let start = extract.symbols.len();
            for span in spans {
                origins.push(Origin {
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

impl Origins {
    pub(crate) fn restore(&self, copy: Occurrence) -> Occurrence {
        let key = [copy.string as u32, copy.start as u32];
        match self.0[..self.0.partition_point(|span| [span.string, span.extracted] <= key)] {
            [.., Origin { extracted, original, .. }] => {
                Occurrence { start: copy.start - extracted as usize + original as usize, ..copy }
            }
            [] => copy,
        }
    }
}
