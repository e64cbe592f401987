//! What tells the player what an enemy, or the energy platform, is doing or about to do.

use super::rings;
use crate::rules::dimensions::ENERGY_PLATFORM_HEIGHT;
use crate::rules::{DoomDungeon, Enemy, EnemyState, HazardKind, from_xz, raised};
use crate::view::camera::CameraFrame;
use crate::view::content::{AttackView, HazardView, Telegraph};
use crate::view::models::effects::{BEAM, COLUMN, FLAME, MOTE, ROCK};
use crate::view::models::enemies::SHELL;
use crate::view::palette::{BAD, GOLD, OUTLINE, TONGUE};
use shared::draw::{WHITE, mix};
use shared::scene::{DrawStyle, Scene, Transform, Vec3};
use shared::sim::math::{progress, sin};
use shared::ui::ease;
use std::f32::consts::{FRAC_PI_2, TAU};

const TONGUE_LINKS: u32 = 12;
const SPOKE_LENGTH: f32 = 16.0;

pub fn draw_enemy(scene: &mut Scene, game: &DoomDungeon, camera: &CameraFrame, enemy: &Enemy) {
    let ruleset = game.ruleset;
    let head = enemy.head(ruleset);
    let ticks = enemy.state_ticks as f32 + camera.alpha;
    if enemy.is_boss() {
        // It is lit from the front, so that it stands out from its room.
        scene.point_light(
            head + from_xz(enemy.facing) * 2.5,
            5.5,
            WHITE.with_alpha(0.4),
        );
    }

    match enemy.state {
        EnemyState::Emerging => draw_portal(scene, enemy, ticks, ruleset.ai.emerge_ticks as f32),
        EnemyState::WindUp(attack) => {
            let t = ticks / ruleset.attack(attack).wind_up_ticks as f32;
            let radius = enemy.spec.radius * (1.2 + t);
            let view = AttackView::of(attack);
            camera.draw_halo(scene, head, radius, view.halo.with_alpha(0.6));
            if let Some(telegraph) = view.telegraph {
                draw_telegraph(scene, telegraph, enemy, head, t);
            }
        }
        EnemyState::Stunned => draw_stars(scene, head, enemy.spec.radius, ticks),
        _ if enemy.has_tongue_out() => {
            draw_tongue(scene, raised(head, -0.2), enemy.attack_point, camera.time)
        }
        _ => {}
    }
}

fn draw_portal(scene: &mut Scene, enemy: &Enemy, ticks: f32, duration: f32) {
    let position = enemy.body.position;
    let radius = (enemy.spec.radius + 0.6)
        * ease::pop(ticks / 14.0)
        * progress(ticks, duration + 1.0, duration - 10.0);
    rings::draw(scene, position, radius, BAD);
    let column = Transform::from_position(position).stretch(radius, 3.0 * radius, radius);
    scene.add(&COLUMN, column, DrawStyle::GLOW.tint(BAD).fade(0.45));
}

fn draw_telegraph(scene: &mut Scene, telegraph: Telegraph, enemy: &Enemy, head: Vec3, t: f32) {
    match telegraph {
        Telegraph::Lane { length } => {
            let lane = Transform::from_position(raised(enemy.body.position, 0.07))
                .facing(from_xz(enemy.facing))
                .stretch(enemy.spec.radius, 0.01, length * ease::out(t));
            scene.add(
                &BEAM,
                lane,
                DrawStyle::TRANSPARENT.tint(mix(BAD, WHITE, 0.3)).fade(0.6),
            );
        }
        Telegraph::Spokes { count, apart } => {
            for index in 0..count {
                let spoke = Transform::from_position(raised(enemy.body.position, 0.07))
                    .facing(from_xz(enemy.facing))
                    .yaw((index as f32 - (count / 2) as f32) * apart)
                    .stretch(0.3, 0.01, SPOKE_LENGTH * ease::out(t));
                let style = DrawStyle::TRANSPARENT.tint(mix(BAD, WHITE, 0.55)).fade(0.7);
                scene.add(&BEAM, spoke, style);
            }
        }
        Telegraph::Shells { count } => {
            for index in 0..count {
                let aside = index as f32 - (count - 1) as f32 / 2.0;
                let shell =
                    Transform::from_position(raised(head, enemy.spec.radius * (0.3 + 0.6 * t)))
                        .facing(from_xz(enemy.facing))
                        .translate(aside, 0.0, 0.0)
                        .pitch(-FRAC_PI_2)
                        .scale(0.36 * ease::pop(t * 3.0 - 0.4 * index as f32));
                scene.add(&SHELL, shell, DrawStyle::BACKDROP.outline(OUTLINE));
            }
        }
        Telegraph::RockOverhead => {
            let rock = Transform::from_position(raised(head, 1.3)).scale(0.8 * ease::pop(t * 2.0));
            let color = HazardView::of(HazardKind::Rock).color;
            scene.add(&ROCK, rock, DrawStyle::SOLID.tint(color).outline(OUTLINE));
        }
    }
}

fn draw_stars(scene: &mut Scene, head: Vec3, radius: f32, ticks: f32) {
    for index in 0..3 {
        let star = Transform::from_position(raised(head, radius * 0.6))
            .yaw(ticks * 0.1 + TAU * index as f32 / 3.0)
            .translate(radius * 0.7, 0.0, 0.0)
            .scale(0.06 + radius * 0.07);
        scene.add(&MOTE, star, DrawStyle::BACKDROP.tint(GOLD));
    }
}

fn draw_tongue(scene: &mut Scene, root: Vec3, tip: Vec3, time: f32) {
    let joint = |index: u32| {
        let t = index as f32 / TONGUE_LINKS as f32;
        let wave = 0.4 * t * (1.0 - t) * sin(t * 12.0 - time * 18.0);
        raised(root.lerp(tip, t), wave)
    };
    for index in 0..TONGUE_LINKS {
        let from = joint(index);
        let to = joint(index + 1);
        let link = Transform::from_position(from.midpoint(to))
            .facing(to - from)
            .stretch(0.09, 0.07, from.distance(to) * 0.8);
        scene.add(&FLAME, link, DrawStyle::BACKDROP.tint(TONGUE));
    }
}

pub fn draw_overload(scene: &mut Scene, game: &DoomDungeon) {
    let overload = &game.ruleset.overload;
    let charge = progress(
        game.player.overload_ticks as f32,
        overload.warning_ticks as f32 - 1.0,
        overload.discharge_ticks as f32,
    );
    let column = Transform::at(0.0, ENERGY_PLATFORM_HEIGHT, 0.0).stretch(2.0, 1.5 * charge, 2.0);
    scene.add(&COLUMN, column, DrawStyle::GLOW.tint(BAD).fade(0.6));
}
