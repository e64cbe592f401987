//! `.mbf`: the width, the height, a big-endian count of mines, then each one's column and row.

use crate::board::{Grid, MineLayout};
use crate::rules::{BoardError, MAX_SIDE};
use shared::ui::Text;

const HEADER_BYTES: usize = 4;

const BAD_SIDES: Text = Text::new(
    "the .mbf header says {0}x{1}, but a side is 1 to {2} cells",
    ".mbf 文件给出的大小是 {0}x{1}，但每边应为 1 到 {2} 格",
);
const WRONG_LENGTH: Text = Text::new(
    "the .mbf header's {0} mines make {1} bytes, but the file ends at byte {2}",
    ".mbf 文件已损坏：有 {0} 个雷，长度应为 {1}，而不是 {2}",
);
const LISTED_TWICE: Text = Text::new(
    "the mine at {0},{1} is listed twice",
    "格子 {0},{1} 的雷重复了",
);
const OFF_THE_BOARD: Text = Text::new(
    "the mine at {0},{1} is off the {2}x{3} board",
    "格子 {0},{1} 的雷在 {2}x{3} 的雷区之外",
);

/// It has no signature. So this is `None` unless the length is right, or all else is.
pub fn read(bytes: &[u8]) -> Option<Result<MineLayout, String>> {
    let (&[width, height, high, low], pairs) = bytes.split_first_chunk::<HEADER_BYTES>()?;
    let mines = usize::from(u16::from_be_bytes([high, low]));
    let listed = pairs.get(..2 * mines).unwrap_or(pairs);
    let layout = layout(Grid::new(width.into(), height.into()), listed);
    if pairs.len() == 2 * mines {
        return Some(layout);
    }
    // No text has a byte below a tab.
    layout.ok().filter(|_| high < b'\t')?;
    let wanted = HEADER_BYTES + 2 * mines;
    Some(Err(WRONG_LENGTH.with_each(&[
        &mines,
        &wanted,
        &bytes.len(),
    ])))
}

fn layout(grid: Grid, pairs: &[u8]) -> Result<MineLayout, String> {
    let Grid { width, height } = grid;
    BoardError::check_sides(grid)
        .map_err(|_| BAD_SIDES.with_each(&[&width, &height, &MAX_SIDE]))?;
    let mut layout = MineLayout::empty(grid);
    for &[column, row] in pairs.as_chunks().0 {
        let flaw = match grid.checked_cell(column.into(), row.into()) {
            Some(cell) if !layout.is_mine(cell) => {
                layout.toggle_mine(cell);
                continue;
            }
            Some(_) => LISTED_TWICE,
            None => OFF_THE_BOARD,
        };
        return Err(flaw.with_each(&[&column, &row, &width, &height]));
    }
    Ok(layout)
}
