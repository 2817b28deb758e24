//! How a search says what it is doing.

use std::fmt;

/// What the solver is doing. It displays as a few words, such as `sieving string 3 of 10`.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    activity: &'static str,
    index: usize,
    count: usize,
}

pub(crate) type Reporter<'a> = &'a mut dyn FnMut(Progress);

impl Progress {
    pub(crate) const SORTING: Self = Self::at("sorting suffixes", 0, 0);
    pub(crate) const MATCHING: Self = Self::at("finding matches", 0, 0);
    pub(crate) const MEASURING: Self = Self::at("measuring what is shared", 0, 0);

    /// The `activity` is at the item `index`, from 0, of `count` items.
    pub const fn at(activity: &'static str, index: usize, count: usize) -> Self {
        Self { activity, index, count }
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            0 => f.write_str(self.activity),
            usize::MAX => write!(f, "{} {}", self.activity, self.index + 1),
            count => write!(f, "{} {} of {count}", self.activity, self.index + 1),
        }
    }
}
