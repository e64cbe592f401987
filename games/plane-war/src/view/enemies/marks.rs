//! The marks that tell the player what to shoot, and how much of it is left.

use crate::rules::Enemy;
use crate::view::art;
use crate::view::theme::THEME;
use shared::draw::{Canvas, Rect, SpriteParams, centered};
use shared::sim::math::{Vec2, progress, vec2};
use shared::ui::ease;

const BAR_SIZE: Vec2 = vec2(34.0, 4.0);
/// A health bar shows for this long after a hit.
const BAR_TICKS: f32 = 80.0;
/// Brackets take this long to close in.
const LOCK_TICKS: f32 = 18.0;

/// Four corners around `size`, which began to close in `ticks` ago.
pub fn draw_brackets(center: Vec2, size: Vec2, ticks: f32, opacity: f32, canvas: &mut Canvas) {
    let lock = ease::out(progress(ticks, 0.0, LOCK_TICKS));
    for corner in [
        vec2(1.0, 1.0),
        vec2(-1.0, 1.0),
        vec2(1.0, -1.0),
        vec2(-1.0, -1.0),
    ] {
        let params = SpriteParams::at(center + corner * (size / 2.0 + 30.0 * (1.0 - lock)));
        canvas.sprite(
            &art::BRACKET,
            params.stretch(corner.x, corner.y).fade(lock * opacity),
        );
    }
}

pub fn draw_health(enemy: &Enemy, center: Vec2, canvas: &mut Canvas) {
    if enemy.health == enemy.max_health {
        return;
    }
    let opacity = progress(enemy.ticks_since_hit() as f32, BAR_TICKS, BAR_TICKS - 15.0);
    let bar = centered(center, BAR_SIZE);
    let w = bar.w * enemy.health as f32 / enemy.max_health as f32;
    if opacity > 0.0 {
        canvas.round_rect(
            centered(center, BAR_SIZE + 4.0),
            3.0,
            THEME.ink.with_alpha(opacity),
        );
        canvas.rect(Rect { w, ..bar }, THEME.accent.with_alpha(opacity));
    }
}
