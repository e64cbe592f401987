//! The text of hints, and of the verdict on a loss. Where there are two, the second is the plural.

use shared::ui::Text;

// The parts of a step's sentence.
pub const NEEDS: [Text; 2] = [
    Text::new("This 1 touches exactly 1 mine", "这个 1 周围正好有 1 个雷"),
    Text::new(
        "This {0} touches exactly {0} mines",
        "这个 {0} 周围正好有 {0} 个雷",
    ),
];
pub const NEEDS_MORE: Text = Text::new(
    "This {0} touches {1} and needs {2} more",
    "这个 {0} 周围有 {1}，还差 {2} 个",
);
pub const KNOWN: [Text; 2] = [
    Text::new("1 known mine", "1 个已知的雷"),
    Text::new("{} known mines", "{} 个已知的雷"),
];
pub const SAFE: [Text; 2] = [
    Text::new("the ticked cell is safe", "打勾的格子安全"),
    Text::new("the ticked cells are safe", "打勾的格子都安全"),
];
pub const MINES: [Text; 2] = [
    Text::new("the red-framed cell is a mine", "红框里的格子是雷"),
    Text::new("the red-framed cells are mines", "红框里的格子都是雷"),
];
pub const PRETEND: [Text; 2] = [
    Text::new("the pretend mine", "假设的雷"),
    Text::new("the pretend mines", "假设的雷"),
];
pub const RULED_OUT: [Text; 2] = [
    Text::new("the crossed cell", "打叉的格子"),
    Text::new("the crossed cells", "打叉的格子"),
];
pub const END: Text = Text::new(".", "。");
pub const END_WITH_A_FLAG: [Text; 2] = [
    Text::new(": flag it.", "，请插旗。"),
    Text::new(": flag them.", "，请插旗。"),
];

