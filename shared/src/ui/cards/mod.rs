//! A choice of three cards, for a game that [awaits one](crate::app::Game::awaits_choice).

mod picker;
mod table;

pub use picker::Picker;
pub use table::{CARDS, Table};

use super::Theme;
use crate::draw::{Canvas, Color, Rect, WHITE, mix};

/// Of a card's corners.
pub const RADIUS: f32 = 18.0;

/// A card with nothing on it yet. `glow` is 1 under the focus.
pub fn draw_blank(canvas: &mut Canvas, card: Rect, color: Color, glow: f32, theme: &Theme) {
    canvas.shadow(card, RADIUS, 14.0, color.with_alpha(0.12 + 0.5 * glow));
    let top = mix(theme.panel, color, 0.26 + 0.14 * glow);
    canvas.round_rect(card, RADIUS, (top, theme.panel));
    let edge = mix(color, WHITE, glow);
    let fill = (edge, edge.with_alpha(0.35 + 0.65 * glow));
    canvas.round_outline(card, RADIUS, 2.0 + 1.5 * glow, fill);
}
