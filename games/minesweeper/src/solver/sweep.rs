//! Counts the ways to fill the frontier by dynamic programming, one group at a time.
//!
//! Fillings that leave the same needs are equivalent from there on, so they merge into one state,
//! which counts them by how many mines they hold. As in the forward-backward algorithm, one pass
//! counts the ways into each state and another weighs the ways out. Their products give each
//! group's chance.

use super::frontier::{Group, PackedNeeds};
use std::ops::Range;

#[derive(Clone, Copy)]
struct State {
    /// The fewest mines of any filling, and one more than the most.
    min: u32,
    end: u32,
    /// Where its counts begin in `ways_in` and `ways_out`.
    start: u32,
}

impl State {
    fn counts(self) -> Range<usize> {
        self.start as usize..(self.start + self.end - self.min) as usize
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
    ways_in: Vec<f64>,
    ways_out: Vec<f64>,
    /// The needs of the newest states, and of those before them.
    needs: Vec<PackedNeeds>,
    earlier_needs: Vec<PackedNeeds>,
    /// A hash table of indices into `needs`.
    buckets: Vec<u32>,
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
        16 * self.ways_in.len()
            + 12 * (self.states.len() + self.edges.len())
            + 64 * self.needs.len()
    }

    /// Adds the next group. Returns whether it can be filled at all.
    pub fn forward(&mut self, group: &Group) -> bool {
        if group.starts_component {
            self.states.push(State {
                min: 0,
                end: 1,
                start: self.ways_in.len() as u32,
            });
            self.ways_in.push(1.0);
            self.needs.clear();
            self.needs.push(0);
        }
        let first_state = self.states.len();
        let first_edge = self.edges.len();
        self.group_starts.push(first_edge);
        self.branch(group);
        for state in &mut self.states[first_state..] {
            state.start = self.ways_in.len() as u32;
            self.ways_in.resize(state.counts().end, 0.0);
        }
        for &edge in &self.edges[first_edge..] {
            let ways = choose(group.size, edge.mines);
            for (from, to) in Self::count_pairs(&self.states, edge) {
                self.ways_in[to] += self.ways_in[from] * ways;
            }
        }
        !self.needs.is_empty()
    }

    /// Adds the edges out of the newest states, and the states that they lead to.
    fn branch(&mut self, group: &Group) {
        std::mem::swap(&mut self.needs, &mut self.earlier_needs);
        self.needs.clear();
        let first = self.states.len();
        let count = self.earlier_needs.len();
        self.buckets.clear();
        self.buckets.resize(
            (count * usize::from(group.size + 2)).next_power_of_two(),
            u32::MAX,
        );
        for earlier in 0..count {
            let needs = self.earlier_needs[earlier] + group.new_needs;
            let from = first - count + earlier;
            for mines in group.possible_mines(needs) {
                let to = first + self.index_of(needs - PackedNeeds::from(mines) * group.one_mine);
                let State { min, end, .. } = self.states[from];
                let min = min + u32::from(mines);
                let end = end + u32::from(mines);
                match self.states.get_mut(to) {
                    Some(state) => {
                        state.min = state.min.min(min);
                        state.end = state.end.max(end);
                    }
                    None => self.states.push(State { min, end, start: 0 }),
                }
                self.edges.push(Edge {
                    from: from as u32,
                    to: to as u32,
                    mines,
                });
            }
        }
    }

    fn index_of(&mut self, needs: PackedNeeds) -> usize {
        let mix = |bits: u64| (bits ^ bits >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut probe = (mix(needs as u64 ^ mix((needs >> 64) as u64)) >> 36) as usize;
        loop {
            probe = (probe + 1) & (self.buckets.len() - 1);
            let index = self.buckets[probe] as usize;
            match self.needs.get(index) {
                Some(&found) if found == needs => return index,
                Some(_) => {}
                None => {
                    self.buckets[probe] = self.needs.len() as u32;
                    self.needs.push(needs);
                    return self.needs.len() - 1;
                }
            }
        }
    }

    /// Pairs each count of an edge's source with the count of its target that it adds to.
    fn count_pairs(states: &[State], edge: Edge) -> impl Iterator<Item = (usize, usize)> + use<> {
        let from = states[edge.from as usize];
        let to = states[edge.to as usize];
        let start = to.start + from.min + u32::from(edge.mines) - to.min;
        from.counts().zip(start as usize..)
    }

    /// After a component's last group: its fewest mines, and where its counts are.
    pub fn component(&self) -> (usize, Range<usize>) {
        let state = self.states[self.states.len() - 1];
        (state.min as usize, state.counts())
    }

    pub fn ways(&self, counts: Range<usize>) -> &[f64] {
        &self.ways_in[counts]
    }

    /// Sets the weight of one of a component's counts, before the backward pass over it.
    pub fn weigh(&mut self, count: usize, weight: f64) {
        self.ways_out.resize(self.ways_in.len(), 0.0);
        self.ways_out[count] = weight;
    }

    /// Goes back over the last group. Returns the weight of its mines and of its safe cells, and
    /// the work done.
    pub fn backward(&mut self, group: &Group) -> (f64, f64, usize) {
        let mut mined = 0.0;
        let mut safe = 0.0;
        let mut work = 0;
        for edge in self.edges.drain(self.group_starts.pop().unwrap_or(0)..) {
            let ways = choose(group.size, edge.mines);
            let mut weight = 0.0;
            for (from, to) in Self::count_pairs(&self.states, edge) {
                let onward = self.ways_out[to] * ways;
                self.ways_out[from] += onward;
                weight += self.ways_in[from] * onward;
                work += 1;
            }
            mined += weight * f64::from(edge.mines);
            safe += weight * f64::from(group.size - edge.mines);
        }
        (mined, safe, work)
    }
}
