//! Carries out the debug console's cheats.

use super::cheat::Cheat;
use super::content::{EnemyKind, Room, RoomPhase};
use super::director;
use super::enemies::{Arena, spawning};
use super::events::Events;
use super::game::DoomDungeon;
use super::geometry::heading;
use super::player::Player;
use super::terrain::Body;
use super::time::DT;
use shared::sim::math::Vec3Swizzles;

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
            jump_to(Room::of_wave(wave), wave, game, events);
            director::prepare_wave(wave, game, events);
        }
        Cheat::Shop(act) => {
            jump_to(act.shop(), act.last_wave(), game, events);
            game.dungeon.begin(RoomPhase::Arriving, events);
        }
        Cheat::BossRoom(act) => {
            jump_to(act.boss_room(), act.last_wave(), game, events);
            game.dungeon.begin(RoomPhase::Arriving, events);
        }
        Cheat::Bring(kind) => bring(kind, &mut game.arena(events)),
    }
}

/// The player gets the weapons of the waves that were skipped.
fn jump_to(room: Room, wave: u32, game: &mut DoomDungeon, events: &mut Events) {
    game.dungeon.wave = wave;
    game.player.body = Body::new(Player::START);
    director::load_room(room, game, events);
    for &weapon in game.ruleset.rosters.weapons {
        if game.ruleset.weapon(weapon).crate_wave < wave {
            game.inventory.arsenal.refill(weapon);
        }
    }
}

fn bring(kind: EnemyKind, arena: &mut Arena) {
    // A probe is moved out from the player, so that it stops at any wall on the way.
    let distance = 2.0 + 4.0 * arena.ruleset.enemy(kind).radius;
    let velocity = heading(arena.player.aim) * distance / DT;
    let mut probe = Body::new(arena.player.body.position);
    probe.move_and_climb(&arena.dungeon.terrain, velocity, 0.5);
    match arena
        .horde
        .list
        .iter_mut()
        .find(|enemy| enemy.kind == kind && enemy.is_alive())
    {
        Some(enemy) => enemy.body = Body::new(probe.position),
        None => _ = spawning::spawn(kind, probe.position.xz(), arena),
    }
}
