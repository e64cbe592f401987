//! The text of hints, and of the explanation of a loss. A proof is a cause followed by an effect.

use shared::ui::Text;

pub const ZERO: Text = Text::new("An empty cell touches no mine", "空白格周围没有雷");
pub const FULL_ONE: Text = Text::new(
    "The lit 1 already touches its mine",
    "亮起的 1 周围已有一个雷",
);
pub const FULL: Text = Text::new(
    "The lit {0} already touches {0} mines",
    "亮起的 {0} 周围已有 {0} 个雷",
);
pub const TIGHT_ONE: Text = Text::new(
    "The lit 1 has only one covered neighbour",
    "亮起的 1 周围只有一格没翻开",
);
pub const TIGHT: Text = Text::new(
    "The lit {0} has only {0} covered neighbours",
    "亮起的 {0} 周围只有 {0} 格没翻开",
);
pub const THE_OTHER: Text = Text::new("other {}", "另一个 {}");
pub const FILLS: Text = Text::new(
    "The {0} needs enough mines in their shared cells to fill the {1}",
    "{0} 在共用格中必有的雷，已能满足 {1}",
);
pub const LIMITS: Text = Text::new(
    "The {1} allows too few mines in their shared cells to fill the {0}",
    "共用格的雷数受 {1} 限制，不够满足 {0}",
);
pub const NO_ROOM: Text = Text::new(
    "With a mine there, the lit numbers could not all be right",
    "若那里有雷，亮起的数字就无法同时满足",
);
pub const NO_OTHER_WAY: Text = Text::new(
    "Without a mine there, the lit numbers could not all be right",
    "若那里无雷，亮起的数字就无法同时满足",
);
pub const TOTAL: Text = Text::new(
    "No other way fits both the numbers and the count of mines left",
    "只有这样才能同时满足数字和剩余雷数",
);

pub const IS_SAFE: Text = Text::new(", so the ticked cell is safe.", "，所以打勾的格子安全。");
pub const ARE_SAFE: Text = Text::new(
    ", so the ticked cells are safe.",
    "，所以打勾的格子都安全。",
);
pub const IS_A_MINE: Text = Text::new(
    ", so the marked cell is a mine. Flag it.",
    "，所以标出的格子是雷，应插旗。",
);
pub const ARE_MINES: Text = Text::new(
    ", so the marked cells are mines. Flag them.",
    "，所以标出的格子都是雷，应插旗。",
);
pub const WRONG_FLAG: Text = Text::new(" Your flag there is wrong.", "那里的旗插错了。");

pub const START_ANYWHERE: Text = Text::new("Open any cell to begin.", "先翻开任意一格。");
pub const NOTHING_CERTAIN: Text = Text::new(
    "No move is certain. Each cell shows its percent chance of a mine; the safest are green.",
    "没有确定的一步。每格显示有雷的百分比，绿色最安全。",
);
pub const TOO_COMPLEX: Text = Text::new(
    "No one or two numbers prove a move, and the rest is too tangled to count.",
    "一两个数字推不出下一步，其余的太复杂，无法计算。",
);

pub const THINKING: Text = Text::new("Looking for a safe move...", "正在计算...");
pub const SAFE_MOVE: Text = Text::new("There was a safe move. {}", "本来有安全的一步。{}");
pub const KNOWN_MINE: Text = Text::new(
    "That cell had to be a mine, and there was a safe move. {}",
    "那一格必是雷，本来有安全的一步。{}",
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

pub const GO_BACK: Text = Text::new("Go back", "退回一步");
pub const SAME_BOARD: Text = Text::new("Same board", "重玩本局");
