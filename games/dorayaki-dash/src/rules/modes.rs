//! The ways to play, and their options.

use shared::i18n::Text;
use shared::sim::{Mode, ModeOption, OptionValue, Ranking, Setup};

/// The challenge whose steps open the levels.
pub const LEVELS_CLEARED: &str = "journey";

pub const ADVENTURE: Mode = Mode::new("adventure", Text::new("Adventure", "冒险"))
    .note(Text::new(
        "One level, harder with every loop",
        "同一关卡，每周目更难",
    ))
    .column("loops_cleared", Text::new("Loops", "通关"));

pub const JOURNEY: Mode = Mode::new("journey", Text::new("Journey", "旅程"))
    .note(Text::new(
        "Twelve levels behind the door",
        "门后的十二个关卡",
    ))
    .ranking(Ranking::FastestWin)
    .column("deaths", Text::new("Deaths", "失败"))
    .options(&[LEVEL, ASSIST]);

pub const TABLE: &[Mode] = &[ADVENTURE, JOURNEY];

/// Clearing a level opens the next.
const fn level(number: u32, id: &'static str, name: Text) -> OptionValue {
    OptionValue::new(id, name).unlocked_at(LEVELS_CLEARED, number - 1)
}

pub const LEVEL: ModeOption = ModeOption::new(
    "level",
    Text::new("Level", "关卡"),
    &[
        OptionValue::new("1", Text::new("Take Off", "起飞")),
        level(2, "2", Text::new("Eek!", "吓一跳")),
        level(3, "3", Text::new("Backfire", "向后开火")),
        level(4, "4", Text::new("Chimney King", "屋顶之王")),
        level(5, "5", Text::new("Mouse Holes", "老鼠洞")),
        level(6, "6", Text::new("Heavy Going", "重量级")),
        level(7, "7", Text::new("Pop Rocket", "小火箭")),
        level(8, "8", Text::new("Toy Box King", "玩具之王")),
        level(9, "9", Text::new("Time Machine", "时光机")),
        level(10, "10", Text::new("Headwind", "逆风")),
        level(11, "11", Text::new("Borrowed Time", "时间暂停")),
        level(12, "12", Text::new("Last King", "最后之王")),
    ],
)
.own_boards();

pub const ASSIST: ModeOption = ModeOption::new(
    "assist",
    Text::new("Assist", "辅助"),
    &[
        OptionValue::new("off", Text::new("No assist", "无辅助")),
        OptionValue::new("on", Text::new("Assisted", "有辅助")).note(Text::new(
            "Slower, mice do no harm, and no records",
            "速度更慢，老鼠无害，不计纪录",
        )),
    ],
);

/// The first edition's daily run is Adventure on the day's seed.
pub fn set_up_daily(setup: &mut Setup) {
    if setup.edition >= 2 {
        setup.mode = JOURNEY.id.into();
    }
}
