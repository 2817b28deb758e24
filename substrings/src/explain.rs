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
        let mut lines = format!("Longest common substring: \"{}\"\n", shown(self.substring()));
        for (index, offset) in self.offsets().into_iter().enumerate() {
            let name =
                names.get(index).map(|name| format!(" ({})", shown(name))).unwrap_or_default();
            lines += &format!("In string {}{name}: first at offset {offset}\n", index + 1);
        }
        lines + &format!("Answer: {}\n", self.length())
    }

    /// One line of JSON with `length`, `substring` and `offsets`.
    pub fn to_json(self) -> String {
        json!({ "length": self.length(), "substring": self.substring(), "offsets": self.offsets() })
            .to_string()
    }
}

/// `text`, short and without anything that a terminal would obey. The zero-width non-joiner stays,
/// since Persian spelling needs it.
fn shown(text: &str) -> String {
    let escape = |c: char| {
        let is_special =
            c.is_control() || is_mark(c) || matches!(c, '"' | '\\' | '\u{2028}' | '\u{2029}');
        if is_special { c.escape_debug().to_string() } else { c.to_string() }
    };
    match text.chars().count().saturating_sub(2 * END_SHOWN) {
        0..=10 => text.chars().map(escape).collect(),
        hidden => {
            let start: String = text.chars().take(END_SHOWN).map(escape).collect();
            let end: String = text.chars().skip(END_SHOWN + hidden).map(escape).collect();
            format!("{start}[… {hidden} more …]{end}")
        }
    }
}
