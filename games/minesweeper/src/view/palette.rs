//! The colours of the two themes.

use shared::draw::Color;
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
    pub tray: Color,
    /// An open cell with a number, and one with none.
    pub floor: Color,
    pub empty: Color,
    /// Under a mine that a loss has shown.
    pub crater: Color,
    /// The floor as a win passes over it.
    pub win_wave: Color,
    /// For 1 to 8. Neighbours differ in lightness too.
    pub numerals: [Color; 8],
}

const fn hex(color: u32) -> Color {
    Color::from_hex(color)
}

static LIGHT: Palette = Palette {
    backdrop: (hex(0xf8f0e1), hex(0xecdfc8)),
    tray: hex(0xfffcf5),
    floor: hex(0xf3eadb),
    empty: hex(0xf9f3e7),
    crater: hex(0xfbd5c0),
    win_wave: hex(0xffdb80),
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

static DARK: Palette = Palette {
    backdrop: (hex(0x143541), hex(0x0b1f28)),
    tray: hex(0x0a1b23),
    floor: hex(0x142f3a),
    empty: hex(0x0e242d),
    crater: hex(0xd9a996),
    win_wave: hex(0x2a8f9a),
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

impl Palette {
    pub fn of(theme: &Theme) -> &'static Self {
        if theme.is_light { &LIGHT } else { &DARK }
    }
}
