//! Perfect play, by trying every guess against every layout, once few layouts are left.

use crate::board::Cell;
use crate::solver::{CellState, Deducer, LayoutSearch};

/// With more layouts than this the search would seldom finish.
pub const MAX_LAYOUTS: usize = 400;
/// How many cells it may look at before it gives up.
const MAX_WORK: usize = 1_000_000;
/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;
const MEMO_SIZE: usize = 4096;

struct Endgame {
    /// For each layout, what each cell would show.
    shown_by_layout: Vec<[u8; 64]>,
    cells: usize,
    /// The wins of sets of layouts, by a hash of the set.
    memo: Vec<(u64, usize)>,
    work: usize,
}

/// The guess that wins most often, unless there is too much to search.
pub fn best_guess(deducer: &Deducer) -> Option<Cell> {
    let mut search = LayoutSearch::default();
    deducer
        .clues()
        .try_for_each(|number| search.require_number(deducer, number))?;
    search.require(
        &mut deducer.cells(CellState::Unknown),
        deducer.mines_left as u32,
    )?;
    let layouts = search.layouts(usize::MAX, 100 * MAX_LAYOUTS)?;
    let mut shown_by_layout = vec![[0; 64]; layouts.len()];
    for (index, &cell) in search.cells.iter().enumerate() {
        let touches = search
            .cells
            .iter()
            .map(|other| deducer.grid.neighbours(cell).contains(other));
        let around = touches
            .rev()
            .fold(0, |set, touches| set << 1 | u64::from(touches));
        for (shown, layout) in shown_by_layout.iter_mut().zip(&layouts) {
            shown[index] = if layout >> index & 1 == 1 {
                MINE
            } else {
                (layout & around).count_ones() as u8
            };
        }
    }
    let mut endgame = Endgame {
        shown_by_layout,
        cells: search.cells.len(),
        memo: vec![(0, 0); MEMO_SIZE],
        work: 0,
    };
    let all: Vec<usize> = (0..layouts.len()).collect();
    endgame.best(&all)?.1.map(|index| search.cells[index])
}

impl Endgame {
    /// How many of `layouts` the best play wins, and its first cell if any cell tells something.
    fn best(&mut self, layouts: &[usize]) -> Option<(usize, Option<usize>)> {
        self.work += layouts.len() * self.cells;
        let mut safe_in = [0_u16; 64];
        let mut numbers = [0_u16; 64];
        for &layout in layouts {
            for (cell, &shown) in self.shown_by_layout[layout][..self.cells]
                .iter()
                .enumerate()
            {
                safe_in[cell] += u16::from(shown != MINE);
                numbers[cell] |= 1 << shown;
            }
        }
        // A cell that can show only one number is never worth a risk.
        for cell in (0..self.cells).filter(|&cell| (numbers[cell] & !(1 << MINE)).count_ones() < 2)
        {
            safe_in[cell] = 0;
        }
        let mut best = (1, None);
        while self.work < MAX_WORK {
            let cell = (0..self.cells).max_by_key(|&cell| safe_in[cell])?;
            let safe = usize::from(std::mem::take(&mut safe_in[cell]));
            if safe <= best.0 {
                return Some(best);
            }
            let wins = self.wins_after(cell, layouts, safe, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            if safe == layouts.len() {
                return Some(best);
            }
        }
        None
    }

    /// The wins after opening `cell`, which is safe in `upper_bound` of the layouts. It stops early
    /// once they cannot pass `to_beat`.
    fn wins_after(
        &mut self,
        cell: usize,
        layouts: &[usize],
        mut upper_bound: usize,
        to_beat: usize,
    ) -> Option<usize> {
        let mut alike = Vec::with_capacity(upper_bound);
        for number in 0..MINE {
            alike.clear();
            alike.extend(
                layouts
                    .iter()
                    .filter(|&&layout| self.shown_by_layout[layout][cell] == number),
            );
            if alike.len() > 1 && upper_bound > to_beat {
                upper_bound -= alike.len() - self.wins(&alike)?;
            }
        }
        Some(upper_bound)
    }

    fn wins(&mut self, layouts: &[usize]) -> Option<usize> {
        let hash = layouts.iter().fold(1, |hash: u64, &layout| {
            (hash.rotate_left(23) ^ layout as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        });
        let slot = (hash >> 40) as usize % MEMO_SIZE;
        if self.memo[slot].0 != hash {
            self.memo[slot] = (hash, self.best(layouts)?.0);
        }
        Some(self.memo[slot].1)
    }
}
