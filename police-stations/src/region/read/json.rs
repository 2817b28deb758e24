//! Lazy JSON: the syntax is checked once, and values are parsed only when they are needed.
//!
//! A value is a slice of the text. So a skipped value takes no memory, and an error can name its
//! line.

use std::borrow::Cow;
use std::cell::Cell;
use std::iter;

use bstr::{BString, ByteSlice};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::reader::ParseError;
use crate::text::{count_line_ends, is_blank};

const FEATURE_LINES: &str = "one object after another, which is not GeoJSON; join the features with \
                             `jq -s '{type: \"FeatureCollection\", features: .}'`";

/// Valid JSON, as it is written.
#[derive(Clone, Copy)]
pub(super) struct Value<'a>(pub(super) &'a str);

impl<'a> Value<'a> {
    /// The items of an array. Any other value has none.
    pub(super) fn items(self) -> impl Iterator<Item = Self> {
        self.children('[')
    }

    /// The keys and values of an object; anything else has none.
    pub(super) fn members(self) -> impl Iterator<Item = (Cow<'a, str>, Self)> {
        let mut children = self.children('{');
        iter::from_fn(move || Some((children.next()?.text(), children.next()?)))
    }

    /// A string's content, nothing for `null`, and any other value as it is written.
    pub(super) fn text(self) -> Cow<'a, str> {
        match self.0.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => plain.into(),
            // Half of a surrogate pair is valid JSON, but no text.
            Some(escaped) => {
                serde_json::from_str::<String>(self.0).map_or(escaped.into(), Cow::Owned)
            }
            None if self.0 == "null" => "".into(),
            None => self.0.into(),
        }
    }

    /// The text is valid, so one comma, colon or bracket follows each child.
    fn children(self, bracket: char) -> impl Iterator<Item = Self> {
        let mut rest = self.0.strip_prefix(bracket).unwrap_or_default().trim_ascii_start();
        iter::from_fn(move || {
            let mut reader =
                serde_json::Deserializer::from_str(Some(rest).filter(|rest| rest.len() > 1)?);
            let child = Self(<&RawValue>::deserialize(&mut reader).ok()?.get());
            rest = rest[child.0.len()..].trim_ascii_start()[1..].trim_ascii_start();
            Some(child)
        })
    }
}

pub(super) struct Document<'a> {
    original: &'a [u8],
    /// The original with `?` for each byte that is not UTF-8, so that both have the same offsets.
    text: Cow<'a, str>,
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
    /// Names are often in another encoding, which must not spoil the rest.
    pub(super) fn new(text: &'a [u8]) -> Result<Self, ParseError> {
        let original = text.trim_end_with(is_blank);
        let text = str::from_utf8(original).map(Cow::Borrowed).unwrap_or_else(|_| {
            let chunks = <[u8]>::utf8_chunks(original);
            chunks.flat_map(|chunk| [chunk.valid(), &"???"[..chunk.invalid().len()]]).collect()
        });
        let document = Self { original, text, counted: Cell::default() };
        match serde_json::from_str::<IgnoredAny>(document.root().0) {
            Ok(_) => Ok(document),
            Err(error) => Err(document.not_json(&error)),
        }
    }

    pub(super) fn root(&self) -> Value<'_> {
        Value(self.text.trim_start_matches(is_blank))
    }

    /// Like [`Value::text`], but bytes that are not UTF-8 are as they were in the file.
    pub(super) fn bytes<'b>(&'b self, value: Value<'b>) -> Cow<'b, [u8]> {
        let original = &self.original[self.offset(value.0)..][..value.0.len()];
        if original != value.0.as_bytes() {
            let unescaped = serde_json::from_slice::<BString>(original);
            return unescaped.map_or(original.into(), |bytes| Vec::from(bytes).into());
        }
        match value.text() {
            Cow::Borrowed(text) => text.as_bytes().into(),
            Cow::Owned(text) => text.into_bytes().into(),
        }
    }

    fn offset(&self, slice: &str) -> usize {
        slice.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn not_json(&self, error: &serde_json::Error) -> ParseError {
        // The library counts only LF as a line end, and counts columns in bytes.
        let Value(json) = self.root();
        let earlier_lines = json.split_inclusive('\n').take(error.line().saturating_sub(1));
        let end = json.len().min(earlier_lines.map(str::len).sum::<usize>() + error.column());
        let (read, rest) = json.as_bytes().split_at(end.saturating_sub(1));
        let line = self.line(json) + count_line_ends(read);
        let before = &self.text.as_bytes()[..self.text.len() - rest.len()];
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
    pub(super) fn line(&self, slice: &str) -> usize {
        let byte = self.offset(slice);
        let from = Some(self.counted.get()).filter(|last| last.byte <= byte).unwrap_or_default();
        let line_ends = from.line_ends + count_line_ends(&self.text.as_bytes()[from.byte..byte]);
        self.counted.set(Position { byte, line_ends });
        1 + line_ends
    }
}
