//! A board, which shows where every mine is.

use super::lines::{self, Line, MAX_LINES, MINE, POSITION_MARKS};
use super::size::{NO_ROWS, Size, may_be_a_row};
use super::{foreign, mbf, rawvf};
use crate::board::{Grid, MineLayout};
use crate::rules::MAX_SIDE;
use charcode::UTF_8;
use shared::ui::Text;

const MARKS: &str = "*.";
/// So many boards lie whole within the lines that are read.
const MAX_COMPARED: usize = MAX_LINES / MAX_SIDE - 1;

const WANTED: Text = Text::new(
    "* for a mine or . for a safe cell",
    "表示雷的 * 或表示安全的点",
);
const RAWVF_WANTED: Text = Text::new(
    "* for a mine or 0 for a safe cell",
    "表示雷的 * 或表示安全的 0",
);
const CONVERT: Text = Text::new(
    "{}; convert it to RAWVF, or open its board as an .mbf file",
    "{}；请先转换成 RAWVF 或 .mbf 文件",
);
const OPEN_ANOTHER: Text = Text::new(
    "{}; open an .mbf or RAWVF file, or text with * for mines and dots for safe cells",
    "{}；请打开 .mbf 或 RAWVF 文件，或用 * 表示雷、用点表示安全的文本",
);
const POSITION: Text = Text::new(
    "it has numbers or hidden cells, like a position for the analyse command",
    "这是给 analyse 用的局面，其中有数字或未翻开的格子",
);
const ODD_BLOCK: Text = Text::new(
    "line {} follows a blank line, but begins no board of the same size",
    "第 {} 行在空行之后，但不是同样大小的另一个雷区",
);
const WRONG_COUNT: Text = Text::new(
    "it gives its mines as {0}, but its rows have {1}; correct one or the other",
    "文件给出的雷数是 {0}，但格子中有 {1} 个雷；请改正其中之一",
);
const ALL_MINES: Text = Text::new("every cell is a mine", "所有格子都是雷");

pub fn board_text(layout: &MineLayout) -> String {
    let Grid { width, height } = layout.grid;
    let mark = |column, row| {
        if layout.is_mine(layout.grid.cell(column, row)) {
            '*'
        } else {
            '.'
        }
    };
    let rows: Vec<String> = (0..height)
        .map(|row| (0..width).map(|column| mark(column, row)).collect())
        .collect();
    rows.join("\n")
}

/// Text, `.mbf` or RAWVF. Of several boards it gives the first. The name only serves an error.
pub fn read_board(bytes: &[u8], name: &str) -> Result<MineLayout, String> {
    let layout = match mbf::read(bytes) {
        Some(Ok(layout)) => layout,
        broken => read_text(&lines::split(&UTF_8.decode(bytes).0)).map_err(|flaw| {
            match (foreign::replay(bytes, name), broken) {
                (Some(replay), _) => CONVERT.with(replay),
                (None, Some(Err(flaw))) => flaw,
                _ => flaw,
            }
        })?,
    };
    if layout.mines().count() == layout.grid.area() {
        return Err(ALL_MINES.get().into());
    }
    Ok(layout)
}

fn read_text(lines: &[Line]) -> Result<MineLayout, String> {
    if let Some((size, rows)) = rawvf::find_board(lines) {
        return layout(
            rows,
            lines::shape(rows, rawvf::MARKS, RAWVF_WANTED)?,
            Some(size),
        );
    }
    let (size, below) = take_size(lines);
    let (rows, rest) = match size.and_then(|size| size.rows(below)) {
        Some(rows) => (rows, &[][..]),
        None if lines::is_double_spaced(below) => (below, &[][..]),
        None => lines::first_block(below),
    };
    let grid = lines::shape(rows, MARKS, WANTED);
    if grid.is_err() || rows.is_empty() {
        let has_only = |allowed| rows.iter().all(|row| row.stray(allowed).is_none());
        // A lone flag is more likely a typo.
        let is_position = has_only(POSITION_MARKS) && !has_only("*.FfMmXx+");
        let what = foreign::text(lines).or(is_position.then_some(POSITION));
        if let Some(what) = what.or(rows.is_empty().then_some(NO_ROWS)) {
            return Err(OPEN_ANOTHER.with(what.get()));
        }
    }
    let grid = grid?;
    check_later_boards(rest, grid)?;
    layout(rows, grid, size)
}

/// The size line if there is one, and the lines from there to the next board's.
fn take_size<'a>(lines: &'a [Line<'a>]) -> (Option<Size>, &'a [Line<'a>]) {
    if let [first, below @ ..] = lines
        && let Some(size) = Size::read(first)
    {
        let end = below.iter().position(|line| Size::read(line).is_some());
        let own = &below[..end.unwrap_or(below.len())];
        let is_board = own.first().is_some_and(|row| row.stray(MARKS).is_none());
        if is_board || !may_be_a_row(first, below) {
            return (Some(size), if is_board { own } else { below });
        }
    }
    (None, lines)
}

/// A stray blank line must not pass for the end of a board.
fn check_later_boards<'a>(mut rest: &'a [Line<'a>], grid: Grid) -> Result<(), String> {
    for _ in 0..MAX_COMPARED {
        let (block, later) = lines::first_block(rest);
        if let Some(top) = block.first()
            && Grid::new(top.marks.len(), block.len()) != grid
        {
            return Err(ODD_BLOCK.with(top.number));
        }
        rest = later;
    }
    Ok(())
}

fn layout(rows: &[Line], grid: Grid, size: Option<Size>) -> Result<MineLayout, String> {
    let mut layout = MineLayout::empty(grid);
    for (row, line) in rows.iter().enumerate() {
        for (column, mark) in line.marks.bytes().enumerate() {
            if mark == MINE {
                layout.toggle_mine(grid.cell(column, row));
            }
        }
    }
    if let Some(size) = size {
        size.check(grid)?;
        let found = layout.mines().count();
        if let Some(given) = size.mines.filter(|&given| given != found) {
            return Err(WRONG_COUNT.with_each(&[&given, &found]));
        }
    }
    Ok(layout)
}
