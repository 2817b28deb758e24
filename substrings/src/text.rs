//! The text that every search runs on: all strings end to end, with each character as a small
//! number, its *symbol*.
//!
//! A *break* is a special symbol that matches nothing, not even another break. One follows each
//! string. A break also stands between two files of a folder, and for an unknown base in DNA.

mod alphabet;
pub(crate) mod escape;
pub(crate) mod find;
mod layout;
mod spelling;
mod strands;
mod symbol;

pub(crate) use self::alphabet::Alphabet;
pub(crate) use self::layout::{Layout, Occurrence, Span};
pub(crate) use self::spelling::{SkippedSpace, Spelling};
pub use self::strands::Strand;
pub(crate) use self::strands::{Mirrored, reverse_complement};
pub(crate) use self::symbol::{Symbol, Typed, Width, with_width};
use crate::memory::{OutOfMemory, room_for};

pub(crate) struct Text<S> {
    pub(crate) symbols: Vec<S>,
    pub(crate) strings: Layout,
    /// The symbols other than the break are numbered from 1 to this.
    pub(crate) letters: usize,
}

impl<S: Symbol> Text<S> {
    /// An empty text, with room for `count` strings of `size` symbols and breaks in all.
    pub(crate) fn new(
        letters: usize,
        mirrored: Mirrored,
        size: usize,
        count: usize,
    ) -> Result<Self, OutOfMemory> {
        let strands = if mirrored == Mirrored::None { 1 } else { 2 };
        room_for(strands * size * size_of::<S>() + count * size_of::<u32>())?;
        let strings = Layout { ends: Vec::with_capacity(count), mirrored };
        Ok(Self { symbols: Vec::with_capacity(strands * size), strings, letters })
    }

    /// Each item of `strings` yields the parts of one string. A break is put between the parts.
    pub(crate) fn encode<'a>(
        alphabet: &Alphabet,
        mirrored: Mirrored,
        strings: impl Iterator<Item: Iterator<Item = &'a str>> + Clone,
    ) -> Result<Self, OutOfMemory> {
        let size =
            strings.clone().map(|parts| parts.fold(1, |size, part| size + part.len() + 1)).sum();
        let mut text = Self::new(alphabet.size(), mirrored, size, strings.clone().count())?;
        for parts in strings {
            for (index, part) in parts.enumerate() {
                text.symbols.extend((index > 0).then_some(S::BREAK));
                alphabet.append(part, &mut text.symbols);
            }
            text.end_string();
        }
        Ok(text)
    }

    /// Makes a string of the symbols that were added since the last one.
    pub(crate) fn end_string(&mut self) {
        if self.strings.mirrored.includes(self.strings.count()) {
            let start = self.strings.ends.last().map_or(0, |&end| end as usize + 1);
            let end = self.symbols.len();
            self.symbols.push(S::BREAK);
            self.symbols.extend_from_within(start..end);
            reverse_complement(&mut self.symbols[end + 1..]);
        }
        let end = i32::try_from(self.symbols.len()).expect("a text has fewer than 2³¹ symbols");
        self.strings.ends.push(end.cast_unsigned());
        self.symbols.push(S::BREAK);
    }

    pub(crate) fn shortest_string(&self) -> &[S] {
        &self.symbols[self.strings.span(self.strings.shortest())]
    }
}
