//! The ways to play, and their options.

use super::difficulty::Difficulty;
use super::player::Plane;
use shared::i18n::Text;
use shared::sim::{Day, Mode, ModeOption, OptionValue, Setup};

pub const KILLS: Text = Text::new("Kills", "击落");
pub const MEDALS: Text = Text::new("Medals", "勋章");

/// The challenge whose steps are the checkpoints that have been reached.
pub const CHECKPOINTS: &str = "last-boss";

pub const CLASSIC: Mode = Mode::new("classic", Text::new("Classic", "经典"))
    .note(Text::new("Endless, and ever faster", "无尽模式，越来越快"))
    .column("kills", KILLS);
pub const ARCADE: Mode = Mode::new("arcade", Text::new("Arcade", "街机"))
    .note(Text::new(
        "Three stages, and they shoot back",
        "三个关卡，敌机会还击",
    ))
    .column("kills", KILLS)
    .options(&[PLANE, DIFFICULTY, PRACTICE])
    .options_from(3)
    .new_boards_from(&[3]);
pub const CARAVAN: Mode = Mode::new("caravan", Text::new("Caravan", "限时"))
    .note(Text::new(
        "Two minutes for the highest score",
        "两分钟内拿下最高分",
    ))
    .column("medals", MEDALS)
    .options(&[PLANE]);

pub const TABLE: &[Mode] = &[CLASSIC, ARCADE, CARAVAN];

pub const PLANE: ModeOption = ModeOption::new(
    "plane",
    Text::new("Plane", "战机"),
    &[
        OptionValue::new("falcon", Text::new("Falcon", "猎鹰")).note(Text::new(
            "A wide spread, and a shockwave for a bomb",
            "散射弹，清屏弹是冲击波",
        )),
        OptionValue::new("lance", Text::new("Lance", "长枪"))
            .note(Text::new(
                "Slow, with a beam that pierces everything",
                "速度慢，光束穿过一切",
            ))
            .unlocked_by("overdrive"),
        OptionValue::new("wasp", Text::new("Wasp", "黄蜂"))
            .note(Text::new(
                "Quick, with drones that do the aiming",
                "速度快，无人机自动追击",
            ))
            .unlocked_by("dismantle"),
    ],
);

/// The default comes first. The stepper goes round, so easy is to its left and hard to its right.
pub const DIFFICULTY: ModeOption = ModeOption::new(
    "difficulty",
    Text::new("Difficulty", "难度"),
    &[
        OptionValue::new("normal", Text::new("Normal", "普通")).note(Text::new(
            "Thick with bullets. If you are new, try Easy",
            "弹幕密集，新手可以先选简单",
        )),
        OptionValue::new("hard", Text::new("Hard", "困难")).note(Text::new(
            "Walls of bullets, and no spare lives",
            "子弹更多，没有额外的生命",
        )),
        OptionValue::new("easy", Text::new("Easy", "简单")).note(Text::new(
            "Fewer bullets, and a hit drops a bomb for you",
            "子弹更少，中弹时自动使用清屏弹",
        )),
    ],
)
.own_boards();

const fn checkpoint(number: u32, id: &'static str, name: Text) -> OptionValue {
    OptionValue::new(id, name)
        .note(Text::new("Practice sets no record", "练习不计纪录"))
        .unlocked_at(CHECKPOINTS, number)
}

/// A value's index is its checkpoint.
pub const PRACTICE: ModeOption = ModeOption::new(
    "practice",
    Text::new("Practice", "练习"),
    &[
        OptionValue::new("off", Text::new("Whole run", "从头开始")).note(Text::new(
            "Or practise a stage or a boss that you have reached",
            "也可以练习到达过的关卡或首领",
        )),
        checkpoint(
            1,
            "mid-boss-1",
            Text::new("Practise mid-boss 1", "练习：小首领 1"),
        ),
        checkpoint(2, "boss-1", Text::new("Practise boss 1", "练习：首领 1")),
        checkpoint(3, "stage-2", Text::new("Practise stage 2", "练习：第 2 关")),
        checkpoint(
            4,
            "mid-boss-2",
            Text::new("Practise mid-boss 2", "练习：小首领 2"),
        ),
        checkpoint(5, "boss-2", Text::new("Practise boss 2", "练习：首领 2")),
        checkpoint(6, "stage-3", Text::new("Practise stage 3", "练习：第 3 关")),
        checkpoint(
            7,
            "mid-boss-3",
            Text::new("Practise mid-boss 3", "练习：小首领 3"),
        ),
        checkpoint(8, "boss-3", Text::new("Practise boss 3", "练习：首领 3")),
    ],
);

/// What each of that option's values means.
pub const DIFFICULTY_ORDER: [Difficulty; 3] =
    [Difficulty::Normal, Difficulty::Hard, Difficulty::Easy];

pub fn difficulty(setup: &Setup) -> Difficulty {
    DIFFICULTY_ORDER[setup.option(&DIFFICULTY)]
}

/// The index of the day's plane.
pub fn daily_plane(day: Day) -> usize {
    day.0 as usize % Plane::ALL.len()
}

/// In the earlier editions the daily run is classic.
pub fn set_up_daily(setup: &mut Setup, day: Day) {
    if setup.edition >= 3 {
        setup.mode = CARAVAN.id.into();
        setup.set_option(&PLANE, daily_plane(day));
    }
}
