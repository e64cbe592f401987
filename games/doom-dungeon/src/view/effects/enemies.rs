//! What the events of a descent's enemies, elites and bosses leave behind.

use super::emitter::{Debris, Emitter};
use super::lights::Lights;
use crate::rules::{
    Attack, DoomDungeon, EliteTrait, Enemy, EnemyState, Event, HazardKind, from_xz, raised,
};
use crate::view::content::{EliteView, HazardView};
use crate::view::models::effects::{FLAME, PUFF};
use crate::view::models::enemies::SHIELD;
use crate::view::palette::{GOLD, GOOD};
use shared::draw::{Color, WHITE};
use shared::scene::{DrawStyle, Transform, Vec3, vec3};
use std::f32::consts::TAU;

const STEEL: Color = Color::from_hex(0xa8d0ff);
const FIRE: Color = Color::from_hex(0xff8a24);
const SMOKE: Color = Color::from_hex(0xc8bcc0);
/// Nothing large is put nearer to the eye than this.
const CLEARANCE: f32 = 2.5;

pub fn tick(game: &DoomDungeon, emitter: &mut Emitter, lights: &mut Lights) {
    for enemy in game.horde.alive() {
        if enemy.is_mending() && game.ticks.is_multiple_of(5) {
            emitter.sparks(enemy.attack_point, GOOD, 2, 0.12);
        }
        if enemy.state == EnemyState::Stagger(Attack::Leap) && enemy.state_ticks == 0 {
            let center = Transform::from_position(enemy.body.position);
            lights.flare(enemy.body.position, Enemy::LEAP_RADIUS, SMOKE, 16.0);
            for index in 0..10 {
                let edge = center
                    .yaw(TAU * index as f32 / 10.0)
                    .transform_point(vec3(0.0, 0.2, 2.4));
                if edge.distance(game.player.eye()) > CLEARANCE {
                    emitter.puffs(&PUFF, edge, SMOKE, 1, 0.5);
                }
            }
        }
    }
    let shells = game
        .hazards
        .list
        .iter()
        .filter(|it| it.kind == HazardKind::Shell);
    for shell in shells.filter(|it| it.age.is_multiple_of(4)) {
        if shell.position.distance(game.player.eye()) > CLEARANCE {
            emitter.puffs(&PUFF, shell.position, SMOKE, 1, 0.2);
        }
    }
}

pub fn on_event(game: &DoomDungeon, event: &Event, emitter: &mut Emitter, lights: &mut Lights) {
    let ruleset = game.ruleset;
    match *event {
        Event::Deflected { at } => {
            // A shield stands out beyond its hitbox, and would hide them.
            let at = at.move_towards(game.player.eye(), 0.3);
            emitter.sparks(at, STEEL, 5, 0.16);
            lights.flare(at, 0.45, STEEL, 5.0);
        }
        Event::BrokeShield(enemy) => {
            let front = enemy.chest(ruleset) + from_xz(enemy.facing) * enemy.spec.radius;
            emitter.toss(Debris {
                mesh: &SHIELD,
                style: DrawStyle::FIGURE,
                position: front,
                velocity: raised(
                    from_xz(enemy.facing.perp() * 0.09 - enemy.facing * 0.04),
                    0.05,
                ),
                size: 0.9,
                life_ticks: 90.0,
            });
            emitter.chips(front, STEEL, 12, 0.1);
            lights.flare(front, 1.5, STEEL, 12.0);
        }
        Event::Dazed(enemy) => emitter.sparks(enemy.head(ruleset), GOLD, 5, 0.1),
        Event::Finished(enemy) => emitter.sparks(enemy.chest(ruleset), GOLD, 12, 0.2),
        Event::Exposed(boss) => {
            if let Some(point) = boss.weak_point(ruleset) {
                emitter.sparks(point, GOLD, 20, 0.25);
                lights.flare(point, 1.9, GOLD, 18.0);
            }
        }
        Event::HitWeakPoint { at } => {
            emitter.sparks(at, GOLD, 6, 0.24);
            lights.flare(at, 0.9, WHITE, 5.0);
        }
        Event::Spawned(enemy) if enemy.elite.is_some() => {
            lights.flare(raised(enemy.body.position, 0.3), 2.4, GOLD, 40.0)
        }
        Event::Killed { enemy, .. } => {
            if let Some(elite) = enemy.elite {
                shed_regalia(elite, enemy.chest(ruleset), emitter);
            }
        }
        Event::Struck(enemy, Attack::Shell | Attack::Barrage) => {
            let muzzle = raised(enemy.head(ruleset), enemy.spec.radius);
            emitter.puffs(&PUFF, muzzle, SMOKE, 4, 0.3);
            lights.flare(muzzle, 1.6, FIRE, 10.0);
        }
        Event::Struck(enemy, Attack::Nova) => lights.flare(enemy.chest(ruleset), 4.0, FIRE, 18.0),
        Event::Burst {
            danger: HazardKind::Shell,
            at,
        } if at.distance(game.player.eye()) > CLEARANCE => {
            let color = HazardView::of(HazardKind::Shell).color;
            emitter.puffs(&FLAME, raised(at, 0.4), color, 5, 0.55);
            emitter.sparks(at, GOLD, 8, 0.25);
        }
        _ => {}
    }
}

fn shed_regalia(elite: EliteTrait, position: Vec3, emitter: &mut Emitter) {
    let regalia = &EliteView::of(elite).regalia;
    for _ in 0..regalia.count {
        let velocity = emitter.random.within_cube() * 0.08;
        emitter.toss(Debris {
            mesh: regalia.mesh,
            style: DrawStyle::BACKDROP,
            position,
            velocity,
            size: regalia.size,
            life_ticks: 35.0,
        });
    }
    emitter.sparks(position, GOLD, 14, 0.22);
}
