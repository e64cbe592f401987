//! How each shape of room is named, and how a door shows what it leads to.

use super::families::FamilyView;
use crate::rules::{Plan, Reward};
use crate::view::art;
use shared::draw::{Color, Sprite};
use shared::ui::Text;

pub struct RewardView {
    pub name: Text,
    /// What that is, in a few words.
    pub note: Text,
    pub icon: &'static Sprite,
    pub color: Color,
}

impl RewardView {
    pub fn of(reward: Reward) -> Self {
        const RELIC: Text = Text::new("Relic", "遗物");
        let row = |name, note, icon, color| Self {
            name,
            note,
            icon,
            color: Color::from_hex(color),
        };
        match reward {
            Reward::Relic(family) => {
                let FamilyView {
                    name, icon, color, ..
                } = FamilyView::of(family);
                Self {
                    name,
                    note: RELIC,
                    icon,
                    color,
                }
            }
            Reward::AnyRelic => row(
                RELIC,
                Text::new("Any family", "三选一"),
                &art::STAR,
                0xffffff,
            ),
            Reward::Upgrade => row(
                Text::new("Upgrade", "强化"),
                Text::new("For your guns", "武器变强"),
                &art::DOOR_UPGRADE,
                0x8ca8ff,
            ),
            Reward::Coins => row(
                Text::new("Coins", "金币"),
                Text::new("And an item", "外加道具"),
                &art::DOOR_COINS,
                0xffcc48,
            ),
            Reward::Shop => row(
                Text::new("Supplies", "补给房"),
                Text::new("Heal and buy", "回血购物"),
                &art::DOOR_SHOP,
                0x58f0d0,
            ),
            Reward::Elite => row(
                Text::new("Elites", "精英"),
                Text::new("Double reward", "奖励加倍"),
                &art::DOOR_ELITE,
                0xe070ff,
            ),
        }
    }
}

pub fn plan_name(plan: Plan) -> Text {
    match plan {
        Plan::Square => Text::new("Square", "方形"),
        Plan::Ring => Text::new("Ring", "环道"),
        Plan::Cross => Text::new("Cross", "路口"),
        Plan::Hall => Text::new("Hall", "长房间"),
        Plan::Gallery => Text::new("Gallery", "高台"),
        Plan::Pit => Text::new("Pit", "低地"),
        Plan::Hourglass => Text::new("Hourglass", "关口"),
        Plan::Colonnade => Text::new("Colonnade", "石阵"),
        Plan::Terraces => Text::new("Terraces", "台阶"),
        Plan::Hill => Text::new("Hill", "高地"),
        Plan::Lanes => Text::new("Lanes", "三条巷"),
        Plan::Market => Text::new("Market", "补给房"),
        Plan::Scrapyard => Text::new("Scrapyard", "废墟"),
        Plan::Furnace => Text::new("Furnace", "火炉"),
        Plan::Hatchery => Text::new("Hatchery", "母巢"),
    }
}
