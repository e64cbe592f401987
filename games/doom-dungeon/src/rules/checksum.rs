//! The fields that the checksum covers. Adding or reordering any breaks every stored replay.

use super::{Body, DoomDungeon, Enemy, Loot, Phase, Player, Slot, Ware};
use shared::sim::Checksum;

pub fn add(game: &DoomDungeon, sum: &mut Checksum) {
    let (tally, arsenal) = (game.tally, &game.arsenal);
    let slot = match game.slot {
        Slot::Empty => 0,
        Slot::Ready(item) => 1 + item as u32,
        Slot::Spinning(ticks) => 100 + ticks,
    };
    sum.int(game.score.points())
        .int(game.terrain_seed)
        .int(game.has_cheated)
        .vector(game.lure)
        .float(game.terrain.depth);
    game.random.checksum(sum);
    ints(
        sum,
        &[
            game.ticks,
            game.room.0,
            game.stage as u32,
            game.stage_ticks,
            game.wave,
            game.reserve,
            game.next_group_in,
            game.coins,
            slot,
        ],
    );
    ints(
        sum,
        &[
            game.chain.links(),
            game.chain.ticks_left(),
            game.item_bag.drawn,
            game.upgrade_bag.drawn,
        ],
    );
    ints(
        sum,
        &[
            tally.spawned,
            tally.kills,
            tally.bosses,
            tally.bullets,
            tally.hits,
            tally.headshots,
        ],
    );
    ints(
        sum,
        &[arsenal.in_hand as u32, arsenal.reloading, arsenal.swapping],
    )
    .float(arsenal.cooling);
    ints(sum, &arsenal.levels);
    for gun in arsenal.guns {
        sum.int(gun.is_owned).int(gun.loaded).int(gun.reserve);
    }
    player(sum, &game.player);
    game.enemies.iter().for_each(|it| enemy(sum, it));
    things(sum, game);
}

fn ints<'a>(sum: &'a mut Checksum, values: &[u32]) -> &'a mut Checksum {
    values.iter().fold(sum, |sum, &value| sum.int(value))
}

fn body(sum: &mut Checksum, body: Body) -> &mut Checksum {
    sum.vector(body.at).point(body.shove)
}

fn player(sum: &mut Checksum, player: &Player) {
    let timers = player.timers;
    body(sum, player.body)
        .point(player.aim)
        .point(player.velocity);
    for value in [
        player.rise,
        player.take_off.unwrap_or(-1.0),
        player.stamina,
        player.health,
    ] {
        sum.float(value);
    }
    ints(
        sum,
        &[
            player.is_grounded,
            player.is_crouching,
            player.is_winded,
            player.is_god,
        ]
        .map(u32::from),
    );
    ints(
        sum,
        &[
            player.hold as u32,
            player.struggles,
            timers.jump_wanted,
            timers.may_jump,
            timers.tired,
            timers.safe,
        ],
    );
    ints(
        sum,
        &[
            timers.in_combat,
            timers.free,
            timers.speed,
            timers.star,
            timers.ghost,
            timers.on_dais,
        ],
    );
}

fn enemy(sum: &mut Checksum, enemy: &Enemy) {
    let phase = match enemy.phase {
        Phase::Emerging => 0,
        Phase::Chasing => 1,
        Phase::Stunned => 2,
        Phase::Roaring => 3,
        Phase::Pinning => 4,
        Phase::Dragging => 5,
        Phase::Fuse => 6,
        Phase::Gone => 7,
        Phase::WindUp(attack) => 100 + attack as u32,
        Phase::Lunge(attack) => 200 + attack as u32,
        Phase::Stagger(attack) => 300 + attack as u32,
    };
    body(sum, enemy.body)
        .point(enemy.facing)
        .vector(enemy.mark)
        .float(enemy.health)
        .float(enemy.damage)
        .float(enemy.speed);
    ints(
        sum,
        &[
            enemy.number,
            enemy.kind as u32,
            phase,
            enemy.ticks,
            enemy.cool_down,
            enemy.recharge,
            enemy.slowed,
        ],
    );
    ints(
        sum,
        &[
            enemy.sees_player,
            enemy.has_straight_way,
            enemy.is_enraged,
            enemy.is_summoned,
        ]
        .map(u32::from),
    );
}

fn things(sum: &mut Checksum, game: &DoomDungeon) {
    for piece in &game.terrain.layout.0 {
        sum.int(piece.feature as u32).point(piece.center());
    }
    for bullet in &game.bullets {
        sum.vector(bullet.at)
            .vector(bullet.way)
            .float(bullet.damage);
    }
    for missile in &game.missiles {
        sum.int(missile.item as u32)
            .vector(missile.at)
            .vector(missile.velocity);
    }
    for hazard in &game.hazards {
        sum.int(hazard.danger as u32)
            .vector(hazard.at)
            .vector(hazard.velocity)
            .int(hazard.age);
    }
    for pickup in &game.pickups {
        let loot = match pickup.loot {
            Loot::ItemBox => 0,
            Loot::Crate(weapon) => 10 + weapon as u32,
            Loot::Upgrade(upgrade) => 20 + upgrade as u32,
            Loot::Coins(worth) => 100 + worth,
        };
        body(sum, pickup.body).int(loot).int(pickup.age);
    }
    for stall in &game.stalls {
        let ware = stall.ware.map_or(0, |ware| match ware {
            Ware::Upgrade(upgrade) => 10 + upgrade as u32,
            Ware::Item(item) => 20 + item as u32,
        });
        sum.int(ware).int(stall.price).int(stall.browsed);
    }
}
