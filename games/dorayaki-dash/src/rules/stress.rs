//! The states that are slowest to draw, for the benchmark.

use super::body::Body;
use super::enemies::{Enemy, EnemyState};
use super::game::DorayakiDash;
use super::play_state::PlayState;
use dorayaki_level::{Bounds, EnemyKind, TILE};
use shared::sim::math::vec2;
use std::sync::Arc;

const LOOP: u32 = 4;
const ENEMIES: usize = 136;
/// Between the second pit and the stairs, under the most blocks.
const CENTER: f32 = 123.0 * TILE;
const RADIUS: f32 = 9.5 * TILE;

/// In the attic, whose books make it the busiest world.
const KING_LEVEL: usize = 8;
const KINGS_MICE: usize = 30;

/// The hero cannot be hurt in it. It may change the level.
pub fn hold_worst_scene(game: &mut DorayakiDash) {
    match game.journey {
        Some(_) => hold_king_fight(game),
        None => hold_crowd(game),
    }
    game.hero.invulnerable_ticks = 2;
}

/// The King at his fiercest, with a crowd of every mouse, and a hero who wears all that he can.
fn hold_king_fight(game: &mut DorayakiDash) {
    let level = &game.ruleset.levels[KING_LEVEL - 1];
    if !Arc::ptr_eq(&game.level, level) {
        *game = DorayakiDash::new(Arc::clone(level), 1, game.ruleset);
        game.world.enemies.alive.clear();
    }
    let Some(machinery) = &mut game.world.machinery else {
        return;
    };
    let Some(king) = &mut machinery.king else {
        return;
    };
    king.hits = 2;
    let Bounds { min, max } = king.arena;
    game.hero.body = Body::standing(vec2((min.x + max.x) / 2.0, min.y + 5.0 * TILE));
    game.hero.gadgets.has_cannon = true;
    game.hero.gadgets.flight_ticks = 100;
    let mice = &mut game.world.enemies.alive;
    while mice.len() < KINGS_MICE {
        let kind = EnemyKind::ALL[mice.len() % EnemyKind::ALL.len()];
        let position = vec2(game.random.between(min.x, max.x), min.y + TILE);
        mice.push(Enemy::new(kind, position, mice.len() as u32, game.ruleset));
    }
    for mouse in mice
        .iter_mut()
        .filter(|it| !(min.x..max.x).contains(&it.body.position.x))
    {
        mouse.heading = (min.x - mouse.body.position.x).signum();
    }
}

/// All of loop 4's enemies, in view round the hero.
fn hold_crowd(game: &mut DorayakiDash) {
    while game.loops.number() < LOOP {
        game.start_next_loop();
        game.world.enemies.alive.clear();
    }
    game.flow.state = PlayState::Playing;
    game.hero.body.position.x = CENTER;
    game.world.clock.ticks_left = 9000;

    let enemies = &mut game.world.enemies;
    enemies.spawner.waiting = 0;
    while enemies.alive.len() < ENEMIES {
        let id = enemies.alive.len() as u32;
        let kind = if id % 17 == 16 {
            EnemyKind::ShellMouse
        } else {
            EnemyKind::Mouse
        };
        let x = CENTER + game.random.between(-RADIUS, RADIUS);
        enemies.alive.push(Enemy {
            heading: if game.random.chance(0.5) { 1.0 } else { -1.0 },
            state: EnemyState::Running,
            ..Enemy::new(kind, vec2(x, game.level.start.y), id, game.ruleset)
        });
    }
    for enemy in &mut enemies.alive {
        if (enemy.body.position.x - CENTER).abs() > RADIUS {
            enemy.heading = (CENTER - enemy.body.position.x).signum();
        }
    }
}
