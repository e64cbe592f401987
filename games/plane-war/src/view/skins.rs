//! The hero's looks. Each is brighter than any ground, and none changes the shots or the core.

use super::art;
use shared::app::Skin;
use shared::draw::{Color, Sprite};
use shared::ui::Text;

static SILVER: Skin = Skin::new("silver", Text::new("Silver", "银白"), 0xffffff, 0x2f6fe6);
static KINGFISHER: Skin = Skin::new(
    "kingfisher",
    Text::new("Kingfisher", "翠鸟"),
    0x4af0e0,
    0xff9d2b,
)
.unlocked_by("both-sides");
static GOLD: Skin =
    Skin::new("gold", Text::new("Gold", "金色"), 0xffe14d, 0xffffff).unlocked_by("win");

pub const ALL: &[&Skin] = &[&SILVER, &KINGFISHER, &GOLD];

pub struct Livery {
    /// Its place in `ALL`.
    pub index: usize,
    pub flame: &'static Sprite,
    /// The light around the flames.
    pub glow: Color,
}

impl Livery {
    pub fn of(skin: Option<&Skin>) -> Self {
        let (index, flame, glow) = match skin {
            Some(skin) if *skin == KINGFISHER => (1, &art::FLAME, 0xff8a2b),
            Some(skin) if *skin == GOLD => (2, &art::BLUE_FLAME, 0x6fe0ff),
            _ => (0, &art::FLAME, 0xff8a2b),
        };
        Self {
            index,
            flame,
            glow: Color::from_hex(glow),
        }
    }
}
