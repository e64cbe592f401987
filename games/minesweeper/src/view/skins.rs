//! The looks: tiles, and for some a palette. None changes a numeral.

use super::art;
use super::palette::{self, Palette};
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

static CLASSROOM: Skin = Skin::new(
    "classroom",
    Text::new("Classroom", "课堂"),
    0x2a5240,
    0xa9733f,
)
.unlocked_by("perfect-lesson");
static STARLIGHT: Skin = Skin::new(
    "starlight",
    Text::new("Starlight", "星光"),
    0x4a42a8,
    0xe3b654,
)
.unlocked_by("graduate");

pub const ALL: &[&Skin] = &[&MINT, &LILAC, &SAPPHIRE, &CLASSROOM, &STARLIGHT];

pub const NUMERALS: [&Sprite; 8] = [
    &art::ONE,
    &art::TWO,
    &art::THREE,
    &art::FOUR,
    &art::FIVE,
    &art::SIX,
    &art::SEVEN,
    &art::EIGHT,
];

/// Of the look in use.
pub fn palette(frame: &Frame) -> &'static Palette {
    palettes(frame.skin)[usize::from(frame.theme.is_light)]
}

/// The dark one and the light one.
fn palettes(skin: Option<&Skin>) -> [&'static Palette; 2] {
    match skin {
        Some(skin) if *skin == CLASSROOM => [&palette::CLASSROOM_DARK, &palette::CLASSROOM_LIGHT],
        Some(skin) if *skin == STARLIGHT => [&palette::STARLIGHT_DARK, &palette::STARLIGHT_LIGHT],
        _ => [&palette::DARK, &palette::LIGHT],
    }
}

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
            Some(skin) if *skin == CLASSROOM => [
                Self::new(&art::CHALK, &art::CHALK_FLAGGED, 0x7fa596),
                Self::new(&art::CRAYON, &art::CRAYON_FLAGGED, 0x8dbbe8),
            ],
            Some(skin) if *skin == STARLIGHT => [
                Self::new(&art::ENAMEL_DARK, &art::ENAMEL_FLAGGED_DARK, 0x5a50c0),
                Self::new(&art::ENAMEL_LIGHT, &art::ENAMEL_FLAGGED_LIGHT, 0x7770d6),
            ],
            _ => [
                Self::new(&art::TILE_DARK, &art::FLAGGED_DARK, 0x318d91),
                Self::new(&art::TILE_LIGHT, &art::FLAGGED_LIGHT, 0x5cc2b6),
            ],
        };
        if frame.theme.is_light { light } else { dark }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ratio that WCAG defines.
    fn contrast(a: Color, b: Color) -> f32 {
        let linear = |value: f32| match value {
            ..0.04045 => value / 12.92,
            _ => shared::sim::math::pow((value + 0.055) / 1.055, 2.4),
        };
        let [a, b] = [a, b]
            .map(|it| 0.2126 * linear(it.r) + 0.7152 * linear(it.g) + 0.0722 * linear(it.b) + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn every_look_is_as_legible_as_the_default() {
        let themes = [palette::DARK_THEME, palette::LIGHT_THEME];
        for &skin in ALL {
            for (look, theme) in palettes(Some(skin)).into_iter().zip(&themes) {
                let usual = Palette::of(theme);
                for (&numeral, &default) in look.numerals.iter().zip(&usual.numerals) {
                    let least = contrast(default, usual.floor);
                    assert!(contrast(numeral, look.floor) >= least, "{}", skin.id);
                    // Small cells have no floor.
                    assert!(
                        contrast(numeral, look.tray) >= least.min(3.0),
                        "{}",
                        skin.id
                    );
                }
                assert!(contrast(look.dimmed(), look.floor) > 2.3, "{}", skin.id);
                assert!(contrast(theme.faint, look.backdrop.1) > 4.5, "{}", skin.id);
            }
        }
    }
}
