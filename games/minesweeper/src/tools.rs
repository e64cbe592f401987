//! `generate`, `analyse`, `winrate` and `--board`.

use crate::board::{Cell, Grid, MineLayout};
use crate::files::{self, Position};
use crate::pilot;
use crate::rules::ruleset::{BOARDS, CUSTOM, EXPERT, GENERATOR};
use crate::rules::{BoardError, BoardSpec};
use crate::solver::{CellState, CountError, Deducer, Generator, Grade, LayoutCounter};
use shared::app::{LevelFile, Tool, ToolCall};
use shared::sim::Random;

const MAX_ANALYSIS_BYTES: usize = 512 << 20;

pub const BOARD_FILE: LevelFile = LevelFile {
    option: "--board",
    purpose: "Play a board in generate's format, or an .mbf file",
    mode: CUSTOM,
    read: |bytes, _| Ok(BoardSpec::from_layout(files::read_board(bytes)?).encode()),
};

pub const ALL: &[Tool] = &[
    Tool {
        usage: "generate [--size WxH] [--mines N] [--first COLUMN,ROW] [--no-guess [--grade 1-4]] [--seed N] [--count N]",
        purpose: "Print boards, with * for a mine. The defaults are 30x16, 99 and 3,3.",
        run: generate,
    },
    Tool {
        usage: "analyse FILE --mines N",
        purpose: "Print each cell's chance of a mine, for a position written in 0 to 8, ? and F.",
        run: analyse,
    },
    Tool {
        usage: "winrate [--size WxH] [--mines N] [--first COLUMN,ROW] --games N [--seed N]",
        purpose: "Let the pilot play ordinary boards, and print how many it won as JSON.",
        run: winrate,
    },
];

/// The kind of board that a command's options ask for.
struct BoardRequest {
    grid: Grid,
    mines: usize,
    first: Cell,
    random: Random,
}

impl BoardRequest {
    fn read(call: &mut ToolCall) -> Result<Self, String> {
        let size = call.option("--size", "a size such as 30x16", |text| {
            pair(text, &['x', 'X'])
        })?;
        let grid = size.map_or(BOARDS[EXPERT].grid, |(width, height)| {
            Grid::new(width, height)
        });
        let Grid { width, height } = grid;
        BoardError::check_sides(grid).map_err(|why| format!("--size {width}x{height}: {why}"))?;
        let first = call.option("--first", "a column and a row such as 3,3", |text| {
            pair(text, &[','])
        })?;
        let (column, row) = first.unwrap_or(pilot::first_click(grid));
        let first = grid.checked_cell(column, row).ok_or_else(|| {
            format!("--first {column},{row} is off the {width}x{height} board, which counts from 0")
        })?;
        let mines = call
            .option("--mines", "a whole number", number)?
            .unwrap_or(BOARDS[EXPERT].mines);
        BoardError::check_mines(mines, grid.mine_candidates(first).len())
            .map_err(|why| format!("--mines {mines}: {why}"))?;
        Ok(Self {
            grid,
            mines,
            first,
            random: Random::new(call.seed()?),
        })
    }

    fn random_layout(&mut self) -> MineLayout {
        MineLayout::random(
            self.grid,
            self.mines,
            &mut self.grid.mine_candidates(self.first),
            &mut self.random,
        )
    }

    fn no_guess_layout(&mut self, grade: Option<Grade>) -> Result<MineLayout, String> {
        let random = Random::new(self.random.seed());
        let found = Generator::new(self.grid, self.mines, self.first, grade, random)
            .advance(GENERATOR.steps_per_tick * usize::from(GENERATOR.max_ticks));
        let mines = self.mines;
        found.ok_or_else(|| match grade {
            None => format!("found no board with {mines} mines that needs no guess; try fewer"),
            Some(grade) => format!(
                "found no board of grade {} with {mines} mines; try another grade, size or count of mines",
                grade as u8
            ),
        })
    }
}

fn number(text: &str) -> Option<usize> {
    text.trim().parse().ok()
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    number(first).zip(number(second))
}

