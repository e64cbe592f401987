//! The skins, each a finish for the weapons and the hands.

use super::models::finishes::Finish;
use crate::rules::challenges;
use shared::app::Skin;
use shared::ui::Text;

static STANDARD: Skin = Skin::new(
    "standard",
    Text::new("Standard", "标准"),
    0x606478,
    0xff8a24,
);
static JADE: Skin = Skin::new("jade", Text::new("Jade", "青玉"), 0x28d0a0, 0xf8f4e4)
    .unlocked_by(challenges::FIRST_WAVE);
static MAGMA: Skin =
    Skin::new("magma", Text::new("Magma", "熔岩"), 0x241c2c, 0xff5a10).unlocked_by(challenges::WIN);

pub static ALL: &[&Skin] = &[&STANDARD, &JADE, &MAGMA];

pub fn finish(skin: Option<&Skin>) -> Finish {
    match skin {
        Some(skin) if *skin == JADE => Finish::Jade,
        Some(skin) if *skin == MAGMA => Finish::Magma,
        _ => Finish::Standard,
    }
}
