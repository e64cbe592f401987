//! The words of the history.

use shared::ui::Text;

pub const HISTORY: Text = Text::new("History", "历史");
pub const LAST_GAMES: Text = Text::new("Last {0} games, since {1}", "最近 {0} 局，从 {1} 起");
pub const ONE_GAME: Text = Text::new("One game, on {1}", "共 1 局，{1}");
pub const NO_GAMES: Text = Text::new("No games yet", "还没有对局");
pub const NO_WINS: Text = Text::new("Your wins will show here", "胜局会显示在这里");
pub const NOTHING: Text = Text::new("Your games will show here", "对局会显示在这里");
pub const GAME: Text = Text::new("Game", "对局");
pub const MEAN: Text = Text::new("Average {}", "平均 {}");
pub const BEST_WIN: Text = Text::new("Best win {}", "最佳胜局 {}");
pub const WON: Text = Text::new("Won", "胜利");
pub const LOST: Text = Text::new("Lost", "失败");
pub const HELPED: Text = Text::new("With help", "有辅助");
pub const TREND: Text = Text::new("Average of last {}", "近 {} 局平均");

pub const WIN_RATE: Text = Text::new("Win rate", "胜率");
pub const STREAK: Text = Text::new("Streak", "连胜");

pub const TIME_NOTE: Text = Text::new(
    "How long each win took. Lower is faster. The star is the best of these games, and Records has your best ever.",
    "每个胜局的用时，越低越快。星号是其中的最佳，历史最佳请看纪录。",
);
pub const SPEED_NOTE: Text = Text::new(
    "Your speed: how many of the clicks that a board needs (its 3BV) you get through each second. Higher is faster.",
    "你的速度：每秒完成多少次必需的点击（即 3BV）。越高越快。",
);
pub const WIN_RATE_NOTE: Text = Text::new(
    "How many games in a hundred you win. The line follows your latest 20, so it rises as you get better.",
    "每 100 局中有多少胜局。图中的线只看最近 20 局，越高越好。",
);
pub const THREE_BV_NOTE: Text = Text::new(
    "How much work a board is: the fewest clicks that clear it without flags. This is the average of your wins.",
    "不插旗时，完成一局最少要点击的次数。这里是胜局的平均数。",
);
pub const EFFICIENCY_NOTE: Text = Text::new(
    "How few clicks you waste in your wins. At 100% you make just the clicks that the board needs (its 3BV), at 50% twice as many.",
    "胜局的点击中有多少是必需的（即 3BV）。100% 表示一次也没有多点。",
);
pub const STREAK_NOTE: Text = Text::new(
    "How many games you have won in a row. Losing one, or giving it up, ends the streak.",
    "连续胜利的局数。失败或放弃一局，连胜就会结束。",
);
pub const PLAYED_NOTE: Text = Text::new(
    "The games that you have won, lost or given up. Those with help do not count.",
    "胜利、失败和放弃的对局数。有辅助的不计入。",
);
pub const ALL_TIME_NOTE: Text = Text::new(
    "How many games in a hundred you win, over all that you have played.",
    "在玩过的全部对局中，每 100 局有多少胜局。",
);

pub const ASK: Text = Text::new(
    "Choose anything that has a ? and I will explain it.",
    "选择带 ? 的项目，可查看它的意思。",
);
pub const FIRST_GAME: Text = Text::new(
    "Play a game, and watch yourself get better here.",
    "玩一局，就能在这里看到自己的进步。",
);
pub const EARLIER_GAMES: Text = Text::new(
    "The history is new, so it lacks your earlier games ({}). Records still counts them.",
    "历史是新加的，没有你之前的 {} 局。纪录都还在。",
);
pub const FASTER: Text = Text::new(
    "Your later wins here took {}% less time than your earlier ones.",
    "你后来的胜局比之前的少用了 {}% 的时间。",
);
pub const RINGS: Text = Text::new(
    "A ring is a game that could set no record, such as one with a hint. The averages leave it out.",
    "圆圈是不计纪录的对局（如用了提示），不计入平均。",
);
