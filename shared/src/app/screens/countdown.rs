//! The moment that an action game gives its player before it goes on.

use crate::draw::{TextStyle, centered};
use crate::sim::math::vec2;
use crate::ui::{Ui, ease, hud};

const BEATS: f32 = 3.0;
const BEAT_SECONDS: f32 = 0.45;

#[derive(Default)]
pub struct Countdown {
    /// In beats.
    left: f32,
}

impl Countdown {
    pub fn start() -> Self {
        Self { left: BEATS }
    }

    pub fn is_running(&self) -> bool {
        self.left > 0.0
    }

    /// A slow frame skips no number. Returns whether a new one has come up.
    pub fn advance(&mut self, dt: f32) -> bool {
        let before = self.left;
        self.left = (before - dt.min(0.25) / BEAT_SECONDS).max(0.0);
        self.left.floor() < before.floor()
    }

    /// Above the middle, clear of a crosshair and of the hero of most games. It has no backing,
    /// which would hide what the player is about to meet.
    pub fn draw(&self, ui: &mut Ui) {
        if !self.is_running() {
            return;
        }
        let safe = ui.canvas.viewport().safe;
        let theme = ui.theme;
        let center = vec2(safe.center().x, safe.y + safe.h * 0.32);
        let center =
            hud::below_the_top_rows(centered(center, vec2(88.0, 48.0)), ui.canvas).center();
        let number = self.left.ceil();
        let size = 40.0 + 16.0 * ease::pop((number - self.left) * 3.0);
        ui.canvas
            .ring(center, 42.0, 5.0, self.left / BEATS, theme.accent);
        let style = TextStyle::display(size)
            .color(theme.text)
            .outline(3.0, theme.ink);
        ui.canvas.text(&(number as u32).to_string(), center, style);
    }
}
