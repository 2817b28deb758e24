//! Ranks the pairs of a class, and says which are worth a look.
//!
//! A high score alone means little: honest solutions of a short task are often identical, and
//! starter code raises every score. So a pair must stand far above the class's usual score, and
//! must also share a fair amount. If two submissions usually score 20%, a pair of programs needs
//! 52%, which is four tenths of the way from 20% to 100%.

use std::collections::HashMap;

use serde::Serialize;

use super::scores::{Class, Numbers};
use crate::fraction::Fraction;

/// Unless more are asked for, this many pairs follow those that are worth a look.
const CLOSEST_OTHERS: usize = 5;
/// The most pairs in a [`Shortlist`].
pub const MOST_SHOWN: usize = 1000;

/// With a usual score of this many per cent, most of the class has the same text.
const HIGH_USUAL_SCORE: u32 = 40;

/// What a pair needs to be worth a look.
struct Bar {
    /// How many tenths of the way from the usual score to 100%.
    tenths: u32,
    /// The shared weight, counted in k-grams that only two submissions have.
    rare_grams: u32,
}

const FOR_CODE: Bar = Bar { tenths: 4, rare_grams: 40 };
/// Honest essays share almost nothing.
const FOR_PROSE: Bar = Bar { tenths: 1, rare_grams: 20 };

/// The pairs of a class that are most alike.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shortlist<'a> {
    /// The median score of all pairs, if there are three or more.
    pub usual: Option<Fraction>,
    /// Whether most of the class has the same text: starter code, or an answer that most copied.
    pub has_common_text: bool,
    /// First the pairs that are worth a look, and then others. In each part, the highest score first.
    pub pairs: Vec<ScoredPair<'a>>,
    /// Each set of three or more submissions that are joined by pairs that are worth a look.
    pub groups: Vec<Vec<&'a str>>,
    /// How many more pairs score above 0.
    pub not_shown: usize,
    /// How many of those are worth a look.
    pub worth_a_look_not_shown: usize,
}

/// Two submissions that share something.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ScoredPair<'a> {
    /// The mean of the two shares.
    pub score: Fraction,
    /// Whether the pair is far above the usual score, and shares too much for chance.
    pub worth_a_look: bool,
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

impl<'a> Class<'a> {
    /// The first `top` pairs that score above 0. With `None`, the pairs that are worth a look and
    /// the five closest others. Equal pairs are in the order of their submissions.
    pub fn shortlist(&self, top: impl Into<Option<usize>>) -> Shortlist<'a> {
        let mut pairs = self.all_pairs();
        let usual = (pairs.len() >= 3).then(|| {
            let middle = (pairs.len() - 1) / 2;
            self.score(*pairs.select_nth_unstable_by_key(middle, |&pair| self.score(pair)).1)
        });
        let has_code = self.documents().any(|document| document.format.is_code());
        let bar = if has_code { FOR_CODE } else { FOR_PROSE };
        let enough = bar.rare_grams * self.index.weight(2);
        let is_worth_a_look = |&mut pair: &mut Numbers| {
            self.shared_weight(pair) >= enough
                && self.score(pair).is_far_above(usual.unwrap_or(Fraction::ZERO), bar.tenths)
        };
        pairs.retain(|&pair| self.shared_weight(pair) > 0);
        let scoring = pairs.len();
        let mut named = Vec::from_iter(pairs.extract_if(.., is_worth_a_look));
        let top = top.into().unwrap_or(named.len() + CLOSEST_OTHERS).min(MOST_SHOWN);

        let order = |one: &Numbers, other: &Numbers| {
            self.score(*other).cmp(&self.score(*one)).then(one.cmp(other))
        };
        named.sort_unstable_by(order);
        // There may be two million other pairs, so only the first are sorted.
        if top < pairs.len() {
            pairs.select_nth_unstable_by(top, order);
            pairs.truncate(top);
        }
        pairs.sort_unstable_by(order);
        let shown = Vec::from_iter(named.iter().chain(&pairs).copied().take(top));
        Shortlist {
            usual,
            has_common_text: self.is_mostly_weightless()
                || usual.is_some_and(|usual| usual.per_cent() >= HIGH_USUAL_SCORE),
            pairs: self.described(&shown, named.len()),
            groups: self.groups(&named),
            not_shown: scoring - shown.len(),
            worth_a_look_not_shown: named.len().saturating_sub(top),
        }
    }

    /// The first `named` of the `pairs` are worth a look.
    fn described(&self, pairs: &[Numbers], named: usize) -> Vec<ScoredPair<'a>> {
        let mut files = HashMap::new();
        let mut party = |[own, other]: Numbers| {
            let submission = own.into();
            let files = files.entry(own).or_insert_with(|| self.files_that_share_most(submission));
            let name = &self.submissions[submission].name;
            Party {
                submission,
                name,
                share: self.share([own, other]),
                file: files[usize::from(other)],
            }
        };
        let describe = |(rank, &[one, other]): (usize, &Numbers)| ScoredPair {
            score: self.score([one, other]),
            worth_a_look: rank < named,
            sides: [[one, other], [other, one]].map(&mut party),
        };
        pairs.iter().enumerate().map(describe).collect()
    }

    /// The connected components of `pairs`, in the order of the first pair of each.
    fn groups(&self, pairs: &[Numbers]) -> Vec<Vec<&'a str>> {
        // A group's label is the position of its first pair.
        let mut labels = vec![None; self.submissions.len()];
        for (position, pair) in pairs.iter().enumerate() {
            let [one, other] = pair.map(|side| *labels[usize::from(side)].get_or_insert(position));
            if one != other {
                let later = labels.iter_mut().filter(|label| **label == Some(one.max(other)));
                later.for_each(|label| *label = Some(one.min(other)));
            }
        }
        let members = labels.iter().zip(self.submissions);
        let mut members =
            Vec::from_iter(members.filter_map(|(&label, own)| Some((label?, &*own.name))));
        members.sort_by_key(|&(label, _)| label);
        let groups = members.chunk_by(|one, next| one.0 == next.0).filter(|group| group.len() >= 3);
        groups.map(|group| group.iter().map(|&(_, name)| name).collect()).collect()
    }
}
