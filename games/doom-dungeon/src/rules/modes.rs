//! The ways to play, and their options.

use super::content::{Kit, Twist};
use shared::i18n::Text;
use shared::sim::{Day, Mode, ModeOption, OptionValue, Setup};

pub const WAVE: Text = Text::new("Wave", "波次");

/// The challenges that unlock options.
pub const CAPSTONE: &str = "capstone";
pub const WEAK_POINT: &str = "weak-point";
pub const HEAT_WINS: &str = "heat";

pub const CLASSIC: Mode = Mode::new("classic", Text::new("Classic", "经典"))
    .note(Text::new("Terrain that you can learn", "每一波的地形固定"))
    .column("wave", WAVE);
pub const SHUFFLE: Mode = Mode::new("shuffle", Text::new("Shuffle", "随机"))
    .note(Text::new("New terrain in every run", "每一局的地形都不同"))
    .column("wave", WAVE);
pub const DESCENT: Mode = Mode::new("descent", Text::new("Descent", "深入"))
    .note(Text::new(
        "Relics, doors, and no two runs alike",
        "遗物与岔路，每局都不同",
    ))
    .column("wave", WAVE)
    .options(&[KIT, HEAT, ASSIST]);

pub const TABLE: &[Mode] = &[CLASSIC, SHUFFLE, DESCENT];

pub const KIT: ModeOption = ModeOption::new(
    "kit",
    Text::new("Kit", "装备"),
    &[
        OptionValue::new("sapper", Text::new("Sapper", "爆破手"))
            .note(Text::new("A rifle, and Short Fuse", "步枪与短引信")),
        OptionValue::new("butcher", Text::new("Butcher", "屠夫"))
            .note(Text::new("A shotgun, and Thirst", "霰弹枪与嗜血"))
            .unlocked_by(CAPSTONE),
        OptionValue::new("marksman", Text::new("Marksman", "神枪手"))
            .note(Text::new("A sniper, and Fork", "狙击枪与分叉闪电"))
            .unlocked_by(WEAK_POINT),
    ],
);

/// A win at one level opens the next.
const fn heat(level: usize, id: &'static str, name: Text) -> OptionValue {
    OptionValue::new(id, name)
        .note(Twist::ALL[level - 1].text())
        .unlocked_at(HEAT_WINS, level as u32)
}

pub const HEAT: ModeOption = ModeOption::new(
    "heat",
    Text::new("Heat", "热度"),
    &[
        OptionValue::new("0", Text::new("No heat", "无热度")).note(Text::new(
            "Each level adds a twist, and 25% to the score",
            "每级多一条规则，得分加 25%",
        )),
        heat(1, "1", Text::new("Heat 1", "热度 1")),
        heat(2, "2", Text::new("Heat 2", "热度 2")),
        heat(3, "3", Text::new("Heat 3", "热度 3")),
        heat(4, "4", Text::new("Heat 4", "热度 4")),
        heat(5, "5", Text::new("Heat 5", "热度 5")),
        heat(6, "6", Text::new("Heat 6", "热度 6")),
        heat(7, "7", Text::new("Heat 7", "热度 7")),
        heat(8, "8", Text::new("Heat 8", "热度 8")),
    ],
);

pub const ASSIST: ModeOption = ModeOption::new(
    "assist",
    Text::new("Assist", "辅助"),
    &[
        OptionValue::new("off", Text::new("No assist", "无辅助")).note(Text::new(
            "Assist halves the damage that you take",
            "辅助会让受到的伤害减半",
        )),
        OptionValue::new("on", Text::new("Assisted", "有辅助")).note(Text::new(
            "Half damage, and no records",
            "伤害减半，不计纪录",
        )),
    ],
);

/// The three kits and the eight twists meet in every pairing over 24 days.
pub fn set_up_daily(setup: &mut Setup, day: Day) {
    if setup.edition >= 2 {
        setup.mode = DESCENT.id.into();
        setup.set_option(&KIT, day.0 as usize % Kit::ALL.len());
    }
}

/// The index of the day's twist.
pub fn daily_twist(day: Day) -> usize {
    day.0 as usize % Twist::ALL.len()
}
