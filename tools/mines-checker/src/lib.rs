//! Plays Minesweeper's boards and puzzles by reasoning of its own. It has no dependencies, so it
//! shares no code with the game.
//!
//! A cell is proved by some numbers if every way to fill their cells agrees on it. A [`Step`] says
//! which numbers may be taken together.

mod board;
mod sums;

use board::Board;
use sums::{Sum, linked_sets, overlap, proved_by};

/// A kind of reasoning, from the easiest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Step {
    /// One number, with the mines that are known around it.
    OneNumber,
    /// Two 1s. Up to [`Reduced`](Self::Reduced), no known mine is subtracted.
    OneOne,
    /// A 1 and a 2 that are in neither of the next two.
    OneTwo,
    /// A 1 and the 2 of a line of 1, 2, 1 that was open at the start.
    OneTwoOne,
    /// A 1 and the 2 beside it in such a line of 1, 2, 2, 1.
    OneTwoTwoOne,
    /// Any other two numbers.
    OtherPair,
    /// Two numbers, less their known mines.
    Reduced,
    /// Three numbers.
    ChainOfThree,
    /// Four.
    ChainOfFour,
    /// All the numbers.
    AllNumbers,
    /// All the numbers and the count of mines.
    MineCount,
}

/// The hardest step of each grade.
const GRADES: [Step; 4] = [
    Step::OneNumber,
    Step::Reduced,
    Step::AllNumbers,
    Step::MineCount,
];

/// A board or a puzzle that is being played.
#[derive(Clone)]
pub struct Checker {
    board: Board,
    /// The pairs that are part of a longer pattern, the lower cell first.
    patterns: Vec<([usize; 2], Step)>,
}

impl Checker {
    /// A board as `generate` prints it. Its first cell must be safe.
    pub fn open(board: &str, (column, row): (usize, usize)) -> Self {
        let mut board = Board::read(board, |_| false);
        board.learn(row * board.width + column, false);
        Self {
            board,
            patterns: Vec::new(),
        }
    }

    /// A puzzle's rows: `.` is open, `F` a flagged mine, `*` a covered one and `?` a covered safe cell.
    pub fn puzzle(rows: &str) -> Self {
        let board = Board::read(rows, |mark| matches!(mark, '.' | 'F'));
        let mut patterns = Vec::new();
        let lines: [(&[usize], _); 2] = [
            (&[1, 2, 1], Step::OneTwoOne),
            (&[1, 2, 2, 1], Step::OneTwoTwoOne),
        ];
        for (numbers, step) in lines {
            for (first, stride) in
                (0..board.known.len()).flat_map(|it| [(it, 1), (it, board.width)])
            {
                let last = first + (numbers.len() - 1) * stride;
                let is_straight = last < board.known.len()
                    && (stride > 1 || last / board.width == first / board.width);
                let shown = (first..=last)
                    .step_by(stride)
                    .map(|cell| board.number(cell));
                if is_straight && shown.eq(numbers.iter().copied().map(Some)) {
                    patterns.extend([
                        ([first, first + stride], step),
                        ([last - stride, last], step),
                    ]);
                }
            }
        }
        Self { board, patterns }
    }

    /// Opens all that it can prove safe. Returns whether that is every safe cell.
    pub fn reason(&mut self) -> bool {
        self.reason_up_to(Step::AllNumbers);
        let (unknown, left) = self.board.total();
        left == 0 || left == unknown.len()
    }

    /// From 1 to 4: the least that opens every safe cell. `None` if it takes a guess.
    pub fn grade(mut self) -> Option<usize> {
        let grade = GRADES.into_iter().position(|hardest| {
            self.reason_up_to(hardest);
            self.board.covered_safe_cells().is_empty()
        });
        grade.map(|index| index + 1)
    }

    /// Settles all that follows by steps no harder than this. Returns the cells in the order in
    /// which it found them, each with its column and row, and whether it is a mine.
    pub fn reason_up_to(&mut self, hardest: Step) -> Vec<((usize, usize), bool)> {
        let mut found = Vec::new();
        loop {
            let before = found.len();
            for (cell, mine) in self.easiest_moves(hardest) {
                if self.board.known[cell].is_none() {
                    self.board.learn(cell, mine);
                    found.push(((cell % self.board.width, cell / self.board.width), mine));
                }
            }
            if found.len() == before {
                return found;
            }
        }
    }

