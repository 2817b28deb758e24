//! A line, file or record of a string. No match leaves its part.

use std::borrow::Cow;

use crate::Record;

#[derive(Clone, Debug)]
pub(crate) struct Part<'a> {
    pub(crate) text: Cow<'a, str>,
    pub(crate) file: Option<&'a str>,
    pub(crate) origin: Origin<'a>,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin<'a> {
    /// Text that starts on this line.
    Line(usize),
    /// A whole file that is not UTF-8, so that its U+FFFD stand for anything.
    Undecodable,
    Header(Cow<'a, str>),
    Bytes,
}

impl<'a> Part<'a> {
    pub(super) fn new(text: impl Into<Cow<'a, str>>, origin: Origin<'a>) -> Self {
        Self { text: text.into(), file: None, origin }
    }

    pub(super) fn of_record(Record { name, sequence }: Record<'a>) -> Self {
        Self::new(sequence, Origin::Header(name))
    }

    /// The text between the characters that match nothing.
    pub(super) fn intact(&self) -> impl Iterator<Item = &str> {
        let most = if matches!(self.origin, Origin::Undecodable) { usize::MAX } else { 1 };
        self.text.splitn(most, char::REPLACEMENT_CHARACTER)
    }
}
