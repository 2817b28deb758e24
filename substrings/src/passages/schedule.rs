//! Decides how much of the text must be ranked, since ranking all of it is slow.
//!
//! A passage of length 100 and its near copies all consist of shared substrings of at least 51
//! symbols. So the spans that a census keeps for length 51 give exactly the passages of 100 and
//! more. If the query has a minimum length of 100, that one attempt is enough.
//!
//! If the query asks for the top 10, nobody knows yet how long the tenth passage is. So the longest
//! spans are ranked first, say those of 500 and more:
//!
//! - If the tenth passage has 1,200 symbols, its near copies have at least 601. They are all in the
//!   ranked spans, so the result is proved.
//! - If the tenth passage has 400 symbols, spans from 201 to 499 could change the result. The next
//!   attempt includes those spans.
//!
//! When the attempts have cost too much, the caller ranks the whole text.

use super::query::Goal;
use super::ranking::{Ranking, over_half};
use crate::index::{Mesh, Quorum, Reporter, Survivors, Tuning, census};
use crate::memory::OutOfMemory;
use crate::text::{Mirrored, Symbol, Text};

/// Sieves `text`, and ranks only the spans that are left. The passages are the same as in a ranking
/// of the whole text. Returns `None` if the sieve leaves so much that this saves no time.
pub(super) fn rank_after_sieving<S: Symbol>(
    text: &Text<S>,
    mirrored: Mirrored,
    goal: Goal,
    tuning: &Tuning,
    report: Reporter<'_>,
) -> Result<Option<Ranking>, OutOfMemory> {
    let size = text.symbols.len();
    let count = text.strings.count();
    if goal.needed < 2 || size < tuning.search.smallest_sieved {
        return Ok(None);
    }
    let quorum =
        Quorum { needed: goal.needed, decisive: goal.has_starter.then(|| count - 1), mirrored };
    let mut schedule =
        Schedule { text, mirrored, goal, tuning, allowance: size / tuning.ranking.trial_reduction };
    for mesh in meshes(goal, tuning).into_iter().filter(|mesh| mesh.shortest_kept() <= size / count)
    {
        let survivors = census(text, quorum, mesh, &tuning.sieve, report)?;
        match schedule.rank(&survivors, report)? {
            Attempt::Proved(ranking) => return Ok(Some(*ranking)),
            Attempt::TooCoarse => {}
            Attempt::TooMuchLeft => break,
        }
    }
    Ok(None)
}

/// The meshes to try, the coarse mesh first.
fn meshes(goal: Goal, tuning: &Tuning) -> Vec<Mesh> {
    let floor = over_half(goal.min_length);
    let [coarse, fine] = [tuning.ranking.coarsest_mesh, tuning.ranking.finest_mesh];
    let mut lengths = match goal.needs_every_length() {
        true if floor < fine => Vec::new(),
        true => vec![floor.min(coarse)],
        false => vec![coarse, floor.clamp(fine, coarse)],
    };
    lengths.dedup();
    // A longer stride is cheaper, and a longer k-gram is seldom shared by chance.
    let mesh = |length: usize| {
        let stride = (2 * length / 5).max(1);
        Mesh { gram: length + 1 - stride, stride }
    };
    lengths.into_iter().map(mesh).collect()
}

enum Attempt {
    Proved(Box<Ranking>),
    TooCoarse,
    TooMuchLeft,
}

struct Schedule<'a, S> {
    text: &'a Text<S>,
    mirrored: Mirrored,
    goal: Goal,
    tuning: &'a Tuning,
    /// How many symbols may still be ranked in attempts that can fail.
    allowance: usize,
}

impl<S: Symbol> Schedule<'_, S> {
    fn rank(
        &mut self,
        survivors: &Survivors,
        report: Reporter<'_>,
    ) -> Result<Attempt, OutOfMemory> {
        let size = self.text.symbols.len();
        let floor = over_half(self.goal.min_length);
        let lowest = floor.max(survivors.complete_from);
        let within =
            |budget| survivors.affordable_length(lowest..size + 1, budget).unwrap_or(lowest);
        let mut length = if self.goal.needs_every_length() {
            lowest
        } else {
            within(size / self.tuning.ranking.first_reduction)
        };
        loop {
            let kept = survivors.at_least(length);
            let is_certain = length == floor;
            match self.allowance.checked_sub(kept.size()) {
                _ if is_certain => {}
                Some(left) => self.allowance = left,
                None => return Ok(Attempt::TooMuchLeft),
            }
            let (text, origins) = kept.extract(self.text, self.mirrored)?;
            let mut ranking = Ranking::new(text, origins, self.goal, &self.tuning.ranking, report)?;
            let last = if is_certain { 0 } else { ranking.look_ahead(self.goal.top) };
            if is_certain || (last > 0 && over_half(last) >= length) {
                return Ok(Attempt::Proved(Box::new(ranking)));
            } else if length == lowest {
                return Ok(Attempt::TooCoarse);
            }
            // In the whole text, the last passage is seldom shorter than it was in this attempt.
            let likely = over_half(last).min(length - 1);
            let larger = within(self.tuning.ranking.growth * kept.size()).min(length / 2);
            length = within(survivors.size_from(likely.max(larger)));
        }
    }
}
