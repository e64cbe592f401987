//! All of the game's text.

use super::art;
use crate::rules::modes::{ARCADE, CARAVAN, CLASSIC, MEDALS, PLANE, daily_plane};
use shared::app::{Chapter, Tip};
use shared::sim::Day;
use shared::ui::Text;

pub use shared::ui::words::{DOWN, LEFT, RIGHT, SCORE, TIME, UP};

pub const TITLE: Text = Text::new("Plane War", "飞机大战");
pub const LOGO: Text = Text::new("PLANE WAR", "飞机大战");
pub const TAGLINE: Text = Text::new("RULE THE SKIES", "称霸蓝天");

pub const SLOW: Text = Text::new("Slow", "低速");
pub const BOMB: Text = Text::new("Bomb", "清屏弹");
pub const OVERDRIVE: Text = Text::new("Overdrive", "超载");
pub const FLY: Text = Text::new("Fly", "飞行");
pub const DRAG_HINT: Text = Text::new("Drag anywhere to fly", "拖动屏幕操控飞机");
pub const PACK_HINT: Text = Text::new("Shoot it, don't touch it!", "打它，别碰它！");
pub const PAD_HINT: Text = Text::new("Fly with the stick", "用摇杆飞行");
pub const MOUSE_HINT: Text = Text::new("Fly with the mouse or the keys", "用鼠标或按键飞行");

pub const CHARGE_HINT: Text = Text::new(
    "Grazes and close kills charge Overdrive",
    "擦弹、近身击落可积累超载",
);
pub const NO_MODULES: Text = Text::new("No modules yet", "还没有模块");
pub const PRESS_HINT: Text = Text::new(
    "When bullets are thick, press {} for Overdrive",
    "子弹多的时候，按 {} 发动超载",
);
pub const CLICK_HINT: Text = Text::new(
    "When bullets are thick, right-click or press {} for Overdrive",
    "子弹多的时候，点右键或按 {} 发动超载",
);
pub const TAP_HINT: Text = Text::new(
    "When bullets are thick, tap with a second finger for Overdrive",
    "子弹多的时候，用另一只手指点一下屏幕，发动超载",
);
pub const CASH_IN_HINT: Text = Text::new(
    "Each kill now turns nearby bullets into medals",
    "快击落敌机，把子弹变成勋章",
);
pub const MISSED_HINT: Text = Text::new(
    "Miss a medal, and their value starts again",
    "漏接勋章，分值从头开始",
);

pub const TAKE_A_MODULE: Text = Text::new("TAKE A MODULE", "选择模块");
pub const TAKE_MODULES: Text = Text::new("TAKE A MODULE ({} LEFT)", "选择模块，还有 {} 次");

pub const OVERDRIVE_CAPITALS: Text = Text::new("OVERDRIVE", "超载");
pub const OVERDRIVE_READY: Text = Text::new("OVERDRIVE READY", "可以超载");
pub const PRESS_FOR_OVERDRIVE: Text = Text::new("OVERDRIVE: PRESS {}", "按 {} 发动超载");
pub const HAUL: Text = Text::new("Overdrive +{}", "超载 +{}");
pub const NEXT_MEDAL: Text = Text::new("Next medal", "勋章分值");
pub const NEXT_BONUS: Text = Text::new("Next bonus", "编队奖励");
pub const FORMATION_BONUS: Text = Text::new("Formation +{}", "编队 +{}");
pub const NO_BONUS: Text = Text::new("No bonus: one got away", "有敌机飞走，没有奖励");
pub const NO_RECORD: Text = Text::new("No record", "不计纪录");

pub const BEST: Text = Text::new("Best", "最高分");
pub const LIVES: Text = Text::new("Lives", "生命");
pub const BOMBS: Text = Text::new("Bombs", "清屏弹");
pub const POWER: Text = Text::new("Power", "火力");
pub const CHAIN: Text = Text::new("Chain", "连击");

pub const ONE_LIFE: Text = Text::new("+1 Life", "生命 +1");
pub const ONE_BOMB: Text = Text::new("+1 Bomb", "清屏弹 +1");
pub const DOUBLE_FIRE: Text = Text::new("Double Fire!", "双发子弹！");
pub const POWER_UP: Text = Text::new("Power Up!", "火力提升！");