    /// Each cell that such a step proves now, with nothing more opened, and whether it is a mine.
    pub fn moves(&self, step: Step) -> Vec<(usize, bool)> {
        let board = &self.board;
        let cells = 0..board.known.len();
        let reduced = Vec::from_iter(cells.clone().filter_map(|it| board.reduced_sum(it)));
        let mut moves: Vec<_> = match step {
            Step::OneNumber => chains(&reduced, 1),
            Step::Reduced => chains(&reduced, 2),
            Step::ChainOfThree => chains(&reduced, 3),
            Step::ChainOfFour => chains(&reduced, 4),
            Step::AllNumbers => linked_sets(reduced)
                .iter()
                .flat_map(|set| proved_by(set))
                .collect(),
            Step::MineCount => proved_by(&[reduced, vec![board.total()]].concat()),
            _ => {
                let plain = Vec::from_iter(cells.filter_map(|it| Some((it, board.plain_sum(it)?))));
                let pairs = plain.iter().flat_map(|a| plain.iter().map(move |b| (a, b)));
                pairs
                    .filter(|(a, b)| a.0 < b.0 && self.kind_of([a.0, b.0], [a.1.1, b.1.1]) == step)
                    .filter(|(a, b)| overlap(&a.1, &b.1))
                    .flat_map(|(a, b)| proved_by(&[a.1.clone(), b.1.clone()]))
                    .collect()
            }
        };
        moves.retain(|&(cell, _)| board.known[cell].is_none());
        moves
    }

    fn easiest_moves(&self, hardest: Step) -> Vec<(usize, bool)> {
        use Step::*;
        // A step from `Reduced` on includes all the easier ones, so those only save time.
        let steps: &[Step] = match hardest < Reduced {
            true => &[
                OneNumber,
                OneOne,
                OneTwo,
                OneTwoOne,
                OneTwoTwoOne,
                OtherPair,
            ],
            false => &[OneNumber, Reduced, hardest],
        };
        let allowed = steps.iter().filter(|&&step| step <= hardest);
        let mut found = allowed.map(|&step| self.moves(step));
        found.find(|moves| !moves.is_empty()).unwrap_or_default()
    }

    fn kind_of(&self, cells: [usize; 2], numbers: [usize; 2]) -> Step {
        let pattern = self.patterns.iter().find(|pattern| pattern.0 == cells);
        match numbers {
            [1, 1] => Step::OneOne,
            [1, 2] | [2, 1] => pattern.map_or(Step::OneTwo, |pattern| pattern.1),
            _ => Step::OtherPair,
        }
    }

    /// Opens a safe cell as a lucky guess would. `choice` says which.
    pub fn guess(&mut self, choice: usize) {
        let safe = self.board.covered_safe_cells();
        self.board.learn(safe[choice % safe.len()], false);
    }

    /// In the format that `analyse` reads, with `F` for a mine that is known.
    pub fn position(&self) -> String {
        let mark = |cell| match self.board.number(cell) {
            Some(number) => number.to_string(),
            None if self.board.known[cell].is_some() => "F".into(),
            None => "?".into(),
        };
        let marks = Vec::from_iter((0..self.board.known.len()).map(mark));
        (marks
            .chunks(self.board.width)
            .map(|row| row.concat() + "\n"))
        .collect()
    }
}

/// What is proved by each chain of up to `length` sums, of which each overlaps an earlier one.
fn chains(sums: &[Sum], length: usize) -> Vec<(usize, bool)> {
    let mut sets = Vec::from_iter((0..sums.len()).map(|index| vec![index]));
    let mut all = sets.clone();
    for _ in 1..length {
        let mut longer = Vec::new();
        for (set, next) in sets
            .iter()
            .flat_map(|set| (0..sums.len()).map(move |it| (set, it)))
        {
            if !set.contains(&next) && set.iter().any(|&it| overlap(&sums[it], &sums[next])) {
                let mut set = [set.as_slice(), &[next]].concat();
                set.sort_unstable();
                longer.push(set);
            }
        }
        longer.sort_unstable();
        longer.dedup();
        all.extend_from_slice(&longer);
        sets = longer;
    }
    let proved =
        |set: &Vec<usize>| proved_by(&Vec::from_iter(set.iter().map(|&it| sums[it].clone())));
    all.iter().flat_map(proved).collect()
}
