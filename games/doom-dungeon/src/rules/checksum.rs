//! The fields that the checksum covers. Reordering any breaks every stored replay, and so does
//! adding one that is not behind a roster or a switch.

use super::content::{Loot, Prize, Product};
use super::enemy::{Enemy, EnemyState};
use super::game::DoomDungeon;
use super::loot::ItemSlot;
use super::player::{Arsenal, Player};
use super::ruleset::Ruleset;
use super::terrain::Body;
use shared::sim::Checksum;

pub fn add(game: &DoomDungeon, sum: &mut Checksum) {
    add_progress(game, sum);
    add_arsenal(&game.inventory.arsenal, game.ruleset, sum);
    add_player(&game.player, sum);
    for enemy in &game.horde.list {
        add_enemy(enemy, sum);
    }
    add_objects(game, sum);
    if game.ruleset.descent.is_some() {
        add_descent(game, sum);
    }
}

fn add_descent(game: &DoomDungeon, sum: &mut Checksum) {
    let powers = game.player.powers;
    game.dungeon.checksum(sum);
    game.relics.checksum(sum);
    sum.int(game.player.build.bits())
        .int(powers.slide_ticks)
        .int(powers.has_jumped_in_air)
        .int(powers.dodge_cooldown)
        .int(powers.has_cheated_death)
        .int(game.inventory.arsenal.held_ticks)
        .int(game.horde.pending_elites)
        .int(game.lull_ticks)
        .int(game.bags.plans.drawn)
        .int(game.offers.owed.len() as u32);
    for &card in &game.offers.cards {
        sum.int(match card {
            Prize::Upgrade(upgrade) => 10 + upgrade as u32,
            Prize::Item(item) => 20 + item as u32,
            Prize::Relic(relic) => 100 + relic as u32,
        });
    }
    for enemy in &game.horde.list {
        sum.int(enemy.elite.map_or(0, |elite| 1 + elite as u32))
            .int(enemy.last_attack.map_or(0, |attack| 1 + attack as u32))
            .float(enemy.shield)
            .float(enemy.altitude)
            .int(enemy.burn_ticks);
    }
}

fn add_progress(game: &DoomDungeon, sum: &mut Checksum) {
    let DoomDungeon {
        dungeon,
        horde,
        scoreboard,
        ..
    } = game;
    let slot = match game.inventory.slot {
        ItemSlot::Empty => 0,
        ItemSlot::Ready(item) => 1 + item as u32,
        ItemSlot::Spinning(ticks) => 100 + ticks,
    };
    sum.int(scoreboard.score.points())
        .int(dungeon.terrain_seed)
        .int(game.has_cheated)
        .vector(horde.target)
        .float(dungeon.terrain.depth);
    game.random.checksum(sum);
    sum.int(game.ticks)
        .int(dungeon.room.0)
        .int(dungeon.phase as u32)
        .int(dungeon.phase_ticks)
        .int(dungeon.wave)
        .int(horde.pending)
        .int(horde.next_group_ticks)
        .int(game.inventory.coins)
        .int(slot)
        .int(scoreboard.chain.links())
        .int(scoreboard.chain.ticks_left())
        .int(game.bags.items.drawn)
        .int(game.bags.upgrades.drawn)
        .int(horde.next_id)
        .int(scoreboard.kills)
        .int(scoreboard.bosses_beaten)
        .int(scoreboard.bullets_fired)
        .int(scoreboard.hits)
        .int(scoreboard.headshots);
}

fn add_arsenal(arsenal: &Arsenal, ruleset: &Ruleset, sum: &mut Checksum) {
    sum.int(arsenal.equipped as u32)
        .int(arsenal.reload_ticks)
        .int(arsenal.swap_ticks)
        .float(arsenal.cooldown_seconds(arsenal.equipped));
    for &upgrade in ruleset.rosters.upgrades {
        sum.int(arsenal.level(upgrade));
    }
    for &weapon in ruleset.rosters.weapons {
        let ammo = arsenal.ammo(weapon);
        sum.int(arsenal.owns(weapon))
            .int(ammo.loaded)
            .int(ammo.reserve);
        if ruleset.switches.keeps_cooldowns {
            sum.float(arsenal.cooldown_seconds(weapon));
        }
    }
}

