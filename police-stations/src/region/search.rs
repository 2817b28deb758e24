//! Finds the farthest point of each district, how much of each district is covered, and where to
//! build.

mod answer;
mod anywhere;
mod coverage;
mod discs;
mod farthest;
mod greedy;
mod index;
mod patches;
mod pieces;
mod sites;
mod uncovered;

pub use self::answer::{Answer, Ranking, rank, solve};
pub use self::coverage::{Coverage, Unit};
pub use self::greedy::NewStation;
