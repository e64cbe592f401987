//! The size that a file gives above its rows.

use super::lines::{Line, is_space};
use crate::board::Grid;
use shared::ui::Text;

pub const NO_ROWS: Text = Text::new("it has a size but no rows", "文件只给出了大小，没有格子");
const WRONG_SIZE: Text = Text::new(
    "it gives its size as {0}x{1}, but its rows make {2}x{3}; correct one or the other",
    "文件给出的大小是 {0}x{1}，但格子是 {2}x{3}；请改正其中之一",
);

#[derive(Clone, Copy)]
pub struct Size {
    /// In either order.
    pub sides: [usize; 2],
    pub mines: Option<usize>,
}

impl Size {
    /// From such a line as `30 16 99`, `4 4` or `30x16x99`.
    pub fn read(line: &Line) -> Option<Self> {
        let mut numbers = Vec::new();
        for word in line.text.split(|it| is_space(it) || "xX×,/".contains(it)) {
            if !word.is_empty() {
                // `parse` would take a flag's + as a sign.
                let is_digits = word.as_bytes()[0].is_ascii_digit();
                numbers.push(
                    word.parse()
                        .ok()
                        .filter(|_| is_digits && numbers.len() < 3)?,
                );
            }
        }
        Some(Self {
            sides: *numbers.first_chunk()?,
            mines: numbers.get(2).copied(),
        })
    }

    /// How many rows it announces, if they are this wide.
    pub fn height_for(self, width: usize) -> Option<usize> {
        match self.sides {
            [side, other] | [other, side] if side == width => Some(other),
            _ => None,
        }
    }

    pub fn check(self, Grid { width, height }: Grid) -> Result<(), String> {
        let [first, second] = self.sides;
        if self.height_for(width) == Some(height) {
            return Ok(());
        }
        Err(WRONG_SIZE.with_each(&[&first, &second, &width, &height]))
    }

    /// The rows that it announces, if they are there and no other row follows. Some programs sign
    /// their name below them.
    pub fn rows<'a>(self, below: &'a [Line<'a>]) -> Option<&'a [Line<'a>]> {
        let height = self.height_for(below.first()?.marks.len())?;
        let (rows, rest) = below.split_at_checked(height)?;
        (height > 0 && !rest.first().is_some_and(Line::is_row)).then_some(rows)
    }
}

/// Whether a first line that reads as a size might be a position's top row, as `1 1 2` might.
pub fn may_be_a_row(first: &Line, below: &[Line]) -> bool {
    // The corner touches two cells below, and beside it an x, which is a flag.
    let most = if has_x(first) { b'3' } else { b'2' };
    let is_as_wide = |next: &Line| next.marks.len() == first.marks.len();
    let corner = first.marks.bytes().next().filter(u8::is_ascii_digit);
    corner.is_none_or(|it| it <= most)
        && first.stray("012345678xX").is_none()
        && below.first().is_none_or(is_as_wide)
}

pub fn has_x(line: &Line) -> bool {
    line.marks.bytes().any(|mark| matches!(mark, b'x' | b'X'))
}
