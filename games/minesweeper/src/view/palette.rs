//! The colours of the two themes, and of the looks that change more than the tiles.

use super::art;
use shared::draw::{Color, Sprite, mix};
use shared::ui::Theme;

pub const DARK_THEME: Theme = Theme::dark(0x15333e, 0x2b7480, 0xff9668, 0x0a1c24, 0x9cc3c8);
pub const LIGHT_THEME: Theme =
    Theme::dark(0xfffaf0, 0xbfe8de, 0xff9668, 0x1f3f49, 0x52666b).light(0xe2d3b8, 0xc94f22);

pub const DANGER: Color = Color::from_hex(0xf0483e);
pub const SAFETY: Color = Color::from_hex(0x8be36b);
pub const GOLD: Color = Color::from_hex(0xffc83d);

pub struct Palette {
    /// The top of the screen and its bottom.
    pub backdrop: (Color, Color),
    /// The shapes that are strewn over it, and their colour if it is not the tiles'.
    pub pattern: [&'static Sprite; 3],
    pub pattern_color: Option<Color>,
    pub tray: Color,
    /// The tray's border, and the line around that.
    pub rim: Color,
    pub edge: Color,
    /// An open cell with a number, and one with none.
    pub floor: Color,
    pub empty: Color,
    /// Under a mine that a loss has shown.
    pub crater: Color,
    /// For 1 to 8. Neighbours differ in lightness too.
    pub numerals: [Color; 8],
}

pub const fn hex(color: u32) -> Color {
    Color::from_hex(color)
}

pub const LIGHT: Palette = Palette {
    backdrop: (hex(0xf8f0e1), hex(0xecdfc8)),
    pattern: [&art::FLOOR, &art::FLAG, &art::MINE],
    pattern_color: None,
    tray: hex(0xfffcf5),
    rim: hex(0xfffcf5),
    edge: hex(0xfffcf5),
    floor: hex(0xf3eadb),
    empty: hex(0xf9f3e7),
    crater: hex(0xfbd5c0),
    numerals: [
        hex(0x2577dd),
        hex(0x176633),
        hex(0xf4553f),
        hex(0x33227f),
        hex(0xd48000),
        hex(0x0d6f7a),
        hex(0x1b1b24),
        hex(0x85858f),
    ],
};

pub const DARK: Palette = Palette {
    backdrop: (hex(0x143541), hex(0x0b1f28)),
    pattern: LIGHT.pattern,
    pattern_color: None,
    tray: hex(0x0a1b23),
    rim: hex(0x0a1b23),
    edge: hex(0x1c4c56),
    floor: hex(0x142f3a),
    empty: hex(0x0e242d),
    crater: hex(0xd9a996),
    numerals: [
        hex(0x6fb8ff),
        hex(0xa2ee96),
        hex(0xff5f52),
        hex(0xd9c2ff),
        hex(0xf0a028),
        hex(0x8ff5ef),
        hex(0xffffff),
        hex(0x8f9ca3),
    ],
};

/// Squared paper on a desk.
pub const CLASSROOM_LIGHT: Palette = Palette {
    backdrop: (hex(0xfaecd0), hex(0xf4e0ba)),
    pattern: [&art::TWO, &art::PLUS, &art::THREE],
    pattern_color: Some(hex(0x9a6a32).with_alpha(0.14)),
    tray: hex(0xe2edf8),
    rim: hex(0xe2715f),
    edge: hex(0xb8503f),
    floor: hex(0xffffff),
    empty: hex(0xfafcff),
    ..LIGHT
};

/// A chalkboard in a wooden frame.
pub const CLASSROOM_DARK: Palette = Palette {
    backdrop: (hex(0x2c3a34), hex(0x1a2420)),
    pattern: CLASSROOM_LIGHT.pattern,
    pattern_color: Some(hex(0xffffff).with_alpha(0.07)),
    tray: hex(0x1e3a2e),
    rim: hex(0xa9733f),
    edge: hex(0xd3a066),
    floor: hex(0x152d23),
    empty: hex(0x1a3429),
    ..DARK
};

pub const STARLIGHT_LIGHT: Palette = Palette {
    backdrop: (hex(0xd8d6f7), hex(0xfde3d8)),
    pattern: [&art::SPARKLE, &art::MOON, &art::SPARKLE],
    pattern_color: Some(hex(0xffffff).with_alpha(0.7)),
    tray: hex(0xfffdfa),
    rim: hex(0xe3b654),
    edge: hex(0xb5862d),
    floor: hex(0xf0ecfa),
    empty: hex(0xf8f5fc),
    ..LIGHT
};

pub const STARLIGHT_DARK: Palette = Palette {
    backdrop: (hex(0x0d0c2b), hex(0x33205a)),
    pattern: STARLIGHT_LIGHT.pattern,
    pattern_color: Some(hex(0xffe2a0).with_alpha(0.26)),
    tray: hex(0x0b0a22),
    rim: hex(0xb98d3a),
    edge: hex(0xf5d888),
    floor: hex(0x1d1b45),
    empty: hex(0x131230),
    ..DARK
};

impl Palette {
    /// For a number that has all its flags.
    pub fn dimmed(&self) -> Color {
        mix(self.floor, self.numerals[6], 0.4)
    }

    /// The default look's.
    pub fn of(theme: &Theme) -> &'static Self {
        if theme.is_light { &LIGHT } else { &DARK }
    }
}
