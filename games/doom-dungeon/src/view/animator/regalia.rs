//! What an elite wears, on any body.

use crate::rules::{EliteTrait, Enemy};
use crate::view::content::EliteView;
use crate::view::palette::GOLD;
use shared::scene::{DrawStyle, Scene, Transform};
use shared::sim::math::sin;
use std::f32::consts::{FRAC_PI_2, TAU};

/// `root` is between its feet.
pub fn draw(scene: &mut Scene, elite: EliteTrait, enemy: &Enemy, root: Transform, time: f32) {
    let regalia = &EliteView::of(elite).regalia;
    let spec = enemy.spec;
    for index in 0..regalia.count {
        let bob = 0.05 * sin(time * 5.0 + 2.0 * index as f32);
        let piece = root
            .yaw(FRAC_PI_2 + TAU * index as f32 / regalia.count as f32 + time * regalia.spin)
            .translate(
                0.0,
                spec.head_height * regalia.height + bob,
                spec.radius + regalia.gap,
            )
            .scale(regalia.size);
        scene.add(regalia.mesh, piece, DrawStyle::BACKDROP.outline(GOLD));
    }
}
