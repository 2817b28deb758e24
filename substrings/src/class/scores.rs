//! Adds up the weight that each pair of submissions shares, and ranks the pairs.

use foldhash::HashMap;
use serde::Serialize;

use super::document::{Document, Submission};
use super::grams::{Gram, GramIndex, distinct, grams_of};
use crate::fraction::Fraction;
use crate::index::Progress;

/// The most submissions in a class. The number of pairs grows with its square.
pub const MOST_SUBMISSIONS: usize = 2000;

/// A submission with fewer k-grams than this is too short.
const FEWEST_GRAMS: usize = 5;

/// A submission with fewer k-grams that weigh anything is the same as most of the class.
const FEWEST_WEIGHING: usize = 12;

/// K-grams with more holders than this are first grouped by their holders.
const MANY_HOLDERS: usize = 16;

/// Why a class cannot be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClassError {
    /// There are more than [`MOST_SUBMISSIONS`].
    #[error("cannot compare more than {MOST_SUBMISSIONS} submissions")]
    TooMany,
    /// Fewer than two submissions are long enough.
    #[error("fewer than 2 submissions are long enough to compare")]
    TooFew,
}

/// What the submissions of a class share with each other.
#[derive(Debug)]
pub struct Class<'a> {
    pub(crate) submissions: &'a [Submission],
    pub(super) index: GramIndex,
    /// For each submission.
    totals: Vec<Totals>,
    /// The weight that two submissions share, in the row of the earlier one.
    shared: Vec<Vec<u32>>,
}

#[derive(Debug, Default)]
struct Totals {
    /// The k-grams of each document, without those of the starter.
    documents: Vec<Vec<Gram>>,
    is_long_enough: bool,
    weighing_grams: usize,
    weight: u32,
}

impl<'a> Class<'a> {
    /// The k-grams of `starter` do not count. `report` is told what is being done.
    ///
    /// # Errors
    ///
    /// If there are too many submissions, or too few that are long enough.
    pub fn new(
        submissions: &'a [Submission],
        starter: &[Document],
        mut report: impl FnMut(Progress),
    ) -> Result<Self, ClassError> {
        let count = submissions.len();
        if count > MOST_SUBMISSIONS {
            return Err(ClassError::TooMany);
        }
        let given = distinct(starter.iter().flat_map(grams_of));
        let own_grams = |document| {
            let mut grams = grams_of(document);
            grams.retain(|gram| given.binary_search(gram).is_err());
            grams
        };
        let mut totals = Vec::new();
        for (number, submission) in submissions.iter().enumerate() {
            report(Progress::at("splitting submission", number, count));
            totals.push(Totals {
                documents: submission.documents.iter().map(own_grams).collect(),
                ..Totals::default()
            });
        }
        report(Progress::MEASURING);
        let most = totals.iter().flat_map(|own| &own.documents).map(Vec::len).sum();
        let long_enough = totals.iter_mut().enumerate().filter_map(|(number, own)| {
            let grams = distinct(own.documents.iter().flatten().copied());
            own.is_long_enough = grams.len() >= FEWEST_GRAMS;
            own.is_long_enough.then_some((number, grams))
        });
        let index = GramIndex::new(long_enough, most);
        if totals.iter().filter(|own| own.is_long_enough).count() < 2 {
            return Err(ClassError::TooFew);
        }
        for holding in index.holdings() {
            for holder in holding.holders().map(usize::from) {
                totals[holder].weighing_grams += 1;
                totals[holder].weight += holding.weight;
            }
        }
        Ok(Self { submissions, shared: shared_weights(&index, count), index, totals })
    }