fn add_body(body: Body, sum: &mut Checksum) -> &mut Checksum {
    sum.vector(body.position).point(body.knockback)
}

fn add_player(player: &Player, sum: &mut Checksum) {
    let timers = player.timers;
    add_body(player.body, sum)
        .point(player.aim)
        .point(player.velocity)
        .float(player.vertical_speed)
        .float(player.take_off_height.unwrap_or(-1.0))
        .float(player.stamina)
        .float(player.health)
        .int(player.is_grounded)
        .int(player.is_crouching)
        .int(player.is_winded)
        .int(player.is_god)
        .int(player.grab as u32)
        .int(player.struggles)
        .int(timers.jump_buffer)
        .int(timers.coyote_time)
        .int(timers.stamina_regen_delay)
        .int(timers.mercy)
        .int(timers.health_regen_delay)
        .int(timers.grab_immunity)
        .int(timers.haste)
        .int(timers.invincible)
        .int(timers.invisible)
        .int(player.overload_ticks);
}

fn add_enemy(enemy: &Enemy, sum: &mut Checksum) {
    let state = match enemy.state {
        EnemyState::Emerging => 0,
        EnemyState::Chasing => 1,
        EnemyState::Stunned => 2,
        EnemyState::Roaring => 3,
        EnemyState::Pinning => 4,
        EnemyState::Dragging => 5,
        EnemyState::Fuse => 6,
        EnemyState::Gone => 7,
        EnemyState::Exposed => 8,
        EnemyState::WindUp(attack) => 100 + attack as u32,
        EnemyState::Lunge(attack) => 200 + attack as u32,
        EnemyState::Stagger(attack) => 300 + attack as u32,
    };
    add_body(enemy.body, sum)
        .point(enemy.facing)
        .vector(enemy.attack_point)
        .float(enemy.health)
        .float(enemy.damage)
        .float(enemy.speed)
        .int(enemy.id)
        .int(enemy.kind as u32)
        .int(state)
        .int(enemy.state_ticks)
        .int(enemy.cooldown_ticks)
        .int(enemy.recharge_ticks)
        .int(enemy.slow_ticks)
        .int(enemy.sees_player)
        .int(enemy.has_direct_path)
        .int(enemy.is_enraged)
        .int(enemy.is_summoned);
}

fn add_objects(game: &DoomDungeon, sum: &mut Checksum) {
    for piece in &game.dungeon.terrain.layout.pieces {
        sum.int(piece.kind as u32).point(piece.center());
    }
    for bullet in &game.projectiles.bullets.list {
        sum.vector(bullet.position)
            .vector(bullet.direction)
            .float(bullet.damage);
    }
    for missile in &game.projectiles.missiles.list {
        sum.int(missile.item as u32)
            .vector(missile.position)
            .vector(missile.velocity);
    }
    for hazard in &game.hazards.list {
        sum.int(hazard.kind as u32)
            .vector(hazard.position)
            .vector(hazard.velocity)
            .int(hazard.age);
    }
    for pickup in &game.pickups.list {
        let loot = match pickup.loot {
            Loot::ItemBox => 0,
            Loot::Crate(weapon) => 10 + weapon as u32,
            Loot::Upgrade(upgrade) => 20 + upgrade as u32,
            Loot::Coins(value) => 100 + value,
        };
        add_body(pickup.body, sum).int(loot).int(pickup.age);
    }
    for pad in &game.shop.pads {
        let product = match pad.product {
            None => 0,
            Some(Product::Upgrade(upgrade)) => 10 + upgrade as u32,
            Some(Product::Item(item)) => 20 + item as u32,
        };
        sum.int(product).int(pad.price).int(pad.standing_ticks);
    }
}
