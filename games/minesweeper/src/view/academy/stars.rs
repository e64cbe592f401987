//! A puzzle's stars. One that is not earned is small as well as pale.

use crate::rules::academy::MAX_STARS;
use crate::view::palette::GOLD;
use shared::draw::{Canvas, Color, SpriteParams};
use shared::sim::math::{Vec2, vec2};
use shared::ui::icons;

const SHEET_SIZE: f32 = 22.0;
const RIM: Color = Color::from_hex(0xa85f0a);

/// `ink` is the colour of the text around it.
pub fn draw_one(canvas: &mut Canvas, ink: Color, center: Vec2, size: f32, is_earned: bool) {
    let star = SpriteParams::at(center).scale(size / SHEET_SIZE);
    if is_earned {
        canvas.sprite(&icons::STAR, star.tint(RIM));
        canvas.sprite(&icons::STAR, star.stretch(0.76, 0.76).tint(GOLD));
    } else {
        let pale = ink.with_alpha(0.28);
        canvas.sprite(&icons::STAR, star.stretch(0.7, 0.7).tint(pale));
    }
}

pub fn draw_row(canvas: &mut Canvas, ink: Color, center: Vec2, size: f32, earned: u32) {
    for index in 0..MAX_STARS {
        let at = center + vec2((index as f32 - 1.0) * size, 0.0);
        draw_one(canvas, ink, at, size, index < earned);
    }
}
