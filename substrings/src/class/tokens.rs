//! Splits code or prose into tokens, without a parser for any language.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;

use foldhash::quality::FixedState;

use super::document::Document;
use super::format::Syntax;
use crate::text::Spelling;

pub(super) struct Token {
    /// Tokens that count as the same have the same hash.
    pub(super) hash: u64,
    /// Where the token is in the text.
    pub(super) bytes: Range<usize>,
}

pub(super) fn tokens(Document { format, text, .. }: &Document) -> Vec<Token> {
    format.language().map_or_else(|| prose(text), |language| code(text, language))
}

/// Finds comments. It follows the strings too, because `"/*"` starts no comment.
///
/// If a comment or a string is never closed, no later one of its kind is closed either. The scanner
/// remembers that, since a search from each opening would take quadratic time.
struct CommentScanner<'a> {
    text: &'a str,
    language: &'a Syntax,
    /// The block comments that may still be closed.
    blocks: Vec<[&'static str; 2]>,
    /// Where the latest string ends.
    string_end: usize,
    /// For `"` and for `'`: the end of the latest line on which that quote was not closed.
    unclosed_until: [usize; 2],
}

impl CommentScanner<'_> {
    /// The length of the comment at `start`, if there is one. Each call must have a later `start`.
    fn comment_at(&mut self, start: usize) -> Option<usize> {
        let rest = &self.text[start..];
        if start < self.string_end {
            return None;
        }
        // Comparing the first byte alone is much quicker, and almost always enough.
        let opens = |opening: &str| {
            opening.as_bytes()[0] == rest.as_bytes()[0] && rest.starts_with(opening)
        };
        if self.language.line_comments.iter().any(|opening| opens(opening)) {
            return Some(memchr::memchr2(b'\r', b'\n', rest.as_bytes()).unwrap_or(rest.len()));
        }
        if let Some(kind) = self.blocks.iter().position(|[opening, _]| opens(opening)) {
            let [opening, closing] = self.blocks[kind];
            match rest[opening.len()..].find(closing) {
                Some(inside) => return Some(opening.len() + inside + closing.len()),
                None => _ = self.blocks.remove(kind),
            }
        }
        if rest.starts_with(['"', '\'']) {
            self.enter_string(start);
        }
        None
    }

    /// A string ends at the next such quote on its line. A backslash protects the next character.
    fn enter_string(&mut self, start: usize) {
        let bytes = self.text.as_bytes();
        let unclosed_until = &mut self.unclosed_until[usize::from(bytes[start] == b'\'')];
        if start < *unclosed_until {
            return;
        }
        let mut at = start + 1;
        let mut is_protected = false;
        while let Some(&byte) = bytes.get(at).filter(|byte| !matches!(byte, b'\r' | b'\n')) {
            at += 1;
            if byte == bytes[start] && !is_protected {
                self.string_end = at;
                return;
            }
            is_protected = byte == b'\\' && !is_protected;
        }
        *unclosed_until = at;
    }
}

/// A token is a word, or one other character. All words are the same token, except numbers. Braces
/// are dropped, because a copier can add or remove them.
fn code(text: &str, language: &Syntax) -> Vec<Token> {
    let blocks = language.block_comments.to_vec();
    let mut scanner =
        CommentScanner { text, language, blocks, string_end: 0, unclosed_until: [0; 2] };
    let hasher = FixedState::default();
    let any_name = hasher.hash_one('w');
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        let (length, hash) = if is_in_word(first) {
            let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
            let hash = if first.is_ascii_digit() { hasher.hash_one(word) } else { any_name };
            (word.len(), Some(hash))
        } else if let Some(length) = scanner.comment_at(start) {
            (length, None)
        } else {
            let is_token =
                !matches!(first, '{' | '}' | char::REPLACEMENT_CHARACTER) && !first.is_whitespace();
            (first.len_utf8(), is_token.then(|| hasher.hash_one(first)))
        };
        tokens.extend(hash.map(|hash| Token { hash, bytes: start..start + length }));
        rest = rest[length..].trim_ascii_start();
    }
    tokens
}

/// A token is a word, in any letter case and from any Persian or Arabic keyboard.
fn prose(text: &str) -> Vec<Token> {
    let spelling = Spelling { folds: true, ..Spelling::default() };
    let token = |word: &str| {
        let mut letters = word.chars().filter(|&c| !spelling.skips(c)).peekable();
        letters.peek()?;
        let mut hasher = FixedState::default().build_hasher();
        letters.for_each(|letter| spelling.fold(letter).hash(&mut hasher));
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Some(Token { hash: hasher.finish(), bytes: start..start + word.len() })
    };
    // Chinese and Japanese have no spaces, so each of their letters is a word.
    let is_whole_word = |c| matches!(c, '\u{3040}'..='\u{9FFF}');
    let runs = text.split(|c| !is_in_word(c) && !spelling.skips(c));
    let words = runs.flat_map(|run| run.split_inclusive(is_whole_word)).flat_map(|part| {
        let (word, letter) = part.split_at(part.trim_end_matches(is_whole_word).len());
        [word, letter]
    });
    words.filter_map(token).collect()
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
