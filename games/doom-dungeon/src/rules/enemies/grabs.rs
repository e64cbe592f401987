//! Attacks that hold the player: a pounce that pins, and a tongue that drags.

use super::arena::Arena;
use crate::rules::content::{Attack, Grab};
use crate::rules::enemy::{Enemy, EnemyState};
use crate::rules::events::{Event, Events};
use crate::rules::geometry::{Segment, from_xz, heading};
use crate::rules::player::Player;
use crate::rules::ruleset::Ruleset;
use crate::rules::time::DT;
use shared::sim::math::{Vec2, Vec3Swizzles};

/// A pinning enemy crouches this far in front of the player.
const PIN_DISTANCE: f32 = 1.6;
const SHAKE_OFF_KNOCKBACK: f32 = 13.0;
/// A tongue latches on when its tip is this near the player's chest.
const LATCH_DISTANCE: f32 = 0.7;
const REELED_IN_DISTANCE: f32 = 1.7;
/// A tongue's hitbox is a row of this many spheres.
const TONGUE_SPHERES: u32 = 24;

pub(super) fn can_be_grabbed(player: &Player) -> bool {
    player.timers.grab_immunity == 0 && !breaks_free(player) && !player.is_god
}

fn breaks_free(player: &Player) -> bool {
    player.is_invincible() || player.is_invisible()
}

fn begin_grab(enemy: &mut Enemy, state: EnemyState, arena: &mut Arena) {
    enemy.enter(state);
    arena.player.struggles = 0;
    arena.player.timers.grab_immunity = arena.ruleset.grabs.immunity_ticks;
}

/// The player's grab follows from the enemies' states, so it ends however the enemy lets go.
pub(super) fn update_player(arena: &mut Arena) {
    let grab = arena.horde.list.iter().find_map(|enemy| match enemy.state {
        EnemyState::Pinning => Some(Grab::Pinned),
        EnemyState::Dragging => Some(Grab::Dragged),
        _ => None,
    });
    if grab.is_some() {
        arena.player.timers.grab_immunity = arena.ruleset.grabs.immunity_ticks;
    }
    let grab = grab.unwrap_or(Grab::Free);
    if grab != arena.player.grab {
        arena.player.grab = grab;
        arena.events.push(Event::Held(grab));
    }
}

pub(super) fn try_to_pin(enemy: &mut Enemy, arena: &mut Arena) {
    if !can_be_grabbed(arena.player) || !arena.is_in_melee_reach(enemy) {
        return;
    }
    if arena.player.is_crouching {
        arena.events.push(Event::Dodged(Attack::Pounce));
    } else {
        begin_grab(enemy, EnemyState::Pinning, arena);
        arena.hit_player(enemy, Attack::Pounce);
    }
}

/// Returns its velocity, which brings it round to where the player can see it.
pub(super) fn pin(enemy: &mut Enemy, arena: &mut Arena) -> Vec2 {
    let grabs = &arena.ruleset.grabs;
    let forward = heading(arena.player.aim);
    enemy.turn_towards(-forward);
    if arena.player.struggles >= grabs.presses_to_shake_off || breaks_free(arena.player) {
        enemy.enter(EnemyState::Stunned);
        enemy.body.knockback = forward * SHAKE_OFF_KNOCKBACK;
    } else if enemy.state_ticks.is_multiple_of(grabs.maul_interval_ticks) {
        arena.hit_player(enemy, Attack::Pounce);
    }
    (arena.player.body.position.xz() + forward * PIN_DISTANCE - enemy.body.position.xz()) * 10.0
}

pub(super) fn extend_tongue(enemy: &mut Enemy, arena: &mut Arena) {
    let step = arena.ruleset.grabs.tongue_speed * DT;
    let old_tip = enemy.attack_point;
    let chest = arena.player.chest();
    let slope = (chest.y - old_tip.y) / arena.player.distance_to(old_tip).max(1.0);
    enemy.attack_point += from_xz(enemy.facing).with_y(slope) * step;
    if !arena
        .dungeon
        .terrain
        .is_in_sight(old_tip, enemy.attack_point)
    {
        enemy.enter(EnemyState::Stagger(Attack::Tongue));
    } else if enemy.attack_point.distance(chest) < LATCH_DISTANCE && can_be_grabbed(arena.player) {
        begin_grab(enemy, EnemyState::Dragging, arena);
    }
}

pub(super) fn drag(enemy: &mut Enemy, arena: &mut Arena) {
    let grabs = &arena.ruleset.grabs;
    let offset = (enemy.body.position - arena.player.body.position).xz();
    let pull = offset.normalize_or_zero();
    let is_reeled_in = offset.length() < REELED_IN_DISTANCE;
    enemy.attack_point = arena.player.chest();
    enemy.turn_towards(-pull);
    arena.player.body.knockback = pull * grabs.drag_speed;
    if is_reeled_in
        || enemy
            .state_ticks
            .is_multiple_of(2 * grabs.maul_interval_ticks)
    {
        arena.hit_player(enemy, Attack::Tongue);
    }
    if is_reeled_in
        || !arena.has_line_of_sight(enemy)
        || enemy.state_ticks >= grabs.max_drag_ticks
        || breaks_free(arena.player)
    {
        arena.player.body.knockback = Vec2::ZERO;
        enemy.enter(EnemyState::Stagger(Attack::Tongue));
    }
}

pub fn sever_tongues(
    bullet: Segment,
    enemies: &mut [Enemy],
    ruleset: &Ruleset,
    events: &mut Events,
) {
    for enemy in enemies.iter_mut().filter(|enemy| enemy.has_tongue_out()) {
        let tongue = Segment::between(enemy.head(ruleset), enemy.attack_point);
        let cut = (0..TONGUE_SPHERES)
            .map(|index| tongue.point(index as f32 / TONGUE_SPHERES as f32))
            .find(|&center| {
                bullet
                    .hit_sphere(center, ruleset.grabs.tongue_radius)
                    .is_some()
            });
        if let Some(at) = cut {
            enemy.enter(EnemyState::Stunned);
            events.push(Event::Severed { at });
        }
    }
}
