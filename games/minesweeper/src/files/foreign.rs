//! Says what a file is that holds no rows of cells.

use super::lines::Line;
use shared::ui::Text;

const EMPTY: Text = Text::new("it is empty", "这是空文件");
const UNKNOWN: Text = Text::new("it is not a Minesweeper board", "这不是扫雷的雷区文件");
const REPLAY: Text = Text::new(
    "it is a replay from {1} (.{0}), which this game cannot read",
    "这是 {1} 的回放（.{0}），本游戏无法读取",
);
const TATHAM_ID: Text = Text::new(
    "it is a game id from Simon Tatham's Mines, which this game cannot read",
    "这是 Simon Tatham's Mines 的游戏 ID，本游戏无法读取",
);
const TATHAM_SAVE: Text = Text::new(
    "it is a saved game from Simon Tatham's puzzles, which this game cannot read",
    "这是 Simon Tatham's Puzzles 的存档，本游戏无法读取",
);
const NO_BOARD: Text = Text::new(
    "it is a RAWVF file with no rows under Board:",
    "这个 RAWVF 文件的 Board: 下没有雷区",
);

/// Each one's extension, and the program that writes it.
const REPLAYS: [[&str; 2]; 7] = [
    ["avf", "Minesweeper Arbiter"],
    ["rmv", "Viennasweeper"],
    ["mvf", "Minesweeper Clone"],
    ["evf", "Metasweeper"],
    ["mvr", "Minesweeper X"],
    ["umf", "Viennasweeper"],
    ["fsvf", "FreeSweeper"],
];

/// An `.avf` has its level and time as text, after the mines and within this many bytes.
const AVF_HEADER_BYTES: usize = 4096;
/// A replay has more bytes than this that are not its board.
const SHORTEST_REPLAY: usize = 32;

/// Names another program's replay, by its content or else by its extension.
pub fn replay(bytes: &[u8], name: &str) -> Option<String> {
    let extension = replay_extension(bytes).or(name.rsplit_once('.').map(|parts| parts.1))?;
    let [extension, program] = (REPLAYS.iter()).find(|it| it[0].eq_ignore_ascii_case(extension))?;
    Some(REPLAY.with_each(&[extension, program]))
}

fn replay_extension(bytes: &[u8]) -> Option<&'static str> {
    let has_avf_header = |level: u8| {
        let mut triples = bytes.windows(3).take(AVF_HEADER_BYTES);
        triples.any(|it| it == [b'[', b'0' + level - 3, b'|'])
    };
    match *bytes {
        [b'*', b'r', b'm', b'v', ..] => Some("rmv"),
        [0x11, b'M', b' '..=b'~', ..] => Some("mvf"),
        [_, _, _, _, _, level @ 3..=6, ..] if has_avf_header(level) => Some("avf"),
        // Before it had a signature, it began as an `.mbf` of a standard size.
        [
            8 | 16 | 30,
            8 | 16,
            0,
            mines @ (10 | 40 | 99),
            ref rest @ ..,
        ] if rest.len() > 2 * usize::from(mines) + SHORTEST_REPLAY => Some("mvf"),
        // A version, a byte of flags, from version 3 another, and then the size.
        [1 | 2, flags, height, width, high, low, ref rest @ ..]
        | [3 | 4, flags, _, height, width, high, low, ref rest @ ..] => {
            let area = u16::from(width) * u16::from(height);
            let has_room = (1..area).contains(&u16::from_be_bytes([high, low]));
            (has_room && flags % 8 == 0 && rest.len() > SHORTEST_REPLAY).then_some("evf")
        }
        _ => None,
    }
}

/// What the text is, unless at least half of its lines are rows.
pub fn text(lines: &[Line]) -> Option<Text> {
    let Some(first) = lines.first() else {
        return Some(EMPTY);
    };
    if first.marks.starts_with("SAVEFILE:41:SimonTatham") {
        Some(TATHAM_SAVE)
    } else if is_tatham_id(&first.marks, lines.len() == 1) {
        Some(TATHAM_ID)
    } else if first.marks.starts_with("RawVF_") {
        Some(NO_BOARD)
    } else {
        let rows = lines.iter().filter(|line| line.is_row()).count();
        (2 * rows < lines.len()).then_some(UNKNOWN)
    }
}

/// Such as `9x9:4,4,m0f…` or `30x16n99#1234`, alone or at the end of a link.
fn is_tatham_id(line: &str, is_alone: bool) -> bool {
    // A position's top row can begin with `1x1#` too.
    let follows = if is_alone { ":n#" } else { ":n" };
    let is_digit = |it: char| it.is_ascii_digit();
    let after_size = || {
        let height = line
            .strip_prefix(is_digit)?
            .trim_start_matches(is_digit)
            .strip_prefix('x')?;
        Some(height.strip_prefix(is_digit)?.trim_start_matches(is_digit))
    };
    line.contains("/mines.html#")
        || after_size().is_some_and(|it| it.starts_with(|next| follows.contains(next)))
}