pub const STAGE: Text = Text::new("STAGE {}", "第 {} 关");
pub const CARAVAN_CAPITALS: Text = Text::new("CARAVAN", "限时");
pub const CARAVAN_GOAL: Text = Text::new("Two minutes: let none get away", "两分钟，一架也别放过");
pub const WARNING: Text = Text::new("WARNING", "警告");
pub const STAGE_CLEAR: Text = Text::new("STAGE CLEAR", "过关");
pub const TIME_UP: Text = Text::new("TIME UP", "时间到");
pub const ESCAPED: Text = Text::new("{} got away", "{}飞走了");
pub const BONUS: Text = Text::new("Bonus +{}", "过关奖励 +{}");

pub const CORAL_SEA: Text = Text::new("Coral Sea", "珊瑚海");
pub const AMBER_DUNES: Text = Text::new("Amber Dunes", "金色沙丘");
pub const POLAR_NIGHT: Text = Text::new("Polar Night", "极夜冰海");
pub const RED_SHARK: Text = Text::new("Red Shark", "赤鲨");
pub const SAND_SCORPION: Text = Text::new("Sand Scorpion", "沙蝎");
pub const FROST_WRAITH: Text = Text::new("Frost Wraith", "霜之幽灵");

/// What ended a run. `{}` is the stage's boss.
pub mod endings {
    use super::Text;

    pub const WON: Text = Text::new("{} is down, and the sky is yours", "击落{}，称霸蓝天");
    pub const SMALL: Text = Text::new("Rammed by a small plane", "撞上了小型敌机");
    pub const MEDIUM: Text = Text::new("Rammed by a medium plane", "撞上了中型敌机");
    pub const LARGE: Text = Text::new("Rammed by a large plane", "撞上了大型敌机");
    pub const DART: Text = Text::new("Rammed by a diving jet", "撞上了高速敌机");
    pub const GYRO: Text = Text::new("Rammed by a helicopter", "撞上了直升机");
    pub const BOSS: Text = Text::new("Flew into {}", "撞上了{}");
    pub const BOMB: Text = Text::new("Hit by a falling bomb", "被炸弹击中");
    pub const PACK: Text = Text::new("Flew into an explosive pack", "撞上了炸药包");
    pub const BOSS_BULLET: Text = Text::new("Shot down by {}", "被{}击落");
    pub const BULLET: Text = Text::new("Shot down by enemy fire", "被敌机的子弹击落");
}

pub const STAGE_REACHED: Text = Text::new("Stage", "关卡");
pub const GRAZES: Text = Text::new("Grazes", "擦弹");
pub const OVERDRIVES: Text = Text::new("Overdrives", "超载");
pub const MODULES: Text = Text::new("Modules", "模块");
pub const FORMATIONS: Text = Text::new("Formations", "编队");

pub fn daily_note(day: Day) -> String {
    let plane = PLANE.values[daily_plane(day)].name.get();
    Text::new("Caravan with the {}", "今日限时战机：{}").with(plane)
}

pub static GUIDE: &[Chapter] = &[
    Chapter(CLASSIC.name, CLASSIC_TIPS),
    Chapter(ARCADE.name, ARCADE_TIPS),
    Chapter(Text::new("Scoring", "得分"), SCORING_TIPS),
];

