//! The fields that the checksum covers. Adding or reordering any breaks stored replays, so a new
//! one goes behind a switch of its ruleset.

use super::body::Body;
use super::enemies::{Enemy, EnemyState};
use super::flow::Flow;
use super::hero::{Hero, Pocketed};
use super::journey::Journey;
use super::loops::{LoopStats, Loops};
use super::play_state::PlayState;
use super::scoreboard::Scoreboard;
use super::world::{Machinery, World};
use dorayaki_level::MarkerKind;
use shared::sim::Checksum;

pub fn add_counts(sum: &mut Checksum, scoreboard: &Scoreboard, loops: &Loops) {
    sum.int(scoreboard.points())
        .int(scoreboard.lives)
        .int(scoreboard.dorayaki)
        .int(loops.number())
        .int(scoreboard.kills);
}

pub fn add_flow(sum: &mut Checksum, flow: &Flow) {
    let (state, detail): (u32, usize) = match flow.state {
        PlayState::Playing => (0, 0),
        PlayState::Dying(death) => (1, death as usize),
        PlayState::GameOver => (2, 0),
        PlayState::Sinking(tunnel) => (3, tunnel),
        PlayState::Travelling(tunnel) => (4, tunnel),
        PlayState::Emerging => (5, 0),
        PlayState::Sliding(_) => (6, 0),
        PlayState::Walking => (7, 0),
        PlayState::Opening => (8, 0),
        PlayState::Entering => (9, 0),
        PlayState::Shutting => (10, 0),
        PlayState::Counting => (11, 0),
        PlayState::Results => (12, 0),
        PlayState::Cleared => (13, 0),
    };
    sum.int(state).int(detail as u32).int(flow.ticks);
}

pub fn add_hero(sum: &mut Checksum, hero: &Hero) {
    add_body(sum, hero.body)
        .float(hero.facing)
        .point(hero.recoil)
        .int(hero.size as u32)
        .int(hero.gadgets.has_cannon)
        .int(hero.jump.is_launched)
        .int(hero.gadgets.flight_ticks)
        .int(hero.gadgets.reload_ticks)
        .int(hero.invulnerable_ticks)
        .int(hero.jump.coyote_ticks)
        .int(hero.jump.buffer_ticks)
        .int(hero.fear.cooldown_ticks)
        .int(hero.stomps.links());
    if let Some(light) = hero.gadgets.light {
        sum.int(light.size as u32).int(light.ticks_left);
    }
    if let Some(panic) = hero.fear.panic {
        sum.int(panic.ticks_left)
            .float(panic.away)
            .float(panic.heading)
            .int(panic.ticks_to_turn);
    }
}

pub fn add_world(sum: &mut Checksum, world: &World, stats: &LoopStats) {
    let World {
        blocks,
        enemies,
        pickups,
        waves,
        ..
    } = world;
    sum.int(world.clock.ticks_left)
        .point(world.respawn_point)
        .int(stats.ticks)
        .float(stats.top_speed)
        .int(stats.combos)
        .int(enemies.spawner.waiting)
        .int(enemies.spawner.ticks_to_batch)
        .float(enemies.spawner.side)
        .int(enemies.spawner.next_id);
    for (&shuffled, &item) in blocks.drops.order.iter().zip(blocks.drops.roster) {
        sum.int(shuffled as u32)
            .int(blocks.drops.dropped.contains(item));
    }
    for tiles in blocks.grid.tiles.chunks(16) {
        sum.int(
            tiles
                .iter()
                .fold(0, |packed, &tile| packed << 4 | tile as u64),
        );
    }
    sum.int(blocks.rich_brick_hits.len() as u32)
        .int(enemies.alive.len() as u32)
        .int(pickups.list.len() as u32)
        .int(waves.len() as u32);
    for enemy in &enemies.alive {
        add_enemy(sum, enemy);
    }
    for pickup in &pickups.list {
        add_body(sum, pickup.body)
            .int(pickup.item as u32)
            .int(pickup.emerge_ticks);
    }
    for wave in waves {
        add_body(sum, wave.body).int(wave.age);
    }
}

