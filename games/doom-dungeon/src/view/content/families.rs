//! How each family of relics is named and marked.

use crate::rules::Family;
use crate::view::art;
use shared::draw::{Color, Sprite};
use shared::ui::Text;

pub struct FamilyView {
    pub name: Text,
    pub icon: &'static Sprite,
    pub color: Color,
}

impl FamilyView {
    pub const fn of(family: Family) -> Self {
        let (name, icon, color) = match family {
            Family::Blast => (Text::new("Blast", "爆破"), &art::BOX, 0xff9a2e),
            Family::Storm => (Text::new("Storm", "风暴"), &art::FIRE, 0x62d0ff),
            Family::Blood => (Text::new("Blood", "鲜血"), &art::ALARM, 0xff4a68),
            Family::Motion => (Text::new("Motion", "疾动"), &art::SPRINT, 0x7cf08c),
        };
        Self {
            name,
            icon,
            color: Color::from_hex(color),
        }
    }
}