static CLASSIC_TIPS: &[Tip] = &[
    Tip(
        &art::HERO,
        FLY,
        Text::new(
            "The mouse or {up left down right}. Your gun fires by itself. || Drag anywhere. Your gun fires by itself.",
            "用鼠标或 {up left down right} 操控英雄机，子弹自动发射。 || 在任意位置拖动英雄机，子弹自动发射。",
        ),
    ),
    Tip(
        &art::TIP_ENEMIES,
        Text::new("Shoot them down", "击落敌机"),
        Text::new(
            "They take 1, 4 or 7 hits, and give 5, 20 or 50 points.",
            "小、中、大型敌机需命中 1、4、7 次，得 5、20、50 分。",
        ),
    ),
    Tip(
        &art::PACK,
        Text::new("Shoot the packs", "打炸药包"),
        Text::new(
            "Win a life or double fire. Never touch one!",
            "打中可得一条生命或双发子弹。千万别碰到！",
        ),
    ),
    Tip(
        &art::BOMB,
        Text::new("Dodge the bombs", "躲开炸弹"),
        Text::new(
            "They cannot be shot. Get out of the way.",
            "炸弹打不掉，只能躲开。",
        ),
    ),
    Tip(
        &art::LIFE,
        Text::new("Three lives", "三条生命"),
        Text::new(
            "Touching a plane, a pack or a bomb costs one.",
            "碰到敌机、炸药包或炸弹，生命减一。",
        ),
    ),
    Tip(
        &art::TIP_PAUSE,
        Text::new("Take a break", "随时暂停"),
        Text::new(
            "The button in the corner, {pause} or Esc, or move the mouse out. || Tap the button in the corner.",
            "点右上角按钮、按 {pause} 或 Esc，或把鼠标移出窗口。 || 点右上角的按钮。",
        ),
    ),
];

static ARCADE_TIPS: &[Tip] = &[
    Tip(
        &art::TIP_ENEMIES,
        Text::new("Three stages", "三个关卡"),
        Text::new(
            "Down each boss before it flees. Break its parts, and its fire changes.",
            "首领要限时击落。击破部件，它的打法会变。",
        ),
    ),
    Tip(
        &art::TIP_CORE,
        Text::new("Guard your core", "保护核心"),
        Text::new(
            "Bullets only hurt the dot. Hold {slow} for close work. || Bullets only hurt the dot, so slip between them.",
            "子弹只有打中圆点才算命中。按住 {slow} 低速移动。 || 子弹只有打中圆点才算命中。",
        ),
    ),
    Tip(
        &art::HERO,
        Text::new("Three planes", "三种战机"),
        Text::new(
            "Pick one beside Start. Fly slowly, and its shot tightens.",
            "在选项中更换战机。慢速飞行时火力更集中。",
        ),
    ),
    Tip(
        &art::PICKUP_POWER,
        Text::new("Power up", "提升火力"),
        Text::new(
            "There are five levels. A lost life drops one: catch it again.",
            "火力有五级。失去生命会掉落一级，可以再吃到。",
        ),
    ),
    Tip(
        &art::PICKUP_BOMB,
        BOMBS,
        Text::new(
            "{bomb} clears the screen. || The bomb button clears the screen.",
            "按 {bomb} 清除全屏子弹。 || 点清屏弹按钮，清除全屏子弹。",
        ),
    ),
    Tip(
        &art::WINGMAN,
        MODULES,
        Text::new(
            "After each mid-boss and boss, take one of three.",
            "每次首领战后三选一，一直用到最后。",
        ),
    ),
];

static SCORING_TIPS: &[Tip] = &[
    Tip(
        &art::TIP_GRAZE,
        Text::new("Take risks", "擦弹"),
        Text::new(
            "Near misses and close kills fill the gauge.",
            "与子弹擦身而过、近身击落敌机，可积累超载。",
        ),
    ),
    Tip(
        &art::OVERDRIVE,
        OVERDRIVE,
        Text::new(
            "When it is full: {overdrive}. || When it is full, tap with a second finger.",
            "满了以后按 {overdrive}。 || 满了以后，用另一只手指点屏幕。",
        ),
    ),
    Tip(
        &art::MIDAS,
        Text::new("Cash in", "点弹成金"),
        Text::new(
            "In Overdrive, each kill turns the bullets near it into medals.",
            "超载时每击落一架敌机，它附近的子弹都会变成勋章。",
        ),
    ),
    Tip(
        &art::MEDAL,
        MEDALS,
        Text::new(
            "Each is worth more than the last, until you miss one.",
            "每个勋章都比上一个分高，漏接就从头开始。",
        ),
    ),
    Tip(
        &art::TIP_CHAIN,
        CHAIN,
        Text::new(
            "Quick kills multiply your points, up to ×8.",
            "连续快速击落敌机，得分最高 ×8。",
        ),
    ),
    Tip(
        &art::SMALL,
        CARAVAN.name,
        Text::new(
            "Each formation brings the next. Down all of it for a bonus.",
            "打完一个编队马上来下一个，全部击落有奖励。",
        ),
    ),
];
