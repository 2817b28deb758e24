//! The question that is asked of a set.

use super::set::{Kind, Set};
use crate::text::{SkippedSpace, Spelling};

/// What to look for. The default is the longest passage that is in every string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Query {
    pub(crate) at_least: Option<usize>,
    pub(super) top: usize,
    ignores_space: bool,
    pub(super) is_dna: bool,
}

impl Default for Query {
    fn default() -> Self {
        Self { at_least: None, top: 1, ignores_space: false, is_dna: false }
    }
}

impl Query {
    /// A passage need occur in only this many strings, from 2 up.
    pub fn at_least(self, strings: usize) -> Self {
        Self { at_least: Some(strings), ..self }
    }

    /// Up to this many passages, and at least one.
    pub fn top(self, passages: usize) -> Self {
        Self { top: passages.max(1), ..self }
    }

    /// White space neither breaks a match nor counts towards its length.
    pub fn ignore_space(self) -> Self {
        Self { ignores_space: true, ..self }
    }

    /// A passage may lie on either strand. U is T, and any other letter than A, C, G and T matches
    /// nothing.
    pub fn dna(self) -> Self {
        Self { is_dna: true, ..self }
    }

    pub(crate) fn needed(self, set: &Set<'_>) -> usize {
        self.at_least.unwrap_or(set.count())
    }

    pub(crate) fn spelling(self, set: &Set<'_>) -> Spelling {
        let skipped_space = match set.kind {
            _ if !self.ignores_space => SkippedSpace::None,
            Kind::Bytes => SkippedSpace::Ascii,
            Kind::Text | Kind::Fasta => SkippedSpace::Unicode,
        };
        Spelling { skipped_space }
    }

    pub(super) fn check(self, set: &Set<'_>) -> Result<(), QueryError> {
        match self.at_least {
            Some(wanted) if !(2..=set.count()).contains(&wanted) => {
                Err(QueryError { wanted, count: set.count() })
            }
            _ => Ok(()),
        }
    }

    pub(super) fn is_longest_of_all(self, set: &Set<'_>) -> bool {
        self.top == 1 && self.needed(set) == set.count()
    }
}

/// A query for more strings than the set has, or for fewer than two.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot look for a passage in at least {wanted} strings, as the input has {count}")]
pub struct QueryError {
    wanted: usize,
    count: usize,
}
