//! The state that is slowest to draw, for the benchmark.

use super::enemies::{Enemy, EnemyState};
use super::game::DorayakiDash;
use super::play_state::PlayState;
use dorayaki_level::{EnemyKind, TILE};
use shared::sim::math::vec2;

const LOOP: u32 = 4;
const ENEMIES: usize = 136;
/// Between the second pit and the stairs, under the most blocks.
const CENTER: f32 = 123.0 * TILE;
const RADIUS: f32 = 9.5 * TILE;

/// Holds all of loop 4's enemies in view, round a hero whom they cannot hurt.
pub fn hold_crowd(game: &mut DorayakiDash) {
    while game.loops.number() < LOOP {
        game.start_next_loop();
        game.world.enemies.alive.clear();
    }
    game.flow.state = PlayState::Playing;
    game.hero.body.position.x = CENTER;
    game.hero.invulnerable_ticks = 2;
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
