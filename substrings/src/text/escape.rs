//! Makes a user's text short, and safe for a terminal.

/// A *mark* is an invisible character that other programs leave behind: a direction mark, a BOM, or
/// the Ctrl-Z of `copy /a`.
#[inline]
pub(crate) fn is_mark(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}' | '\u{1A}')
}

/// `text` with control characters and direction marks escaped, so that a terminal does not obey
/// them. The zero-width non-joiner stays, since Persian spelling needs it.
pub(crate) fn printable(text: &str) -> String {
    let mut printable = String::new();
    for c in text.chars() {
        if c.is_control() || is_mark(c) || matches!(c, '\u{2028}' | '\u{2029}') {
            printable.extend(c.escape_debug());
        } else {
            printable.push(c);
        }
    }
    printable
}

/// `text` or, if it is long, `kept` characters from each end.
pub(crate) fn shortened(text: &str, kept: usize) -> String {
    match text.chars().count().saturating_sub(2 * kept) {
        0..=10 => text.into(),
        hidden => {
            let start: String = text.chars().take(kept).collect();
            let end: String = text.chars().skip(kept + hidden).collect();
            format!("{start}[… {hidden} more …]{end}")
        }
    }
}
