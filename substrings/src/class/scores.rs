//! Adds up the weight that each pair of submissions shares.

use std::collections::BTreeMap;

use foldhash::HashMap;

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

/// The length of a row of shared weights. An index modulo a power of two needs no bounds check.
const ROW: usize = MOST_SUBMISSIONS.next_power_of_two();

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
    /// The starter's files have no k-gram.
    #[error("the starter is too short to compare")]
    EmptyStarter,
}

/// Why a submission is in no pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LeftOut {
    /// It has no file that is compared.
    NothingToCompare,
    /// It is too short without the starter's text.
    OnlyTheStarter,
    /// It has fewer than 5 k-grams.
    TooShort,
    /// It has almost nothing but what most of the class has.
    SameAsMost,
}

/// The numbers of two submissions.
pub(super) type Numbers = [u16; 2];

/// What the submissions of a class share with each other.
#[derive(Debug)]
pub struct Class<'a> {
    pub(crate) submissions: &'a [Submission],
    /// The number of submissions before those of earlier years.
    pub(crate) this_year: usize,
    pub(super) index: GramIndex,
    /// For each submission.
    totals: Vec<Totals>,
    /// The weight that two submissions share, in the row of the earlier one.
    shared: Vec<[u32; ROW]>,
}

#[derive(Debug, Default)]
struct Totals {
    /// The k-grams of each document, without those of the starter.
    documents: Vec<Vec<Gram>>,
    left_out: Option<LeftOut>,
    grams: usize,
    weighing_grams: usize,
    weight: u32,
}

impl<'a> Class<'a> {
    /// The k-grams of `starter` do not count. `report` is told what is being done.
    ///
    /// # Errors
    ///
    /// If there are too many submissions, too few that are long enough, or the starter is too short.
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
        if given.is_empty() && !starter.is_empty() {
            return Err(ClassError::EmptyStarter);
        }
        let mut totals = Vec::new();
        for (number, submission) in submissions.iter().enumerate() {
            report(Progress::at("splitting submission", number, count));
            totals.push(Totals::new(submission, &given));
        }
        report(Progress::MEASURING);
        let long_enough = || totals.iter().enumerate().filter(|(_, own)| own.left_out.is_none());
        if long_enough().count() < 2 {
            return Err(ClassError::TooFew);
        }
        let most = totals.iter().flat_map(|own| &own.documents).map(Vec::len).sum();
        let grams = long_enough().map(|(number, own)| (number, union(&own.documents)));
        let index = GramIndex::new(grams, most);
        for holding in index.holdings() {
            for holder in holding.holders().map(usize::from) {
                totals[holder].grams += 1;
                totals[holder].weighing_grams += usize::from(holding.weight > 0);
                totals[holder].weight += holding.weight;
            }
        }
        for own in totals.iter_mut().filter(|own| own.weighing_grams < FEWEST_WEIGHING) {
            own.left_out.get_or_insert(LeftOut::SameAsMost);
        }
        let shared = shared_weights(&index, count);
        Ok(Self { submissions, this_year: count, index, totals, shared })
    }

    /// Takes the last `count` submissions as work of earlier years. Two of them are never a pair.
    pub fn with_earlier(self, count: usize) -> Self {
        Self { this_year: self.submissions.len().saturating_sub(count), ..self }
    }

    /// The numbers, from 0, of this year's submissions that are in no pair, for each reason.
    pub fn left_out(&self) -> BTreeMap<LeftOut, Vec<usize>> {
        let mut by_reason = BTreeMap::<_, Vec<_>>::new();
        for (number, own) in self.totals[..self.this_year].iter().enumerate() {
            if let Some(reason) = own.left_out {
                by_reason.entry(reason).or_default().push(number);
            }
        }
        by_reason
    }

    pub(crate) fn documents(&self) -> impl Iterator<Item = &Document> {
        self.submissions.iter().flat_map(|submission| &submission.documents)
    }

    /// Whether in over half of the submissions, over half of the k-grams weigh nothing.
    pub(super) fn is_mostly_weightless(&self) -> bool {
        let indexed = || self.totals.iter().filter(|own| own.grams > 0);
        2 * indexed().filter(|own| 2 * own.weighing_grams < own.grams).count() > indexed().count()
    }

    /// Those that score 0 too. The earlier submission of each pair comes first.
    pub(super) fn all_pairs(&self) -> Vec<Numbers> {
        let numbers = (0..).zip(&self.totals).filter(|(_, own)| own.left_out.is_none());
        let numbers = Vec::from_iter(numbers.map(|(number, _)| number));
        let this_year = numbers.iter().take_while(|&&one| usize::from(one) < self.this_year);
        let pairs_of = |(at, &one)| numbers[at..].iter().skip(1).map(move |&other| [one, other]);
        this_year.enumerate().flat_map(pairs_of).collect()
    }

    pub(super) fn shared_weight(&self, [one, other]: Numbers) -> u32 {
        self.shared[usize::from(one.min(other))][usize::from(one.max(other))]
    }

    /// The share of the first submission of `pair`.
    pub(super) fn share(&self, pair: Numbers) -> Fraction {
        let own = self.totals[usize::from(pair[0])].weight;
        Fraction::new(self.shared_weight(pair).into(), own.into())
    }

    /// The mean of `shared / one` and `shared / other`.
    pub(super) fn score(&self, pair: Numbers) -> Fraction {
        let shared = u64::from(self.shared_weight(pair));
        let [one, other] = pair.map(|side| u64::from(self.totals[usize::from(side)].weight));
        Fraction::new(shared * (one + other), 2 * one * other)
    }

    /// For each other submission: the path of the first file of `own` whose shared k-grams weigh the
    /// most. A submission may be in many pairs, and this looks up its k-grams once for all of them.
    pub(super) fn files_that_share_most(&self, own: usize) -> Vec<Option<&'a str>> {
        let count = self.submissions.len();
        let documents = &self.submissions[own].documents;
        let mut files = vec![documents[0].path.as_deref(); count];
        if documents.len() == 1 {
            return files;
        }
        let mut most = vec![0; count];
        for (document, grams) in documents.iter().zip(&self.totals[own].documents) {
            let mut weights = vec![0; count];
            let holdings = grams.iter().map(|&gram| self.index.holding(gram));
            for holding in holdings.filter(|holding| holding.weight > 0) {
                holding.holders().for_each(|other| weights[usize::from(other)] += holding.weight);
            }
            for other in 0..count {
                if weights[other] > most[other] {
                    (most[other], files[other]) = (weights[other], document.path.as_deref());
                }
            }
        }
        files
    }
}

