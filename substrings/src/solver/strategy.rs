//! Chooses the sieves, and decides when a result is proved.
//!
//! The first sieve looks up only a few long k-grams. It is cheap, and is enough if the strings share
//! a long block. If a sieve leaves no text, the answer is shorter than its k, so the next k is
//! smaller. If a sieve leaves too much text, the next k is larger.
//!
//! The work of all sieves together is limited to a fraction of the work of a suffix array. After
//! that, an engine searches the whole text. So no input is much slower than with the engine alone.
//!
//! A sieve with k = 16 may lose common substrings that are shorter than 16. So if the text that is
//! left has a common substring of 20, that is the answer. If it has only one of 12, the answer is
//! somewhere from 12 to 15.

use super::engine::{self, is_nearly_periodic};
use crate::index::{Mesh, Reporter, SearchTuning, Survivors, Tuning, sieve};
use crate::memory::{OutOfMemory, Stage};
use crate::text::{Span, Symbol, Text, find};

/// What is known of the answer's length.
#[derive(Clone, Copy)]
struct Bounds {
    /// Some common substring has this length.
    at_least: usize,
    /// No common substring is longer than this.
    at_most: usize,
}

enum Outcome {
    Proved(Span),
    Narrowed(Bounds),
}

/// The longest substring of all strings. Of equal ones, the first.
pub(crate) fn longest_common<S: Symbol>(
    text: &mut Text<S>,
    tuning: &Tuning,
    report: Reporter<'_>,
) -> Result<Span, OutOfMemory> {
    if text.strings.count() < 2 {
        return Ok(longest_unbroken(&text.symbols));
    }
    let SearchTuning { smallest_sieved, shortest_sieved, .. } = tuning.search;
    let is_long = text.symbols.len() >= smallest_sieved.max(shortest_sieved * text.strings.count());
    if is_long
        && !is_nearly_periodic(text, tuning)
        && let Outcome::Proved(found) = (Strategy { text, tuning }).with_sieves(report)?
    {
        return Ok(found);
    }
    engine::longest_common(text, tuning, report)
}

fn longest_unbroken<S: Symbol>(symbols: &[S]) -> Span {
    let mut best = 0..0;
    let mut start = 0;
    for unbroken in symbols.split(|&symbol| symbol == S::BREAK) {
        if unbroken.len() > best.len() {
            best = start..start + unbroken.len();
        }
        start += unbroken.len() + 1;
    }
    best
}

struct Strategy<'a, S> {
    text: &'a Text<S>,
    tuning: &'a Tuning,
}

