//! How to play.

use super::{academy, art, strings};
use crate::rules::modes;
use shared::app::{Chapter, Tip};
use shared::ui::Text;

pub static GUIDE: &[Chapter] = &[
    Chapter(Text::new("Rules", "规则"), RULES),
    Chapter(Text::new("Controls", "操作"), CONTROLS),
    Chapter(Text::new("Tips", "技巧"), TIPS),
    Chapter(modes::ACADEMY.name, ACADEMY),
];

static RULES: &[Tip] = &[
    Tip(
        &art::TIP_GOAL,
        Text::new("Clear the field", "目标"),
        Text::new(
            "Open every safe cell to win. Open a mine and you lose. The first cell is always safe.",
            "翻开所有安全的格子即胜利，翻到雷则失败。第一格一定安全。",
        ),
    ),
    Tip(
        &art::TIP_NUMBER,
        Text::new("Numbers", "数字"),
        Text::new(
            "A number tells how many of its eight neighbours are mines.",
            "数字表示周围八格中有多少个雷。",
        ),
    ),
    Tip(
        &art::TIP_FLAG,
        Text::new("Flags", "插旗"),
        Text::new(
            "Flag a mine to remember it. Nothing opens a flagged cell.",
            "给雷插旗作为标记。插了旗的格子不会被翻开。",
        ),
    ),
    Tip(
        &art::TIP_CHORD,
        Text::new("Chords", "连开"),
        Text::new(
            "Double-click a number that has all its flags, to open the other cells round it.",
            "数字周围的旗已插够时，双击它可翻开其余的格子。",
        ),
    ),
    Tip(
        &art::FACE_ICON,
        strings::NO_GUESS,
        Text::new(
            "Tick it, and logic alone can always finish the board.",
            "勾选后，每一局都能只用推理完成。",
        ),
    ),
    Tip(
        &art::CLOCK,
        strings::THREE_BV,
        Text::new(
            "The fewest clicks that clear a board without chords. Efficiency is 3BV over your clicks.",
            "不用连开时最少的点击数。效率是 3BV 与点击数之比。",
        ),
    ),
];

static CONTROLS: &[Tip] = &[
    Tip(
        &art::TIP_MOUSE,
        Text::new("Mouse", "鼠标"),
        Text::new(
            "Left opens; right or Ctrl+click flags. A double click, the middle button or both buttons chord.",
            "左键翻开，右键或 Ctrl+左键插旗。双击、中键或左右键同时按下可连开。",
        ),
    ),
    Tip(
        &art::TIP_TOUCH,
        Text::new("Touch", "触屏"),
        Text::new(
            "Tap to open, hold to flag, tap twice to chord. The round button swaps tap and hold.",
            "点击翻开，长按插旗，双击连开。圆形按钮可切换翻开与插旗。",
        ),
    ),
    Tip(
        &art::TIP_KEYS,
        Text::new("Keys", "按键"),
        Text::new(
            "{up left down right} move, {open} opens, {flag} flags. {restart} restarts, {beginner intermediate expert} pick a board, {theme} the theme.",
            "{up left down right} 移动，{open} 翻开，{flag} 插旗，{restart} 重开，{beginner intermediate expert} 选难度，{theme} 换主题。",
        ),
    ),
    Tip(
        &art::TIP_ZOOM,
        Text::new("Large boards", "大雷区"),
        Text::new(
            "Drag to pan. Pinch, turn the wheel, or press {zoom-in} and {zoom-out} to zoom. || Drag to pan, and pinch to zoom.",
            "拖动来移动，用双指、滚轮或 {zoom-in} 和 {zoom-out} 键缩放。 || 拖动来移动，用双指缩放。",
        ),
    ),
    Tip(
        &art::TIP_HINT,
        strings::HINT,
        Text::new(
            "The bulb or {hint} shows a sure move, and why, step by step. That game sets no record. || The bulb shows a sure move, and why, step by step. That game sets no record.",
            "点灯泡或按 {hint}，一步步说明哪里安全。该局不计入纪录。 || 点灯泡，一步步说明哪里安全。该局不计入纪录。",
        ),
    ),
    Tip(
        &art::FACE_ICON,
        strings::RESTART,
        Text::new(
            "Press the face for a new board.",
            "点击表情即开始新的一局。",
        ),
    ),
];

static TIPS: &[Tip] = &[
    Tip(
        &art::TIP_COUNT,
        Text::new("Count", "数一数"),
        Text::new(
            "If a 3 touches only three covered cells, all are mines. If it touches three flags, the rest are safe.",
            "没翻开的格数等于数字，就都是雷；雷已找全，其余就都安全。",
        ),
    ),
    Tip(
        &art::TIP_CORNER,
        Text::new("Corners and edges", "从边角开始"),
        Text::new(
            "They have fewer neighbours, so their numbers say more, and they open an area more often.",
            "边角周围的格子少，更好推理，也更常翻出空白。",
        ),
    ),
    Tip(
        &art::TIP_PATTERN,
        Text::new("The 1-2 pattern", "1-2 定式"),
        Text::new(
            "Along a wall, the cell past the 2 is a mine, and the cell past the 1 is safe.",
            "一排格子边上有 1 和 2 时，2 外边的一格是雷，1 外边的一格安全。",
        ),
    ),
    Tip(
        &art::TIP_ONES,
        Text::new("The 1-1 pattern", "1-1 定式"),
        Text::new(
            "From the board's edge, two 1s share one mine, so the third cell is safe.",
            "从边上数起的两个 1 共用一个雷，所以第三格安全。",
        ),
    ),
    Tip(
        &art::TIP_FRONTIER,
        Text::new("Follow the frontier", "沿边界推进"),
        Text::new(
            "Work along the edge of the open area. Each answer is a clue for the next number.",
            "沿着已翻开区域的边界推理，每一步都会帮到下一个数字。",
        ),
    ),
    Tip(
        &art::TIP_ODDS,
        Text::new("Play the odds", "比较概率"),
        Text::new(
            "If you must guess, compare: one mine in eight cells beats one in two.",
            "只能猜时先比较：八格中一个雷，好过两格中一个雷。",
        ),
    ),
];

static ACADEMY: &[Tip] = &[
    Tip(
        &art::CAP,
        academy::strings::LESSONS,
        Text::new(
            "New to the game? Pick Academy on the title. Eight lessons teach every step, with six puzzles each.",
            "第一次玩？在主菜单选学院。八课带你学会推理，每课六题。",
        ),
    ),
    Tip(
        &art::FACE_ICON,
        Text::new("Stars", "星星"),
        Text::new(
            "A puzzle gives one for solving it, one for no mistake and one for no hint. Any guess is a mistake.",
            "完成得一星，无失误、无提示再得两星。只要是猜的，就算失误。",
        ),
    ),
    Tip(
        &art::MINE,
        academy::strings::DECK,
        academy::strings::EMPTY_DECK,
    ),
    Tip(
        &art::TIP_PATTERN,
        Text::new("Grades", "等级"),
        Text::new(
            "A no-guess board's hardest step: 1 takes one number, 2 two, 3 a chain, 4 the mines left. Pick it beside Start.",
            "无猜雷区最难的一步：1 级看一个数字，2 级两个，3 级多个，4 级看剩余雷数。可在开始按钮旁选择。",
        ),
    ),
];
