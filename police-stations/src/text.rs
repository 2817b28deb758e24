//! White space and line ends as real files have them, and users' words made safe to print.

use bstr::ByteSlice;

const LONGEST_QUOTE: usize = 32;
pub(crate) const MOST_LISTED: usize = 10;

#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_mark(c)
}

/// A *mark* is an invisible character that other programs leave behind: a direction mark, a BOM, or
/// the Ctrl-Z of `copy /a`.
#[inline]
pub(crate) fn is_mark(c: char) -> bool {
    matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        || matches!(c, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}' | '\u{1A}')
}

/// Whether two keys or values are equal, apart from their letter case, the white space around them,
/// and the yeh and kaf of Persian and Arabic keyboards.
pub(crate) fn is_alike(one: impl AsRef<[u8]>, other: impl AsRef<[u8]>) -> bool {
    let persian = |c| match c {
        'ي' | 'ى' => 'ی',
        'ك' => 'ک',
        _ => c,
    };
    let [one, other] = [one.as_ref(), other.as_ref()]
        .map(|text| text.trim_with(is_blank).chars().flat_map(char::to_lowercase).map(persian));
    one.eq(other)
}

pub(crate) fn count_line_ends(text: &[u8]) -> usize {
    let lone_crs = memchr::memchr_iter(b'\r', text).filter(|at| text.get(at + 1) != Some(&b'\n'));
    memchr::memchr_iter(b'\n', text).count() + lone_crs.count()
}

/// Up to `longest` characters of `text`, without any that a terminal would obey or that XML
/// forbids. The zero-width non-joiner stays, since Persian spelling needs it.
pub(crate) fn shown(text: impl AsRef<[u8]>, longest: usize) -> String {
    let mut characters = text.as_ref().chars();
    let mut shown = String::new();
    for c in characters.by_ref().take(longest) {
        let is_invisible = matches!(c, '\u{200B}' | '\u{2060}' | '\u{2028}' | '\u{2029}');
        if c.is_control() || is_mark(c) || is_invisible || matches!(c, '\u{FFFE}' | '\u{FFFF}') {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
    }
    shown.extend(characters.next().map(|_| '…'));
    shown
}

/// A user's word in backticks, shortened, for a message.
pub(crate) fn quoted(word: impl AsRef<[u8]>) -> String {
    format!("`{}`", shown(word, LONGEST_QUOTE))
}

/// For example, `1 row` or `2 rows`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few of `words`, for a message.
pub(crate) fn listed(words: &[impl AsRef<[u8]>]) -> String {
    let mut list = Vec::from_iter(words.iter().take(MOST_LISTED).map(quoted)).join(", ");
    if words.len() > MOST_LISTED {
        list += " and others";
    }
    if words.is_empty() { "none".into() } else { list }
}

/// `scaled / 10^decimals` with exactly so many decimals: 834 and 1 give `83.4`.
pub(crate) fn fixed_point(scaled: u128, decimals: u32) -> String {
    let unit = 10_u128.pow(decimals);
    match decimals as usize {
        0 => scaled.to_string(),
        width => format!("{}.{:0width$}", scaled / unit, scaled % unit),
    }
}
