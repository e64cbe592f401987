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
    /// The accent, as text on a panel.
    pub emphasis: Color,
    /// The darkest colour: shadows, outlines, and text on the accent.
    pub ink: Color,
    /// What is sunk into a panel: the bed of tabs, bars and plates.
    pub well: Color,
    /// Text on panels and buttons.
    pub text: Color,
    /// Text that matters less.
    pub faint: Color,
    /// Whether its text is dark on light.
    pub is_light: bool,
}

impl Theme {
    /// A dark theme with white text, from colours written as `0xRRGGBB`.
    pub const fn dark(panel: u32, button: u32, accent: u32, ink: u32, faint: u32) -> Self {
        Self {
            panel: Color::from_hex(panel),
            button: Color::from_hex(button),
            accent: Color::from_hex(accent),
            emphasis: Color::from_hex(accent),
            ink: Color::from_hex(ink),
            well: Color::from_hex(ink),
            text: WHITE,
            faint: Color::from_hex(faint),
            is_light: false,
        }
    }

    /// The same colours as a light theme, whose text is the ink.
    pub const fn light(self, well: u32, emphasis: u32) -> Self {
        Self {
            emphasis: Color::from_hex(emphasis),
            well: Color::from_hex(well),
            text: self.ink,
            is_light: true,
            ..self
        }
    }

    /// A shadow, which must be fainter on a light ground.
    pub fn shadow(&self, alpha: f32) -> Color {
        self.ink
            .with_alpha(if self.is_light { alpha * 0.45 } else { alpha })
    }

    /// The faint ground of a row or a card on a panel, at about `alpha`.
    pub(crate) fn row_color(&self, alpha: f32) -> Color {
        if self.is_light {
            self.well.with_alpha(alpha * 5.0)
        } else {
            self.text.with_alpha(alpha)
        }
    }

    /// What the game is dimmed with. Plain ink would turn its colours grey.
    pub(crate) fn dimming_color(&self, alpha: f32) -> Color {
        let color = if self.is_light {
            mix(self.well, self.panel, 0.3)
        } else {
            mix(self.panel, self.button, 0.22)
        };
        color.with_alpha(alpha)
    }
}
