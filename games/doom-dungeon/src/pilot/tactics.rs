//! What it does otherwise in a descent: each gun has a job, and each relic asks for a move.

use crate::rules::HazardKind;
use crate::rules::terrain::{Trap, TrapState};
use crate::rules::{
    Defense, DoomDungeon, Enemy, EnemyState, Input, Relic, RoomPhase, Weapon, from_xz,
};
use shared::sim::math::{Vec3, Vec3Swizzles};
use shared::sim::seconds;

const PISTOL_SHOT: f32 = 25.0;

/// Whether its shield is between it and the player.
pub fn is_shielded(game: &DoomDungeon, enemy: &Enemy) -> bool {
    let offset = (game.player.body.position - enemy.body.position).xz();
    enemy.is_guarding() && offset.normalize_or_zero().dot(enemy.facing) > 0.4
}

/// How many metres nearer an enemy counts, when it picks a target.
pub fn priority(game: &DoomDungeon, enemy: &Enemy) -> f32 {
    let has_shotgun = game.inventory.arsenal.has_ammo(Weapon::Shotgun);
    match enemy.spec.defense {
        _ if enemy.state == EnemyState::Exposed => 14.0,
        _ if enemy.is_mending() => 10.0,
        _ if is_shielded(game, enemy) => {
            if has_shotgun {
                -3.0
            } else {
                -20.0
            }
        }
        Defense::Carapace { .. } => 6.0,
        _ if enemy.is_finishable(game.ruleset) => 2.0,
        _ => 0.0,
    }
}

pub fn weapon_for(game: &DoomDungeon, enemy: &Enemy, distance: f32) -> Weapon {
    use Weapon::{Pistol, Rifle, Shotgun, Sniper};
    let arsenal = &game.inventory.arsenal;
    let is_short = |weapon| {
        let full = game.ruleset.weapon(weapon).reserve.unwrap_or(0);
        arsenal.owns(weapon) && arsenal.ammo(weapon).reserve * 3 < full * 2
    };
    let wants_ammo = [Rifle, Shotgun, Sniper].into_iter().any(is_short);
    let is_snipers = enemy.state == EnemyState::Exposed
        || matches!(enemy.spec.defense, Defense::Carapace { .. });
    let preferred: &[Weapon] = match distance {
        _ if is_shielded(game, enemy) => &[Shotgun],
        _ if enemy.is_finishable(game.ruleset) => &[Pistol],
        // Two or three shots bring it down to a finish, which gives ammunition and costs none.
        _ if wants_ammo
            && enemy.health - enemy.max_health / 2.0 < 3.0 * PISTOL_SHOT
            && !is_snipers
            && !enemy.is_boss() =>
        {
            &[Pistol]
        }
        ..6.0 => &[Shotgun, Rifle],
        _ if is_snipers => &[Sniper, Rifle],
        ..8.0 => &[Rifle, Shotgun],
        15.0.. => &[Sniper, Rifle],
        _ => &[Rifle, Sniper],
    };
    // A swap is quicker than a reload.
    let mut usable = preferred
        .iter()
        .copied()
        .filter(|&weapon| arsenal.has_ammo(weapon));
    let loaded = usable
        .clone()
        .find(|&weapon| arsenal.ammo(weapon).loaded > 0);
    loaded.or(usable.next()).unwrap_or(Weapon::SIDEARM)
}

/// How far from the chest towards the head it aims.
pub fn aim_height(game: &DoomDungeon) -> f32 {
    let build = game.player.build;
    if build.has(Relic::Fork) || build.has(Relic::ClosedCircuit) {
        0.5
    } else {
        0.25
    }
}

/// A trap in sight that would catch this enemy and spare the player.
pub fn trap_beside(game: &DoomDungeon, enemy: &Enemy) -> Option<Vec3> {
    let terrain = &game.dungeon.terrain;
    let eye = game.player.eye();
    let is_useful = |trap: &&Trap| {
        let radius = trap.kind.spec().radius;
        trap.state == TrapState::Ready
            && trap.at.distance(enemy.body.position) < radius * 0.6
            && game.player.distance_to(trap.at) > radius + 2.0
            && terrain.is_clear(eye, trap.center().move_towards(eye, 1.0))
    };
    terrain
        .fixtures
        .traps
        .iter()
        .find(is_useful)
        .map(Trap::center)
}

/// A point round the side of a shield, once nothing else is near.
pub fn flank(game: &DoomDungeon) -> Option<Vec3> {
    let player = &game.player;
    let distance = |enemy: &&Enemy| player.distance_to(enemy.body.position);
    let nearest = (game.horde.alive()).min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    let towards_player = (player.body.position - nearest.body.position)
        .xz()
        .normalize_or_zero();
    let side = towards_player.perp() * nearest.facing.perp().dot(towards_player).signum();
    is_shielded(game, nearest).then(|| nearest.body.position + from_xz(towards_player + side) * 2.8)
}

/// Adds the moves that its relics pay for, and a sprint between fights.
pub fn add_moves(game: &DoomDungeon, input: &mut Input) {
    let player = &game.player;
    let has = |relic| player.build.has(relic);
    let is_near =
        |range| (game.horde.alive()).any(|enemy| player.distance_to(enemy.body.position) < range);
    let every = |interval| game.ticks.is_multiple_of(seconds(interval));
    let arsenal = &game.inventory.arsenal;
    let wants_air = (has(Relic::Skyshot) && input.fire) || (has(Relic::Meteor) && is_near(6.0));
    if wants_air && player.is_grounded && player.stamina > 45.0 && every(0.3) {
        input.jump = true;
        input.jump_pressed = true;
    }
    let wants_slide = has(Relic::Slide)
        && arsenal.loaded() * 4 <= arsenal.magazine_size(arsenal.equipped)
        && arsenal.ammo(arsenal.equipped).reserve > 0;
    let is_venom_near = game.hazards.list.iter().any(|hazard| {
        hazard.kind == HazardKind::Venom && player.distance_to(hazard.position) < 5.0
    });
    input.crouch |= is_venom_near;
    let is_browsing = game
        .shop
        .pads
        .iter()
        .any(|pad| pad.can_sell_to(&game.inventory));
    input.sprint |= wants_slide || (game.dungeon.phase != RoomPhase::Fighting && !is_browsing);
    input.crouch |= (wants_slide && player.is_sprinting)
        || (has(Relic::Minelayer) && is_near(7.0) && every(1.6));
}
