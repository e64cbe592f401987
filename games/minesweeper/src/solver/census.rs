//! Each cell's exact chance of a mine, from a count of every layout that fits.
//!
//! The frontier falls into islands that share no number. A sweep counts each island's fillings by
//! their mines. Only the board's total ties the islands together, and to the cells that touch no
//! number: the interior.

use super::frontier::{self, Group};
use super::sweep::Sweep;
use super::{Fact, Logic, Weight};
use crate::rules::Cell;
use std::ops::Range;

/// Why there are no odds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// No layout fits this number and those around it.
    Number(Cell),
    /// The numbers allow layouts, but none with the board's count of mines. They allow at least
    /// and at most so many among the cells that were unknown.
    Total { least: usize, most: usize },
    /// Counting would take more memory than was allowed.
    Tangled,
}

pub struct Odds {
    pub layouts: Weight,
    pub groups: Vec<(Group, f64)>,
    /// The chance of each cell that touches no number, if there is one.
    pub interior: Option<f64>,
}

impl Odds {
    /// Each slot's chance. It is 0 or 1 only where that is certain.
    pub fn table(&self, logic: &Logic) -> Vec<f64> {
        let mut table = logic.grid.table(0.0, 0.0);
        logic.cells(Fact::Mine).for_each(|cell| table[cell] = 1.0);
        logic
            .cells(Fact::Unknown)
            .for_each(|cell| table[cell] = self.interior.unwrap_or(0.0));
        for (group, chance) in &self.groups {
            group.cells().for_each(|cell| table[cell] = *chance);
        }
        table
    }

    /// The lowest chance of any unknown cell.
    pub fn lowest(&self) -> f64 {
        self.groups
            .iter()
            .map(|group| group.1)
            .chain(self.interior)
            .fold(1.0, f64::min)
    }
}

struct Island {
    /// Where the sweep has its counts.
    counts: Range<usize>,
    /// The fillings of all earlier islands together, by their mines over the fewest.
    before: Vec<Weight>,
}

/// A count in progress.
pub struct Census {
    /// Groups wait in the first list, and move to the next as the sweep passes each way.
    ahead: std::vec::IntoIter<Group>,
    swept: Vec<Group>,
    odds: Odds,
    sweep: Sweep,
    islands: Vec<Island>,
    /// The fewest mines that the islands so far hold, and their fillings by mines over that.
    least: usize,
    fillings: Vec<Weight>,
    /// On the way back, the ways to complete the board from each of those counts.
    completions: Vec<Weight>,
    interior: usize,
    mines: isize,
    bytes_left: usize,
}

impl Census {
    /// It keeps within about `bytes` of memory. `logic` must have found no contradiction.
    pub fn new(logic: &Logic, bytes: usize) -> Result<Self, Fault> {
        let groups = frontier::groups(logic).ok_or(Fault::Tangled)?;
        let frontier: usize = groups.iter().map(|group| usize::from(group.size)).sum();
        Ok(Self {
            swept: Vec::with_capacity(groups.len()),
            odds: Odds {
                layouts: Weight::default(),
                groups: Vec::with_capacity(groups.len()),
                interior: None,
            },
            ahead: groups.into_iter(),
            sweep: Sweep::default(),
            islands: Vec::new(),
            least: 0,
            fillings: vec![Weight::new(1.0)],
            completions: Vec::new(),
            interior: logic.unknown - frontier,
            mines: logic.mines_left,
            bytes_left: bytes,
        })
    }

    /// The result, once [`advance`](Self::advance) has returned true.
    #[cfg(feature = "app")]
    pub fn result(&self) -> &Odds {
        &self.odds
    }

    /// Counts to the end.
    pub fn odds(mut self) -> Result<Odds, Fault> {
        while !self.advance(usize::MAX)? {}
        Ok(self.odds)
    }

    /// Only the number of layouts, which takes half as long.
    pub fn layouts(mut self) -> Result<Weight, Fault> {
        while self.completions.is_empty() {
            self.step()?;
        }
        Ok(self.odds.layouts)
    }

    /// Does about `work` multiplications. Returns whether the count is complete.
    pub fn advance(&mut self, mut work: usize) -> Result<bool, Fault> {
        while self.completions.is_empty() || !self.swept.is_empty() {
            if work == 0 {
                return Ok(false);
            }
            work = work.saturating_sub(self.step()? + 1);
        }
        Ok(true)
    }

