//! Lists the layouts of a few cells by backtracking, for the pilot's endgame and a hint's proof.

use super::{CellState, Deducer};
use crate::board::Cell;

/// Up to 64 cells, and how many mines some sets of them hold. A layout is a bit for each cell.
#[derive(Default)]
pub struct LayoutSearch {
    pub cells: Vec<Cell>,
    sums: Vec<(u64, u32)>,
}

impl LayoutSearch {
    /// Requires `cells` to hold `mines`. `None` if that makes too many cells.
    pub fn require(&mut self, cells: &mut dyn Iterator<Item = Cell>, mines: u32) -> Option<()> {
        let mut set = 0;
        for cell in cells {
            let known = self.cells.iter().position(|&known| known == cell);
            set |= 1_u64.checked_shl(known.unwrap_or(self.cells.len()) as u32)?;
            self.cells.extend(known.is_none().then_some(cell));
        }
        self.sums.push((set, mines));
        Some(())
    }

    pub fn require_number(&mut self, deducer: &Deducer, number: Cell) -> Option<()> {
        self.require(
            &mut deducer.neighbours(number, CellState::Unknown),
            deducer.mines_needed(number) as u32,
        )
    }

    /// Up to `max` layouts that fit. `None` if finding them takes more than `steps`.
    pub fn layouts(&self, max: usize, steps: usize) -> Option<Vec<u64>> {
        let mut found = Vec::new();
        let mut partial = vec![(0, 0)];
        for _ in 0..steps {
            let Some((mines, decided)) = partial.pop().filter(|_| found.len() < max) else {
                return Some(found);
            };
            if decided == self.cells.len() {
                found.push(mines);
                continue;
            }
            let bit = 1 << decided;
            let later = !1 << decided;
            for mines in [mines, mines | bit] {
                let fits = |&(set, sum): &(u64, u32)| {
                    set & bit == 0
                        || ((set & mines).count_ones()..=(set & (mines | later)).count_ones())
                            .contains(&sum)
                };
                if self.sums.iter().all(fits) {
                    partial.push((mines, decided + 1));
                }
            }
        }
        None
    }
}
