//! Counts the ways to fill the frontier, one group at a time.
//!
//! Fillings that leave the same debts are alike from there on, so they merge into one state, which
//! counts them by how many mines they hold. Going forward counts the ways into each state, and
//! going back weighs the ways out of it. Their products give each group's chance.

use super::frontier::{Debts, Group};
use std::ops::Range;

#[derive(Clone, Copy)]
struct State {
    /// The fewest mines of any filling, and one more than the most.
    least: u32,
    end: u32,
    /// Where its counts begin in `into` and `out_of`.
    start: u32,
}

impl State {
    fn counts(self) -> Range<usize> {
        self.start as usize..(self.start + self.end - self.least) as usize
    }
}

/// Putting `mines` in a group leads from one state to another.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

#[derive(Default)]
pub struct Sweep {
    states: Vec<State>,
    edges: Vec<Edge>,
    /// Where each group's edges begin.
    group_starts: Vec<usize>,
    into: Vec<f64>,
    out_of: Vec<f64>,
    /// The debts of the newest states, and of those before them.
    debts: Vec<Debts>,
    earlier_debts: Vec<Debts>,
    /// A hash table of indices into `debts`.
    table: Vec<u32>,
}

/// The ways to choose `mines` of a group's cells.
fn choose(size: u8, mines: u8) -> f64 {
    const FACTORIALS: [f64; 9] = [1.0, 1.0, 2.0, 6.0, 24.0, 120.0, 720.0, 5040.0, 40320.0];
    let [all, chosen, others] = [size, mines, size - mines].map(|n| FACTORIALS[usize::from(n)]);
    all / (chosen * others)
}

impl Sweep {
    /// Roughly the bytes that it holds.
    pub fn size(&self) -> usize {
        16 * self.into.len() + 12 * (self.states.len() + self.edges.len()) + 64 * self.debts.len()
    }

    /// Takes in the next group. Returns whether it can be filled at all.
    pub fn forward(&mut self, group: &Group) -> bool {
        if group.starts_island {
            self.states.push(State {
                least: 0,
                end: 1,
                start: self.into.len() as u32,
            });
            self.into.push(1.0);
            self.debts.clear();
            self.debts.push(0);
        }
        let (first_state, first_edge) = (self.states.len(), self.edges.len());
        self.group_starts.push(first_edge);
        self.branch(group);
        for state in &mut self.states[first_state..] {
            state.start = self.into.len() as u32;
            self.into.resize(state.counts().end, 0.0);
        }
        for &edge in &self.edges[first_edge..] {
            let ways = choose(group.size, edge.mines);
            for (from, to) in Self::matched(&self.states, edge) {
                self.into[to] += self.into[from] * ways;
            }
        }
        !self.debts.is_empty()
    }

    /// Adds the edges out of the newest states, and the states that they lead to.
    fn branch(&mut self, group: &Group) {
        std::mem::swap(&mut self.debts, &mut self.earlier_debts);
        self.debts.clear();
        let (first, count) = (self.states.len(), self.earlier_debts.len());
        self.table.clear();
        self.table.resize(
            (count * usize::from(group.size + 2)).next_power_of_two(),
            u32::MAX,
        );
        for earlier in 0..count {
            let debts = self.earlier_debts[earlier] + group.new_debts;
            let from = first - count + earlier;
            for mines in group.possible_mines(debts) {
                let to = first + self.index_of(debts - Debts::from(mines) * group.payment);
                let State { least, end, .. } = self.states[from];
                let (least, end) = (least + u32::from(mines), end + u32::from(mines));
                match self.states.get_mut(to) {
                    Some(state) => {
                        (state.least, state.end) = (state.least.min(least), state.end.max(end))
                    }
                    None => self.states.push(State {
                        least,
                        end,
                        start: 0,
                    }),
                }
                self.edges.push(Edge {
                    from: from as u32,
                    to: to as u32,
                    mines,
                });
            }
        }
    }

    fn index_of(&mut self, debts: Debts) -> usize {
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut probe = (mix(debts as u64 ^ mix((debts >> 64) as u64)) >> 36) as usize;
        loop {
            probe = (probe + 1) & (self.table.len() - 1);
            let index = self.table[probe] as usize;
            match self.debts.get(index) {
                Some(&found) if found == debts => return index,
                Some(_) => {}
                None => {
                    self.table[probe] = self.debts.len() as u32;
                    self.debts.push(debts);
                    return self.debts.len() - 1;
                }
            }
        }
    }

    /// Each count of an edge's first state, with the count of its second that it adds to.
    fn matched(states: &[State], edge: Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (from, to) = (states[edge.from as usize], states[edge.to as usize]);
        let start = to.start + from.least + u32::from(edge.mines) - to.least;
        from.counts().zip(start as usize..)
    }

    /// After an island's last group: its fewest mines, and where its counts are.
    pub fn island(&self) -> (usize, Range<usize>) {
        let state = self.states[self.states.len() - 1];
        (state.least as usize, state.counts())
    }

    pub fn ways(&self, counts: Range<usize>) -> &[f64] {
        &self.into[counts]
    }

    /// Says how much each way to fill an island weighs, before going back over it.
    pub fn weigh(&mut self, count: usize, weight: f64) {
        self.out_of.resize(self.into.len(), 0.0);
        self.out_of[count] = weight;
    }

    /// Goes back over the last group. Returns the weight of its mines and of its safe cells, and
    /// the work done.
    pub fn back(&mut self, group: &Group) -> (f64, f64, usize) {
        let (mut mined, mut safe, mut work) = (0.0, 0.0, 0);
        for edge in self.edges.drain(self.group_starts.pop().unwrap_or(0)..) {
            let (ways, mut weight) = (choose(group.size, edge.mines), 0.0);
            for (from, to) in Self::matched(&self.states, edge) {
                let onward = self.out_of[to] * ways;
                self.out_of[from] += onward;
                weight += self.into[from] * onward;
                work += 1;
            }
            mined += weight * f64::from(edge.mines);
            safe += weight * f64::from(group.size - edge.mines);
        }
        (mined, safe, work)
    }
}
