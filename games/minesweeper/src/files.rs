//! Board and position files. `docs/formats.md` describes them.

use crate::board::{Cell, Grid, MineLayout};
use crate::rules::{BoardError, MAX_SIDE};
use charcode::UTF_8;

/// The open cells of a board, and their numbers.
#[derive(Debug, PartialEq)]
pub struct Position {
    pub grid: Grid,
    pub numbers: Vec<(Cell, u8)>,
}

/// A row of cells, and the number of its line in the file.
type Row = (usize, Vec<char>);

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

/// Text or `.mbf`. Of several boards of one size, as `generate --count` prints, it gives the first.
pub fn read_board(bytes: &[u8]) -> Result<MineLayout, String> {
    let (text, encoding, _) = UTF_8.decode(bytes);
    let layout = match bytes {
        // It is `.mbf` if the count's high byte is below a tab, as no text's is, or if the count
        // matches the file's length.
        &[width, height, high, low, ref pairs @ ..]
            if encoding == UTF_8 && (high < b'\t' || pairs.len() == 2 * count(high, low)) =>
        {
            mbf_board(
                Grid::new(width.into(), height.into()),
                count(high, low),
                pairs,
            )?
        }
        _ => text_board(&text)?,
    };
    if layout.mines().count() == layout.grid.area() {
        return Err("every cell is a mine".into());
    }
    Ok(layout)
}

fn count(high: u8, low: u8) -> usize {
    u16::from_be_bytes([high, low]).into()
}

fn mbf_board(grid: Grid, mines: usize, pairs: &[u8]) -> Result<MineLayout, String> {
    let Grid { width, height } = grid;
    BoardError::check_sides(grid)
        .map_err(|why| format!("the .mbf header says {width}x{height}, but {why}"))?;
    if pairs.len() != 2 * mines {
        let wanted = 4 + 2 * mines;
        let found = 4 + pairs.len();
        return Err(format!(
            "the .mbf header's {mines} mines make {wanted} bytes, but the file ends at byte {found}"
        ));
    }
    let mut layout = MineLayout::empty(grid);
    for &[column, row] in pairs.as_chunks().0 {
        match grid.checked_cell(column.into(), row.into()) {
            Some(cell) if !layout.is_mine(cell) => layout.toggle_mine(cell),
            Some(_) => return Err(format!("the mine at {column},{row} is listed twice")),
            None => {
                return Err(format!(
                    "the mine at {column},{row} is off the {width}x{height} board"
                ));
            }
        }
    }
    Ok(layout)
}

fn text_board(text: &str) -> Result<MineLayout, String> {
    let blocks = blocks(text)?;
    let (grid, marks) = marks(&blocks[0], "*.", "* for a mine or . for a safe cell")?;
    let same_size =
        |block: &&Vec<Row>| (block[0].1.len(), block.len()) == (grid.width, grid.height);
    if let Some(odd) = blocks.iter().find(|block| !same_size(block)) {
        return Err(format!(
            "line {} follows a blank line, but begins no board of the same size",
            odd[0].0
        ));
    }
    let mut layout = MineLayout::empty(grid);
    grid.cells()
        .zip(marks)
        .filter(|pair| pair.1 == '*')
        .for_each(|(cell, _)| layout.toggle_mine(cell));
    Ok(layout)
}

/// A flag is only the player's opinion, so it reads as a hidden cell.
pub fn read_position(bytes: &[u8]) -> Result<Position, String> {
    let blocks = blocks(&UTF_8.decode(bytes).0)?;
    if let Some(second) = blocks.get(1) {
        return Err(format!(
            "line {} follows a blank line, but a file holds one position",
            second[0].0
        ));
    }
    let (grid, marks) = marks(&blocks[0], "012345678?Ff", "0 to 8, ? or F")?;
    let number = |(cell, mark): (Cell, char)| Some((cell, mark.to_digit(9)? as u8));
    Ok(Position {
        grid,
        numbers: grid.cells().zip(marks).filter_map(number).collect(),
    })
}

/// The runs of rows between blank lines. There is at least one, and none is empty.
fn blocks(text: &str) -> Result<Vec<Vec<Row>>, String> {
    let mut blocks = Vec::<Vec<Row>>::new();
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (line, text) in (1..).zip(text.split(line_end)) {
        // Concatenated files can have a byte order mark or an end-of-file mark in the middle.
        let is_cell =
            |&mark: &char| !mark.is_whitespace() && !matches!(mark, '\u{feff}' | '\u{1a}');
        let cells: Vec<char> = text.chars().filter(is_cell).collect();
        match blocks.last_mut() {
            _ if cells.is_empty() => {}
            Some(block) if block[block.len() - 1].0 + 1 == line => block.push((line, cells)),
            _ => blocks.push(vec![(line, cells)]),
        }
    }
    match blocks.len() {
        0 => Err("there are no cells in it".into()),
        // Double spacing, as pasting can leave it.
        _ if blocks.iter().all(|block| block.len() == 1) => Ok(vec![blocks.concat()]),
        _ => Ok(blocks),
    }
}

/// The shape of the rows, and their marks in reading order.
fn marks(rows: &[Row], allowed: &str, wanted: &str) -> Result<(Grid, Vec<char>), String> {
    let grid = Grid::new(rows[0].1.len(), rows.len());
    for (row, (line, cells)) in rows.iter().enumerate() {
        let length = cells.len();
        let width = grid.width;
        let flaw = if let Some(column) = cells.iter().position(|&mark| !allowed.contains(mark)) {
            format!("cell {column},{row} is '{}', not {wanted}", cells[column])
        } else if length > MAX_SIDE {
            format!("row {row} has {length} cells, but {}", BoardError::BadSize)
        } else if row == MAX_SIDE {
            format!("row {row} is one too many, since {}", BoardError::BadSize)
        } else if length != width {
            format!("row {row} has {length} cells, but row 0 has {width}")
        } else {
            continue;
        };
        return Err(format!("line {line}: {flaw}"));
    }
    Ok((grid, rows.iter().flat_map(|row| row.1.clone()).collect()))
}

#[cfg(test)]
mod tests;
