//! Moves a descent on. Its waves overlap, each room ends in a choice of cards, and its doors lead to
//! different rewards.

use super::content::{EnemyKind, Family, Kit, Loot, Plan, Prize, Reward, Room, RoomPhase};
use super::director;
use super::enemies::{MAX_ENEMIES, spawning};
use super::events::{Event, Events};
use super::game::DoomDungeon;
use super::geometry::from_xz;
use super::loot::{Deck, ItemSlot};
use super::player::health;
use super::ruleset::DescentTuning;
use super::terrain::Layout;
use super::terrain::dimensions::{CORRIDOR_MIDDLE, ROOM_HALF_SIZE};
use arrayvec::ArrayVec;
use shared::sim::math::{Vec3Swizzles, vec2};
use shared::sim::seconds;

const HUNTERS: [EnemyKind; 3] = [EnemyKind::Runner, EnemyKind::Shooter, EnemyKind::Mortar];
const HUNTER_INTERVAL: u32 = seconds(15.0);

/// Sets up the first room.
pub fn start(game: &mut DoomDungeon) {
    let kit = Kit::ALL[game.kit];
    let events = &mut Vec::new();
    game.player.build.add(kit.relic);
    let arsenal = &mut game.inventory.arsenal;
    arsenal.refill(kit.weapon);
    arsenal.equipped = kit.weapon;
    let plan = draw_plan(Room(0), Reward::AnyRelic, game);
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
            send_hunters(tuning, game, events);
        }
        (RoomPhase::Choosing, _) if dungeon.phase_ticks >= tuning.deal_delay_ticks => {
            deal(game, events)
        }
        (RoomPhase::Cleared, _) if player_z < -CORRIDOR_MIDDLE => take_exit(game, events),
        _ => {}
    }
    let dungeon = &game.dungeon;
    game.player.is_travelling =
        matches!(dungeon.phase, RoomPhase::Cleared | RoomPhase::Arriving) && !dungeon.is_shop();
}

/// Hopping or circling would outlast a few grunts for ever, so ever more come, worth nothing.
fn send_hunters(tuning: &DescentTuning, game: &mut DoomDungeon, events: &mut Events) {
    let patience = tuning.patience_ticks * if game.dungeon.room.is_boss() { 3 } else { 1 };
    let overtime = game.lull_ticks.saturating_sub(patience);
    if !overtime.is_multiple_of(HUNTER_INTERVAL) {
        return;
    }
    let arena = &mut game.arena(events);
    let count = (overtime / HUNTER_INTERVAL) as usize;
    for kind in HUNTERS.into_iter().cycle().take(count.min(MAX_ENEMIES)) {
        if let Some(point) = spawning::find_spawn_point(arena)
            && let Some(hunter) = spawning::spawn_as(kind, None, point, arena)
        {
            hunter.is_summoned = true;
        }
    }
}

fn is_last(game: &DoomDungeon) -> bool {
    game.dungeon.room == game.ruleset.rosters.last_act.boss_room()
}

