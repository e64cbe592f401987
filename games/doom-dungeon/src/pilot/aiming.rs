//! What it aims at, and with which weapon.

use super::limits::Limits;
use super::tactics;
use crate::rules::{
    DT, DoomDungeon, Enemy, EnemyState, Input, Weapon, aim_along, aim_direction, from_xz,
    wrap_angle,
};
use shared::sim::math::{Vec2, sin, vec2};

const REACTION_TICKS: u32 = 18;
/// In radians.
const TREMOR: f32 = 0.03;
/// It does not look towards a hidden enemy if terrain this near, in metres, would fill the view.
const MIN_VIEW_DISTANCE: f32 = 4.0;

#[derive(Clone, Copy)]
struct Target {
    enemy_id: u32,
    /// How long it has been the target.
    ticks: u32,
}

#[derive(Default)]
pub struct Aiming {
    target: Option<Target>,
}

impl Aiming {
    /// Fills in the fields of the input that work the weapon. With no enemy to look at, it looks
    /// along `interest`.
    pub fn update(&mut self, game: &DoomDungeon, interest: Vec2, limits: &Limits) -> Input {
        match self.choose_target(game) {
            Some((enemy, ticks)) => attack(game, enemy, ticks, limits),
            None => look_around(game, interest, limits),
        }
    }

    /// Returns it with how long it has been the target.
    fn choose_target<'a>(&mut self, game: &'a DoomDungeon) -> Option<(&'a Enemy, u32)> {
        let previous = self.target.take();
        let as_target = |enemy: &Enemy| previous.filter(|target| target.enemy_id == enemy.id);
        let cost = |enemy: &Enemy| {
            let is_grabbing = matches!(enemy.state, EnemyState::Dragging | EnemyState::Pinning);
            let urgency = if is_grabbing { 50.0 } else { 0.0 };
            let stickiness = as_target(enemy).map_or(0.0, |_| 3.5);
            let boss_penalty = if enemy.is_boss() { 6.0 } else { 0.0 };
            game.player.distance_to(enemy.body.position) - urgency - stickiness + boss_penalty
                - tactics::priority(game, enemy)
        };
        let is_visible = |enemy: &&Enemy| {
            enemy.state != EnemyState::Emerging
                && game
                    .dungeon
                    .terrain
                    .is_clear(game.player.eye(), enemy.chest(game.ruleset))
        };
        let enemy = game
            .horde
            .alive()
            .filter(is_visible)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        let ticks = as_target(enemy).map_or(0, |target| target.ticks + 1);
        self.target = Some(Target {
            enemy_id: enemy.id,
            ticks,
        });
        Some((enemy, ticks))
    }
}

/// With nothing to shoot, it looks towards a hidden enemy or else along `interest`, and reloads.
fn look_around(game: &DoomDungeon, interest: Vec2, limits: &Limits) -> Input {
    let aim = game.player.aim;
    let eye = game.player.eye();
    let arsenal = &game.inventory.arsenal;
    let to_enemy = game
        .horde
        .alive()
        .next()
        .map(|enemy| enemy.head(game.ruleset) - eye)
        .filter(|offset| {
            let ahead = eye + offset.clamp_length_max(MIN_VIEW_DISTANCE);
            game.dungeon.terrain.is_clear(eye, ahead)
        });
    let wanted = to_enemy
        .or((interest != Vec2::ZERO).then(|| from_xz(interest)))
        .map_or(aim.with_y(0.0), aim_along);
    Input {
        aim: turn(aim, wanted, limits.tracking_rate / 2.0, limits),
        reload: arsenal.loaded() * 3 < arsenal.magazine_size(arsenal.equipped) * 2,
        ..Input::default()
    }
}

fn attack(game: &DoomDungeon, enemy: &Enemy, target_ticks: u32, limits: &Limits) -> Input {
    let aim = game.player.aim;
    let arsenal = &game.inventory.arsenal;
    let time = game.ticks as f32 * DT;
    let distance = game.player.distance_to(enemy.body.position);
    let tremor = vec2(
        sin(time * 3.1) + 0.6 * sin(time * 7.3),
        0.7 * sin(time * 4.3),
    ) * TREMOR;
    let upper_chest = enemy
        .chest(game.ruleset)
        .lerp(enemy.head(game.ruleset), tactics::aim_height(game));
    let point = enemy
        .weak_point(game.ruleset)
        .or(tactics::trap_beside(game, enemy))
        .unwrap_or(upper_chest);
    let wanted = aim_along(point - game.player.eye()) + limits.aim_wobble;
    let is_lined_up = aim_error(aim, wanted).length() * distance < enemy.spec.radius * 2.0
        || game.is_on_target(aim_direction(aim));
    let rate = if target_ticks < REACTION_TICKS / 2 {
        0.0
    } else {
        limits.tracking_rate
    };
    let draw = if game.ruleset.descent.is_some() {
        let reviews_weapon = target_ticks % limits.swap_interval == REACTION_TICKS / 2;
        reviews_weapon.then(|| tactics::weapon_for(game, enemy, distance))
    } else {
        let reviews_weapon = target_ticks % 120 == REACTION_TICKS / 2 && arsenal.reload_ticks == 0;
        reviews_weapon.then(|| best_weapon(game, distance))
    };
    let is_wasted = tactics::is_shielded(game, enemy)
        && (arsenal.equipped != Weapon::Shotgun || distance > 8.0);
    Input {
        aim: turn(aim, wanted + tremor, rate, limits),
        fire: target_ticks >= REACTION_TICKS && is_lined_up && !is_wasted,
        scope: arsenal.equipped == Weapon::Sniper && distance > 9.0,
        draw,
        ..Input::default()
    }
}

fn aim_error(aim: Vec2, wanted: Vec2) -> Vec2 {
    vec2(wrap_angle(wanted.x - aim.x), wanted.y - aim.y)
}

fn turn(aim: Vec2, wanted: Vec2, rate: f32, limits: &Limits) -> Vec2 {
    aim + (aim_error(aim, wanted) * rate).clamp_length_max(limits.turn_speed * DT)
}

fn best_weapon(game: &DoomDungeon, distance: f32) -> Weapon {
    use Weapon::{Rifle, Shotgun, Sniper};
    let preferred = match distance {
        ..5.0 => [Shotgun, Rifle],
        ..8.0 => [Rifle, Shotgun],
        18.0.. => [Sniper, Rifle],
        _ => [Rifle, Sniper],
    };
    preferred
        .into_iter()
        .find(|&weapon| game.inventory.arsenal.has_ammo(weapon))
        .unwrap_or(Weapon::SIDEARM)
}
