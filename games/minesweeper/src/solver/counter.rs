//! Each cell's exact chance of a mine, from a count of every layout that fits.
//!
//! The frontier splits into connected components that share no number. A sweep counts each one's
//! fillings (ways to place mines in it), by how many mines they hold. Only the board's total links
//! the components to each other and to the interior: the cells that touch no number.

use super::frontier::{self, Group};
use super::sweep::Sweep;
use super::{BigFloat, CellState, Deducer};
use crate::board::Cell;
use std::ops::Range;

/// Why there are no probabilities.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CountError {
    /// No layout fits this number and those around it.
    Contradiction(Cell),
    /// The numbers allow layouts, but none with the board's total. They allow from `min` to `max`
    /// mines among the unknown cells.
    WrongMineCount { min: usize, max: usize },
    /// Counting would take more memory than was allowed.
    TooComplex,
}

pub struct Probabilities {
    pub layouts: BigFloat,
    pub groups: Vec<(Group, f64)>,
    /// The chance of each cell that touches no number, if there is one.
    pub interior: Option<f64>,
}

impl Probabilities {
    /// Each cell's chance of a mine. It is 0 or 1 only where that is certain.
    pub fn per_cell(&self, deducer: &Deducer) -> Vec<f64> {
        let mut chances = deducer.grid.padded_vec(0.0, 0.0);
        for cell in deducer.cells(CellState::Mine) {
            chances[cell] = 1.0;
        }
        for cell in deducer.cells(CellState::Unknown) {
            chances[cell] = self.interior.unwrap_or(0.0);
        }
        for (group, chance) in &self.groups {
            group.cells().for_each(|cell| chances[cell] = *chance);
        }
        chances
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

struct Component {
    /// Where the sweep has its counts.
    counts: Range<usize>,
    /// The fillings of all earlier components together, indexed by their mines above the minimum.
    before: Vec<BigFloat>,
}

/// Counts layouts, in slices if need be.
pub struct LayoutCounter {
    /// The forward pass moves groups from here to `swept`, and the backward pass on to the result.
    unswept: std::vec::IntoIter<Group>,
    swept: Vec<Group>,
    probabilities: Probabilities,
    sweep: Sweep,
    components: Vec<Component>,
    /// The fewest mines that the components so far hold. `fillings` is indexed from there.
    min_mines: usize,
    fillings: Vec<BigFloat>,
    /// In the backward pass, the ways to complete the board from each entry of `fillings`.
    completions: Vec<BigFloat>,
    interior: usize,
    /// `None` if any number will do.
    mines: Option<isize>,
    bytes_left: usize,
}

impl LayoutCounter {
    /// It uses at most about `bytes` of memory. `deducer` must have found no contradiction.
    pub fn new(deducer: &Deducer, bytes: usize) -> Result<Self, CountError> {
        let groups = frontier::groups(deducer).ok_or(CountError::TooComplex)?;
        let frontier: usize = groups.iter().map(|group| usize::from(group.size)).sum();
        Ok(Self {
            swept: Vec::with_capacity(groups.len()),
            probabilities: Probabilities {
                layouts: BigFloat::default(),
                groups: Vec::with_capacity(groups.len()),
                interior: None,
            },
            unswept: groups.into_iter(),
            sweep: Sweep::default(),
            components: Vec::new(),
            min_mines: 0,
            fillings: vec![BigFloat::new(1.0)],
            completions: Vec::new(),
            interior: deducer.unknown - frontier,
            mines: deducer.knows_total.then_some(deducer.mines_left),
            bytes_left: bytes,
        })
    }

    /// The result, once [`advance`](Self::advance) has returned true.
    #[cfg(feature = "app")]
    pub fn result(&self) -> &Probabilities {
        &self.probabilities
    }

    /// Counts to the end.
    pub fn probabilities(mut self) -> Result<Probabilities, CountError> {
        while !self.advance(usize::MAX)? {}
        Ok(self.probabilities)
    }

    /// Only the number of layouts, which takes half as long.
    pub fn layouts(mut self) -> Result<BigFloat, CountError> {
        while self.completions.is_empty() {
            self.step()?;
        }
        Ok(self.probabilities.layouts)
    }

    /// Does about `work` multiplications. Returns whether the count is complete.
    pub fn advance(&mut self, mut work: usize) -> Result<bool, CountError> {
        while self.completions.is_empty() || !self.swept.is_empty() {
            if work == 0 {
                return Ok(false);
            }
            work = work.saturating_sub(self.step()? + 1);
        }
        Ok(true)
    }

    fn step(&mut self) -> Result<usize, CountError> {
        if let Some(group) = self.unswept.next() {
            self.forward(group)
        } else if self.completions.is_empty() {
            match self.mines {
                Some(mines) => self.add_interior(mines),
                None => Ok(self.allow_any_total()),
            }
        } else {
            Ok(self.swept.pop().map_or(0, |group| self.backward(group)))
        }
    }

    fn forward(&mut self, group: Group) -> Result<usize, CountError> {
        let size = self.sweep.size();
        if !self.sweep.forward(&group) {
            return Err(CountError::Contradiction(group.number));
        }
        if self.sweep.size() > self.bytes_left {
            return Err(CountError::TooComplex);
        }
        self.swept.push(group);
        let ends_component = self
            .unswept
            .as_slice()
            .first()
            .is_none_or(|next| next.starts_component);
        let joining = if ends_component {
            self.add_component()?
        } else {
            0
        };
        Ok(self.sweep.size().saturating_sub(size) / 4 + joining)
    }

    fn add_component(&mut self) -> Result<usize, CountError> {
        let (min, counts) = self.sweep.component();
        let ways = self.sweep.ways(counts.clone());
        if ways.iter().any(|&ways| ways > 1e280) {
            return Err(CountError::TooComplex);
        }
        let mut joined = vec![BigFloat::default(); self.fillings.len() + ways.len() - 1];
        for (own, &ways) in ways.iter().enumerate() {
            for (joined, &earlier) in joined[own..].iter_mut().zip(&self.fillings) {
                *joined = *joined + earlier * ways;
            }
        }
        let work = 4 * joined.len() * ways.len();
        self.min_mines += min;
        self.bytes_left = self.bytes_left.saturating_sub(size_of_val(&joined[..]));
        self.components.push(Component {
            counts,
            before: std::mem::replace(&mut self.fillings, joined),
        });
        Ok(work)
    }

    /// The chances then say only which cells are certain.
    fn allow_any_total(&mut self) -> usize {
        self.completions = vec![BigFloat::new(1.0); self.fillings.len()];
        self.probabilities.layouts = self.fillings.iter().copied().sum();
        self.probabilities.interior = (self.interior > 0).then_some(0.5);
        self.fillings.len()
    }

    fn add_interior(&mut self, mines: isize) -> Result<usize, CountError> {
        let cells = self.interior;
        let mut mined = BigFloat::default();
        let mut safe = BigFloat::default();
        let mut ways = None;
        for (extra, &fillings) in self.fillings.iter().enumerate() {
            let rest = usize::try_from(mines - (self.min_mines + extra) as isize);
            let Some(rest) = rest.ok().filter(|&rest| rest <= cells) else {
                self.completions.push(BigFloat::default());
                continue;
            };
            let one_fewer = |ways: BigFloat| ways * ((rest + 1) as f64 / (cells - rest) as f64);
            let ways = *ways.insert(ways.map_or_else(|| BigFloat::choose(cells, rest), one_fewer));
            self.completions.push(ways);
            self.probabilities.layouts = self.probabilities.layouts + fillings * ways;
            mined = mined + fillings * ways * rest as f64;
            safe = safe + fillings * ways * (cells - rest) as f64;
        }
        let all = self.probabilities.layouts;
        if all.is_zero() {
            return Err(CountError::WrongMineCount {
                min: self.min_mines,
                max: self.min_mines + self.fillings.len() - 1 + cells,
            });
        }
        self.probabilities.interior =
            (cells > 0).then(|| chance(mined.ratio(all), safe.ratio(all)));
        Ok(4 * cells)
    }

    fn backward(&mut self, group: Group) -> usize {
        let ends_component = self
            .probabilities
            .groups
            .last()
            .is_none_or(|later| later.0.starts_component);
        let component = if ends_component {
            self.components.pop()
        } else {
            None
        };
        let weighing = component.map_or(0, |component| self.weigh(&component));
        let (mined, safe, work) = self.sweep.backward(&group);
        self.probabilities.groups.push((group, chance(mined, safe)));
        weighing + work
    }

    /// Tells the sweep what fraction of all layouts each of a component's fillings stands for.
    fn weigh(&mut self, Component { counts, before }: &Component) -> usize {
        let mut earlier = vec![BigFloat::default(); before.len()];
        for (own, count) in counts.clone().enumerate() {
            let ways = self.sweep.ways(count..count + 1)[0];
            let completions = &self.completions[own..];
            let weight: BigFloat = before.iter().zip(completions).map(|(&a, &b)| a * b).sum();
            self.sweep.weigh(
                count,
                if ways > 0.0 {
                    weight.ratio(self.probabilities.layouts)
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