fn enter_room(game: &mut DoomDungeon, events: &mut Events) {
    // Nothing comes after the last boss, so its room pays first.
    if is_last(game) {
        return pay(game, events);
    }
    if game.dungeon.is_shop() {
        roll_exits(game);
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

fn pay(game: &mut DoomDungeon, events: &mut Events) {
    let decks: &[Deck] = match game.dungeon.reward {
        Reward::Relic(family) => &[Deck::Relics(Some(family))],
        Reward::AnyRelic => &[Deck::Relics(None)],
        Reward::Upgrade => &[Deck::Upgrades],
        Reward::Coins => &[Deck::Items],
        Reward::Elite => &[Deck::Upgrades, Deck::Relics(None)],
        Reward::Shop => &[],
    };
    game.offers.owed = decks.iter().copied().collect();
    game.hazards.list.clear();
    game.dungeon.terrain.replace(Layout::default());
    game.dungeon.begin(RoomPhase::Choosing, events);
}

fn deal(game: &mut DoomDungeon, events: &mut Events) {
    if let Some(deck) = game.offers.owed.pop() {
        let arsenal = &game.inventory.arsenal;
        game.offers.deal(
            deck,
            game.player.build,
            arsenal,
            &mut game.bags,
            &mut game.random,
        );
        events.push(Event::Offered);
    } else if is_last(game) {
        director::enter_room(game, events);
    } else {
        roll_exits(game);
        game.dungeon.begin(RoomPhase::Cleared, events);
    }
}

/// Takes a card, if there is such a one.
pub fn choose(card: u8, game: &mut DoomDungeon, events: &mut Events) {
    if let Some(prize) = game.offers.take(card) {
        grant(prize, game, events);
        events.push(Event::Chose(prize));
        deal(game, events);
    }
}

pub fn grant(prize: Prize, game: &mut DoomDungeon, events: &mut Events) {
    match prize {
        Prize::Relic(relic) => {
            let build = &mut game.player.build;
            let had_capstone = build.has_capstone(relic.family());
            build.add(relic);
            if !had_capstone && build.has_capstone(relic.family()) {
                events.push(Event::GainedCapstone(relic.family()));
            }
        }
        Prize::Upgrade(upgrade) => game.inventory.arsenal.upgrade(upgrade),
        Prize::Item(item) => {
            // The one that it replaces comes back as a box.
            if game.inventory.slot != ItemSlot::Empty {
                director::drop_ahead(Loot::ItemBox, game);
            }
            game.inventory.slot = ItemSlot::Ready(item);
        }
    }
}

/// Two different rewards. The supply room is one of them before each boss.
fn roll_exits(game: &mut DoomDungeon) {
    let next = game.dungeon.room.next();
    let build = game.player.build;
    let mut tickets = ArrayVec::<Reward, 24>::new();
    for family in Family::ALL {
        // A family that has been begun comes up more, and one with a capstone less.
        let count = match build.count(family) {
            0 => 2,
            1..Family::CAPSTONE_AT => 3,
            _ => 1,
        };
        tickets.extend(std::iter::repeat_n(Reward::Relic(family), count));
    }
    if !next.is_boss() {
        tickets.extend([Reward::Upgrade; 4]);
        tickets.extend([Reward::Coins; 3]);
        tickets.extend(
            (next.0 > 1)
                .then_some([Reward::Elite; 2])
                .into_iter()
                .flatten(),
        );
    }
    let mut draw = || {
        let drawn = tickets[game.random.below(tickets.len() as u32) as usize];
        tickets.retain(|ticket| *ticket != drawn);
        drawn
    };
    let mut exits = if next.is_shop() {
        [Reward::Shop, Reward::Elite]
    } else {
        [draw(), draw()]
    };
    exits.rotate_left(game.random.below(2) as usize);
    game.dungeon.exits = Some(exits);
}

fn take_exit(game: &mut DoomDungeon, events: &mut Events) {
    let (exit, x) = game.dungeon.nearest_exit(game.player.body.position.x);
    let reward = game
        .dungeon
        .exits
        .map_or(Reward::AnyRelic, |exits| exits[exit]);
    let position = game.player.body.position;
    let ground_left = game.dungeon.terrain.ground(position.xz());
    let room = game.dungeon.room.next();
    let plan = draw_plan(room, reward, game);
    director::load_room(room, plan, reward, game, events);
    // Every room is centred on the origin, and has its entrance in the middle, at its own height.
    let across = vec2(-x, 2.0 * CORRIDOR_MIDDLE);
    let climb = game.dungeon.terrain.ground(position.xz() + across) - ground_left;
    game.player.shift(from_xz(across).with_y(climb));
    game.dungeon.begin(RoomPhase::Arriving, events);
}

/// No plan of a fight repeats until all have come.
pub fn draw_plan(room: Room, reward: Reward, game: &mut DoomDungeon) -> Plan {
    if room.is_boss() {
        Plan::ARENAS[room.act().index() as usize]
    } else if reward == Reward::Shop {
        Plan::SHOP
    } else {
        game.bags.draw_plan(&mut game.random)
    }
}
