//! The question that is asked of a set.

use crate::index::{MatchSearch, MatchTuning};
use crate::input::{Kind, Part, Set};
use crate::memory::OutOfMemory;
use crate::text::{Alphabet, SkippedSpace, Spelling};

/// The most strings whose pairs are compared. The number of pairs grows with its square.
pub const MOST_PAIRED: usize = 2000;

/// What to look for. The default is the longest passage that is in every string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use = "each method returns a new query, and leaves the old one as it was"]
pub struct Query {
    pub(crate) at_least: Option<usize>,
    at_most: Option<usize>,
    pub(super) top: usize,
    pub(crate) min_length: Option<usize>,
    ignores_space: bool,
    folds: bool,
    pub(crate) is_dna: bool,
}

impl Default for Query {
    fn default() -> Self {
        Self {
            at_least: None,
            at_most: None,
            top: 1,
            min_length: None,
            ignores_space: false,
            folds: false,
            is_dna: false,
        }
    }
}

impl Query {
    /// A passage need occur in only this many strings, from 2 up.
    pub fn at_least(self, strings: usize) -> Self {
        Self { at_least: Some(strings), ..self }
    }

    /// Leaves out every substring of [`Query::min_length`] that is in more strings than this. Two
    /// strings are then enough for a passage, unless [`Query::at_least`] asks for more.
    pub fn at_most(self, strings: usize) -> Self {
        Self { at_most: Some(strings), ..self }
    }

    /// Up to this many passages, and at least one. `usize::MAX` asks for all.
    pub fn top(self, passages: usize) -> Self {
        Self { top: passages.max(1), ..self }
    }

    /// No passage or place is shorter than this.
    pub fn min_length(self, length: usize) -> Self {
        Self { min_length: Some(length.max(1)), ..self }
    }

    /// White space neither breaks a match nor counts towards its length.
    pub fn ignore_space(self) -> Self {
        Self { ignores_space: true, ..self }
    }

    /// In text, letter case does not count, nor the difference between Persian and Arabic
    /// keyboards: their yeh, kaf and digits, the half-space and the tatweel. Bytes and FASTA stay
    /// as they are.
    pub fn fold(self) -> Self {
        Self { folds: true, ..self }
    }

    /// A passage may lie on either strand. Letter case does not count, U is T, and any other letter
    /// than A, C, G and T matches nothing.
    pub fn dna(self) -> Self {
        Self { is_dna: true, ..self }
    }

    pub(crate) fn spelling(self, set: &Set<'_>) -> Spelling {
        let skipped_space = match set.kind {
            _ if !self.ignores_space => SkippedSpace::None,
            Kind::Bytes => SkippedSpace::Ascii,
            Kind::Text | Kind::Fasta => SkippedSpace::Unicode,
        };
        let is_text_file = set.kind == Kind::Text && set.source.is_none();
        let unknown: &[_] = match set.kind {
            // N is an amino acid, but an unknown base.
            Kind::Fasta if set.is_protein => &['X'],
            Kind::Fasta => &['X', 'N'],
            _ if is_text_file => &[char::REPLACEMENT_CHARACTER],
            _ => &[],
        };
        let folds = self.folds && set.kind == Kind::Text && !self.is_dna;
        Spelling { skipped_space, folds, skips_cr: is_text_file, unknown }
    }

    /// The characters that can match: those of `parts`, or the four bases.
    pub(crate) fn alphabet(self, set: &Set<'_>, parts: &[Part<'_>]) -> Alphabet {
        if self.is_dna {
            Alphabet::dna(self.spelling(set))
        } else {
            Alphabet::of(parts.iter().map(|part| &*part.text), self.spelling(set))
        }
    }

    /// The query with every default settled, if it fits `set`.
    pub(super) fn goal(self, set: &Set<'_>) -> Result<Goal, QueryError> {
        let needed = self.needed(set);
        if (self.at_least.is_some() || self.leaves_out(set)) && !(2..=set.count()).contains(&needed)
        {
            return Err(QueryError::Strings(needed, set.count()));
        }
        self.goal_of(needed, set)
    }

    pub(crate) fn goal_of_pairs(self, set: &Set<'_>) -> Result<Goal, QueryError> {
        if set.count() > MOST_PAIRED {
            Err(QueryError::TooManyPairs)
        } else if self.min_length.is_none() {
            Err(QueryError::NoLength)
        } else {
            self.goal_of(2, set)
        }
    }

    fn goal_of(self, needed: usize, set: &Set<'_>) -> Result<Goal, QueryError> {
        if self.is_dna && set.is_protein {
            return Err(QueryError::Protein);
        } else if self.leaves_out(set) && self.min_length.is_none() {
            return Err(QueryError::NoLength);
        } else if let Some(at_most) = self.at_most.filter(|&at_most| at_most < needed) {
            return Err(QueryError::Crossed(needed, at_most));
        }
        Ok(Goal {
            needed,
            at_most: self.at_most,
            has_starter: set.starter.is_some(),
            leaves_out: self.leaves_out(set),
            is_dna: self.is_dna,
            top: self.top,
            min_length: self.min_length.unwrap_or(1),
        })
    }

    pub(crate) fn needed(self, set: &Set<'_>) -> usize {
        self.at_least.unwrap_or(if self.leaves_out(set) { 2 } else { set.count() })
    }

    /// Whether some characters are excluded before the search starts.
    pub(crate) fn leaves_out(self, set: &Set<'_>) -> bool {
        self.at_most.is_some() || set.starter.is_some()
    }
}

/// The parts of a query that matter once the set has become a text.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    pub(super) needed: usize,
    pub(super) at_most: Option<usize>,
    /// Whether the text's last string is the starter.
    pub(super) has_starter: bool,
    pub(crate) leaves_out: bool,
    pub(crate) is_dna: bool,
    pub(super) top: usize,
    pub(crate) min_length: usize,
}

impl Goal {
    /// Whether the result depends on every shared substring down to the minimum length. Trying
    /// only the long matches first is then of no use.
    pub(super) fn needs_every_length(self) -> bool {
        self.top == usize::MAX || self.leaves_out
    }

    /// A search that gives up where a suffix array would be faster or smaller.
    pub(crate) fn match_search(
        self,
        min_length: usize,
        most_steps: usize,
        tuning: &MatchTuning,
    ) -> MatchSearch {
        MatchSearch {
            min_length,
            shortest_gram: tuning.shortest_gram,
            has_two_strands: self.is_dna,
            most_steps,
            most_matches: most_steps / tuning.steps_per_match,
        }
    }
}

/// A query that does not fit its set, or that needs more memory than there is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum QueryError {
    /// The first number is [`Query::at_least`], and the second is the number of strings.
    #[error("cannot look for a passage in at least {0} strings: the input has only {1}")]
    Strings(usize, usize),
    /// [`Query::at_most`] is below [`Query::at_least`].
    #[error("cannot look for a passage in at least {0} strings and at most {1}")]
    Crossed(usize, usize),
    /// [`Query::min_length`] is missing.
    #[error(
        "a minimum length is needed to compare pairs, or to leave out a starter or common text"
    )]
    NoLength,
    /// The set has too many strings for [`pairs`](crate::pairs).
    #[error("cannot compare the pairs of more than {MOST_PAIRED} strings")]
    TooManyPairs,
    /// [`Query::dna`] was asked of proteins.
    #[error(
        "the input is protein and not DNA, since over a tenth of its letters are E, F, I, L, P or Q"
    )]
    Protein,
    /// The same query may succeed with more memory.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
}
