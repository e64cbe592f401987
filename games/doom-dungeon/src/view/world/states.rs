//! What shows a descent's states in the world: an elite's ring, a healer's beam and a weak point.

use super::rings;
use crate::rules::{Attack, DoomDungeon, Enemy, EnemyState, from_xz};
use crate::view::camera::CameraFrame;
use crate::view::models::effects::{BEAM, BLAZE, MOTE, WEAK_POINT};
use crate::view::palette::{BAD, GOLD, GOOD};
use shared::draw::WHITE;
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{progress, sin};
use shared::ui::ease;
use std::f32::consts::PI;

const BEAM_MOTES: u32 = 6;
const FLAMES: u32 = 5;
/// With its plates, a weak point is then as wide as its hitbox.
const CORE_SIZE: f32 = 0.8;

pub fn draw(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame, enemy: &Enemy) {
    let ticks = enemy.state_ticks as f32 + camera.alpha;
    if enemy.elite.is_some() && enemy.is_alive() {
        let feet = enemy
            .body
            .previous_position
            .lerp(enemy.body.position, camera.alpha);
        rings::draw(scene, feet, enemy.spec.radius + 0.6, GOLD);
    }
    if enemy.burn_ticks > 0 && enemy.is_alive() {
        draw_flames(scene, game, camera, enemy);
    }
    if enemy.state == EnemyState::Lunge(Attack::Dive) {
        // Head on, it is too small to be seen in time.
        camera.draw_halo(scene, enemy.chest(game.ruleset), 1.5, BAD.with_alpha(0.7));
    }
    if enemy.is_mending() {
        draw_beam(
            scene,
            camera,
            enemy.chest(game.ruleset),
            enemy.attack_point,
            ticks,
        );
    }
    if let (Some(center), Some(descent)) = (enemy.weak_point(game.ruleset), &game.ruleset.descent) {
        let end = descent.exposed_ticks as f32;
        let open = ease::pop(ticks / 14.0) * progress(ticks, end + 1.0, end - 6.0);
        let radius = Enemy::WEAK_POINT_RADIUS * CORE_SIZE * open * (1.0 + 0.04 * sin(ticks * 0.25));
        let core = Transform::from_position(center)
            .facing(from_xz(enemy.facing))
            .roll(ticks * 0.02);
        scene.add(&WEAK_POINT, core.scale(radius), DrawStyle::BACKDROP);
        camera.draw_halo(scene, center, 2.6 * radius, GOLD.with_alpha(0.5));
    }
}

/// Each climbs the body, dies away and starts again elsewhere.
fn draw_flames(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame, enemy: &Enemy) {
    let chest = enemy.chest(game.ruleset);
    let radius = enemy.spec.radius;
    if !camera.is_visible(chest, 2.0 * radius) {
        return;
    }
    for index in 0..FLAMES {
        let time = camera.time * 1.8 + index as f32 / FLAMES as f32;
        let t = time.fract();
        let size = (0.12 + 0.13 * radius) * sin(t * PI);
        let flame = Transform::from_position(chest)
            .facing((camera.eye - chest).with_y(0.0))
            .yaw(1.7 * sin(2.3 * time.floor() + 1.9 * (index + enemy.id) as f32))
            .translate(0.0, (t - 0.3) * (0.6 + radius), radius * 0.9)
            .yaw(time * 9.0)
            .scale(size);
        scene.add(&BLAZE, flame, DrawStyle::BACKDROP);
    }
}

/// Motes run along it, towards the one that is healed.
fn draw_beam(scene: &mut Scene, camera: &CameraFrame, from: Vec3, to: Vec3, ticks: f32) {
    let to = from.lerp(to, ease::out(ticks / 8.0));
    let along = Transform::from_position(from).facing(to - from);
    let length = from.distance(to);
    scene.add(
        &BEAM,
        along.stretch(0.04, 0.04, length),
        DrawStyle::BACKDROP,
    );
    scene.add(
        &BEAM,
        along.stretch(0.16, 0.16, length),
        DrawStyle::GLOW.tint(GOOD).fade(0.7),
    );
    for index in 0..BEAM_MOTES {
        let t = (ticks * 0.02 + index as f32 / BEAM_MOTES as f32).fract();
        let mote = along
            .roll(t * 14.0)
            .translate(0.2, 0.0, length * t)
            .scale(0.1);
        scene.add(
            &MOTE,
            mote,
            DrawStyle::BACKDROP.tint([GOOD, WHITE][index as usize % 2]),
        );
    }
    camera.draw_halo(scene, to, 1.3, GOOD.with_alpha(0.6));
}
