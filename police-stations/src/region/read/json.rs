//! Lazy JSON: the syntax is checked once, and values are parsed only when they are needed.
//!
//! A value is a slice of the text. So a skipped value takes no memory, and an error can name its
//! line. Nothing is decoded, so a name in another encoding does not spoil the rest.

use std::borrow::Cow;
use std::cell::Cell;
use std::iter;

use bstr::{BString, ByteSlice};
use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::reader::ParseError;
use crate::text::{count_line_ends, is_blank};

const FEATURE_LINES: &str = "one object after another, which is not GeoJSON; join the features with \
                             `jq -s '{type: \"FeatureCollection\", features: .}'`";

/// Valid JSON, as it is written.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub(super) &'a [u8]);

impl<'a> Value<'a> {
    /// The items of an array. Any other value has none.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        self.children(b"[")
    }

    /// The keys and values of an object; anything else has none.
    pub(super) fn members(self) -> impl Iterator<Item = (Cow<'a, [u8]>, Self)> {
        let mut children = self.children(b"{");
        iter::from_fn(move || Some((children.next()?.text(), children.next()?)))
    }

    /// A string's content, nothing for `null`, and any other value as it is written.
    pub(super) fn text(self) -> Cow<'a, [u8]> {
        match self.0 {
            [b'"', plain @ .., b'"'] if !plain.contains(&b'\\') => plain.into(),
            [b'"', ..] => {
                Vec::from(serde_json::from_slice::<BString>(self.0).unwrap_or_default()).into()
            }
            b"null" => Cow::default(),
            other => other.into(),
        }
    }

    /// The text is valid, so one comma, colon or bracket follows each child.
    fn children(self, bracket: &[u8; 1]) -> impl Iterator<Item = Self> + use<'a> {
        let mut rest = self.0.strip_prefix(bracket).unwrap_or_default().trim_ascii_start();
        iter::from_fn(move || {
            let mut values = Deserializer::from_slice(Some(rest).filter(|rest| rest.len() > 1)?)
                .into_iter::<IgnoredAny>();
            values.next()?.ok()?;
            let child = rest.split_off(..values.byte_offset())?;
            rest = rest.trim_ascii_start()[1..].trim_ascii_start();
            Some(Self(child))
        })
    }
}

pub(super) struct Document<'a> {
    text: &'a [u8],
    /// The last position whose line was counted. Lines are mostly asked for in order, so the next
    /// count can go on from here.
    counted: Cell<Position>,
}

#[derive(Clone, Copy, Default)]
struct Position {
    byte: usize,
    line_ends: usize,
}

impl<'a> Document<'a> {
    pub(super) fn new(text: &'a [u8]) -> Result<Self, ParseError> {
        let document = Self { text: text.trim_end_with(is_blank), counted: Cell::default() };
        match serde_json::from_slice::<IgnoredAny>(document.root().0) {
            Ok(_) => Ok(document),
            Err(error) => Err(document.not_json(&error)),
        }
    }

    pub(super) fn root(&self) -> Value<'a> {
        Value(self.text.trim_start_with(is_blank))
    }

    fn not_json(&self, error: &serde_json::Error) -> ParseError {
        // The library counts only LF as a line end, and counts columns in bytes.
        let Value(json) = self.root();
        let earlier_lines = json.lines_with_terminator().take(error.line().saturating_sub(1));
        let end = json.len().min(earlier_lines.map(<[u8]>::len).sum::<usize>() + error.column());
        let (read, rest) = json.split_at(end.saturating_sub(1));
        let line = self.line(json) + count_line_ends(read);
        let before = &self.text[..self.text.len() - rest.len()];
        let column = 1 + before.chars().rev().take_while(|c| !matches!(c, '\r' | '\n')).count();

        let message = error.to_string();
        let complaint = match message.rsplit_once(" at line ") {
            _ if error.is_eof() => "the input ends too early",
            parts => parts.map_or(&*message, |(start, _)| start),
        };
        let is_another_object = rest.trim_start_with(|c| is_blank(c) || c == ',').starts_with(b"{");
        let found = if complaint == "trailing characters" && is_another_object {
            FEATURE_LINES.into()
        } else {
            format!("a mistake in the JSON at column {column} ({complaint})")
        };
        ParseError::new(line, "GeoJSON", found)
    }

    /// The line, from 1, on which a slice of this document starts.
    pub(super) fn line(&self, slice: &[u8]) -> usize {
        let byte = slice.as_ptr().addr() - self.text.as_ptr().addr();
        let from = Some(self.counted.get()).filter(|last| last.byte <= byte).unwrap_or_default();
        let line_ends = from.line_ends + count_line_ends(&self.text[from.byte..byte]);
        self.counted.set(Position { byte, line_ends });
        1 + line_ends
    }
}
