//! The looks of the tiles. None changes an open cell or a numeral.

use super::art;
use shared::app::{Frame, Skin};
use shared::draw::{Color, Sprite};
use shared::ui::Text;

static MINT: Skin = Skin::new("mint", Text::new("Mint", "薄荷"), 0x5cc2b6, 0x37988f);
static LILAC: Skin =
    Skin::new("lilac", Text::new("Lilac", "丁香"), 0xb693ea, 0x8a66c4).unlocked_by("beginner");
static SAPPHIRE: Skin = Skin::new(
    "sapphire",
    Text::new("Sapphire", "蓝宝石"),
    0x3570d8,
    0xa8ccff,
)
.unlocked_by("expert");

pub const ALL: &[&Skin] = &[&MINT, &LILAC, &SAPPHIRE];

#[derive(Clone, Copy)]
pub struct Tiles {
    pub plain: &'static Sprite,
    /// A tile and its flag in one sprite, which saves a quad.
    pub flagged: &'static Sprite,
    /// A tile's colour in the overview.
    pub color: Color,
}

impl Tiles {
    const fn new(plain: &'static Sprite, flagged: &'static Sprite, color: u32) -> Self {
        Self {
            plain,
            flagged,
            color: Color::from_hex(color),
        }
    }

    pub fn of(frame: &Frame) -> Self {
        let [dark, light] = match frame.skin {
            Some(skin) if *skin == LILAC => [
                Self::new(&art::LILAC_DARK, &art::LILAC_FLAGGED_DARK, 0x8565c4),
                Self::new(&art::LILAC_LIGHT, &art::LILAC_FLAGGED_LIGHT, 0xb693ea),
            ],
            Some(skin) if *skin == SAPPHIRE => [
                Self::new(&art::SAPPHIRE_DARK, &art::SAPPHIRE_FLAGGED_DARK, 0x3570d8),
                Self::new(&art::SAPPHIRE_LIGHT, &art::SAPPHIRE_FLAGGED_LIGHT, 0x64a4f6),
            ],
            _ => [
                Self::new(&art::TILE_DARK, &art::FLAGGED_DARK, 0x318d91),
                Self::new(&art::TILE_LIGHT, &art::FLAGGED_LIGHT, 0x5cc2b6),
            ],
        };
        if frame.theme.is_light { light } else { dark }
    }
}
