//! The definitions of passages, places and pairs, tried on every substring.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use crate::Query;

/// Stands for the end of a part, or for a letter that matches nothing.
pub(super) const BREAK: char = '|';

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Substring {
    pub(super) string: usize,
    pub(super) start: usize,
    pub(super) text: String,
}

impl Substring {
    pub(super) fn len(&self) -> usize {
        self.text.chars().count()
    }

    fn characters(&self) -> impl Iterator<Item = [usize; 2]> {
        (self.start..self.start + self.len()).map(|at| [self.string, at])
    }
}

pub(super) struct Expected {
    pub(super) passage: Substring,
    pub(super) places: Vec<Substring>,
}

/// Everything that a search may be asked, but for how it spells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Question {
    needed: usize,
    top: usize,
    pub(super) min_length: Option<usize>,
    at_most: Option<usize>,
    pub(super) has_starter: bool,
}

prop_compose! {
    pub(super) fn questions()(
        needed in 2..5_usize,
        top in select(&[1, 2, 3, 50, usize::MAX]),
        min_length in option::of(1..12_usize),
        more in option::weighted(0.3, 0..2_usize),
        has_starter in proptest::bool::weighted(0.3),
    ) -> Question {
        let at_most = min_length.and(more).map(|more| needed + more);
        Question { needed, top, min_length, at_most, has_starter: has_starter && min_length.is_some() }
    }
}

impl Question {
    /// Made to fit a set of `count` strings.
    pub(super) fn of(self, count: usize) -> Self {
        let is_alone = count < 2;
        Self {
            needed: self.needed.min(count),
            at_most: self.at_most.filter(|_| !is_alone),
            has_starter: self.has_starter && !is_alone,
            ..self
        }
    }

    /// It relies on the defaults where it can.
    pub(super) fn query(self, count: usize) -> Query {
        let usual = if self.has_starter || self.at_most.is_some() { 2 } else { count };
        let mut query = Query::default().top(self.top);
        if self.needed != usual {
            query = query.at_least(self.needed);
        }
        query = self.min_length.map_or(query, |length| query.min_length(length));
        self.at_most.map_or(query, |strings| query.at_most(strings))
    }

    pub(super) fn answer(
        self,
        strings: &[String],
        starter: &str,
        occurs: fn(&str, &str) -> bool,
    ) -> Vec<Expected> {
        let substrings = substrings(strings);
        let min_length = self.min_length.unwrap_or(1);
        let holders = |substring: &Substring| {
            strings.iter().filter(|all| occurs(&substring.text, all)).count()
        };
        let mut used = self.excluded(strings, starter, occurs);

        let mut found = Vec::new();
        for passage in substrings.iter().filter(|substring| substring.len() >= min_length) {
            if found.len() == self.top
                || passage.characters().any(|at| used.contains(&at))
                || holders(passage) < self.needed
            {
                continue;
            }
            let is_near = |copy: &&Substring| {
                2 * copy.len() > passage.len() && occurs(&copy.text, &passage.text)
            };
            let mut near =
                Vec::from_iter([passage].into_iter().chain(substrings.iter().filter(is_near)));
            used.extend(near.iter().flat_map(|copy| copy.characters()));
            near.retain(|copy| copy.len() >= min_length);
            let place = |string| near.iter().copied().find(|copy| copy.string == string).cloned();
            found.push(Expected {
                passage: passage.clone(),
                places: (0..strings.len()).filter_map(place).collect(),
            });
        }
        found
    }

    /// The positions of `strings[one]` that it shares with `strings[other]`, and its length.
    pub(super) fn share(
        self,
        strings: &[String],
        starter: &str,
        occurs: fn(&str, &str) -> bool,
    ) -> impl Fn(usize, usize) -> (BTreeSet<usize>, usize) {
        let used = self.excluded(strings, starter, occurs);
        let mut grams = substrings(strings);
        grams.retain(|gram| {
            Some(gram.len()) == self.min_length && !gram.characters().any(|at| used.contains(&at))
        });
        move |one, other| {
            let shared = grams
                .iter()
                .filter(|gram| gram.string == one && occurs(&gram.text, &strings[other]));
            let counts = |&(at, c): &(usize, char)| c != BREAK && !used.contains(&[one, at]);
            (
                shared.flat_map(Substring::characters).map(|[_, at]| at).collect(),
                strings[one].chars().enumerate().filter(counts).count(),
            )
        }
    }

    fn excluded(
        self,
        strings: &[String],
        starter: &str,
        occurs: fn(&str, &str) -> bool,
    ) -> HashSet<[usize; 2]> {
        let is_left_out = |substring: &&Substring| {
            let holders = strings.iter().filter(|all| occurs(&substring.text, all)).count();
            let is_too_common = self.at_most.is_some_and(|most| holders > most);
            is_too_common || (self.has_starter && occurs(&substring.text, starter))
        };
        let substrings = substrings(strings);
        let grams = substrings.iter().filter(|substring| Some(substring.len()) == self.min_length);
        grams.filter(is_left_out).flat_map(Substring::characters).collect()
    }
}

/// The longest first, and of equally long ones the earliest.
fn substrings(strings: &[String]) -> Vec<Substring> {
    let mut substrings = Vec::new();
    for (string, whole) in strings.iter().enumerate() {
        let characters: Vec<_> = whole.chars().collect();
        for start in 0..characters.len() {
            for last in (start..characters.len()).take_while(|&last| characters[last] != BREAK) {
                substrings.push(Substring {
                    string,
                    start,
                    text: characters[start..=last].iter().collect(),
                });
            }
        }
    }
    substrings.sort_by_key(|substring| Reverse(substring.len()));
    substrings
}