// The steps. Their gaps are: 0, what the number needs, or what is supposed; 1, the cells that are
// settled; 2, the step's count; 3, the known mines; 4, the pretend mines; 5, the cells that are
// ruled out; 6, the number, or the board's mines if there is none; 7, the dotted cells.
pub const TIGHT: [Text; 2] = [
    Text::new(
        "{0}, and only 1 covered cell is left beside it, so {1}",
        "{0}，而旁边只剩 1 格可放，所以{1}",
    ),
    Text::new(
        "{0}, and only {2} covered cells are left beside it, so {1}",
        "{0}，而旁边只剩 {2} 格可放，所以{1}",
    ),
];
pub const BLANK: Text = Text::new(
    "This blank cell touches no mine, so {1}",
    "这个空白格周围没有雷，所以{1}",
);
pub const FULL: Text = Text::new(
    "This {6} already touches {3} and can have no more, so {1}",
    "这个 {6} 周围有 {3}，已经够了，所以{1}",
);
pub const HOLDS: Text = Text::new("{0}, somewhere in the striped cells", "{0}，就在条纹格里");
pub const HOLDS_AT_MOST: Text = Text::new(
    "{0}, so the striped cells beside it hold {2} at most",
    "{0}，所以它旁边的条纹格里最多有 {2} 个",
);
pub const HOLDS_AT_LEAST: [Text; 2] = [
    Text::new(
        "{0}, and the dotted cell has room for only 1, so the striped cells hold at least {2}",
        "{0}，而圆点格只能放 1 个，所以条纹格里至少有 {2} 个",
    ),
    Text::new(
        "{0}, and the dotted cells have room for only {7}, so the striped cells hold at least {2}",
        "{0}，而圆点格只能放 {7} 个，所以条纹格里至少有 {2} 个",
    ),
];
pub const GETS: Text = Text::new(
    "{0}, but the striped cells give it only {2}, so {1}",
    "{0}，而条纹格里只有 {2} 个，所以{1}",
);
pub const GETS_AT_MOST: Text = Text::new(
    "{0}, but the striped cells give it {2} at most, so {1}",
    "{0}，而条纹格里最多有 {2} 个，所以{1}",
);
pub const FILLED: Text = Text::new(
    "{0}, and the striped cells already give it {2}, so {1}",
    "{0}，而条纹格里已经有 {2} 个，所以{1}",
);
pub const SUPPOSE_A_MINE: Text = Text::new(
    "Put a pretend mine here, and see what goes wrong",
    "在这里放一个假设的雷，看看哪里会出错",
);
pub const SUPPOSE_NONE: Text = Text::new(
    "Suppose that {5} has no mine, and see what goes wrong",
    "假设{5}没有雷，看看哪里会出错",
);
pub const THEN_FULL: Text = Text::new(
    "{0}, and {4} would be enough, which rules out {5}",
    "{0}，有{4}就够了，那么{5}就没有雷",
);
pub const THEN_TIGHT: Text = Text::new(
    "{0}, so with {5} ruled out, {4} would have to go here",
    "{0}，{5}没有雷，那么{4}只能放在这里",
);
pub const TOO_MANY: Text = Text::new(
    "{0}, so {4} would be too many",
    "{0}，可{4}比这还多，出错了",
);
pub const TOO_FEW: Text = Text::new(
    "{0}, but with {5} ruled out, it would not have enough room",
    "{0}，可{5}没有雷，就放不下了",
);
pub const IF_A_MINE: Text = Text::new("With the pretend mine", "有了假设的雷");
pub const IF_NONE: Text = Text::new("With no mine in the crossed cell", "如果打叉的格子没有雷");
pub const TANGLE: Text = Text::new(
    "{0}, the ringed numbers cannot all be right, wherever the other mines go",
    "{0}，其余的雷无论怎么放，圈出的数字都不能全对",
);
pub const TANGLE_WITH_KNOWN: Text = Text::new(
    "{0}, the ringed numbers and their {3} cannot all be right, wherever the other mines go",
    "{0}，加上 {3}，其余的雷无论怎么放，圈出的数字都不能全对",
);
pub const LONG_CHAIN: Text = Text::new(
    "{0}, a long chain of numbers cannot all be right",
    "{0}，一长串数字就不能全对",
);
pub const NO_FIT: Text = Text::new(
    "{0}, every way to fit the numbers takes more or fewer mines than the {2} left",
    "{0}，要满足所有数字，用的雷就不会正好是剩下的 {2} 个",
);
pub const THEREFORE: Text = Text::new(
    "What we supposed cannot be true, so {1}",
    "假设不成立，所以{1}",
);
pub const LEFT: Text = Text::new(
    "Count the mines: the board has {6}, and taking away {3} leaves {2}",
    "雷一共有 {6} 个，减去 {3}，还剩 {2} 个",
);
pub const ALL_LEFT: Text = Text::new(
    "Count the mines: the board has just {6}",
    "雷一共只有 {6} 个",
);
pub const NONE_LEFT: Text = Text::new("No mine is left, so {1}", "没有剩下的雷，所以{1}");
pub const NO_SPARE_CELL: Text = Text::new(
    "Just as many cells are left as mines, so {1}",
    "剩下的格子和雷一样多，所以{1}",
);
pub const USED_UP: Text = Text::new(
    "The striped cells hold every mine that is left, so {1}",
    "剩下的雷全在条纹格里，所以{1}",
);
pub const LEFT_OVER: Text = Text::new(
    "The striped cells hold only {2}, and the rest must go somewhere, so {1}",
    "条纹格里只有 {2} 个雷，其余的只能在别处，所以{1}",
);
pub const PROVED: Text = Text::new(
    "It takes many steps to show, but {1}",
    "经过很多步可以推出，{1}",
);
pub const WRONG_FLAG: [Text; 2] = [
    Text::new("So the crossed-out flag is wrong", "所以打叉的旗插错了"),
    Text::new("So the crossed-out flags are wrong", "所以打叉的旗插错了"),
];
pub const MISSED: Text = Text::new("You did not need to guess: {1}", "这一步不用猜：{1}");
pub const WARNED: Text = Text::new(
    "The ringed {6} proved that mine, and {1}",
    "圈出的 {6} 已经说明那是雷，而{1}",
);
pub const MISLED: [Text; 2] = [
    Text::new(
        "The red-framed flag was wrong, and made the ringed {6} look as if all its mines were found",
        "红框里的旗插错了，让圈出的 {6} 看起来已经找全了雷",
    ),
    Text::new(
        "The red-framed flags were wrong, and made the ringed {6} look as if all its mines were found",
        "红框里的旗插错了，让圈出的 {6} 看起来已经找全了雷",
    ),
];

