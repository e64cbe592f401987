//! The Academy's text, apart from the lessons' own.

use shared::ui::Text;

pub const LESSONS: Text = Text::new("Lessons", "学院");
pub const BACK_TO_LESSONS: Text = Text::new("Back to the lessons", "返回学院");
pub const NAMED_LESSON: Text = Text::new("Lesson {0}: {1}", "第 {0} 课：{1}");
pub const NAMED_PUZZLE: Text = Text::new("Puzzle {0}: {1}", "第 {0} 题：{1}");
pub const PUZZLE: Text = Text::new("Puzzle {}", "第 {} 题");
pub const WATCH: Text = Text::new("Watch lesson {}", "看第 {} 课");
pub const GOAL: Text = Text::new(
    "Open or flag every cell that you can be sure of. Never guess.",
    "能确定的格子都要翻开或插旗，不要猜。",
);
pub const DASH: Text = Text::new(
    "{}: a dash is safe, with no number",
    "{}：- 是不给数字的安全格",
);

pub const NEXT: Text = Text::new("Next", "下一步");
pub const SKIP: Text = Text::new("Skip", "跳过");
pub const AGAIN: Text = Text::new("Again", "重看");
pub const GOT_IT: Text = Text::new("Got it", "知道了");
pub const BY_MOUSE: Text = Text::new(
    "Click a safe cell to open it, and right-click a mine to flag it.",
    "用左键翻开安全的格子，用右键给雷插旗。",
);
pub const BY_TOUCH: Text = Text::new(
    "Tap a safe cell to open it, and hold a finger on a mine to flag it.",
    "点击翻开安全的格子，长按给雷插旗。",
);
pub const BY_KEYS: Text = Text::new(
    "Move to a cell with the arrows, then press {0} to open it or {1} to flag it.",
    "用上下左右选格子，按 {0} 翻开，按 {1} 插旗。",
);

pub const COULD_BE_A_MINE: Text = Text::new(
    "That cell could be a mine: these mines fit every number. Even a lucky guess is a mistake.",
    "这格可能是雷：雷这样放，每个数字都对。就算猜对，也算失误。",
);
pub const COULD_BE_SAFE: Text = Text::new(
    "That cell could be safe: these mines fit every number. Even a lucky guess is a mistake.",
    "这格可能安全：雷这样放，每个数字都对。就算猜对，也算失误。",
);
pub const IS_A_MINE: Text = Text::new(
    "That cell has to be a mine: the numbers fit only with one there, as they do here.",
    "这格一定是雷，否则数字就不对。图中是雷的一种放法。",
);
pub const IS_SAFE: Text = Text::new(
    "That cell has to be safe: a mine there cannot fit the numbers. Here are mines that do.",
    "这格一定安全，否则数字就不对。图中是雷的一种放法。",
);
pub const NUMBER_NEEDS_IT: Text = Text::new(
    "That cell has to be a mine: the ringed number needs every covered cell that it touches.",
    "这格一定是雷：圈出的数字周围，没翻开的格子必须全是雷。",
);
pub const NUMBER_IS_FULL: Text = Text::new(
    "That cell has to be safe: the ringed number has all its mines already.",
    "这格一定安全：圈出的数字周围的雷已经找全了。",
);

pub const SOLVED: Text = Text::new("Solved", "完成");
pub const NO_MISTAKE: Text = Text::new("No mistake", "无失误");
pub const MISTAKES: Text = Text::new("Mistakes: {}", "失误 {} 次");
pub const NO_HINT: Text = Text::new("No hint", "无提示");
pub const HINT_USED: Text = Text::new("Hint used", "用了提示");
pub const ALL_SETTLED: Text = Text::new("You have found everything.", "每一格都已确定。");
pub const NOTHING_MORE: Text = Text::new(
    "Nothing more can be known, so the rest stays covered.",
    "剩下的格子无法确定，不用翻开。",
);
pub const NEXT_PUZZLE: Text = Text::new("Next puzzle", "下一题");
pub const NEXT_LESSON: Text = Text::new("Next lesson", "下一课");

pub const DECK: Text = Text::new("Your mistakes", "错题本");
pub const DECK_COUNT: Text = Text::new("Your mistakes: {}", "错题本：{} 题");
pub const REVIEW: Text = Text::new("Review", "错题");
pub const NO_CARDS: Text = Text::new("Your mistakes: none. {}", "错题本是空的。{}");
pub const EMPTY_DECK: Text = Text::new(
    "Lose a game that had a safe move, and the Academy keeps that position for another try.",
    "本来不用猜却翻到了雷，学院就会留下那个局面，让你重做。",
);
pub const NEXT_CARD: Text = Text::new("Next mistake", "下一题");
pub const LEARNT: Text = Text::new(
    "Learnt! This one leaves your mistakes.",
    "学会了！这题已移出错题本。",
);
pub const ONCE_MORE: Text = Text::new(
    "Three stars once more, and this one is learnt.",
    "再得一次三星，这题就算学会了。",
);
pub const TWICE_MORE: Text = Text::new(
    "This one comes back until it earns three stars twice in a row.",
    "连续两次得三星，这题才算学会。",
);
