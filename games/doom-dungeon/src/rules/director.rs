//! Moves the run on, from wave to wave and room to room. It is the glue between the subjects, so
//! it borrows the whole game. `descent` takes some of the same steps in another order.

use super::content::{Loot, Plan, Reward, Room, RoomPhase};
use super::enemies::spawning;
use super::enemy::EnemyState;
use super::events::{Event, Events};
use super::game::DoomDungeon;
use super::player::health;
use super::projectiles::Projectiles;
use super::terrain::Layout;
use super::terrain::dimensions::{CORRIDOR_MIDDLE, ROOM_HALF_SIZE};
use shared::sim::math::{Vec2, Vec3, vec3};

/// The room of each act, counted from 0, that gives an upgrade as a boss does.
const UPGRADE_ROOM: u32 = 1;

pub fn tick(game: &mut DoomDungeon, events: &mut Events) {
    let dungeon = &game.dungeon;
    let player_z = game.player.body.position.z;
    // The first wave of all comes at once.
    let has_rested =
        dungeon.wave == 1 || dungeon.phase_ticks >= game.ruleset.pacing.wave_interval_ticks;
    match dungeon.phase {
        RoomPhase::Arriving if player_z < ROOM_HALF_SIZE as f32 - 1.5 => enter_room(game, events),
        RoomPhase::Building if dungeon.terrain.is_still() && has_rested => {
            begin_fight(game, events)
        }
        RoomPhase::Fighting if dungeon.room.is_boss() && game.horde.boss().is_none() => {
            beat_boss(game, events)
        }
        RoomPhase::Fighting if game.horde.is_defeated() => clear_wave(game, events),
        RoomPhase::Fighting => spawning::tick(&mut game.arena(events)),
        RoomPhase::Cleared if player_z < -CORRIDOR_MIDDLE => cross_corridor(game, events),
        _ => {}
    }
}

pub fn enter_room(game: &mut DoomDungeon, events: &mut Events) {
    let room = game.dungeon.room;
    if game.dungeon.is_shop() {
        game.dungeon.begin(RoomPhase::Cleared, events);
        health::heal(&mut game.player, game.ruleset.health.max);
        game.inventory.arsenal.refill_all();
        events.push(Event::Resupplied);
    } else if room.is_boss() {
        game.dungeon.rebuild_terrain();
        game.dungeon.begin(RoomPhase::Building, events);
    } else {
        prepare_wave(room.first_wave(), game, events);
    }
}

pub fn prepare_wave(wave: u32, game: &mut DoomDungeon, events: &mut Events) {
    game.dungeon.wave = wave;
    game.horde.pending = game.ruleset.wave_size(wave);
    game.dungeon.rebuild_terrain();
    // A crate that was left behind comes again.
    for &weapon in game.ruleset.rosters.weapons {
        let is_due =
            wave >= game.ruleset.weapon(weapon).crate_wave && !game.inventory.arsenal.owns(weapon);
        if is_due && game.pickups.count(Loot::Crate(weapon)) == 0 {
            drop_ahead(Loot::Crate(weapon), game);
        }
    }
    drop_ahead(Loot::ItemBox, game);
    game.dungeon.begin(RoomPhase::Building, events);
}

pub fn drop_ahead(loot: Loot, game: &mut DoomDungeon) {
    game.pickups
        .drop_ahead(loot, &game.player, &game.dungeon.terrain, &mut game.random);
}

pub fn begin_fight(game: &mut DoomDungeon, events: &mut Events) {
    game.dungeon.begin(RoomPhase::Fighting, events);
    game.horde.next_group_ticks = 0;
    let room = game.dungeon.room;
    if room.is_boss() {
        let far_side = Vec2::Y * -11.0 * game.player.body.position.z.signum();
        spawning::spawn(room.act().boss(), far_side, &mut game.arena(events));
    }
}

fn clear_wave(game: &mut DoomDungeon, events: &mut Events) {
    game.inventory.arsenal.top_up();
    if let Some(wave) = Room::next_wave_in_room(game.dungeon.wave) {
        return prepare_wave(wave, game, events);
    }
    let room = game.dungeon.room;
    game.scoreboard.award_room(room.act());
    let coins = game.ruleset.loot.room_coins;
    game.pickups.scatter_coins(
        Vec3::ZERO,
        coins,
        &mut game.inventory.coins,
        &mut game.random,
    );
    if room.index_in_act() == UPGRADE_ROOM {
        drop_upgrade(game);
    }
    open_exit(game, events);
}

/// What a boss has called falls with it.
pub fn rout(game: &mut DoomDungeon, events: &mut Events) {
    game.scoreboard.bosses_beaten += 1;
    game.hazards.list.clear();
    for enemy in &mut game.horde.list {
        enemy.enter(EnemyState::Gone);
        events.push(Event::FellApart(*enemy));
    }
}

fn beat_boss(game: &mut DoomDungeon, events: &mut Events) {
    rout(game, events);
    if game.dungeon.room.act() == game.ruleset.rosters.last_act {
        return game.dungeon.begin(RoomPhase::Triumph, events);
    }
    game.inventory.arsenal.refill_all();
    drop_upgrade(game);
    open_exit(game, events);
}

fn drop_upgrade(game: &mut DoomDungeon) {
    if let Some(upgrade) = game
        .bags
        .draw_upgrade(&game.inventory.arsenal, &mut game.random)
    {
        game.pickups
            .drop_at(Loot::Upgrade(upgrade), Vec3::Z * -11.0);
    }
}

fn open_exit(game: &mut DoomDungeon, events: &mut Events) {
    game.dungeon.terrain.replace(Layout::default());
    game.dungeon.begin(RoomPhase::Cleared, events);
}

/// Every room is centred on the origin, so the player is moved to the other corridor.
fn cross_corridor(game: &mut DoomDungeon, events: &mut Events) {
    let body = &mut game.player.body;
    body.position.z += 2.0 * CORRIDOR_MIDDLE;
    body.previous_position.z += 2.0 * CORRIDOR_MIDDLE;
    let room = game.dungeon.room.next();
    load_room(room, Plan::Square, usual_reward(room), game, events);
    game.dungeon.begin(RoomPhase::Arriving, events);
}

/// For a room that no door of a descent has led to.
pub fn usual_reward(room: Room) -> Reward {
    if room.is_shop() {
        Reward::Shop
    } else {
        Reward::AnyRelic
    }
}

pub fn load_room(
    room: Room,
    plan: Plan,
    reward: Reward,
    game: &mut DoomDungeon,
    events: &mut Events,
) {
    game.dungeon.move_to(room, plan, reward, events);
    game.relics.mines.clear();
    game.tally.plans |= 1 << plan as u32;
    game.horde.clear();
    game.hazards.list.clear();
    game.projectiles = Projectiles::default();
    game.pickups.sweep_up(&mut game.inventory.coins);
    game.shop.pads.clear();
    if game.dungeon.is_shop() {
        game.shop.stock(
            room.act(),
            &game.inventory.arsenal,
            &mut game.bags,
            &mut game.random,
        );
        game.pickups.drop_at(Loot::ItemBox, vec3(0.0, 0.0, -8.0));
    }
}
