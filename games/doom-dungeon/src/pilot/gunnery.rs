//! What it aims at, and with which gun.

use crate::rules::{
    DT, DoomDungeon, Enemy, Input, Phase, Weapon, angles_of, direction, flat, shortest_turn,
};
use shared::sim::math::{Vec2, sin, vec2};

/// In radians a second: half a turn takes it 0.75 s.
pub const TURN_SPEED: f32 = 4.2;
/// The share of its error that it corrects in a tick.
const PURSUIT: f32 = 0.16;
const REACTION: u32 = 18;
/// In radians.
const TREMOR: f32 = 0.03;

/// In metres.
const STARE: f32 = 4.0;

#[derive(Default)]
pub struct Hand {
    /// The number of an enemy, and for how many ticks it has been the target.
    target: Option<(u32, u32)>,
}

impl Hand {
    /// With nothing to shoot, it looks the way that it is `walking`.
    pub fn work(&mut self, game: &DoomDungeon, walking: Vec2) -> Input {
        let (aim, arsenal) = (game.player.aim, &game.arsenal);
        let Some((enemy, ticks)) = self.choose(game) else {
            let heard = game
                .enemies
                .iter()
                .find(|enemy| enemy.is_alive())
                .map(|enemy| enemy.head(game.tuning) - game.eye())
                // It does not stare at a pillar that is right in the way.
                .filter(|way| {
                    game.terrain
                        .is_clear(game.eye(), game.eye() + way.clamp_length_max(STARE))
                });
            let wanted = heard
                .or((walking != Vec2::ZERO).then(|| flat(walking)))
                .map_or(aim.with_y(0.0), angles_of);
            let reload = arsenal.gun().loaded * 3 < arsenal.magazine(arsenal.in_hand) * 2;
            return Input {
                aim: turn(aim, wanted, PURSUIT / 2.0),
                reload,
                ..Input::default()
            };
        };
        let (seconds, distance) = (game.ticks as f32 * DT, game.distance_to(enemy.body.at));
        let tremor = vec2(
            sin(seconds * 3.1) + 0.6 * sin(seconds * 7.3),
            0.7 * sin(seconds * 4.3),
        ) * TREMOR;
        let point = enemy
            .middle(game.tuning)
            .lerp(enemy.head(game.tuning), 0.25);
        let wanted = angles_of(point - game.eye());
        let error = vec2(shortest_turn(wanted.x - aim.x), wanted.y - aim.y).length();
        let is_lined_up = error * distance < enemy.breed(game.tuning).radius * 2.0
            || game.is_on_target(direction(aim));
        Input {
            aim: turn(
                aim,
                wanted + tremor,
                if ticks < REACTION / 2 { 0.0 } else { PURSUIT },
            ),
            fire: ticks >= REACTION && is_lined_up,
            scope: arsenal.in_hand == Weapon::Sniper && distance > 9.0,
            draw: (ticks % 120 == REACTION / 2 && arsenal.reloading == 0)
                .then(|| best_weapon(game, distance)),
            ..Input::default()
        }
    }

    fn choose<'a>(&mut self, game: &'a DoomDungeon) -> Option<(&'a Enemy, u32)> {
        let current = |enemy: &Enemy| self.target.filter(|target| target.0 == enemy.number);
        let rank = |enemy: &Enemy| {
            let urgency = if matches!(enemy.phase, Phase::Dragging | Phase::Pinning) {
                50.0
            } else {
                0.0
            };
            game.distance_to(enemy.body.at) - urgency - current(enemy).map_or(0.0, |_| 3.5)
                + if enemy.kind.is_boss() { 6.0 } else { 0.0 }
        };
        let is_seen = |enemy: &&Enemy| {
            enemy.is_alive()
                && enemy.phase != Phase::Emerging
                && game.terrain.is_clear(game.eye(), enemy.middle(game.tuning))
        };
        let enemy = game
            .enemies
            .iter()
            .filter(is_seen)
            .min_by(|a, b| rank(a).total_cmp(&rank(b)));
        self.target = enemy.map(|enemy| {
            (
                enemy.number,
                current(enemy).map_or(0, |target| target.1 + 1),
            )
        });
        enemy.zip(self.target.map(|target| target.1))
    }
}

fn turn(aim: Vec2, wanted: Vec2, share: f32) -> Vec2 {
    aim + (vec2(shortest_turn(wanted.x - aim.x), wanted.y - aim.y) * share)
        .clamp_length_max(TURN_SPEED * DT)
}

fn best_weapon(game: &DoomDungeon, distance: f32) -> Weapon {
    use Weapon::{Pistol, Rifle, Shotgun, Sniper};
    let order = match distance {
        ..5.0 => [Shotgun, Rifle, Pistol],
        18.0.. => [Sniper, Rifle, Pistol],
        ..8.0 => [Rifle, Shotgun, Pistol],
        _ => [Rifle, Sniper, Pistol],
    };
    order
        .into_iter()
        .find(|&weapon| game.arsenal.has_ammunition(weapon))
        .unwrap_or(Pistol)
}
