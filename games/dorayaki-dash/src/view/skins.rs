//! The hero's looks.

use super::models::hero::{self, Outfit};
use shared::app::Skin;
use shared::ui::Text;

static CLASSIC: Skin = Skin::new("classic", Text::new("Classic", "经典"), 0x1398f2, 0xee2a2a);
static SUNNY: Skin =
    Skin::new("sunny", Text::new("Sunny", "小黄"), 0xffc61c, 0xee2a2a).unlocked_by("stomp");
static ROYAL: Skin =
    Skin::new("royal", Text::new("Royal", "大王"), 0xf2385a, 0xffd23e).unlocked_by("loop-5");
static VOYAGER: Skin = Skin::new(
    "voyager",
    Text::new("Voyager", "飞行员"),
    0x1fbf8a,
    0x8a4a22,
)
.unlocked_by("journey");
static GOLDEN: Skin =
    Skin::new("golden", Text::new("Golden", "黄金"), 0xffa812, 0x6a35d8).unlocked_by("all-golden");

pub static ALL: &[&Skin] = &[&CLASSIC, &SUNNY, &ROYAL, &VOYAGER, &GOLDEN];

pub fn outfit(skin: Option<&Skin>) -> &'static Outfit {
    match skin {
        Some(skin) if *skin == SUNNY => &hero::SUNNY,
        Some(skin) if *skin == ROYAL => &hero::ROYAL,
        Some(skin) if *skin == VOYAGER => &hero::VOYAGER,
        Some(skin) if *skin == GOLDEN => &hero::GOLDEN,
        _ => &hero::CLASSIC,
    }
}
