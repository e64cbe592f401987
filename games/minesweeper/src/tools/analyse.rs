//! `analyse`: each cell's chance of a mine.

use crate::board::{Cell, Grid};
use crate::files::{self, Position};
use crate::solver::{CellState, CountError, Deducer, LayoutCounter};
use shared::app::ToolCall;
use shared::ui::Text;

const MAX_BYTES: usize = 512 << 20;

const NO_COUNT: Text = Text::new(
    "--mines is missing; give the whole board's count of mines, or begin the file with {0}x{1}x and that count",
    "需要整个雷区的雷数：请用 --mines 指定，或在文件第一行给出 {0}x{1}x雷数",
);
const TWO_COUNTS: Text = Text::new(
    "its first line gives {0} mines, but --mines gives {1}; correct the line, or leave --mines out",
    "第一行的雷数是 {0}，但 --mines 是 {1}；请改正这一行，或不用 --mines",
);
const COUNT_IN_FILE: Text = Text::new("the first line's count of {} mines", "第一行的雷数 {}");
const HIDDEN_CELL: Text = Text::new("the hidden cell at {0},{1}", "未翻开的格子 {0},{1}");
const NUMBER: Text = Text::new("the {2} at {0},{1}", "格子 {0},{1} 的数字 {2}");
const CONTRADICTION: Text = Text::new("{} contradicts the cells around it", "{} 与周围的格子不符");
const TOO_MANY: Text = Text::new(
    "{0} contradicts the cells: from {1} on, at most {2} fit",
    "{0} 与格子不符：从{1} 起，最多只能放 {2} 个雷",
);
const TOO_FEW: Text = Text::new(
    "{0} contradicts the numbers: from {1} on, they need at least {2}",
    "{0} 与数字不符：从{1} 起，最少需要 {2} 个雷",
);
const IN_A_GAP: Text = Text::new(
    "{0} contradicts the numbers: from {1} on, they allow fewer or more, but not that many",
    "{0} 与数字不符：从{1} 起，雷可以更多或更少，但不能正好是这个数",
);
const TOO_TANGLED: Text = Text::new(
    "its numbers are too tangled for an exact count",
    "局面太复杂，无法算出确切的概率",
);

pub fn run(call: &mut ToolCall) -> Result<(), String> {
    let asked = call.option("--mines", "the whole board's count of mines", |text| {
        Some(text.parse::<u32>().ok()? as usize)
    })?;
    let (name, bytes) = call.finish_with_named_file()?;
    let position = files::read_position(&bytes, &name).map_err(|why| format!("{name}: {why}"))?;
    if asked.or(position.mines).is_none() {
        call.blame_arguments();
    }
    let line = analysis_json(&position, asked).map_err(|why| format!("{name}: {why}"))?;
    call.print(&line);
    Ok(())
}

/// What the command would print for a file's bytes.
pub fn analyse(bytes: &[u8], mines: Option<usize>) -> Result<String, String> {
    analysis_json(&files::read_position(bytes, "")?, mines)
}

/// An error ends with how anything ambiguous was read, since that may be its cause.
fn analysis_json(position: &Position, asked: Option<usize>) -> Result<String, String> {
    let Grid { width, height } = position.grid;
    let with_doubts = |why: String| why + &position.doubts;
    let mines = match (position.mines, asked) {
        (Some(given), Some(asked)) if given != asked => {
            return Err(TWO_COUNTS.with_each(&[&given, &asked]));
        }
        (Some(mines), _) | (_, Some(mines)) => mines,
        (None, None) => return Err(with_doubts(NO_COUNT.with_each(&[&width, &height]))),
    };
    let mut deducer = Deducer::new(position.grid, mines, position.numbers.iter().copied());
    let counted = deducer
        .deduce(&mut Vec::new())
        .map_err(CountError::Contradiction)
        .and_then(|()| LayoutCounter::new(&deducer, MAX_BYTES)?.probabilities());
    let chances = counted
        .map_err(|error| with_doubts(describe_error(error, position, &deducer, mines)))?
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
    position: &Position,
    deducer: &Deducer,
    mines: usize,
) -> String {
    let Position { grid, numbers, .. } = position;
    let name = |cell: Cell| {
        let (column, row) = grid.coords(cell);
        match numbers.iter().find(|number| number.0 == cell) {
            Some((_, number)) => NUMBER.with_each(&[&column, &row, number]),
            None => HIDDEN_CELL.with_each(&[&column, &row]),
        }
    };
    let count = match position.mines {
        Some(_) => COUNT_IN_FILE.with(mines),
        None => format!("--mines {mines}"),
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
        CountError::Contradiction(cell) => CONTRADICTION.with(name(cell)),
        CountError::WrongMineCount { max, .. } if mines > known + max => {
            TOO_MANY.with_each(&[&count, &first(first_hidden), &(known + max)])
        }
        CountError::WrongMineCount { min, .. } if mines < known + min => {
            TOO_FEW.with_each(&[&count, &first(first_number), &(known + min)])
        }
        CountError::WrongMineCount { .. } => IN_A_GAP.with_each(&[&count, &first(first_number)]),
        CountError::TooComplex => TOO_TANGLED.get().into(),
    }
}

#[cfg(test)]
mod tests;