pub const START_ANYWHERE: Text = Text::new("Open any cell to begin.", "先翻开任意一格。");
pub const NOTHING_CERTAIN: Text = Text::new(
    "No move is certain, so you must guess. Each cell shows its percent chance of a mine; the lowest are green.",
    "没有确定的一步，只能猜。每格显示有雷的百分比，最低的是绿色。",
);
pub const TOO_COMPLEX: Text = Text::new(
    "No one or two numbers prove a move, and the rest is too tangled to count.",
    "一两个数字推不出下一步，其余的太复杂，无法计算。",
);

pub const COSTS_THE_RECORD: Text = Text::new(
    "With a hint, this game sets no record. Show one?",
    "用了提示，本局就不计入纪录。要看提示吗？",
);
pub const COSTS_A_STAR: Text = Text::new(
    "A hint costs one star. Show one?",
    "用了提示会少一颗星。要看提示吗？",
);
pub const YES: Text = Text::new("Yes", "要");
pub const NO: Text = Text::new("No", "不要");
pub const ANSWER_KEYS: Text = Text::new("{1}: no  ·  {0}: yes", "{1} 不要  ·  {0} 要");
pub const STEP_KEYS: Text = Text::new("{1}: back  ·  {0}: next", "{1} 上一步  ·  {0} 下一步");
pub const LAST_STEP_KEYS: Text = Text::new("{1}: back  ·  {0}: close", "{1} 上一步  ·  {0} 关闭");
pub const FIRST_STEP_KEYS: Text = Text::new("{1}: close  ·  {0}: next", "{1} 关闭  ·  {0} 下一步");
pub const CLOSE_KEY: Text = Text::new("{0}: close", "{0} 关闭");
pub const STEP_BACK: Text = Text::new("Hint: back", "提示上一步");

pub const THINKING: Text = Text::new("Looking for a safe move...", "正在计算...");
pub const SEE_WHY: Text = Text::new(" Press the bulb to see why.", "点灯泡看理由。");
pub const JOINED_THE_DECK: Text = Text::new(
    " You can practise this in the Academy.",
    "已加入学院的错题本。",
);
pub const FORCED: Text = Text::new(
    "Bad luck: you had to guess. That cell had a {0}% chance of a mine, and none was safer.",
    "运气不好，这一步只能猜。那一格有雷的概率是 {0}%，已经是最低的。",
);
pub const FORCED_BUT_RISKY: Text = Text::new(
    "You had to guess. That cell had a {0}% chance of a mine, and the safest had {1}%.",
    "这一步只能猜。那一格有雷的概率是 {0}%，最低的是 {1}%。",
);
pub const GENERATION_FAILED: Text = Text::new(
    "No board this dense was found that needs no guess. Try fewer mines.",
    "雷太多，没能生成无猜雷区。请减少雷数。",
);
pub const GRADE_NOT_FOUND: Text = Text::new(
    "No board of this grade was found. Try another grade, size or number of mines.",
    "没能生成这个等级的雷区。请换一个等级、大小或雷数。",
);

pub const GO_BACK: Text = Text::new("Go back", "退回一步");
pub const SAME_BOARD: Text = Text::new("Same board", "重玩本局");
