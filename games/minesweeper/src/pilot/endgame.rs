//! Perfect play, by trying every guess against every layout, once few layouts are left.

use crate::rules::Cell;
use crate::solver::{Fact, Logic, Search};

/// With more layouts than this the search would seldom finish.
pub const MOST_LAYOUTS: usize = 400;
/// The cells that it may look at before it gives up.
const WORK: usize = 1_000_000;
/// What a cell shows in a layout where it is a mine.
const MINE: u8 = 9;
const MEMO_SIZE: usize = 4096;

struct Endgame {
    /// For each layout, what each cell would show.
    shows: Vec<[u8; 64]>,
    cells: usize,
    /// The wins of sets of layouts, by a hash of the set.
    memo: Vec<(u64, usize)>,
    work: usize,
}

/// The guess that wins most often, unless there is too much to search.
pub fn best_guess(logic: &Logic) -> Option<Cell> {
    let mut search = Search::default();
    logic
        .clues()
        .try_for_each(|number| search.require_number(logic, number))?;
    search.require(&mut logic.cells(Fact::Unknown), logic.mines_left as u32)?;
    let layouts = search.layouts(usize::MAX, 100 * MOST_LAYOUTS)?;
    let mut shows = vec![[0; 64]; layouts.len()];
    for (index, &cell) in search.cells.iter().enumerate() {
        let touches = search
            .cells
            .iter()
            .map(|other| logic.grid.around(cell).contains(other));
        let around = touches
            .rev()
            .fold(0, |set, touches| set << 1 | u64::from(touches));
        for (shows, layout) in shows.iter_mut().zip(&layouts) {
            shows[index] = if layout >> index & 1 == 1 {
                MINE
            } else {
                (layout & around).count_ones() as u8
            };
        }
    }
    let mut endgame = Endgame {
        shows,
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
        let (mut safe_in, mut numbers) = ([0_u16; 64], [0_u16; 64]);
        for &layout in layouts {
            for (cell, &shown) in self.shows[layout][..self.cells].iter().enumerate() {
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
        while self.work < WORK {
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

    /// The wins after opening `cell`, which is safe in `hope` of the layouts. It stops early once
    /// they cannot pass `to_beat`.
    fn wins_after(
        &mut self,
        cell: usize,
        layouts: &[usize],
        mut hope: usize,
        to_beat: usize,
    ) -> Option<usize> {
        let mut alike = Vec::with_capacity(hope);
        for number in 0..MINE {
            alike.clear();
            alike.extend(
                layouts
                    .iter()
                    .filter(|&&layout| self.shows[layout][cell] == number),
            );
            if alike.len() > 1 && hope > to_beat {
                hope -= alike.len() - self.wins(&alike)?;
            }
        }
        Some(hope)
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
