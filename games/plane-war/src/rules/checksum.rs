//! The fields that the checksum covers. Adding or reordering any breaks every stored replay.

use super::{Body, Enemy, ItemKind, Mode, PlaneWar, Scene};
use shared::sim::Checksum;

pub fn add(game: &PlaneWar, sum: &mut Checksum) {
    sum.int(game.ticks)
        .int(game.score.points())
        .int(game.kills)
        .int(game.grazes);
    sum.int(game.chain.links()).int(game.chain.ticks_left());
    game.random.checksum(sum);

    let hero = &game.hero;
    body(sum, hero.body)
        .int(hero.lives)
        .int(hero.safe_for)
        .int(hero.reload);
    sum.int(hero.weapon as u32).int(hero.bombs);

    let counts = [
        game.shots.len(),
        game.enemies.len(),
        game.bullets.len(),
        game.items.len(),
    ];
    for count in counts {
        sum.int(count as u32);
    }
    for &shot in &game.shots {
        body(sum, shot);
    }
    for plane in &game.enemies {
        enemy(sum, plane);
    }
    for bullet in &game.bullets {
        body(sum, bullet.body)
            .int(bullet.caliber as u32)
            .int(bullet.grazed);
    }
    for item in &game.items {
        body(sum, item.body).int(match item.kind {
            ItemKind::Pack => 0,
            ItemKind::Bomb => 1,
            ItemKind::Prize(reward) => 2 + reward as u32,
        });
    }
    mode(sum, &game.mode);
}

fn body(sum: &mut Checksum, body: Body) -> &mut Checksum {
    sum.point(body.at).point(body.velocity)
}

fn enemy(sum: &mut Checksum, enemy: &Enemy) {
    body(sum, enemy.body)
        .int(enemy.kind as u32)
        .int(enemy.health)
        .int(enemy.age);
    sum.int(enemy.armed_for).float(enemy.side);
}

fn mode(sum: &mut Checksum, mode: &Mode) {
    match mode {
        Mode::Classic(due) => {
            sum.int(due.next_enemy)
                .int(due.next_pack)
                .int(due.next_bomb);
        }
        Mode::Arcade(campaign) => {
            let (scene, step): (u32, usize) = match campaign.scene {
                Scene::Opening => (0, 0),
                Scene::Wave(wave) => (1, wave),
                Scene::Warning => (2, 0),
                Scene::Boss { phase } => (3, phase),
                Scene::Celebration => (4, 0),
            };
            sum.int(campaign.stage as u32)
                .int(scene)
                .int(step as u32)
                .int(campaign.ticks);
            for (ticks, plane) in &campaign.waiting {
                enemy(sum.int(*ticks), plane);
            }
        }
    }
}
