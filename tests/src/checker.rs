//! Plays Minesweeper boards by reasoning of its own. It shares no code with the game.
//!
//! A cell is certain if every way to fill the cells of the numbers near it agrees on it.

/// A board as `generate` prints it, and what has been found out about it.
pub struct Checker {
    width: usize,
    mines: Vec<bool>,
    /// Whether a cell is a mine, once that is proved. A safe cell is open.
    known: Vec<Option<bool>>,
}

/// Some unknown cells, and how many of them are mines.
type Sum = (Vec<usize>, usize);

impl Checker {
    /// Opens the first cell, which must be safe.
    pub fn open(board: &str, (column, row): (usize, usize)) -> Self {
        let mines: Vec<bool> = board
            .lines()
            .flat_map(str::chars)
            .map(|mark| mark == '*')
            .collect();
        let width = board.lines().next().unwrap().len();
        let mut checker = Self {
            width,
            known: vec![None; mines.len()],
            mines,
        };
        checker.learn(row * width + column, false);
        checker
    }

    fn learn(&mut self, cell: usize, mine: bool) {
        assert_eq!(self.mines[cell], mine, "cell {cell} was judged wrongly");
        self.known[cell] = Some(mine);
    }

    fn within(&self, cell: usize, reach: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.width;
        let height = self.mines.len() / self.width;
        let span = move |at: usize, end: usize| at.saturating_sub(reach)..(at + reach + 1).min(end);
        span(cell / width, height)
            .flat_map(move |row| span(cell % width, width).map(move |column| row * width + column))
    }

    /// All that it ever reads of the mines, but for their count.
    fn number(&self, cell: usize) -> usize {
        self.within(cell, 1)
            .filter(|&other| self.mines[other])
            .count()
    }

    fn sum_at(&self, cell: usize) -> Option<Sum> {
        self.known[cell].filter(|mine| !mine)?;
        let with = |state| {
            self.within(cell, 1)
                .filter(move |&other| self.known[other] == state)
        };
        let unknown: Vec<usize> = with(None).collect();
        (!unknown.is_empty()).then(|| (unknown, self.number(cell) - with(Some(true)).count()))
    }

    /// Opens all that it can prove safe. Returns whether that is every safe cell.
    pub fn reason(&mut self) -> bool {
        while [1, 3].into_iter().any(|reach| self.sweep(reach)) {}
        let unknown = self.known.iter().filter(|known| known.is_none()).count();
        let found = self
            .known
            .iter()
            .filter(|known| **known == Some(true))
            .count();
        let left = self.mines.iter().filter(|&&mine| mine).count() - found;
        left == 0 || left == unknown
    }

    /// Tries each cell against the numbers within `reach`. Returns whether it learnt anything.
    fn sweep(&mut self, reach: usize) -> bool {
        let mut learnt = false;
        for cell in 0..self.mines.len() {
            if self.known[cell].is_some()
                || self
                    .within(cell, 1)
                    .all(|other| self.known[other] != Some(false))
            {
                continue;
            }
            let sums: Vec<Sum> = self
                .within(cell, reach)
                .filter_map(|other| self.sum_at(other))
                .collect();
            if let Some(impossible) = [true, false]
                .into_iter()
                .find(|&mine| !fits(&sums, cell, mine))
            {
                self.learn(cell, !impossible);
                learnt = true;
            }
        }
        learnt
    }

    /// Opens a safe cell as a lucky guess would. `choice` says which.
    pub fn guess(&mut self, choice: usize) {
        let safe: Vec<usize> = (0..self.mines.len())
            .filter(|&cell| self.known[cell].is_none() && !self.mines[cell])
            .collect();
        self.learn(safe[choice % safe.len()], false);
    }

    /// In the format that `analyse` reads.
    pub fn position(&self) -> String {
        let mark = |cell| {
            if self.known[cell] == Some(false) {
                self.number(cell).to_string()
            } else {
                "?".into()
            }
        };
        let marks: Vec<String> = (0..self.mines.len()).map(mark).collect();
        marks
            .chunks(self.width)
            .map(|row| row.concat() + "\n")
            .collect()
    }
}

/// Whether all the sums can hold, once `cell` is a mine or is not.
fn fits(sums: &[Sum], cell: usize, mine: bool) -> bool {
    let mut rest = Vec::new();
    for (cells, count) in sums {
        let others: Vec<usize> = cells
            .iter()
            .copied()
            .filter(|&other| other != cell)
            .collect();
        match count.checked_sub(usize::from(mine && others.len() < cells.len())) {
            Some(count) if count <= others.len() => rest.push((others, count)),
            _ => return false,
        }
    }
    rest.retain(|sum| !sum.0.is_empty());
    let tightest = rest
        .iter()
        .min_by_key(|(cells, count)| (cells.len() - count).min(*count));
    tightest.is_none_or(|(cells, _)| {
        [false, true]
            .into_iter()
            .any(|mine| fits(&rest, cells[0], mine))
    })
}
