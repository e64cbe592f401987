//! How each upgrade is named and drawn.

use crate::rules::Upgrade;
use crate::view::art;
use shared::draw::{Color, Sprite};
use shared::ui::Text;

pub struct UpgradeView {
    pub name: Text,
    /// On its card.
    pub sentence: Text,
    pub icon: &'static Sprite,
    /// Of its crystal in the shop.
    pub color: Color,
}

impl UpgradeView {
    pub fn of(upgrade: Upgrade) -> Self {
        match upgrade {
            Upgrade::Damage => Self {
                name: Text::new("Damage +20%", "伤害 +20%"),
                sentence: Text::new("Every gun hits harder.", "所有武器的伤害更高。"),
                icon: &art::DAMAGE,
                color: Color::from_hex(0xff7058),
            },
            Upgrade::Rate => Self {
                name: Text::new("Fire rate +15%", "射速 +15%"),
                sentence: Text::new("Every gun fires faster.", "所有武器射得更快。"),
                icon: &art::RATE,
                color: Color::from_hex(0xffd040),
            },
            Upgrade::Magazine => Self {
                name: Text::new("Magazine +50%", "弹匣 +50%"),
                sentence: Text::new("Every gun holds more rounds.", "所有武器的弹匣更大。"),
                icon: &art::MAGAZINE,
                color: Color::from_hex(0x58d8ff),
            },
            Upgrade::Spread => Self {
                name: Text::new("Spread -30%", "散布 -30%"),
                sentence: Text::new("Every gun shoots straighter.", "所有武器射得更准。"),
                icon: &art::SPREAD,
                color: Color::from_hex(0x70f090),
            },
        }
    }
}
