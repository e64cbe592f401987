//! The fields that the checksum covers. Adding or reordering any breaks every stored replay, so a
//! new one is added only under the rule that needs it.

use super::body::Body;
use super::enemies::Enemy;
use super::items::ItemKind;
use super::scoring::Overdrive;
use super::spawner::{Queue, Spawner, StagePhase};
use super::world::World;
use shared::sim::Checksum;

pub fn add(world: &World, spawner: &Spawner, sum: &mut Checksum) {
    let scoring = &world.scoring;
    sum.int(world.ticks)
        .int(scoring.score.points())
        .int(scoring.kills)
        .int(scoring.grazes);
    sum.int(scoring.chain.links())
        .int(scoring.chain.ticks_left());
    world.random.checksum(sum);

    let hero = &world.hero;
    add_body(sum, hero.body)
        .int(hero.lives)
        .int(hero.invulnerable_ticks)
        .int(hero.cooldown);
    sum.int(hero.weapon_level as u32).int(hero.bombs);

    let counts = [
        world.shots.len(),
        world.enemies.len(),
        world.bullets.len(),
        world.items.len(),
    ];
    for count in counts {
        sum.int(count as u32);
    }
    for shot in &world.shots {
        add_body(sum, shot.body);
    }
    for enemy in &world.enemies {
        add_enemy(sum, enemy);
    }
    for bullet in &world.bullets {
        add_body(sum, bullet.body)
            .int(bullet.kind as u32)
            .int(bullet.grazed);
    }
    for item in &world.items {
        add_body(sum, item.body).int(match item.kind {
            ItemKind::Pack => 0,
            ItemKind::Bomb => 1,
            ItemKind::Pickup(reward) => 2 + reward as u32,
        });
    }
    add_spawner(sum, spawner);
    if let (Some(_), Some(boss)) = (world.ruleset.bullets.boss_graze_window, world.boss()) {
        sum.int(boss.ticks_since_hit());
    }
    if let Some(overdrive) = &world.overdrive {
        add_third_edition(sum, world, overdrive);
    }
}

fn add_third_edition(sum: &mut Checksum, world: &World, overdrive: &Overdrive) {
    let World {
        hero,
        equipment,
        workshop,
        medals,
        ..
    } = world;
    let offer = workshop.offer.iter().flatten().map(|module| module.bit());
    let counts = [
        hero.focus_ticks,
        hero.bomb_ticks,
        hero.volleys,
        overdrive.gauge,
        overdrive.ticks_left,
        overdrive.uses,
        medals.streak,
        medals.taken,
        equipment.set,
        equipment.grazes_until_shield,
        equipment.rocket_cooldown,
        workshop.owed,
        offer.sum(),
        world.scoring.escapes,
    ];
    for count in counts {
        sum.int(count);
    }
    for &body in equipment.wingman.iter().chain(&equipment.orbiter) {
        add_body(sum, body);
    }
    for medal in &medals.falling {
        add_body(sum, medal.body)
            .int(medal.age)
            .int(medal.is_caught);
    }
    for shot in &world.shots {
        sum.int(shot.kind as u32).int(shot.age);
    }
    for bullet in &world.bullets {
        sum.float(bullet.curl);
    }
}

fn add_body(sum: &mut Checksum, body: Body) -> &mut Checksum {
    sum.point(body.position).point(body.velocity)
}

fn add_enemy(sum: &mut Checksum, enemy: &Enemy) {
    add_body(sum, enemy.body)
        .int(enemy.kind as u32)
        .int(enemy.health)
        .int(enemy.age);
    sum.int(enemy.gun_ticks).float(enemy.side);
}

fn add_spawner(sum: &mut Checksum, spawner: &Spawner) {
    match spawner {
        Spawner::Classic(classic) => {
            sum.int(classic.next_enemy)
                .int(classic.next_pack)
                .int(classic.next_bomb);
        }
        Spawner::Arcade(arcade) => {
            let (phase, index): (u32, usize) = match arcade.phase {
                StagePhase::Intro => (0, 0),
                StagePhase::Wave => (1, arcade.waves_begun - 1),
                StagePhase::Warning => (2, 0),
                StagePhase::Boss => (3, arcade.fight.map_or(0, |fight| fight.phase)),
                StagePhase::Cleared => (4, 0),
                StagePhase::Escaped => (5, 0),
                StagePhase::MidBoss => (6, arcade.waves_begun),
                StagePhase::Lull => (7, arcade.waves_begun),
            };
            sum.int(arcade.stage_index as u32)
                .int(phase)
                .int(index as u32)
                .int(arcade.phase_ticks);
            add_queue(sum, &arcade.queue);
        }
        Spawner::Caravan(caravan) => {
            sum.int(caravan.ticks_left)
                .int(caravan.formations_sent)
                .int(caravan.waves_sent as u32)
                .int(caravan.escapes_before);
            add_queue(sum, &caravan.queue);
        }
    }
}

fn add_queue(sum: &mut Checksum, queue: &Queue) {
    for (ticks, enemy) in &queue.0 {
        add_enemy(sum.int(*ticks), enemy);
    }
}
