//! Carries out the debug console's cheats.

use super::cheat::Cheat;
use super::content::{EnemyKind, Plan, Prize, Room, RoomPhase};
use super::enemies::{Arena, spawning};
use super::events::Events;
use super::game::DoomDungeon;
use super::geometry::heading;
use super::terrain::Body;
use super::time::DT;
use super::{descent, director};
use shared::sim::math::Vec3;

pub fn apply(cheat: Cheat, game: &mut DoomDungeon, events: &mut Events) {
    game.has_cheated = true;
    match cheat {
        Cheat::God => game.player.is_god ^= true,
        Cheat::NewMap => {
            game.dungeon.terrain_seed = game.random.seed();
            if matches!(
                game.dungeon.phase,
                RoomPhase::Building | RoomPhase::Fighting
            ) {
                game.dungeon.rebuild_terrain();
            }
        }
        Cheat::Wave(wave) => {
            jump_to(Room::of_wave(wave), None, wave, game, events);
            director::prepare_wave(wave, game, events);
        }
        Cheat::Shop(act) => {
            jump_to(act.shop(), None, act.last_wave(), game, events);
            game.dungeon.begin(RoomPhase::Arriving, events);
        }
        Cheat::BossRoom(act) => {
            jump_to(act.boss_room(), None, act.last_wave(), game, events);
            game.dungeon.begin(RoomPhase::Arriving, events);
        }
        Cheat::Bring(kind) => bring(kind, &mut game.arena(events)),
        Cheat::Clear if game.dungeon.phase == RoomPhase::Fighting => {
            game.dungeon.wave = game.dungeon.wave.next_multiple_of(2);
            game.horde.clear();
        }
        Cheat::Clear => {}
        Cheat::Grant(relic) => descent::grant(Prize::Relic(relic), game, events),
        Cheat::Plan(plan) => {
            let wave = game.dungeon.wave;
            jump_to(Room::of_wave(wave), Some(plan), wave, game, events);
            director::prepare_wave(wave, game, events);
        }
        Cheat::Elite(elite) => {
            let arena = &mut game.arena(events);
            spawning::spawn_as(
                EnemyKind::Grunt,
                Some(elite),
                ahead(EnemyKind::Grunt, arena),
                arena,
            );
        }
    }
}

/// The player gets the weapons of the waves that were skipped.
fn jump_to(room: Room, plan: Option<Plan>, wave: u32, game: &mut DoomDungeon, events: &mut Events) {
    game.dungeon.wave = wave;
    let reward = director::usual_reward(room);
    let plan = plan.unwrap_or_else(|| match game.ruleset.descent {
        Some(_) => descent::draw_plan(room, reward, game),
        None => Plan::Square,
    });
    director::load_room(room, plan, reward, game, events);
    game.player.stand_at_entrance(&game.dungeon.terrain);
    for &weapon in game.ruleset.rosters.weapons {
        if game.ruleset.weapon(weapon).crate_wave < wave {
            game.inventory.arsenal.refill(weapon);
        }
    }
}

/// A probe is moved out from the player, so that it stops at any wall on the way.
fn ahead(kind: EnemyKind, arena: &Arena) -> Vec3 {
    let distance = 2.0 + 4.0 * arena.ruleset.enemy(kind).radius;
    let velocity = heading(arena.player.aim) * distance / DT;
    let mut probe = Body::new(arena.player.body.position);
    probe.move_and_climb(&arena.dungeon.terrain, velocity, 0.5);
    probe.position
}

fn bring(kind: EnemyKind, arena: &mut Arena) {
    let position = ahead(kind, arena);
    match arena
        .horde
        .list
        .iter_mut()
        .find(|enemy| enemy.kind == kind && enemy.is_alive())
    {
        Some(enemy) => enemy.body = Body::new(position),
        None => _ = spawning::spawn_as(kind, None, position, arena),
    }
}
