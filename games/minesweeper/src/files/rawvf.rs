//! The board of a RAWVF replay. The moves are not read.

use super::lines::Line;
use super::size::Size;

/// Most programs write 0 for every safe cell.
pub const MARKS: &str = "*.012345678";

/// The size in its header, and its rows. Not every file has a version, a width or `Events:`.
pub fn find_board<'a>(lines: &'a [Line<'a>]) -> Option<(Size, &'a [Line<'a>])> {
    let title = (lines.iter()).position(|it| it.marks.eq_ignore_ascii_case("board:"))?;
    let header = &lines[..title];
    let below = &lines[title + 1..];
    // One letter is a typo in a row. Every event has more.
    let has_words = |line: &Line| line.marks.bytes().filter(u8::is_ascii_alphabetic).count() > 1;
    let rows = &below[..below.iter().position(has_words).unwrap_or(below.len())];
    let width = rows.first()?.marks.len();
    let number = |key| value(header, key)?.parse().ok();
    let is_level = |name| value(header, "level:").is_some_and(|it| it.eq_ignore_ascii_case(name));
    let sides = match (number("width:"), number("height:")) {
        (Some(width), Some(height)) => [width, height],
        // Programs differ on its side, but it is square.
        _ if is_level("beginner") => [width, width],
        _ if is_level("intermediate") => [16, 16],
        _ if is_level("expert") => [30, 16],
        _ => [width, rows.len()],
    };
    let mines = number("mines:");
    Some((Size { sides, mines }, rows))
}

fn value<'a>(header: &'a [Line], key: &str) -> Option<&'a str> {
    header.iter().find_map(|line| {
        let (start, value) = line.marks.split_at_checked(key.len())?;
        start.eq_ignore_ascii_case(key).then_some(value)
    })
}
