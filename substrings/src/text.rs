//! What every search runs on: the strings as small numbers, end to end, with a *break* after each.
//! A break matches nothing, not even another break, and may also stand inside a string.

pub(crate) mod alphabet;
pub(crate) mod find;
mod layout;
mod symbol;

pub(crate) use self::layout::{Layout, Span};
pub(crate) use self::symbol::{Sorted, Symbol};

pub(crate) struct Text<S> {
    pub(crate) symbols: Vec<S>,
    pub(crate) strings: Layout,
    /// The symbols other than the break are numbered from 1 to this.
    pub(crate) letters: usize,
}

impl<S: Symbol> Text<S> {
    pub(crate) fn new(letters: usize, capacity: usize) -> Self {
        Self { symbols: Vec::with_capacity(capacity), strings: Layout::default(), letters }
    }

    /// Makes a string of the symbols that were added since the last one.
    pub(crate) fn end_string(&mut self) {
        let end = i32::try_from(self.symbols.len()).expect("a text has fewer than 2³¹ symbols");
        self.strings.ends.push(end.cast_unsigned());
        self.symbols.push(S::BREAK);
    }

    pub(crate) fn shortest_string(&self) -> &[S] {
        &self.symbols[self.strings.span(self.strings.shortest())]
    }
}
