//! Picks each mouse's gait and place from the rules' state.

use super::camera::TILT_SIDE;
use super::draw_context::DrawContext;
use super::models::mouse::{self, Gait};
use super::models::{particles, parts};
use super::specs::EnemyView;
use crate::rules::{Enemy, EnemyState, Event, Hero, Movement};
use dorayaki_level::{TILE, cell_at};
use shared::scene::{DrawStyle, Scene, Transform};
use shared::sim::math::{Vec2, progress, sin};
use shared::ui::ease;

/// A balloon mouse takes this long to float back in.
const RETURN_TICKS: f32 = 45.0;
/// A cage stands behind the hero's path, since nothing touches it.
const CAGE_DEPTH: f32 = -0.4;

/// Whether a caged mouse is near enough to the hero to shake its bars at him.
pub fn is_rattling(enemy: &Enemy, hero: &Hero) -> bool {
    enemy.spec.movement == Movement::Caged
        && enemy.body.position.distance(hero.body.position) < hero.ruleset.fear.wide_eyed_range
}

pub fn draw_enemy(cx: &DrawContext, scene: &mut Scene, enemy: &Enemy) {
    let Some(position) = cx.visible_position(&enemy.body) else {
        return;
    };
    // Each keeps to a lane of its own, so that a crowd has depth.
    let variation = (enemy.id * 7 % 11) as f32 / 10.0;
    let mut transform =
        Transform::from_position(position).translate(0.0, 0.0, (variation - 0.5) * 0.5);
    let mut style = if enemy.pays() {
        mouse::STYLE
    } else {
        mouse::STYLE.tint(mouse::UNPAID_TINT)
    };
    let mut heading = enemy.heading;
    let standing = (Gait::Stand, cx.time * 0.8 + variation);
    let (gait, phase) = match (enemy.state, enemy.spec.movement) {
        (EnemyState::Burrowing { ticks_left }, _) => {
            let swell = progress(
                ticks_left as f32,
                cx.game.ruleset.spawner.burrow_ticks as f32,
                0.0,
            ) + 0.08 * sin(cx.time * 40.0);
            return scene.add(
                &particles::CLOD,
                transform.stretch(0.45, 0.3, 0.45).scale(swell.max(0.0)),
                mouse::STYLE,
            );
        }
        (EnemyState::StillShell, _) => {
            return scene.add(&mouse::SHELL, transform.scale(1.15), style);
        }
        (EnemyState::SlidingShell { .. }, _) => {
            return scene.add(
                &mouse::SHELL,
                transform.yaw(cx.time * 22.0).scale(1.15),
                style,
            );
        }
        (EnemyState::Away { ticks_left }, _) => {
            let place = transform.translate(0.0, 1.15, 0.0).scale(0.4);
            scene.add(&parts::DASHED_RING, place, DrawStyle::TRANSPARENT.fade(0.5));
            let back = ease::out(progress(ticks_left as f32 - cx.alpha, RETURN_TICKS, 0.0));
            transform = transform
                .translate(0.0, 1.5 * (back - 1.0), 0.0)
                .scale(back);
            style = DrawStyle::GHOST.fade(0.7 * back);
            standing
        }
        (EnemyState::Dead, _) => return,
        (_, Movement::Caged) => {
            heading = (cx.game.hero.body.position.x - enemy.body.position.x).signum();
            // It stands off a wall, whose front would hide it.
            let beside = cell_at(enemy.body.position + Vec2::new(TILE, 1.0));
            let shift = -0.35 * f32::from(cx.game.level.grid.get(beside).is_solid());
            transform = Transform::from_position(position)
                .translate(shift, 0.0, CAGE_DEPTH)
                .scale(1.15);
            if is_rattling(enemy, &cx.game.hero) {
                (Gait::Run, cx.idle_time() * 3.0 + variation)
            } else {
                standing
            }
        }
        (EnemyState::Standing, _) | (_, Movement::Float) => standing,
        (EnemyState::Running, _) if !enemy.body.grounded => (
            Gait::Leap,
            0.25 - 0.25 * (enemy.body.velocity.y / 2.5).clamp(-1.0, 1.0),
        ),
        (EnemyState::Running, Movement::Hop) => {
            let rest = cx.game.ruleset.enemies.hopper_rest_ticks as f32;
            let crouch = progress(enemy.ticks as f32 + cx.alpha, 0.3 * rest, 0.85 * rest);
            let tremble = 0.03 * crouch * cx.sway(70.0);
            transform = squashed(transform.translate(tremble, 0.0, 0.0), crouch);
            standing
        }
        (EnemyState::Running, Movement::Run | Movement::Patrol) => (
            Gait::Run,
            position.x * enemy.heading * 1.3 / cx.game.world.enemies.speed_factor.sqrt()
                + variation,
        ),
    };
    for (event, age) in cx.recent.iter() {
        if matches!(event, Event::Deflected { at } if at.distance(enemy.body.position) < 8.0) {
            transform = squashed(transform, progress(age + cx.alpha, 10.0, 0.0));
        }
    }
    let transform = transform.yaw(heading * mouse::RUNNING_YAW + TILT_SIDE);
    (EnemyView::of(enemy.kind).draw)(scene, gait, phase, transform, style);
}

fn squashed(transform: Transform, share: f32) -> Transform {
    transform.stretch(1.0 + 0.25 * share, 1.0 - 0.42 * share, 1.0 + 0.25 * share)
}
