//! How each shape of room is named.

use crate::rules::Plan;
use shared::ui::Text;

pub fn plan_name(plan: Plan) -> Text {
    match plan {
        Plan::Square => Text::new("Square", "广场"),
        Plan::Ring => Text::new("Ring", "环道"),
        Plan::Cross => Text::new("Cross", "十字路口"),
        Plan::Hall => Text::new("Hall", "长厅"),
        Plan::Gallery => Text::new("Gallery", "高台"),
        Plan::Pit => Text::new("Pit", "深坑"),
        Plan::Hourglass => Text::new("Hourglass", "窄口"),
        Plan::Colonnade => Text::new("Colonnade", "柱林"),
        Plan::Terraces => Text::new("Terraces", "台阶"),
        Plan::Hill => Text::new("Hill", "高地"),
        Plan::Lanes => Text::new("Lanes", "三条巷"),
        Plan::Market => Text::new("Market", "商店"),
        Plan::Scrapyard => Text::new("Scrapyard", "废料场"),
        Plan::Furnace => Text::new("Furnace", "炉心"),
        Plan::Hatchery => Text::new("Hatchery", "母巢"),
    }
}