fn generate(call: &mut ToolCall) -> Result<(), String> {
    let no_guess = call.flag("--no-guess");
    let grade = call.option("--grade", "1, 2, 3 or 4", |text| {
        Grade::numbered(number(text)?)
    })?;
    if grade.is_some() && !no_guess {
        return Err("--grade needs --no-guess, since only such a board has a grade".into());
    }
    let mut request = BoardRequest::read(call)?;
    let count = call.option("--count", "a whole number", number)?;
    call.finish()?;
    for index in 0..count.unwrap_or(1) {
        let layout = if no_guess {
            request.no_guess_layout(grade)?
        } else {
            request.random_layout()
        };
        let gap = if index == 0 { "" } else { "\n" };
        if !call.print(&format!("{gap}{}", files::board_text(&layout))) {
            break;
        }
    }
    Ok(())
}

fn winrate(call: &mut ToolCall) -> Result<(), String> {
    let mut request = BoardRequest::read(call)?;
    let games = call.required("--games", "a whole number", number)?;
    call.finish()?;
    let won = (0..games)
        .filter(|_| pilot::wins(request.random_layout(), request.first))
        .count();
    call.print(&format!(r#"{{"games":{games},"won":{won}}}"#));
    Ok(())
}

fn analyse(call: &mut ToolCall) -> Result<(), String> {
    let mines: u32 = call.required("--mines", "the whole board's count of mines", |text| {
        text.parse().ok()
    })?;
    let line = call
        .finish_with_file(|bytes| analysis_json(&files::read_position(bytes)?, mines as usize))?;
    call.print(&line);
    Ok(())
}

fn analysis_json(position: &Position, mines: usize) -> Result<String, String> {
    let Grid { width, height } = position.grid;
    let mut deducer = Deducer::new(position.grid, mines, position.numbers.iter().copied());
    let counted = deducer
        .deduce(&mut Vec::new())
        .map_err(CountError::Contradiction)
        .and_then(|()| LayoutCounter::new(&deducer, MAX_ANALYSIS_BYTES)?.probabilities());
    let chances = counted
        .map_err(|error| describe_error(error, position, &deducer, mines))?
        .per_cell(&deducer);
    let entry = |cell| {
        if deducer.state(cell) == CellState::Open {
            "null".into()
        } else {
            chances[cell].to_string()
        }
    };
    let entries: Vec<String> = position.grid.cells().map(entry).collect();
    let rows: Vec<String> = entries
        .chunks(width)
        .map(|row| format!("[{}]", row.join(",")))
        .collect();
    Ok(format!(
        r#"{{"width":{width},"height":{height},"mines":{mines},"probabilities":[{}]}}"#,
        rows.join(",")
    ))
}

fn describe_error(
    error: CountError,
    Position { grid, numbers }: &Position,
    deducer: &Deducer,
    mines: usize,
) -> String {
    let name = |cell: Cell| {
        let (column, row) = grid.coords(cell);
        let number = numbers.iter().find(|number| number.0 == cell);
        number.map_or(
            format!("the hidden cell at {column},{row}"),
            |(_, number)| format!("the {number} at {column},{row}"),
        )
    };
    let known = deducer.cells(CellState::Mine).count();
    let first_number = numbers
        .iter()
        .find(|number| number.1 > 0)
        .map(|number| number.0);
    let first_hidden = grid
        .cells()
        .find(|&cell| deducer.state(cell) != CellState::Open);
    let first = |cell: Option<Cell>| name(cell.unwrap_or(grid.cell(0, 0)));
    match error {
        CountError::Contradiction(cell) => {
            format!("{} contradicts the cells around it", name(cell))
        }
        CountError::WrongMineCount { max, .. } if mines > known + max => {
            format!(
                "--mines {mines} contradicts the cells: from {} on, at most {} fit",
                first(first_hidden),
                known + max
            )
        }
        CountError::WrongMineCount { min, .. } if mines < known + min => {
            format!(
                "--mines {mines} contradicts the numbers: from {} on, they need at least {}",
                first(first_number),
                known + min
            )
        }
        CountError::WrongMineCount { .. } => format!(
            "--mines {mines} contradicts the numbers: from {} on, they allow fewer or more, but not that many",
            first(first_number)
        ),
        CountError::TooComplex => "its numbers are too tangled for an exact count".into(),
    }
}