    /// The names of the submissions that have too little text to compare.
    pub fn too_short(&self) -> Vec<&'a str> {
        self.names(|own| !own.is_long_enough)
    }

    /// The names of the submissions that have almost nothing but what most of the class has. They
    /// are in no pair.
    pub fn same_as_most(&self) -> Vec<&'a str> {
        self.names(|own| own.is_long_enough && own.weighing_grams < FEWEST_WEIGHING)
    }

    fn names(&self, is_named: impl Fn(&Totals) -> bool) -> Vec<&'a str> {
        let named = self.submissions.iter().zip(&self.totals).filter(|(_, own)| is_named(own));
        named.map(|(submission, _)| &*submission.name).collect()
    }

    /// The `top` pairs with the highest scores above 0. Equal pairs are in the order of their
    /// submissions.
    pub fn shortlist(&self, top: usize) -> Shortlist<'a> {
        let paired = Vec::from_iter(
            (0..self.totals.len())
                .filter(|&one| self.totals[one].weighing_grams >= FEWEST_WEIGHING),
        );
        let mut highest = vec![Fraction::ZERO; self.totals.len()];
        let mut pairs = Vec::new();
        for (at, &one) in paired.iter().enumerate() {
            for &other in paired[at + 1..].iter().filter(|&&other| self.shared[one][other] > 0) {
                let pair = [one as u16, other as u16];
                let score = self.score(pair);
                highest[one] = highest[one].max(score);
                highest[other] = highest[other].max(score);
                pairs.push(pair);
            }
        }
        let mut highest = Vec::from_iter(paired.iter().map(|&one| highest[one]));
        highest.sort_unstable();

        let order = |one: &[u16; 2], other: &[u16; 2]| {
            self.score(*other).cmp(&self.score(*one)).then(one.cmp(other))
        };
        let not_shown = (top < pairs.len()).then(|| {
            let count = pairs.len() - top;
            (count, self.score(*pairs.select_nth_unstable_by(top, order).1))
        });
        pairs.truncate(top);
        pairs.sort_unstable_by(order);
        Shortlist {
            typical: highest.get(highest.len().saturating_sub(1) / 2).copied(),
            pairs: pairs.into_iter().map(|pair| self.scored(pair)).collect(),
            not_shown: not_shown.map_or(0, |(count, _)| count),
            best_not_shown: not_shown.map_or(Fraction::ZERO, |(_, score)| score),
        }
    }

    /// The mean of `shared / one` and `shared / other`.
    fn score(&self, pair: [u16; 2]) -> Fraction {
        let [one, other] = pair.map(usize::from);
        let shared = u64::from(self.shared[one][other]);
        let [one, other] = [one, other].map(|side| u64::from(self.totals[side].weight));
        Fraction::new(shared * (one + other), 2 * one * other)
    }

    fn scored(&self, pair: [u16; 2]) -> ScoredPair<'a> {
        let [one, other] = pair.map(usize::from);
        let shared = self.shared[one][other].into();
        let party = |own: usize, other: usize| {
            let Submission { name, documents, .. } = &self.submissions[own];
            let weights = self.totals[own].documents.iter().map(|grams| {
                grams.iter().map(|&gram| self.index.weight_in(gram, other)).sum::<u32>()
            });
            // Of equal weights, `max_by_key` takes the last.
            let most = documents.iter().zip(weights).rev().max_by_key(|&(_, weight)| weight);
            let share = Fraction::new(shared, self.totals[own].weight.into());
            Party {
                submission: own,
                name,
                share,
                file: most.and_then(|(document, _)| document.path.as_deref()),
            }
        };
        ScoredPair { score: self.score(pair), sides: [party(one, other), party(other, one)] }
    }
}

/// A k-gram that 1,000 submissions hold touches half a million pairs. All the k-grams of a template
/// have the same holders, so their weights are added up first, and the pairs are touched only once.
fn shared_weights(index: &GramIndex, count: usize) -> Vec<Vec<u32>> {
    let mut shared = vec![vec![0; count]; count];
    let mut add = |holders: &[u16], weight: u32| {
        for (at, &one) in holders.iter().enumerate() {
            let row = &mut shared[usize::from(one)];
            holders[at + 1..].iter().for_each(|&other| row[usize::from(other)] += weight);
        }
    };
    let mut by_holders = HashMap::<Vec<u16>, u32>::default();
    let mut holders = Vec::new();
    for holding in index.holdings() {
        holders.clear();
        holders.extend(holding.holders());
        if holders.len() > MANY_HOLDERS {
            *by_holders.entry(holders.clone()).or_default() += holding.weight;
        } else {
            add(&holders, holding.weight);
        }
    }
    by_holders.iter().for_each(|(holders, &weight)| add(holders, weight));
    shared
}

/// The pairs of a class that are most alike.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shortlist<'a> {
    /// The median of each submission's highest score, if any submission can be in a pair.
    pub typical: Option<Fraction>,
    /// The highest score first.
    pub pairs: Vec<ScoredPair<'a>>,
    /// How many more pairs score above 0.
    pub not_shown: usize,
    /// The highest score of those.
    pub best_not_shown: Fraction,
}

/// Two submissions that share something.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ScoredPair<'a> {
    /// The mean of the two shares.
    pub score: Fraction,
    /// In the order of the submissions.
    pub sides: [Party<'a>; 2],
}

/// One submission of a [`ScoredPair`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Party<'a> {
    /// Which submission, from 0.
    #[serde(skip)]
    pub submission: usize,
    /// Its name.
    pub name: &'a str,
    /// How much of its weight the other submission has too.
    pub share: Fraction,
    /// The first of its files whose shared k-grams weigh the most, unless it is a single file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<&'a str>,
}
