//! The enemies' hazards and the player's missiles.

use crate::rules::{DT, DoomDungeon, Hazard};
use crate::view::camera::CameraFrame;
use crate::view::content::{HazardShape, HazardView, ItemView};
use crate::view::models::effects::{COLUMN, DART, FLAME, MOTE, ROCK};
use crate::view::models::enemies::SHELL;
use crate::view::palette::OUTLINE;
use shared::draw::{WHITE, mix};
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::progress;
use std::f32::consts::FRAC_PI_2;

/// Beyond this, a fireball is drawn with a cheaper mesh.
const LOD_DISTANCE: f32 = 7.0;

/// A projectile keeps no previous position, so it is moved back along its velocity.
fn interpolate(position: Vec3, velocity: Vec3, alpha: f32) -> Vec3 {
    position - velocity * DT * (1.0 - alpha)
}

pub fn draw_hazard(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame, hazard: &Hazard) {
    let HazardView { color, shape, .. } = HazardView::of(hazard.kind);
    let ruleset = &game.ruleset.hazards;
    let position = interpolate(hazard.position, hazard.velocity, camera.alpha);
    let spinning = Transform::from_position(position)
        .facing(hazard.velocity)
        .roll(camera.time * 7.0);

    match shape {
        HazardShape::Ring => {
            let radius = hazard.shock_wave_radius(game.ruleset)
                + ruleset.shock_wave_speed * DT * (camera.alpha - 1.0);
            let ring = Transform::from_position(position).stretch(radius, 0.8, radius);
            scene.add(&COLUMN, ring, DrawStyle::GLOW.tint(color));
        }
        HazardShape::Boulder => scene.add(
            &ROCK,
            spinning.scale(0.8),
            DrawStyle::SOLID.tint(color).outline(OUTLINE),
        ),
        HazardShape::Glob => {
            let glob = spinning.stretch(0.35, 0.35, 0.55);
            scene.add(
                &FLAME,
                glob,
                DrawStyle::BACKDROP.tint(color).outline(OUTLINE),
            );
        }
        HazardShape::Shell => {
            scene.add(
                &SHELL,
                spinning.scale(0.42),
                DrawStyle::BACKDROP.outline(OUTLINE),
            );
            camera.draw_halo(scene, position, 0.9, color.with_alpha(0.5));
        }
        HazardShape::Dart => {
            let dart = spinning.stretch(0.17, 0.17, 0.42);
            scene.add(&DART, dart, DrawStyle::BACKDROP.outline(OUTLINE));
        }
        HazardShape::Fireball => {
            let is_near = position.distance(camera.eye) < LOD_DISTANCE;
            scene.add(
                if is_near { &FLAME } else { &MOTE },
                spinning.pitch(-FRAC_PI_2).stretch(0.17, 0.2, 0.17),
                DrawStyle::BACKDROP.tint(mix(color, WHITE, 0.6)),
            );
            camera.draw_halo(scene, position, 0.45, color.with_alpha(0.8));
        }
    }
}

pub fn draw_missiles(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame) {
    for missile in &game.projectiles.missiles.list {
        if let Some(view) = ItemView::of(missile.item).missile {
            let position = interpolate(missile.position, missile.velocity, camera.alpha);
            // It starts small, or it would fill the view as it leaves.
            let transform = Transform::from_position(position)
                .facing(missile.velocity)
                .scale(progress(missile.age as f32, 0.0, 5.0));
            scene.add(view.mesh, transform, DrawStyle::SOLID.tint(view.tint));
        }
    }
}
