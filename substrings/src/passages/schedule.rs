//! Ranks as little of the text as gives the right passages.
//!
//! A passage of length L and each of its near copies is a stretch of over L/2 that is in enough
//! strings. So a ranking of only the spans that may hold such stretches gives exactly the passages
//! of L and more. A minimum length says what L is. Otherwise the longest spans are tried first, and
//! more of them until the last passage that is asked for is long enough to be trusted.

use super::query::Goal;
use super::ranking::{Ranking, over_half};
use crate::index::{Mesh, Quorum, Reporter, Survivors, Tuning, census};
use crate::memory::OutOfMemory;
use crate::text::{Mirrored, Symbol, Text};

/// A ranking of part of `text` that meets `goal`, unless sieving does not pay.
pub(super) fn sieved<S: Symbol>(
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

/// The coarse one first.
fn meshes(goal: Goal, tuning: &Tuning) -> Vec<Mesh> {
    let floor = over_half(goal.min_length);
    let [coarse, fine] = [tuning.ranking.coarsest_mesh, tuning.ranking.finest_mesh];
    let mut lengths = match goal.needs_every_length() {
        true if floor < fine => Vec::new(),
        true => vec![floor.min(coarse)],
        false => vec![coarse, floor.clamp(fine, coarse)],
    };
    lengths.dedup();
    // A longer stride is cheaper, and a longer gram is seldom shared by chance.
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
    /// The symbols that may still go into tries that can fail.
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
            // The last passage is seldom shorter in the whole text than here.
            let likely = over_half(last).min(length - 1);
            let larger = within(self.tuning.ranking.growth * kept.size()).min(length / 2);
            length = within(survivors.size_from(likely.max(larger)));
        }
    }
}
