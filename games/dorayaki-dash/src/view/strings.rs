//! The words of the game. The names of enemies and items are in their rows, in `specs`.

use super::art;
use crate::rules::modes;
use shared::app::{Chapter, Tip};
use shared::ui::Text;

pub use shared::ui::words::{DOWN, LEFT, RESTART, RIGHT, SECONDS};

pub const TITLE: Text = Text::new("Dorayaki Dash", "立体铜锣烧大冒险");
pub const LOGO_TOP: Text = Text::new("DORAYAKI", "立体铜锣烧");
pub const LOGO_BOTTOM: Text = Text::new("DASH", "大冒险");

pub const RUN: Text = Text::new("Run", "奔跑");
pub const JUMP: Text = Text::new("Jump", "跳跃");
pub const FIRE_BACKWARD: Text = Text::new("Fire backward", "向后开炮");
pub const FIRE_FORWARD: Text = Text::new("Fire forward", "向前开炮");
pub const ZOOM: Text = Text::new("Zoom", "放大");
pub const GHOST: Text = Text::new("Race my ghost", "与最佳纪录的影子赛跑");
pub const POCKET: Text = Text::new("Pocket", "口袋");
pub const PUT_AWAY: Text = Text::new("Pocket it", "收进口袋");
pub const POCKETED: Text = Text::new("Take out: {} s", "取出：{} 秒");
pub const RISE: Text = Text::new("Rise", "上升");
pub const SINK: Text = Text::new("Sink", "下降");
pub const FLIGHT_HINT: Text = Text::new("↑ rise, ↓ sink", "↑ 上升，↓ 下降");
pub const CANNON_HINT: Text = Text::new(
    "{0} fire backward, {1} fire forward",
    "{0} 向后开炮，{1} 向前开炮",
);

pub const EEK: Text = Text::new("Eek!", "哇！");
pub const CHECKPOINT: Text = Text::new("Checkpoint", "中途点");
pub const ONE_LIFE: Text = Text::new("+1 Life", "生命 +1");
pub const HURRY: Text = Text::new("Hurry!", "快一点！");
pub const GO_FURTHER: Text = Text::new("Go further to score!", "跑得更远才能得分！");
pub const TIME_UP: Text = Text::new("Time's up!", "时间到！");
pub const LOOP: Text = Text::new("Loop {}", "第 {} 周目");

pub const CAUGHT_BY_MOUSE: Text = Text::new("Caught by a mouse", "被老鼠撞到了");
pub const HIT_BY_SHELL: Text = Text::new("Hit by a sliding shell", "被滑来的背甲撞到了");
pub const FELL_INTO_PIT: Text = Text::new("Fell into a pit", "掉进了坑里");
pub const RAN_OUT_OF_TIME: Text = Text::new("Ran out of time", "时间用完了");

pub const LOOP_CLEARED: Text = Text::new("Loop {} cleared!", "第 {} 周目通关！");
pub const NEXT_LOOP: Text = Text::new("Next Loop", "下一周目");
pub const NEXT_IS_HARDER: Text = Text::new(
    "Next: more mice, at ×{} speed and points",
    "接下来：更多老鼠，速度与得分 ×{}",
);
pub const TIME: Text = Text::new("Time", "用时");
pub const TOP_SPEED: Text = Text::new("Top speed, tiles/s", "最高速度（格/秒）");
pub const SPEED: Text = Text::new("Top speed", "最高速度");
pub const COMBOS: Text = Text::new("Ability combos", "组合次数");
pub const COMBOS_IN_SHORT: Text = Text::new("Combos", "组合次数");
pub const SKY_BLOCKS: Text = Text::new("Sky blocks", "天空砖块");
pub const FASTEST: Text = Text::new("Fastest time", "最快用时");
pub const NEW_FASTEST: Text = Text::new("New fastest time!", "最快用时：新纪录！");
pub const BEST_SPEED: Text = Text::new("Best top speed", "历史最高速度");
pub const BEST_SCORE: Text = Text::new("Best score", "最高分");
pub const LOOP_REACHED: Text = Text::new("Loop", "周目");
pub const FURTHEST_LOOP: Text = Text::new("Furthest loop", "最高周目");
pub const LOOP_CLEAR_TIME: Text = Text::new("Loop {} time", "第 {} 周目用时");

