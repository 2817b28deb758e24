//! Shares and scores, which are compared without rounding.

use std::cmp::Ordering;

use serde::Serialize;

/// A share or a score, from 0 to 1.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(into = "f64")]
pub struct Fraction {
    numerator: u64,
    denominator: u64,
}

impl Fraction {
    pub(crate) const ZERO: Self = Self { numerator: 0, denominator: 1 };

    /// 0 over 0 is 0.
    pub(crate) fn new(numerator: u64, denominator: u64) -> Self {
        Self { numerator, denominator: denominator.max(1) }
    }

    /// Rounded down, so that 100 means everything.
    pub fn per_cent(self) -> u32 {
        (100 * u128::from(self.numerator) / u128::from(self.denominator)) as u32
    }

    /// Whether this is above `usual`, by at least `tenths` tenths of the way from `usual` to 1.
    pub(crate) fn is_far_above(self, usual: Self, tenths: u32) -> bool {
        // How far `one` is below 1, when both fractions have the same denominator.
        let gap = |one: Self, other: Self| {
            u128::from(one.denominator - one.numerator) * u128::from(other.denominator)
        };
        self > usual && 10 * gap(self, usual) <= u128::from(10 - tenths) * gap(usual, self)
    }
}

impl From<Fraction> for f64 {
    fn from(fraction: Fraction) -> Self {
        fraction.numerator as Self / fraction.denominator as Self
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let product = |a: &Self, b: &Self| u128::from(a.numerator) * u128::from(b.denominator);
        product(self, other).cmp(&product(other, self))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}
