//! The game's text, apart from the guide's.

pub mod hints;
pub mod history;

use shared::ui::Text;

pub use crate::rules::modes::NO_GUESS;
pub use shared::ui::words::{DOWN, LEFT, RESTART, RIGHT, START, UP};

pub const TITLE: Text = Text::new("Minesweeper", "扫雷");
pub const LOGO: Text = Text::new("MINESWEEPER", "扫雷");
pub const TAGLINE: Text = Text::new("MIND YOUR STEP", "步步小心");

pub const OPEN: Text = Text::new("Open", "翻开");
pub const FLAG: Text = Text::new("Flag", "插旗");
pub const HINT: Text = Text::new("Hint", "提示");
pub const ZOOM_IN: Text = Text::new("Zoom in", "放大");
pub const ZOOM_OUT: Text = Text::new("Zoom out", "缩小");
pub const THEME: Text = Text::new("Theme", "主题");
pub const LONG_PRESS: Text = Text::new("Long press, ms", "长按（毫秒）");
pub const BUZZ: Text = Text::new("Buzz on a long press", "长按时震动");
pub const ONE_CLICK_CHORD: Text = Text::new("Chord with one click", "单击数字即连开");
pub const QUESTION_MARKS: Text = Text::new("Question marks", "问号标记");
pub const DIM_SATISFIED: Text = Text::new("Dim satisfied numbers", "淡化已插满旗的数字");

pub const KEYS_CAPTION: Text =
    Text::new("{0} to open  ·  {1} to flag", "按 {0} 翻开  ·  按 {1} 插旗");
pub const MOUSE_CAPTION: Text = Text::new(
    "Click to open  ·  Right-click to flag",
    "左键翻开  ·  右键插旗",
);
pub const TOUCH_CAPTION: Text = Text::new("Tap to open  ·  Hold to flag", "点击翻开  ·  长按插旗");
pub const FLAGGING_CAPTION: Text =
    Text::new("Tap to flag  ·  Hold to open", "点击插旗  ·  长按翻开");
pub const ZOOM_CAPTION: Text = Text::new("Hold to flag  ·  Pinch to zoom", "长按插旗  ·  双指缩放");
pub const DAILY_CAPTION: Text = Text::new(
    "Everyone starts on the marked cell",
    "所有人都从标记的格子开始",
);
pub const DAILY_NOTE: Text = Text::new("Grade {0}, with {1} mines", "{0} 级，{1} 个雷");
pub const GRADE: Text = Text::new("Grade {}", "{} 级");
pub const NO_RECORD: Text = Text::new("Sets no record", "不计入纪录");
pub const BEST: Text = Text::new("Best {}", "最佳 {}");
pub const GENERATING: Text = Text::new("Laying mines that need no guess...", "正在生成无猜雷区...");

pub const CLEARED: Text = Text::new("Every safe cell is open", "安全的格子已全部翻开");
pub const THREE_BV: Text = Text::new("3BV", "3BV");
pub const SPEED: Text = Text::new("3BV/s", "3BV/秒");
pub const CLICKS: Text = Text::new("Clicks", "点击");
pub const EFFICIENCY: Text = Text::new("Efficiency", "效率");

pub const CUSTOM_BOARD: Text = Text::new("Custom Board", "自定义雷区");
pub const WIDTH: Text = Text::new("Width", "宽度");
pub const HEIGHT: Text = Text::new("Height", "高度");
pub const MINES: Text = Text::new("Mines", "雷数");
pub const DENSITY: Text = Text::new(
    "{}% of the cells are mines. Expert has 21%.",
    "{}% 的格子是雷，高级为 21%。",
);
pub const TOO_MANY_MINES: Text = Text::new(
    "At most {} mines fit, since the first cell and its neighbours stay free.",
    "最多只能放 {} 个雷：第一格及其周围必须无雷。",
);
pub const TOO_SMALL: Text = Text::new(
    "No mine fits, since the first cell and its neighbours stay free.",
    "放不下雷：第一格及其周围必须无雷。",
);
