//! What each level of heat adds. The numbers that each changes are in `ruleset/heat.rs`.

use shared::i18n::Text;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Twist {
    Champions = 0,
    Haste = 1,
    Drought = 2,
    Relentless = 3,
    Scars = 4,
    Swarm = 5,
    Savage = 6,
    Wrath = 7,
}

impl Twist {
    /// In the order in which heat adds them.
    pub const ALL: [Self; 8] = [
        Self::Champions,
        Self::Haste,
        Self::Drought,
        Self::Relentless,
        Self::Scars,
        Self::Swarm,
        Self::Savage,
        Self::Wrath,
    ];

    /// Its name, and what it does.
    pub const fn text(self) -> Text {
        match self {
            Self::Champions => Text::new("Champions: an elite in every wave", "群英：每波都有精英"),
            Self::Haste => Text::new("Haste: faster enemies and shots", "疾行：敌人和弹幕更快"),
            Self::Drought => Text::new("Drought: half the ammunition", "缺弹：弹药补给减半"),
            Self::Relentless => Text::new("Relentless: attacks come sooner", "不休：敌人连续攻击"),
            Self::Scars => Text::new("Scars: health returns only to half", "旧伤：生命只回到一半"),
            Self::Swarm => Text::new("Swarm: larger waves", "成群：每波敌人更多"),
            Self::Savage => Text::new("Savage: enemies hit harder", "重击：敌人伤害更高"),
            Self::Wrath => Text::new("Wrath: bosses call elites", "暴怒：首领带来精英"),
        }
    }
}
