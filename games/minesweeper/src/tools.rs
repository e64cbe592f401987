//! `generate`, `analyse`, `winrate` and `--board`.

mod analyse;

pub use analyse::analyse;

use crate::board::{Cell, Grid, MineLayout};
use crate::files;
use crate::pilot;
use crate::rules::ruleset::{BOARDS, CUSTOM, EXPERT, GENERATOR};
use crate::rules::{BoardError, BoardSpec};
use crate::solver::{Generator, Grade};
use shared::app::{LevelFile, Tool, ToolCall};
use shared::sim::Random;

pub const BOARD_FILE: LevelFile = LevelFile {
    option: "--board",
    purpose: "Play a board: rows of * and . as generate prints, an .mbf or a RAWVF file",
    mode: CUSTOM,
    read: |bytes, _| board_content(bytes, ""),
};

pub fn board_content(bytes: &[u8], name: &str) -> Result<Vec<u8>, String> {
    Ok(BoardSpec::from_layout(files::read_board(bytes, name)?).encode())
}

pub const ALL: &[Tool] = &[
    Tool {
        usage: "generate [--size WxH] [--mines N] [--first COLUMN,ROW] [--no-guess [--grade 1-4]] [--seed N] [--count N]",
        purpose: "Print boards, with * for a mine. The defaults are 30x16, 99 and 3,3.",
        run: generate,
    },
    Tool {
        usage: "analyse FILE [--mines N] [--lang en|zh]",
        purpose:
            "Print each cell's chance of a mine. A position has 0 to 8, ? # - H or _ for hidden, and
      F M X * or + for a flag. A . is hidden if no other mark for hidden appears, and 0 otherwise.
      A first line such as 30x16x99 or 30 16 99 gives the size, and then --mines may be left out.",
        run: analyse::run,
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
