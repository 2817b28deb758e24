//! Splits code or prose into tokens, without a parser for any language.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use foldhash::quality::FixedState;

use super::document::{Document, Language};
use crate::text::Spelling;

pub(super) struct Token {
    /// Tokens that count as the same have the same hash.
    pub(super) hash: u64,
    /// Where the token is in the text.
    pub(super) bytes: Range<usize>,
}

pub(super) fn tokens(Document { language, text, .. }: &Document) -> Vec<Token> {
    match language {
        Language::C => code(text, Comments { line: "//", block: Some(["/*", "*/"]) }),
        Language::Python | Language::Notebook => {
            code(text, Comments { line: "#", block: Some(["\"\"\""; 2]) })
        }
        Language::Matlab => code(text, Comments { line: "%", block: None }),
        Language::Prose => prose(text),
    }
}

/// Comments are found even inside a string. A copy loses the same text as its original, so that
/// does no harm.
struct Comments {
    line: &'static str,
    /// The opening and the closing.
    block: Option<[&'static str; 2]>,
}

impl Comments {
    /// The length of the comment with which `rest` starts, if there is one.
    fn length_at(&mut self, rest: &str) -> Option<usize> {
        if rest.starts_with(self.line) {
            return Some(memchr::memchr2(b'\r', b'\n', rest.as_bytes()).unwrap_or(rest.len()));
        }
        let [opening, closing] = self.block?;
        let inside = rest.strip_prefix(opening)?.find(closing);
        if inside.is_none() {
            // No later opening is closed either. Searching for each would take quadratic time.
            self.block = None;
        }
        Some(opening.len() + inside? + closing.len())
    }
}

/// A token is a word, or one other character. All words are the same token, except numbers. Braces
/// are dropped, because a copier can add or remove them.
fn code(text: &str, mut comments: Comments) -> Vec<Token> {
    let hasher = FixedState::default();
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let (length, hash) = if is_in_word(first) {
            let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
            (
                word.len(),
                Some(if first.is_ascii_digit() {
                    hasher.hash_one(word)
                } else {
                    hasher.hash_one('w')
                }),
            )
        } else if let Some(length) = comments.length_at(rest) {
            (length, None)
        } else {
            let is_token = !matches!(first, '{' | '}' | char::REPLACEMENT_CHARACTER);
            (first.len_utf8(), is_token.then(|| hasher.hash_one(first)))
        };
        let start = text.len() - rest.len();
        tokens.extend(hash.map(|hash| Token { hash, bytes: start..start + length }));
        rest = rest[length..].trim_start();
    }
    tokens
}

/// A token is a word, in any letter case and from any Persian or Arabic keyboard.
fn prose(text: &str) -> Vec<Token> {
    let spelling = Spelling { folds: true, ..Spelling::default() };
    let words = text.split(|c| !is_in_word(c) && !spelling.skips(c));
    let token = |word: &str| {
        let mut letters = word.chars().filter(|&c| !spelling.skips(c)).peekable();
        letters.peek()?;
        let mut hasher = FixedState::default().build_hasher();
        letters.for_each(|letter| spelling.fold(letter).hash(&mut hasher));
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Some(Token { hash: hasher.finish(), bytes: start..start + word.len() })
    };
    words.filter_map(token).collect()
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