impl Totals {
    /// `given` are the starter's k-grams. The counts and the weight are filled in later.
    fn new(submission: &Submission, given: &[Gram]) -> Self {
        let is_short = |documents: &[Vec<Gram>]| {
            documents.iter().all(|grams| grams.len() < FEWEST_GRAMS)
                && union(documents).len() < FEWEST_GRAMS
        };
        let mut documents = Vec::from_iter(submission.documents.iter().map(grams_of));
        let was_short = is_short(&documents);
        for grams in &mut documents {
            grams.retain(|gram| given.binary_search(gram).is_err());
        }
        let left_out = if documents.is_empty() {
            Some(LeftOut::NothingToCompare)
        } else if was_short {
            Some(LeftOut::TooShort)
        } else {
            is_short(&documents).then_some(LeftOut::OnlyTheStarter)
        };
        Self { documents, left_out, ..Self::default() }
    }
}

fn union(documents: &[Vec<Gram>]) -> Vec<Gram> {
    distinct(documents.iter().flatten().copied())
}

/// A k-gram that 1,000 submissions hold touches half a million pairs. All the k-grams of a template
/// have the same holders, so their weights are added up first, and the pairs are touched only once.
fn shared_weights(index: &GramIndex, count: usize) -> Vec<[u32; ROW]> {
    let mut shared = vec![[0; ROW]; count];
    let mut add = |holders: &[u16], weight: u32| {
        // Two rows at a time: each later holder is then read once for both.
        let mut rest = holders;
        while let [one, next, later @ ..] = rest {
            let (above, below) = shared.split_at_mut(usize::from(*next));
            let (row, next_row) = (&mut above[usize::from(*one)], &mut below[0]);
            row[usize::from(*next)] += weight;
            for other in later.iter().map(|&other| usize::from(other) % ROW) {
                row[other] += weight;
                next_row[other] += weight;
            }
            rest = later;
        }
    };
    let mut by_holders = HashMap::<Vec<u16>, u32>::default();
    let mut holders = Vec::new();
    for holding in index.holdings().filter(|holding| holding.weight > 0) {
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
