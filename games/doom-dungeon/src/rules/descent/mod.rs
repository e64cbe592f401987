//! Moves a descent on. Its waves overlap, each room ends in a choice of cards, and its doors lead to
//! different rewards.

mod exits;
mod hunters;
mod rewards;

pub use exits::draw_plan;
pub use hunters::time_lull;
pub use rewards::{choose, grant};

use super::content::{Kit, Plan, Reward, Room, RoomPhase};
use super::director;
use super::enemies::spawning;
use super::events::Events;
use super::game::DoomDungeon;
use super::player::health;
use super::ruleset::DescentTuning;
use super::terrain::dimensions::{CORRIDOR_MIDDLE, ROOM_HALF_SIZE};
use rewards::{deal, is_last, pay};

/// Sets up the first room.
pub fn start(game: &mut DoomDungeon) {
    let kit = Kit::ALL[game.kit];
    let events = &mut Vec::new();
    game.player.build.add(kit.relic);
    let arsenal = &mut game.inventory.arsenal;
    arsenal.refill(kit.weapon);
    arsenal.equipped = kit.weapon;
    // The ring's entrance faces a wall, which is no way to open a run.
    let mut plan = Plan::Ring;
    while plan == Plan::Ring {
        plan = draw_plan(Room(0), Reward::AnyRelic, game);
    }
    director::load_room(Room(0), plan, Reward::AnyRelic, game, events);
    game.player.stand_at_entrance(&game.dungeon.terrain);
}

pub fn tick(tuning: &DescentTuning, game: &mut DoomDungeon, events: &mut Events) {
    let dungeon = &game.dungeon;
    let horde = &game.horde;
    let player_z = game.player.body.position.z;
    let is_thinning = horde.pending == 0 && horde.alive().count() <= game.ruleset.pacing.stragglers;
    match (dungeon.phase, Room::next_wave_in_room(dungeon.wave)) {
        (RoomPhase::Arriving, _) if player_z < ROOM_HALF_SIZE as f32 - 1.5 => {
            enter_room(game, events)
        }
        // Enemies come up while the terrain is still on the move, so there is no wait.
        (RoomPhase::Building, _) => begin_fight(tuning, game, events),
        (RoomPhase::Fighting, _) if dungeon.room.is_boss() && horde.boss().is_none() => {
            beat_boss(game, events)
        }
        (RoomPhase::Fighting, Some(wave)) if is_thinning => {
            game.inventory.arsenal.add_reserves(tuning.ammo.per_wave);
            director::prepare_wave(wave, game, events);
        }
        (RoomPhase::Fighting, _) if horde.is_defeated() => clear_room(tuning, game, events),
        (RoomPhase::Fighting, _) => {
            spawning::tick(&mut game.arena(events));
            hunters::send(tuning, game, events);
        }
        (RoomPhase::Choosing, _) if dungeon.phase_ticks >= tuning.deal_delay_ticks => {
            deal(game, events)
        }
        (RoomPhase::Cleared, _) if player_z < -CORRIDOR_MIDDLE => exits::take(game, events),
        _ => {}
    }
    let dungeon = &game.dungeon;
    game.player.is_travelling =
        matches!(dungeon.phase, RoomPhase::Cleared | RoomPhase::Arriving) && !dungeon.is_shop();
}

fn enter_room(game: &mut DoomDungeon, events: &mut Events) {
    // Nothing comes after the last boss, so its room pays first.
    if is_last(game) {
        return pay(game, events);
    }
    if game.dungeon.is_shop() {
        exits::roll(game);
    }
    director::enter_room(game, events);
}

fn begin_fight(tuning: &DescentTuning, game: &mut DoomDungeon, events: &mut Events) {
    let dungeon = &game.dungeon;
    let is_late = dungeon.room.act().index() > 0 && Room::next_wave_in_room(dungeon.wave).is_none();
    let in_den = match dungeon.reward {
        Reward::Elite => 2 + dungeon.room.act().index(),
        _ => is_late.into(),
    };
    game.horde.pending_elites = in_den + tuning.elites_per_wave;
    director::begin_fight(game, events);
}

fn clear_room(tuning: &DescentTuning, game: &mut DoomDungeon, events: &mut Events) {
    game.inventory.arsenal.add_reserves(tuning.ammo.per_wave);
    let act = game.dungeon.room.act();
    game.scoreboard.award_room(act);
    let coins = match game.dungeon.reward {
        Reward::Coins => tuning.coin_reward.in_act(act),
        _ => game.ruleset.loot.room_coins,
    };
    let ahead = game.player.body.position + game.player.forward() * 4.0;
    game.pickups
        .scatter_coins(ahead, coins, &mut game.inventory.coins, &mut game.random);
    pay(game, events);
}

fn beat_boss(game: &mut DoomDungeon, events: &mut Events) {
    director::rout(game, events);
    if is_last(game) {
        return game.dungeon.begin(RoomPhase::Triumph, events);
    }
    game.inventory.arsenal.refill_all();
    health::heal(&mut game.player, game.ruleset.health.max);
    game.player.powers.has_cheated_death = false;
    pay(game, events);
}
