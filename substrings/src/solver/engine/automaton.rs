//! The longest common substring, from a suffix automaton of the shortest string.
//!
//! In a *suffix automaton*, every substring of the string is a path from the root. A state stands
//! for the substrings that end at the same positions: in `abcb`, one state has `abc`, `bc` and `c`.
//! These are always the longer suffixes of the state's longest substring. The state's *suffix link*
//! leads to the state of the next shorter suffix. There are at most two states for each symbol, and
//! building takes linear time (Blumer et al.).
//!
//! Each other string is run through the automaton. For every state, this gives the longest of the
//! state's substrings that the other string contains. The minimum over all strings is common to
//! all.
//!
//! Each string costs its own length and one pass over the states. The automaton is of the shortest
//! string, so the total time is linear, however many strings there are.

use crate::index::{Progress, Reporter};
use crate::text::{Span, Symbol, Text};

/// The longest substring of all strings. Of equal ones, the first.
pub(crate) fn longest_common<S: Symbol>(text: &Text<S>, report: Reporter<'_>) -> Span {
    let shortest = text.strings.shortest();
    let count = text.strings.count();
    report(Progress::at("indexing string", shortest, count));
    let automaton = Automaton::new(&text.symbols[text.strings.span(shortest)], text.letters);

    let mut common: Vec<u32> = automaton.lengths().collect();
    let mut matched = vec![0; common.len()];
    for (index, string) in text.strings.spans().enumerate().filter(|&(index, _)| index != shortest)
    {
        report(Progress::at("matching string", index, count));
        let mut current = Matched::EMPTY;
        for &symbol in &text.symbols[string] {
            current = automaton.step(current, symbol);
            let longest = &mut matched[current.state as usize];
            *longest = current.length.max(*longest);
        }
        automaton.credit_suffixes(&mut matched);
        for (common, matched) in common.iter_mut().zip(&mut matched) {
            *common = std::mem::take(matched).min(*common);
        }
    }

    // Slide a window of the best length along the first string until it holds a common substring.
    let Some(best @ 1..) = common.iter().copied().max() else { return 0..0 };
    let mut window = Matched::EMPTY;
    let last = text.symbols.iter().position(|&symbol| {
        window = automaton.shorten(automaton.step(window, symbol), best);
        window.length == best && common[window.state as usize] == best
    });
    last.map_or(0..0, |last| last + 1 - best as usize..last + 1)
}

type State = u32;

/// No transition leads to the root, so in the table of transitions this value means "none".
const ROOT: State = 0;

#[derive(Clone, Copy)]
struct Node {
    length: u32,
    link: State,
}

/// The longest suffix of what has been read that occurs in the automaton.
#[derive(Clone, Copy)]
struct Matched {
    state: State,
    length: u32,
}

impl Matched {
    const EMPTY: Self = Self { state: ROOT, length: 0 };
}

struct Automaton {
    nodes: Vec<Node>,
    letters: usize,
    /// A row for each state, of where each letter leads.
    targets: Vec<State>,
}

impl Automaton {
    /// The automaton of every substring of `symbols` that has no break.
    fn new<S: Symbol>(symbols: &[S], letters: usize) -> Self {
        let most_states = 2 * symbols.len() + 1;
        let nodes = Vec::with_capacity(most_states);
        let targets = vec![ROOT; letters * most_states];
        let mut automaton = Self { nodes, letters, targets };
        automaton.push(Node { length: 0, link: ROOT });
        symbols.iter().fold(ROOT, |last, &symbol| {
            if symbol == S::BREAK { ROOT } else { automaton.extend(last, symbol.number()) }
        });
        automaton
    }

    /// The length of each state's longest substring.
    fn lengths(&self) -> impl Iterator<Item = u32> {
        self.nodes.iter().map(|node| node.length)
    }

    /// Reads one more symbol. If the match cannot be extended, suffix links shorten it until it
    /// can.
    #[inline]
    fn step<S: Symbol>(&self, mut current: Matched, symbol: S) -> Matched {
        if symbol == S::BREAK {
            return Matched::EMPTY;
        }
        loop {
            if let Some(state) = self.target(current.state, symbol.number()) {
                return Matched { state, length: current.length + 1 };
            }
            if current.state == ROOT {
                return Matched::EMPTY;
            }
            let state = self.node(current.state).link;
            current = Matched { state, length: self.node(state).length };
        }
    }

    /// Drops the first symbol of a match that has grown to one more than `limit`.
    fn shorten(&self, current: Matched, limit: u32) -> Matched {
        if current.length <= limit {
            return current;
        }
        let link = self.node(current.state).link;
        Matched {
            state: if self.node(link).length == limit { link } else { current.state },
            length: limit,
        }
    }

    /// A string that contains a substring also contains the suffixes of that substring. So every
    /// state on the suffix links of a matched state is matched in full. A walk stops at a state
    /// that is already full, which keeps the time linear.
    fn credit_suffixes(&self, matched: &mut [u32]) {
        for (state, node) in self.nodes.iter().enumerate() {
            let mut suffix = if matched[state] > 0 { node.link } else { ROOT };
            while matched[suffix as usize] < self.node(suffix).length {
                matched[suffix as usize] = self.node(suffix).length;
                suffix = self.node(suffix).link;
            }
        }
    }

    /// The state for the longest substring of `last` followed by `symbol`.
    fn extend(&mut self, last: State, symbol: u32) -> State {
        if let Some(known) = self.target(last, symbol) {
            return self.split(last, symbol, known);
        }
        let new = self.push(Node { length: self.node(last).length + 1, link: ROOT });
        let mut suffix = last;
        loop {
            self.set_target(suffix, symbol, new);
            if suffix == ROOT {
                return new;
            }
            suffix = self.node(suffix).link;
            if let Some(known) = self.target(suffix, symbol) {
                self.nodes[new as usize].link = self.split(suffix, symbol, known);
                return new;
            }
        }
    }

    /// Clones a state. The substrings that reach `to` from `from` and its suffix links now end at
    /// one more position. If `to` also has longer substrings, those do not, so the shorter
    /// substrings move to a new state.
    fn split(&mut self, mut from: State, symbol: u32, to: State) -> State {
        let length = self.node(from).length + 1;
        if self.node(to).length == length {
            return to;
        }
        let shorter = self.push(Node { length, link: self.node(to).link });
        let [old_row, new_row] = [to, shorter].map(|state| self.slot(state, 1));
        self.targets.copy_within(old_row..old_row + self.letters, new_row);
        self.nodes[to as usize].link = shorter;
        // The root links to itself, so the walk ends there at the latest.
        while self.target(from, symbol) == Some(to) {
            self.set_target(from, symbol, shorter);
            from = self.node(from).link;
        }
        shorter
    }

    fn push(&mut self, node: Node) -> State {
        self.nodes.push(node);
        (self.nodes.len() - 1) as State
    }

    #[inline]
    fn target(&self, state: State, symbol: u32) -> Option<State> {
        Some(self.targets[self.slot(state, symbol)]).filter(|&target| target != ROOT)
    }

    fn set_target(&mut self, state: State, symbol: u32, target: State) {
        let slot = self.slot(state, symbol);
        self.targets[slot] = target;
    }

    fn slot(&self, state: State, symbol: u32) -> usize {
        state as usize * self.letters + symbol as usize - 1
    }

    fn node(&self, state: State) -> Node {
        self.nodes[state as usize]
    }
}
