//! Finds the farthest point of each district, and how much of each district is covered.

mod answer;
mod coverage;
mod discs;
mod farthest;
mod index;
mod pieces;

pub use self::answer::{Answer, Ranking, rank, solve};
pub use self::coverage::{Coverage, Unit};
