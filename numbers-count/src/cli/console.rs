//! What a user types and reads: numbers in options, and messages. This file is the same in all
//! seven crates.

use std::io::{self, Write};
use std::str::FromStr;

use anyhow::{Result, anyhow};

pub(crate) const NAME: &str = env!("CARGO_PKG_NAME");
pub(crate) const WRITING: &str = "cannot write the answers";

/// Reads a number in an option. It may have Persian or Arabic-Indic digits.
pub(crate) fn number<T: FromStr<Err: std::fmt::Display>>(text: &str) -> Result<T> {
    let latin = |c| match c {
        // In both scripts, a digit's value is the low four bits of its code point.
        '۰'..='۹' | '٠'..='٩' => char::from(b'0' + (c as u8 & 0xF)),
        '٫' => '.',
        _ => c,
    };
    String::from_iter(text.chars().map(latin)).parse().map_err(|error| anyhow!("{error}"))
}

/// Writes one line on standard error.
pub(crate) fn tell(message: &str) {
    _ = writeln!(io::stderr(), "{NAME}: {}", printable(message));
}

/// `text` with control and invisible characters escaped, so that a terminal does not obey them.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        let is_persian_half_space = c == '\u{200C}' && shown.ends_with(|c| matches!(c, 'ء'..='ی'));
        if c.is_alphabetic() || c.is_ascii_punctuation() || is_persian_half_space {
            shown.push(c);
        } else {
            shown.extend(c.escape_debug());
        }
    }
    shown
}
