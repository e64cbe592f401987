//! Text as rows of marks, which boards and positions share.

use crate::board::Grid;
use crate::rules::MAX_SIDE;
use shared::ui::Text;

pub const MINE: u8 = b'*';
/// Safe on a board. In a position it is hidden, or 0 if one of `HIDDEN` appears.
pub const DOT: u8 = b'.';
pub const HIDDEN: &str = "?#-Hh_";
/// The numbers, the dot, the marks for hidden and those for a flag. A board's are among them.
pub const POSITION_MARKS: &str = "012345678.?#-Hh_FfMmXx*+";

/// No more are read. It is enough for any header, and for the first few boards of a file.
pub const MAX_LINES: usize = 1000;

const ON_LINE: Text = Text::new("line {0}: {1}", "第 {0} 行：{1}");
const BAD_MARK: Text = Text::new(
    "cell {0},{1} is {2}, not {3}",
    "格子 {0},{1} 是 {2}，应为{3}",
);
const TOO_WIDE: Text = Text::new(
    "row {0} has {1} cells, but a side is 1 to {2} cells",
    "第 {0} 排有 {1} 格，但每边最多 {2} 格",
);
const TOO_TALL: Text = Text::new(
    "row {0} is one too many, since a side is 1 to {1} cells",
    "多出了第 {0} 排，每边最多 {1} 格",
);
const RAGGED: Text = Text::new(
    "row {0} has {1} cells, but row 0 has {2}",
    "第 {0} 排有 {1} 格，但第 0 排有 {2} 格",
);

/// One that is not blank.
pub struct Line<'a> {
    /// In the file, from 1.
    pub number: usize,
    pub text: &'a str,
    /// The text without its spaces.
    pub marks: String,
}

impl Line<'_> {
    /// Whether it is meant as a row, typos and all, and not as words.
    pub fn is_row(&self) -> bool {
        let is_mark = |mark: &char| POSITION_MARKS.contains(*mark);
        3 * self.marks.chars().filter(is_mark).count() >= 2 * self.marks.len()
    }

    /// The column and the character of the first mark that is not allowed.
    pub fn stray(&self, allowed: &str) -> Option<(usize, char)> {
        (self.marks.char_indices()).find(|&(_, mark)| !allowed.contains(mark))
    }
}

/// Concatenated files can have a byte order mark or an end-of-file mark in the middle.
pub fn is_space(mark: char) -> bool {
    mark.is_whitespace() || matches!(mark, '\u{feff}' | '\u{1a}')
}

pub fn split(text: &str) -> Vec<Line<'_>> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = Vec::new();
    for (number, text) in (1..).zip(text.split(line_end)) {
        let mut marks = String::from(text);
        marks.retain(|mark| !is_space(mark));
        if lines.len() == MAX_LINES {
            break;
        } else if !marks.is_empty() {
            lines.push(Line {
                number,
                text,
                marks,
            });
        }
    }
    lines
}

/// The rows as far as a blank line, and the rest.
pub fn first_block<'a>(lines: &'a [Line<'a>]) -> (&'a [Line<'a>], &'a [Line<'a>]) {
    lines.split_at(
        (1..lines.len())
            .find(|&at| is_after_gap(lines, at))
            .unwrap_or(lines.len()),
    )
}

/// As pasting can leave text. Its blank lines then part nothing.
pub fn is_double_spaced(lines: &[Line]) -> bool {
    (1..lines.len()).all(|at| is_after_gap(lines, at))
}

fn is_after_gap(lines: &[Line], at: usize) -> bool {
    lines[at].number > lines[at - 1].number + 1
}

/// The rows' shape, once they have proved to be a rectangle of allowed marks.
pub fn shape(rows: &[Line], allowed: &str, wanted: Text) -> Result<Grid, String> {
    let width = rows.first().map_or(0, |row| row.marks.len());
    for (row, line) in rows.iter().enumerate() {
        let length = line.marks.len();
        let flaw = if let Some((column, mark)) = line.stray(allowed) {
            // Any other may be invisible, or have no glyph in a toast.
            let mark = if mark.is_ascii_graphic() {
                format!("'{mark}'")
            } else {
                format!("U+{:04X}", u32::from(mark))
            };
            BAD_MARK.with_each(&[&column, &row, &mark, &wanted.get()])
        } else if length > MAX_SIDE {
            TOO_WIDE.with_each(&[&row, &length, &MAX_SIDE])
        } else if row == MAX_SIDE {
            TOO_TALL.with_each(&[&row, &MAX_SIDE])
        } else if length != width {
            RAGGED.with_each(&[&row, &length, &width])
        } else {
            continue;
        };
        return Err(ON_LINE.with_each(&[&line.number, &flaw]));
    }
    Ok(Grid::new(width, rows.len()))
}