    fn step(&mut self) -> Result<usize, Fault> {
        if let Some(group) = self.ahead.next() {
            self.forward(group)
        } else if self.completions.is_empty() {
            self.add_interior()
        } else {
            Ok(self.swept.pop().map_or(0, |group| self.back(group)))
        }
    }

    fn forward(&mut self, group: Group) -> Result<usize, Fault> {
        let size = self.sweep.size();
        if !self.sweep.forward(&group) {
            return Err(Fault::Number(group.number));
        }
        if self.sweep.size() > self.bytes_left {
            return Err(Fault::Tangled);
        }
        self.swept.push(group);
        let ends_island = self
            .ahead
            .as_slice()
            .first()
            .is_none_or(|next| next.starts_island);
        let joining = if ends_island { self.add_island()? } else { 0 };
        Ok(self.sweep.size().saturating_sub(size) / 4 + joining)
    }

    fn add_island(&mut self) -> Result<usize, Fault> {
        let (least, counts) = self.sweep.island();
        let ways = self.sweep.ways(counts.clone());
        if ways.iter().any(|&ways| ways > 1e280) {
            return Err(Fault::Tangled);
        }
        let mut joined = vec![Weight::default(); self.fillings.len() + ways.len() - 1];
        for (own, &ways) in ways.iter().enumerate() {
            for (joined, &earlier) in joined[own..].iter_mut().zip(&self.fillings) {
                *joined = *joined + earlier * ways;
            }
        }
        let work = 4 * joined.len() * ways.len();
        self.least += least;
        self.bytes_left = self.bytes_left.saturating_sub(size_of_val(&joined[..]));
        self.islands.push(Island {
            counts,
            before: std::mem::replace(&mut self.fillings, joined),
        });
        Ok(work)
    }

    fn add_interior(&mut self) -> Result<usize, Fault> {
        let (cells, [mut mined, mut safe]) = (self.interior, [Weight::default(); 2]);
        let mut ways = None;
        for (extra, &fillings) in self.fillings.iter().enumerate() {
            let rest = usize::try_from(self.mines - (self.least + extra) as isize);
            let Some(rest) = rest.ok().filter(|&rest| rest <= cells) else {
                self.completions.push(Weight::default());
                continue;
            };
            let one_fewer = |ways: Weight| ways * ((rest + 1) as f64 / (cells - rest) as f64);
            let ways = *ways.insert(ways.map_or_else(|| Weight::choose(cells, rest), one_fewer));
            self.completions.push(ways);
            self.odds.layouts = self.odds.layouts + fillings * ways;
            mined = mined + fillings * ways * rest as f64;
            safe = safe + fillings * ways * (cells - rest) as f64;
        }
        let all = self.odds.layouts;
        if all.is_zero() {
            return Err(Fault::Total {
                least: self.least,
                most: self.least + self.fillings.len() - 1 + cells,
            });
        }
        self.odds.interior = (cells > 0).then(|| chance(mined.over(all), safe.over(all)));
        Ok(4 * cells)
    }

    fn back(&mut self, group: Group) -> usize {
        let ends_island = self
            .odds
            .groups
            .last()
            .is_none_or(|later| later.0.starts_island);
        let island = if ends_island {
            self.islands.pop()
        } else {
            None
        };
        let weighing = island.map_or(0, |island| self.weigh(&island));
        let (mined, safe, work) = self.sweep.back(&group);
        self.odds.groups.push((group, chance(mined, safe)));
        weighing + work
    }

    /// Tells the sweep what share of all layouts each of an island's fillings stands for.
    fn weigh(&mut self, Island { counts, before }: &Island) -> usize {
        let mut earlier = vec![Weight::default(); before.len()];
        for (own, count) in counts.clone().enumerate() {
            let (ways, completions) = (
                self.sweep.ways(count..count + 1)[0],
                &self.completions[own..],
            );
            let weight: Weight = before.iter().zip(completions).map(|(&a, &b)| a * b).sum();
            self.sweep.weigh(
                count,
                if ways > 0.0 {
                    weight.over(self.odds.layouts)
                } else {
                    0.0
                },
            );
            for (earlier, &completions) in earlier.iter_mut().zip(completions) {
                *earlier = *earlier + completions * ways;
            }
        }
        self.completions = earlier;
        8 * before.len() * counts.len()
    }
}

/// Rounding never makes a cell look certain.
fn chance(mined: f64, safe: f64) -> f64 {
    let highest = if safe > 0.0 { 1.0 - f64::EPSILON } else { 1.0 };
    (mined / (mined + safe)).min(highest)
}
