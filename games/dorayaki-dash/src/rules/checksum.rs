//! The fields that the checksum covers. Adding or reordering any breaks every stored replay.

use super::{Body, Conduct, DorayakiDash, Hero, Scene, World};
use shared::sim::Checksum;

pub fn add(game: &DorayakiDash, sum: &mut Checksum) {
    sum.int(game.score.points())
        .int(game.lives)
        .int(game.dorayaki)
        .int(game.loop_number())
        .int(game.kills);
    game.random.checksum(sum);
    let (scene, detail): (u32, usize) = match game.scene {
        Scene::Playing => (0, 0),
        Scene::Dying(death) => (1, death as usize),
        Scene::GameOver => (2, 0),
        Scene::Sinking(tunnel) => (3, tunnel),
        Scene::Travelling(tunnel) => (4, tunnel),
        Scene::Emerging => (5, 0),
        Scene::Sliding(_) => (6, 0),
        Scene::Walking => (7, 0),
        Scene::Opening => (8, 0),
        Scene::Entering => (9, 0),
        Scene::Shutting => (10, 0),
        Scene::Counting => (11, 0),
        Scene::Results => (12, 0),
    };
    sum.int(scene).int(detail as u32).int(game.scene_ticks);
    hero(sum, &game.hero);
    world(sum, &game.world);
}

fn body(sum: &mut Checksum, body: Body) -> &mut Checksum {
    sum.point(body.at).point(body.velocity).int(body.grounded)
}

fn hero(sum: &mut Checksum, hero: &Hero) {
    body(sum, hero.body)
        .float(hero.facing)
        .point(hero.recoil)
        .int(hero.size as u32)
        .int(hero.has_cannon)
        .int(hero.thrown);
    for count in [
        hero.flight,
        hero.reload,
        hero.safe_for,
        hero.grace,
        hero.buffer,
        hero.nerve,
        hero.stomps.links(),
    ] {
        sum.int(count);
    }
    if let Some(light) = hero.light {
        sum.int(light.size as u32).int(light.ticks_left);
    }
    if let Some(panic) = hero.panic {
        sum.int(panic.ticks_left)
            .float(panic.away)
            .float(panic.heading)
            .int(panic.turn_in);
    }
}

fn world(sum: &mut Checksum, world: &World) {
    let World {
        lap,
        reserve,
        supply,
        ..
    } = world;
    sum.int(world.clock)
        .point(world.respawn)
        .int(lap.ticks)
        .float(lap.top_speed)
        .int(lap.combos);
    sum.int(reserve.waiting)
        .int(reserve.due_in)
        .float(reserve.side)
        .int(reserve.next_number);
    for (item, appeared) in supply.order.into_iter().zip(supply.appeared) {
        sum.int(item as u32).int(appeared);
    }
    for tiles in world.grid.tiles.chunks(16) {
        sum.int(
            tiles
                .iter()
                .fold(0, |packed, &tile| packed << 4 | tile as u64),
        );
    }
    for count in [
        world.given.len(),
        world.enemies.len(),
        world.pickups.len(),
        world.waves.len(),
    ] {
        sum.int(count as u32);
    }
    for enemy in &world.enemies {
        let (conduct, count): (u32, u32) = match enemy.conduct {
            Conduct::Standing => (0, 0),
            Conduct::Burrowing(ticks) => (1, ticks),
            Conduct::Running => (2, 0),
            Conduct::StillShell => (3, 0),
            Conduct::SlidingShell { victims } => (4, victims),
            Conduct::Gone => (5, 0),
        };
        body(sum, enemy.body)
            .float(enemy.heading)
            .int(enemy.number)
            .int(enemy.truce)
            .int(conduct)
            .int(count);
    }
    for pickup in &world.pickups {
        body(sum, pickup.body)
            .int(pickup.item as u32)
            .int(pickup.rising);
    }
    for wave in &world.waves {
        body(sum, wave.body).int(wave.age);
    }
}
