//! Rings that mark a spot on the floor.

use crate::rules::raised;
use crate::view::models::effects::RING;
use crate::view::palette::{BAD, GOLD};
use shared::draw::Color;
use shared::scene::{DrawStyle, Scene, Transform, Vec3};

pub fn draw(scene: &mut Scene, center: Vec3, radius: f32, color: Color) {
    let transform = Transform::from_position(raised(center, 0.06)).scale(radius);
    scene.add(&RING, transform, DrawStyle::TRANSPARENT.tint(color));
}

/// The edge of a coming blast, and a second ring that reaches it when `t` reaches 1.
pub fn draw_countdown(scene: &mut Scene, center: Vec3, radius: f32, t: f32) {
    draw(scene, center, radius, BAD.with_alpha(0.8));
    draw(scene, center, radius * t, GOLD.with_alpha(0.7));
}
