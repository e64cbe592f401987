//! The fields that the checksum covers. Adding or reordering any breaks every stored replay, so a
//! new one is added only under the rule that needs it.

use super::body::Body;
use super::enemies::Enemy;
use super::items::ItemKind;
use super::spawner::{Spawner, StagePhase};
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
    for &shot in &world.shots {
        add_body(sum, shot);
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
                StagePhase::Wave(index) => (1, index),
                StagePhase::Warning => (2, 0),
                StagePhase::Boss(index) => (3, index),
                StagePhase::Cleared => (4, 0),
                StagePhase::Escaped => (5, 0),
            };
            sum.int(arcade.stage_index as u32)
                .int(phase)
                .int(index as u32)
                .int(arcade.phase_ticks);
            for (ticks, enemy) in &arcade.pending {
                add_enemy(sum.int(*ticks), enemy);
            }
        }
    }
}
