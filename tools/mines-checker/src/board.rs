//! A board, and what has been found out about it.

use crate::sums::Sum;

#[derive(Clone)]
pub struct Board {
    pub width: usize,
    mines: Vec<bool>,
    /// Whether a cell is a mine, once that is proved. A safe cell is open.
    pub known: Vec<Option<bool>>,
}

impl Board {
    /// From rows in which `*` and `F` are mines. `is_known` picks the marks of the settled cells.
    pub fn read(text: &str, is_known: fn(char) -> bool) -> Self {
        let marks = || text.split_whitespace().flat_map(str::chars);
        let is_mine = |mark| matches!(mark, '*' | 'F');
        Self {
            width: text.split_whitespace().next().map_or(0, str::len),
            mines: marks().map(is_mine).collect(),
            known: (marks().map(|mark| is_known(mark).then_some(is_mine(mark)))).collect(),
        }
    }

    /// It panics if the verdict is wrong.
    pub fn learn(&mut self, cell: usize, mine: bool) {
        assert_eq!(self.mines[cell], mine, "cell {cell} was judged wrongly");
        self.known[cell] = Some(mine);
    }

    fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let width = self.width;
        let span = |at: usize, end: usize| at.saturating_sub(1)..(at + 2).min(end);
        span(cell / width, self.mines.len() / width)
            .flat_map(move |row| span(cell % width, width).map(move |column| row * width + column))
    }

    /// What an open cell shows. Reasoning reads nothing else of the mines, but for their count.
    pub fn number(&self, cell: usize) -> Option<usize> {
        let mines = self.around(cell).filter(|&other| self.mines[other]);
        (self.known[cell] == Some(false)).then(|| mines.count())
    }

    /// What a number says of the unknown cells, less the mines that are known.
    pub fn reduced_sum(&self, cell: usize) -> Option<Sum> {
        let (mut cells, number) = self.plain_sum(cell)?;
        let covered = cells.len();
        cells.retain(|&other| self.known[other].is_none());
        let found = covered - cells.len();
        Some((cells, number - found))
    }

    /// The same as it stands, to one who does not see that some of its cells are known mines.
    pub fn plain_sum(&self, cell: usize) -> Option<Sum> {
        let number = self.number(cell)?;
        let is_of_use = self.around(cell).any(|other| self.known[other].is_none());
        let covered = self
            .around(cell)
            .filter(|&it| self.known[it] != Some(false));
        is_of_use.then(|| (covered.collect(), number))
    }

    /// The unknown cells, and the mines that are left.
    pub fn total(&self) -> Sum {
        let unknown = Vec::from_iter((0..self.known.len()).filter(|&it| self.known[it].is_none()));
        let all = self.mines.iter().filter(|&&mine| mine).count();
        let found = self.known.iter().filter(|&&it| it == Some(true)).count();
        (unknown, all - found)
    }

    /// For a lucky guess, and to tell whether the board is cleared.
    pub fn covered_safe_cells(&self) -> Vec<usize> {
        (self.total().0.into_iter().filter(|&cell| !self.mines[cell])).collect()
    }
}
