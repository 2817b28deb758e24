//! Chooses the sieves, and decides when a result is proved.
//!
//! The first sieve is coarse and cheap, and settles sets that share a long block. After that, a
//! sieve that leaves nothing calls for a shorter gram, and one that leaves too much for a longer
//! one. Should a fixed number of them fail, the automaton takes what is left, so the time is linear
//! on any input.
//!
//! A result counts only if the pieces it came from were complete for its length, or if it is as
//! long as the answer can be. So the choices here change the time, never the answer.

use foldhash::HashSet;

use super::alphabet::{Symbol, Text};
use super::matching::longest_in;
use super::pieces::{Piece, Survivors};
use super::sieve::{Mesh, sieve};
use super::{Report, code_points, is_common};

/// How many candidates of the greatest possible length are checked directly.
const DIRECT_CHECKS: usize = 8;

const MOST_SIEVES: usize = 10;

/// Thresholds, which tests lower so that short strings reach every stage.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    /// Strings shorter than this on average go straight to the automaton.
    pub(super) shortest_sieved: usize,
    pub(super) first_mesh: Mesh,
    /// Survivors are few enough for the automaton when they are the text divided by this.
    pub(super) reduction: usize,
    /// The most entries worth spending on a table of all transitions.
    pub(super) largest_table: usize,
}

impl Tuning {
    pub(super) const FASTEST: Self = Self {
        shortest_sieved: 200,
        first_mesh: Mesh { gram: 24, stride: 64 },
        reduction: 16,
        largest_table: 1 << 20,
    };
}

pub(super) struct Search<'a, S> {
    strings: &'a [&'a str],
    text: &'a Text<S>,
    tuning: Tuning,
    report: Report<'a>,
    /// Some common substring has this length.
    at_least: usize,
    /// None is longer than this.
    at_most: usize,
}

impl<'a, S: Symbol> Search<'a, S> {
    pub(super) fn new(
        strings: &'a [&'a str],
        text: &'a Text<S>,
        tuning: Tuning,
        report: Report<'a>,
    ) -> Self {
        let at_most = text.strings.iter().map(Piece::len).min().unwrap_or(0);
        Self { strings, text, tuning, report, at_least: 0, at_most }
    }

    /// The answer's place in the first string.
    pub(super) fn run(mut self) -> Piece {
        let is_long = self.text.symbols.len() >= self.tuning.shortest_sieved * self.strings.len();
        let sieved = if is_long && !self.is_nearly_periodic() { self.with_sieves() } else { None };
        sieved.unwrap_or_else(|| self.longest_in(&Survivors::everything(self.text)))
    }

    /// Whether a sample of the shortest string holds few different grams. A sieve then has little
    /// to tell apart, and the automaton's busy states fit the cache.
    fn is_nearly_periodic(&self) -> bool {
        let shortest =
            self.text.strings.iter().min_by_key(|string| string.len()).cloned().unwrap_or_default();
        let grams = self.text.symbols[shortest].windows(self.tuning.first_mesh.gram);
        let step = grams.len() / 4096 + 1;
        let (few, mut seen) = (grams.len() / step / 16, HashSet::default());
        few > 0 && grams.step_by(step).all(|gram| !seen.insert(gram) || seen.len() < few)
    }

    fn with_sieves(&mut self) -> Option<Piece> {
        let (mut mesh, mut shortest_gram, mut too_many) = (self.tuning.first_mesh, 1, None);
        for _ in 0..MOST_SIEVES {
            let survivors = sieve(self.text, mesh, self.report);
            if let Some(found) = self.settle(&survivors) {
                return Some(found);
            }
            if self.at_most >= survivors.complete_from {
                (shortest_gram, too_many) = (mesh.gram + 1, Some(survivors));
            }
            let Some(gram) = self.next_gram(shortest_gram.max(self.at_least)) else { break };
            // Often most grams of the greatest possible length are common, and no sieve is needed.
            if gram == self.at_most
                && let Some(found) = self.check_directly(&Survivors::everything(self.text))
            {
                return Some(found);
            }
            mesh = Mesh { gram, stride: 1 };
        }
        if self.at_most == 0 {
            return Some(0..0);
        }
        let survivors = too_many.filter(|survivors| survivors.complete_from <= self.at_most)?;
        self.check_directly(&survivors).or_else(|| self.prove(&survivors.at_least(self.at_least)))
    }

    /// Tries likely lengths before it bisects, since a gram that is too short makes a slow sieve.
    fn next_gram(&self, shortest: usize) -> Option<usize> {
        let digits = |length: usize| (length as f64).log((self.text.alphabet_size as f64).max(2.0));
        let lengths = || self.text.strings.iter().map(Piece::len);
        // Too long to recur by chance, in random strings or in most prose.
        let selective = (digits(16 * lengths().max().unwrap_or(0)).round() as usize).max(16);
        // With σ letters, n random strings share about ∏ lengths / σ^((n − 1)·k) grams of length k.
        let by_chance =
            (lengths().map(digits).sum::<f64>() / (self.strings.len() - 1) as f64).round() as usize;
        // Other text repeats itself more, so this is no reason to go below the middle.
        let middle = shortest.midpoint(self.at_most).min(4 * shortest.max(selective));
        let [likely, lower] = [by_chance, by_chance.saturating_sub(1)].map(|gram| gram.max(middle));
        let choices = [selective.max(self.at_least), likely, lower, middle];
        choices.into_iter().find(|gram| (shortest..=self.at_most).contains(gram))
    }

    /// Finds the answer if that is cheap, and narrows the bounds on its length if not.
    fn settle(&mut self, survivors: &Survivors) -> Option<Piece> {
        let longest_lost = survivors.complete_from - 1;
        self.at_most = self.at_most.min(survivors.longest_possible().max(longest_lost));

        let lengths = survivors.complete_from.max(self.at_least)..self.at_most + 1;
        let length = survivors.affordable_length(lengths, self.budget());
        length
            .and_then(|length| self.prove(&survivors.at_least(length)))
            .or_else(|| self.check_directly(survivors))
    }

    /// How many symbols are few enough for the automaton.
    fn budget(&self) -> usize {
        self.text.symbols.len() / self.tuning.reduction
    }

    /// The best in `survivors`, if nothing that they lost could be as long.
    fn prove(&mut self, survivors: &Survivors) -> Option<Piece> {
        let found = self.longest_in(survivors);
        if found.len() >= survivors.complete_from {
            return Some(found);
        }
        self.at_least = self.at_least.max(found.len());
        self.at_most = self.at_most.min(survivors.complete_from - 1);
        None
    }

    /// Tries the earliest windows of the greatest possible length: a common one is the answer.
    fn check_directly(&self, survivors: &Survivors) -> Option<Piece> {
        let length = Some(self.at_most).filter(|&length| length >= survivors.complete_from)?;
        let starts = survivors.strings[0]
            .iter()
            .flat_map(|piece| piece.start..(piece.end + 1).saturating_sub(length));
        let checks = (self.budget() / length).clamp(1, DIRECT_CHECKS);
        let mut windows = starts.take(checks).map(|start| start..start + length);
        windows.find(|window| is_common(code_points(self.strings[0], window.clone()), self.strings))
    }

    fn longest_in(&mut self, survivors: &Survivors) -> Piece {
        longest_in(self.text, survivors, self.tuning.largest_table, self.report)
    }
}
