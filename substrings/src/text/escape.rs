//! An answer with its witness, for people and for programs.

use serde_json::json;

use crate::Answer;
use crate::reader::is_mark;

/// A longer text is shown as this many characters from each end.
const END_SHOWN: usize = 30;

impl Answer<'_> {
    /// The substring, where it first occurs in each string and the answer, a line each.
    ///
    /// Strings are numbered from 1, and also named as far as `names` go.
    pub fn explain(self, names: &[&str]) -> String {
        if self.substring().is_empty() {
            return "No character occurs in every string\nAnswer: 0\n".into();
        }
        let mut lines = heading(self.substring());
        for (index, offset) in self.offsets().into_iter().enumerate() {
            lines += &first_offset(index, names.get(index).copied(), offset);
        }
        lines + &format!("Answer: {}\n", self.length())
    }

    /// One line of JSON with `length`, `substring` and `offsets`.
    pub fn to_json(self) -> String {
        json!({ "length": self.length(), "substring": self.substring(), "offsets": self.offsets() })
            .to_string()
    }
}

pub(crate) fn heading(substring: &str) -> String {
    format!("Longest common substring: \"{}\"\n", shown(substring))
}

pub(crate) fn first_offset(index: usize, name: Option<&str>, offset: usize) -> String {
    let name = name.map(|name| format!(" ({})", shown(name))).unwrap_or_default();
    format!("In string {}{name}: first at offset {offset}\n", index + 1)
}

/// `text`, short, and fit to stand between double quotes.
pub(crate) fn shown(text: &str) -> String {
    shortened(text, END_SHOWN, |part| printable(&part.replace('\\', r"\\").replace('"', "\\\"")))
}

/// `text` without anything that a terminal would obey. The zero-width non-joiner stays, since
/// Persian spelling needs it.
pub(crate) fn printable(text: &str) -> String {
    let is_special = |c: char| c.is_control() || is_mark(c) || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars()
        .map(|c| if is_special(c) { c.escape_debug().to_string() } else { c.into() })
        .collect()
}

/// `text` or, if it is long, `kept` characters from each end; either way through `escape`.
pub(crate) fn shortened(text: &str, kept: usize, escape: impl Fn(&str) -> String) -> String {
    match text.chars().count().saturating_sub(2 * kept) {
        0..=10 => escape(text),
        hidden => {
            let start: String = text.chars().take(kept).collect();
            let end: String = text.chars().skip(kept + hidden).collect();
            format!("{}[… {hidden} more …]{}", escape(&start), escape(&end))
        }
    }
}
