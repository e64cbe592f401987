//! What all that flies has in common: a shadow, and a fade at the title's edges.

use super::theme::THEME;
use crate::rules::FIELD_SIZE;
use shared::app::Frame;
use shared::draw::SpriteParams;
use shared::sim::math::{Vec2, progress, vec2};

pub const SHADOW_OFFSET: Vec2 = vec2(20.0, 34.0);

/// Turns a sprite into its shadow on the ground.
pub fn shadow(params: SpriteParams) -> SpriteParams {
    params
        .stretch(0.7, 0.7)
        .flash(1.0)
        .tint(THEME.ink.with_alpha(0.2))
}

/// The title does not clip the field, so whatever crosses its sides or bottom fades out.
pub fn edge_fade(position: Vec2, frame: &Frame) -> f32 {
    if frame.demo {
        progress(
            position.x.min((FIELD_SIZE - position).min_element()),
            -30.0,
            10.0,
        )
    } else {
        1.0
    }
}
