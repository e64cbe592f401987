//! What a room's two exits lead to, and going through one.

use crate::rules::content::{Family, Plan, Reward, Room, RoomPhase};
use crate::rules::director;
use crate::rules::events::Events;
use crate::rules::game::DoomDungeon;
use crate::rules::geometry::from_xz;
use crate::rules::terrain::dimensions::CORRIDOR_MIDDLE;
use arrayvec::ArrayVec;
use shared::sim::math::{Vec3Swizzles, vec2};

/// Two different rewards. The supply room is one of them before each boss.
pub fn roll(game: &mut DoomDungeon) {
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

pub fn take(game: &mut DoomDungeon, events: &mut Events) {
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