/// From the second edition on.
pub fn add_rest_of_run(
    sum: &mut Checksum,
    scoreboard: &Scoreboard,
    loops: &Loops,
    flow: &Flow,
    hero: &Hero,
) {
    sum.int(scoreboard.tunnels_taken)
        .int(scoreboard.items_taken.bits())
        .int(hero.room.map_or(0, |room| room as u32 + 1));
    for stats in &loops.previous {
        sum.int(stats.ticks)
            .float(stats.top_speed)
            .int(stats.combos);
    }
    if let PlayState::Sliding(from) = flow.state {
        sum.point(from);
    }
}

/// From the second edition on.
pub fn add_rest_of_world(sum: &mut Checksum, world: &World) {
    let headway = &world.enemies.headway;
    sum.float(headway.frontier)
        .int(headway.credit)
        .int(headway.retries_used)
        .int(headway.best_tiles)
        .int(headway.chain_lives);
    for enemy in &world.enemies.alive {
        sum.int(MarkerKind::Enemy(enemy.kind).code())
            .int(enemy.bounty as u32)
            .int(enemy.touches);
    }
    for cell in &world.blocks.rich_brick_hits {
        sum.point(cell.as_vec2());
    }
    for pickup in &world.pickups.list {
        sum.float(pickup.emerge_direction);
    }
}

/// Only in Journey.
pub fn add_journey(sum: &mut Checksum, journey: &Journey, hero: &Hero, world: &World) {
    sum.int(journey.deaths)
        .int(journey.had_cannon)
        .int(hero.jump.was_lifted)
        .float(hero.wind)
        .float(hero.momentum)
        .int(hero.platform.map_or(0, |index| index as u32 + 1));
    for found in journey.goldens {
        sum.int(found);
    }
    for &index in &journey.checkpoints {
        sum.int(index as u32);
    }
    for pocket in [hero.pocket, journey.had_in_pocket] {
        let (item, ticks) = pocket.map_or((0, 0), |it: Pocketed| (it.item as u32, it.ticks_left));
        sum.int(item).int(ticks);
    }
    for enemy in &world.enemies.alive {
        sum.int(enemy.ticks);
    }
}

/// Likewise.
pub fn add_machinery(sum: &mut Checksum, machinery: &Machinery) {
    let Machinery {
        biscuits, gates, ..
    } = machinery;
    sum.int(gates.ticks_left).int(gates.is_unsettled);
    for platform in &machinery.platforms {
        sum.float(platform.phase).int(platform.is_under_way);
    }
    for timers in [&biscuits.cracked, &biscuits.gone, &machinery.recharging] {
        sum.int(timers.0.len() as u32);
        for &(cell, ticks) in &timers.0 {
            sum.point(cell.as_vec2()).int(ticks);
        }
    }
    if let Some(rift) = machinery.rift {
        sum.float(rift.x).int(rift.has_started);
    }
    if let Some(king) = &machinery.king {
        add_body(sum, king.body)
            .float(king.heading)
            .int(king.state as u32)
            .int(king.ticks)
            .int(king.bob_ticks)
            .int(king.hits);
        for cheese in &king.cheese {
            add_body(sum, cheese.body);
        }
    }
}

fn add_enemy(sum: &mut Checksum, enemy: &Enemy) {
    let (state, detail): (u32, u32) = match enemy.state {
        EnemyState::Standing => (0, 0),
        EnemyState::Burrowing { ticks_left } => (1, ticks_left),
        EnemyState::Running => (2, 0),
        EnemyState::StillShell => (3, 0),
        EnemyState::SlidingShell { victims } => (4, victims),
        EnemyState::Dead => (5, 0),
        EnemyState::Away { ticks_left } => (6, ticks_left),
    };
    add_body(sum, enemy.body)
        .float(enemy.heading)
        .int(enemy.id)
        .int(enemy.no_contact_ticks)
        .int(state)
        .int(detail);
}

fn add_body(sum: &mut Checksum, body: Body) -> &mut Checksum {
    sum.point(body.position)
        .point(body.velocity)
        .int(body.grounded)
}
