//! The hero's looks.

use super::models::hero::{self, Outfit};
use shared::app::Skin;
use shared::ui::Text;

static CLASSIC: Skin = Skin::new("classic", Text::new("Classic", "经典"), 0x1398f2, 0xee2a2a);
static SUNNY: Skin =
    Skin::new("sunny", Text::new("Sunny", "小黄"), 0xffc61c, 0xee2a2a).unlocked_by("stomp");
static ROYAL: Skin =
    Skin::new("royal", Text::new("Royal", "大王"), 0xf2385a, 0xffd23e).unlocked_by("loop-5");

pub static ALL: &[&Skin] = &[&CLASSIC, &SUNNY, &ROYAL];

pub fn outfit(skin: Option<&Skin>) -> &'static Outfit {
    match skin {
        Some(skin) if *skin == SUNNY => &hero::SUNNY,
        Some(skin) if *skin == ROYAL => &hero::ROYAL,
        _ => &hero::CLASSIC,
    }
}