pub const MAP: Text = Text::new("Map", "地图");
pub const ROOFTOPS: Text = Text::new("Rooftops", "屋顶");
pub const ATTIC: Text = Text::new("Toy Attic", "玩具阁楼");
pub const TIME_TUNNEL: Text = Text::new("Time Tunnel", "时光隧道");
pub const BEST_TIME: Text = Text::new("Best {}", "最快 {}");
pub const DAILY_NOTE: Text = Text::new("A new level every day", "每天一个新关卡");
pub const NOT_CLEARED: Text = Text::new("Not cleared yet", "还未通关");
pub const CLEARED_WITH_ASSIST: Text = Text::new("Cleared with Assist", "已用辅助通关");
pub const TO_BEAT: Text = Text::new("Beat {}", "目标 {}");
pub const LEVEL_CLEARED: Text = Text::new("Level cleared!", "过关！");
pub const NEXT_LEVEL: Text = Text::new("Next Level", "下一关");
pub const GOLDEN: Text = Text::new("Golden dorayaki", "金色铜锣烧");
pub const DORAYAKI: Text = Text::new("Dorayaki", "铜锣烧");
pub const DEATHS: Text = Text::new("Deaths", "失败次数");
pub const GO_HOME: Text = Text::new("Go Home", "回家");
pub const HOME_AT_LAST: Text = Text::new("Home at last!", "到家了！");
pub const THANKS: Text = Text::new(
    "Dorayaki for everyone, even the mice",
    "大家都有铜锣烧吃，老鼠也有",
);

pub const GALLERY: Text = Text::new("Gallery", "展柜");
pub const HERO: Text = Text::new("Hero", "主角");
pub const TOYS: Text = Text::new("Toys", "玩具");
pub const STAND: Text = Text::new("Stand", "站立");
pub const LEAP: Text = Text::new("Leap", "跃起");
pub const PANIC: Text = Text::new("Panic", "乱跑");
pub const CHEER: Text = Text::new("Cheer", "欢呼");
pub const CALM: Text = Text::new("Calm", "平静");
pub const WIDE_EYED: Text = Text::new("Startled", "瞪眼");
pub const SCREAMING: Text = Text::new("Scream", "尖叫");
pub const HAPPY: Text = Text::new("Happy", "开心");
pub const TURN: Text = Text::new("Turn", "旋转");

/// Only the basics: the rest is for the player to find.
pub static GUIDE: &[Chapter] = &[
    Chapter(
        Text::new("The basics", "基础操作"),
        &[
            Tip(
                &art::TIP_RUN,
                RUN,
                Text::new(
                    "{left right} to run, and {down} to descend. || The arrows run, and descend.",
                    "{left right} 奔跑，{down} 下降。 || 用方向按钮奔跑、下降。",
                ),
            ),
            Tip(
                &art::TIP_JUMP,
                JUMP,
                Text::new(
                    "{jump}. Hold it to go higher. || The A button. Hold it to go higher.",
                    "{jump}。按得越久跳得越高。 || 按 A。按得越久跳得越高。",
                ),
            ),
            Tip(
                &art::TIP_MOUSE,
                Text::new("Mice", "老鼠"),
                Text::new(
                    "Land on them. Running into one costs a life.",
                    "从上面踩它们。从侧面碰到会失去生命。",
                ),
            ),
            Tip(
                &art::TIP_BLOCK,
                Text::new("Blocks", "砖块"),
                Text::new(
                    "Bump them from below, and see what comes out.",
                    "从下面顶一顶，看看会出来什么。",
                ),
            ),
            Tip(
                &art::DORAYAKI,
                DORAYAKI,
                Text::new("Collect 100 for an extra life.", "每吃一百个加一条生命。"),
            ),
            Tip(
                &art::TIP_FLAG,
                Text::new("The goal", "终点"),
                Text::new(
                    "Reach the flagpole before the clock runs out.",
                    "在时间用完之前到达旗杆。",
                ),
            ),
        ],
    ),
    Chapter(
        modes::JOURNEY.name,
        &[
            Tip(
                &art::TIP_FLAG,
                Text::new("Levels", "关卡"),
                Text::new(
                    "Reach the flagpole to open the next. A fall costs only time.",
                    "到达旗杆就能解锁下一关。失败只会多花时间。",
                ),
            ),
            Tip(
                &art::GOLDEN,
                GOLDEN,
                Text::new(
                    "Each level has three. What you find stays found.",
                    "每关有三个，找到后会一直保留。",
                ),
            ),
            Tip(
                &art::GOLD_MEDAL,
                Text::new("Medals", "奖牌"),
                Text::new(
                    "Be quick, and race your ghost. {restart} starts again. || Be quick, and race your ghost.",
                    "跑得快就有奖牌，还能与影子赛跑。{restart} 重新开始。 || 跑得快就有奖牌，还能与影子赛跑。",
                ),
            ),
            Tip(
                &art::POCKET_COPTER,
                POCKET,
                Text::new(
                    "{pocket} puts a gadget away with its clock stopped, or takes it out. || Its button puts a gadget away with its clock stopped, or takes it out.",
                    "{pocket} 收起道具并暂停计时，再按一次取出。 || 点口袋按钮收起道具并暂停计时，再点一次取出。",
                ),
            ),
        ],
    ),
];
