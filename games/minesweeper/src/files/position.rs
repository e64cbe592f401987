//! A position, which shows only what a player sees. Only `analyse` reads one.

use super::board::read_board;
use super::foreign;
use super::lines::{self, DOT, HIDDEN, Line, POSITION_MARKS};
use super::size::{NO_ROWS, Size, has_x, may_be_a_row};
use crate::board::{Cell, Grid};
use charcode::UTF_8;
use shared::ui::Text;

const WANTED: Text = Text::new(
    "0 to 8, a hidden cell (? # - H _ .) or a flag (F M X * +)",
    " 0 到 8、未翻开的格子（? # - H _ .）或旗（F M X * +）",
);
const NEEDS_A_POSITION: Text = Text::new(
    "{}; analyse needs a position: rows of 0 to 8 for open cells, ? for hidden ones and F for flags",
    "{}；analyse 需要的是局面：0 到 8 是翻开的格子，? 是未翻开的，F 是旗",
);
const BOARD: Text = Text::new(
    "it is a board with its mines shown, which --board plays",
    "这是标出了雷的雷区，可以用 --board 来玩",
);
const SECOND_BLOCK: Text = Text::new(
    "line {} follows a blank line, but a file holds one position",
    "第 {} 行在空行之后，但一个文件只能有一个局面",
);
const READ_AS_A_ROW: Text = Text::new(
    " (line {} was read as a row; if it is the size, remove it)",
    "（第 {} 行被当作一排格子；若它是大小，请去除这一行）",
);
const DOT_IS_ZERO: Text = Text::new(
    " (. was read as 0, since another mark for hidden appears)",
    "（未翻开的格子已有其他标记，所以 . 被当作 0）",
);
const DOT_IS_HIDDEN: Text = Text::new(
    " (. was read as hidden, since no other mark for hidden appears; write 0 for an open cell)",
    "（未翻开的格子没有其他标记，所以 . 被当作未翻开；翻开的空格请用 0）",
);

#[derive(Debug, PartialEq)]
pub struct Position {
    pub grid: Grid,
    /// The open cells. A flag is only the player's opinion, so it reads as a hidden cell.
    pub numbers: Vec<(Cell, u8)>,
    /// The whole board's count, if the file gives it.
    pub mines: Option<usize>,
    /// How what is ambiguous was read, to follow an error.
    pub doubts: String,
}

/// The name only serves an error.
pub fn read_position(bytes: &[u8], name: &str) -> Result<Position, String> {
    // Its * and . would pass for flags and hidden cells, with no number to go by.
    let is_board = read_board(bytes, name).is_ok_and(|it| it.mines().next().is_some());
    let text = UTF_8.decode(bytes).0;
    let lines = lines::split(&text);
    match read_text(&lines) {
        Ok(position) if !is_board || !position.numbers.is_empty() => Ok(position),
        _ if is_board => Err(NEEDS_A_POSITION.with(BOARD.get())),
        read => {
            let as_text = || Some(foreign::text(&lines)?.get().into());
            let what = foreign::replay(bytes, name).or_else(as_text);
            what.map_or(read, |what| Err(NEEDS_A_POSITION.with(what)))
        }
    }
}

fn read_text(lines: &[Line]) -> Result<Position, String> {
    let Some((first, below)) = lines.split_first() else {
        return read_rows(lines);
    };
    let Some(size) = Size::read(first) else {
        return read_rows(lines);
    };
    let announced = size.rows(below);
    if may_be_a_row(first, below) {
        let as_row = read_rows(lines);
        let has_the_only_x = has_x(first) && !below.iter().any(has_x);
        let is_plausible = !has_the_only_x && as_row.as_ref().is_ok_and(has_a_possible_top_row);
        if is_plausible || announced.is_none() {
            let mut position = as_row?;
            if announced.is_some() {
                position.doubts += &READ_AS_A_ROW.with(first.number);
            }
            return Ok(position);
        }
    }
    let position = read_rows(announced.unwrap_or(below))?;
    size.check(position.grid)?;
    Ok(Position {
        mines: size.mines,
        ..position
    })
}

fn read_rows(lines: &[Line]) -> Result<Position, String> {
    if lines.is_empty() {
        return Err(NEEDS_A_POSITION.with(NO_ROWS.get()));
    }
    if let (_, [second, ..]) = lines::first_block(lines)
        && !lines::is_double_spaced(lines)
    {
        return Err(SECOND_BLOCK.with(second.number));
    }
    let grid = lines::shape(lines, POSITION_MARKS, WANTED)?;
    let marks = Vec::from_iter(lines.iter().flat_map(|row| row.marks.bytes()));
    let is_dot_zero = HIDDEN.bytes().any(|mark| marks.contains(&mark));
    let number = |(cell, &mark): (Cell, &u8)| match mark {
        b'0'..=b'8' => Some((cell, mark - b'0')),
        DOT if is_dot_zero => Some((cell, 0)),
        _ => None,
    };
    let doubt = if is_dot_zero {
        DOT_IS_ZERO
    } else {
        DOT_IS_HIDDEN
    };
    Ok(Position {
        grid,
        numbers: grid.cells().zip(&marks).filter_map(number).collect(),
        mines: None,
        doubts: String::from(if marks.contains(&DOT) {
            doubt.get()
        } else {
            ""
        }),
    })
}

/// Whether each number there has that many hidden neighbours.
fn has_a_possible_top_row(Position { grid, numbers, .. }: &Position) -> bool {
    let mut is_hidden = grid.padded_vec(true, false);
    numbers
        .iter()
        .for_each(|&(cell, _)| is_hidden[cell] = false);
    numbers.iter().take(grid.width).all(|&(cell, number)| {
        let hidden = grid
            .neighbours(cell)
            .into_iter()
            .filter(|&it| is_hidden[it]);
        hidden.count() >= number.into()
    })
}
