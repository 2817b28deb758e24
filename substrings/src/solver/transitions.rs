//! Two ways to store where each symbol leads from each state. A full table is the fastest, but
//! grows with the alphabet. An automaton has only about three transitions for each symbol of its
//! text, so storing just those keeps Persian and CJK text as small as any other.
//!
//! Symbols start at 1, and no transition leads to the root, so 0 means "none" for both.

pub(super) type State = u32;

pub(super) trait Transitions {
    /// Adds a state that has no transitions, or those of another.
    fn push(&mut self, copy_of: Option<State>);
    fn get(&self, state: State, symbol: u32) -> Option<State>;
    fn set(&mut self, state: State, symbol: u32, target: State);
}

pub(super) struct Dense {
    letters: usize,
    states: usize,
    targets: Vec<State>,
}

impl Dense {
    pub(super) fn new(letters: usize, most_states: usize) -> Self {
        Self { letters, states: 0, targets: vec![0; letters * most_states] }
    }

    fn row(&self, state: State) -> usize {
        state as usize * self.letters
    }
}

impl Transitions for Dense {
    fn push(&mut self, copy_of: Option<State>) {
        if let Some(row) = copy_of.map(|state| self.row(state)) {
            self.targets.copy_within(row..row + self.letters, self.states * self.letters);
        }
        self.states += 1;
    }

    #[inline]
    fn get(&self, state: State, symbol: u32) -> Option<State> {
        Some(self.targets[self.row(state) + symbol as usize - 1]).filter(|&target| target != 0)
    }

    fn set(&mut self, state: State, symbol: u32, target: State) {
        let row = self.row(state);
        self.targets[row + symbol as usize - 1] = target;
    }
}

#[derive(Clone, Copy, Default)]
struct Edge {
    symbol: u32,
    target: State,
}

#[derive(Clone, Copy)]
enum Row {
    /// Most states have a single transition.
    Single(Edge),
    Many(Table),
}

/// A hash table of `2^bits` slots, with linear probing.
#[derive(Clone, Copy)]
struct Table {
    start: u32,
    used: u32,
    bits: u8,
}

#[derive(Default)]
pub(super) struct Sparse {
    rows: Vec<Row>,
    /// The slots of all tables. One that outgrows its own moves to the end.
    slots: Vec<Edge>,
}

impl Table {
    fn slots(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + (1 << self.bits)
    }

    /// Probing a few slots is cheap, so only larger tables keep a quarter free.
    fn is_full(self) -> bool {
        self.used >= if self.bits <= 2 { 1 << self.bits } else { 3 << (self.bits - 2) }
    }
}

impl Sparse {
    /// The slot that holds `symbol` or else a free one for it, if there is either.
    #[inline]
    fn find(&self, table: Table, symbol: u32) -> Option<usize> {
        let (home, mask) =
            (symbol.wrapping_mul(0x9E37_79B9) >> (32 - table.bits), (1 << table.bits) - 1);
        let mut probes = (0..=mask).map(|step| (table.start + ((home + step) & mask)) as usize);
        probes.find(|&slot| self.slots[slot].symbol == symbol || self.slots[slot].symbol == 0)
    }

    fn end(&self) -> u32 {
        self.slots.len().try_into().expect("slots fit 32 bits")
    }

    /// Moves a state's transitions to a table of twice the size.
    fn grow(&mut self, state: State) {
        let old = self.rows[state as usize];
        let bits = if let Row::Many(table) = old { table.bits + 1 } else { 1 };
        self.rows[state as usize] = Row::Many(Table { start: self.end(), used: 0, bits });
        self.slots.resize(self.slots.len() + (1 << bits), Edge::default());
        match old {
            Row::Single(edge) => self.set(state, edge.symbol, edge.target),
            Row::Many(table) => {
                for slot in table.slots() {
                    if let Edge { symbol: symbol @ 1.., target } = self.slots[slot] {
                        self.set(state, symbol, target);
                    }
                }
            }
        }
    }
}

impl Transitions for Sparse {
    fn push(&mut self, copy_of: Option<State>) {
        let mut row =
            copy_of.map_or(Row::Single(Edge::default()), |state| self.rows[state as usize]);
        if let Row::Many(table) = &mut row {
            let original = table.slots();
            table.start = self.end();
            self.slots.extend_from_within(original);
        }
        self.rows.push(row);
    }

    #[inline]
    fn get(&self, state: State, symbol: u32) -> Option<State> {
        let edge = match self.rows[state as usize] {
            Row::Single(edge) => edge,
            Row::Many(table) => self.slots[self.find(table, symbol)?],
        };
        (edge.symbol == symbol).then_some(edge.target)
    }

    fn set(&mut self, state: State, symbol: u32, target: State) {
        let edge = Edge { symbol, target };
        match self.rows[state as usize] {
            Row::Single(old) if old.symbol == symbol || old.symbol == 0 => {
                self.rows[state as usize] = Row::Single(edge);
                return;
            }
            Row::Many(table) => {
                let slot = self.find(table, symbol);
                let is_new = slot.is_none_or(|slot| self.slots[slot].symbol != symbol);
                if let Some(slot) = slot
                    && !(is_new && table.is_full())
                {
                    self.slots[slot] = edge;
                    self.rows[state as usize] =
                        Row::Many(Table { used: table.used + u32::from(is_new), ..table });
                    return;
                }
            }
            Row::Single(_) => {}
        }
        self.grow(state);
        self.set(state, symbol, target);
    }
}
