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
            Family::Blast => (Text::new("Blast", "爆破"), &art::FAMILY_BLAST, 0xff9a2e),
            Family::Storm => (Text::new("Storm", "风暴"), &art::FAMILY_STORM, 0x62d0ff),
            Family::Blood => (Text::new("Blood", "鲜血"), &art::FAMILY_BLOOD, 0xff4a68),
            Family::Motion => (Text::new("Motion", "疾动"), &art::FAMILY_MOTION, 0x7cf08c),
        };
        Self {
            name,
            icon,
            color: Color::from_hex(color),
        }
    }
}