impl<S: Symbol> Strategy<'_, S> {
    fn with_sieves(&self, report: Reporter<'_>) -> Result<Outcome, OutOfMemory> {
        Stage::Sieve { symbols: self.text.symbols.len() }.check_memory()?;
        let whole = Survivors::everything(self.text, &self.tuning.sieve);
        let mut bounds = Bounds { at_least: 0, at_most: whole.longest_possible() };
        let mut effort = self.tuning.search.effort * self.text.symbols.len();
        // The survivors of the last sieve that kept too much. A sieve with longer k-grams can start
        // from these spans, instead of the whole text.
        let mut too_many: Option<Survivors> = None;
        let SearchTuning { first_gram, first_stride, most_sieves, .. } = self.tuning.search;
        let mut mesh = Mesh { gram: first_gram, stride: first_stride };
        let mut shortest_gram = 1;

        for _ in 0..most_sieves {
            let from =
                too_many.as_ref().filter(|kept| kept.complete_from <= mesh.gram).unwrap_or(&whole);
            let survivors = sieve(self.text, from, mesh, &self.tuning.sieve, &mut effort, report);
            bounds = match self.settle(&survivors, bounds, report)? {
                Outcome::Narrowed(bounds) => bounds,
                proved => return Ok(proved),
            };
            if bounds.at_most >= survivors.complete_from {
                (shortest_gram, too_many) = (mesh.gram + 1, Some(survivors));
            }
            let Some(gram) = self.next_gram(shortest_gram, bounds).filter(|_| effort > 0) else {
                break;
            };
            // If the answer has the greatest possible length, a direct search often finds it
            // without a sieve.
            if gram == bounds.at_most
                && let proved @ Outcome::Proved(_) = self.check_directly(&whole, bounds)
            {
                return Ok(proved);
            }
            mesh = Mesh { gram, stride: 1 };
        }
        Ok(if bounds.at_most == 0 { Outcome::Proved(0..0) } else { Outcome::Narrowed(bounds) })
    }

    /// Chooses k for the next sieve. A sieve whose k is too small is slow. So the lengths that
    /// are likely for prose and for random text are tried first, and only then a binary search.
    fn next_gram(&self, shortest: usize, Bounds { at_least, at_most }: Bounds) -> Option<usize> {
        let SearchTuning { grams_per_position, selective_gram, gram_growth, .. } =
            self.tuning.search;
        let shortest = shortest.max(at_least);
        let digits = |length: usize| (length as f64).log((self.text.letters as f64).max(2.0));
        let lengths = || self.text.strings.spans().map(|string| string.len());
        // A k-gram of this length seldom repeats by chance, in random strings or in prose.
        let possible_grams = grams_per_position * lengths().max().unwrap_or(0);
        let selective = (digits(possible_grams).round() as usize).max(selective_gram);
        // With σ letters, n random strings share about ∏ lengths / σ^((n − 1)·k) k-grams of length
        // k.
        let by_chance = (lengths().map(digits).sum::<f64>()
            / (self.text.strings.count() - 1) as f64)
            .round() as usize;
        // Real text repeats itself more than random text, so k is never below the middle.
        let middle = shortest.midpoint(at_most).min(gram_growth * shortest.max(selective));
        let [likely, lower] = [by_chance, by_chance.saturating_sub(1)].map(|gram| gram.max(middle));
        let choices = [selective.max(at_least), likely, lower, middle];
        choices.into_iter().find(|gram| (shortest..=at_most).contains(gram))
    }

    /// Finds the answer in `survivors` if that is cheap.
    fn settle(
        &self,
        survivors: &Survivors,
        mut bounds: Bounds,
        report: Reporter<'_>,
    ) -> Result<Outcome, OutOfMemory> {
        let longest_lost = survivors.complete_from - 1;
        bounds.at_most = bounds.at_most.min(survivors.longest_possible().max(longest_lost));

        let lengths = survivors.complete_from.max(bounds.at_least)..bounds.at_most + 1;
        let outcome = match survivors.affordable_length(lengths, self.budget()) {
            Some(length) => self.prove(&survivors.at_least(length), bounds, report)?,
            None => Outcome::Narrowed(bounds),
        };
        Ok(match outcome {
            Outcome::Narrowed(bounds) => self.check_directly(survivors, bounds),
            proved => proved,
        })
    }

    /// The most symbols that an engine is given while it is not sure that the answer is among them.
    fn budget(&self) -> usize {
        self.text.symbols.len() / self.tuning.search.reduction
    }

    /// Runs an engine on `survivors`. Its result is the answer, unless the sieve may have lost a
    /// substring of that length.
    fn prove(
        &self,
        survivors: &Survivors,
        bounds: Bounds,
        report: Reporter<'_>,
    ) -> Result<Outcome, OutOfMemory> {
        let (mut extract, origins) = survivors.extract(self.text)?;
        let found = engine::longest_common(&mut extract, self.tuning, report)?;
        if found.len() >= survivors.complete_from {
            let start = origins.restore(extract.strings.occurrence(found.clone())).start;
            return Ok(Outcome::Proved(start..start + found.len()));
        }
        Ok(Outcome::Narrowed(Bounds {
            at_least: bounds.at_least.max(found.len()),
            at_most: bounds.at_most.min(survivors.complete_from - 1),
        }))
    }

    /// Searches directly for the first few substrings of the greatest possible length. If one of
    /// them is in every string, it is the answer.
    fn check_directly(&self, survivors: &Survivors, bounds: Bounds) -> Outcome {
        let length = bounds.at_most;
        if length < survivors.complete_from.max(1) {
            return Outcome::Narrowed(bounds);
        }
        let starts = survivors.strings[0]
            .iter()
            .flat_map(|span| span.start..(span.end + 1).saturating_sub(length));
        let checks = (self.budget() / length).clamp(1, self.tuning.search.direct_checks);
        let mut candidates = starts.take(checks).map(|start| start..start + length);
        candidates
            .find(|span| self.is_common(span))
            .map_or(Outcome::Narrowed(bounds), Outcome::Proved)
    }

    fn is_common(&self, span: &Span) -> bool {
        let candidate = &self.text.symbols[span.clone()];
        let strings = self.text.strings.spans().map(|string| &self.text.symbols[string]);
        !candidate.contains(&S::BREAK) && find::is_common(candidate, &strings, self.tuning.opening)
    }
}
