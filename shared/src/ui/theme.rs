use crate::draw::{Color, WHITE, mix};

/// The palette of a game's menus and HUD.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Theme {
    /// Panels.
    pub panel: Color,
    /// Ordinary buttons.
    pub button: Color,
    /// The main button, and whatever is chosen or new.
    pub accent: Color,
    /// The darkest colour: shadows, outlines, and text on the accent.
    pub ink: Color,
    /// Text on panels and buttons.
    pub text: Color,
    /// Text that matters less.
    pub faint: Color,
}

impl Theme {
    /// What the game is dimmed with. Plain ink would turn its colours grey.
    pub(crate) fn veil(&self, alpha: f32) -> Color {
        mix(self.panel, self.button, 0.22).with_alpha(alpha)
    }

    /// A dark theme with white text, from colours written as `0xRRGGBB`.
    pub const fn dark(panel: u32, button: u32, accent: u32, ink: u32, faint: u32) -> Self {
        Self {
            panel: Color::from_hex(panel),
            button: Color::from_hex(button),
            accent: Color::from_hex(accent),
            ink: Color::from_hex(ink),
            text: WHITE,
            faint: Color::from_hex(faint),
        }
    }
}
