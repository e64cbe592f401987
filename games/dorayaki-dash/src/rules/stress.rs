//! The worst scene, for the benchmark.

use super::{Conduct, DorayakiDash, Enemy, Scene};
use dorayaki_level::TILE;
use shared::sim::math::vec2;

const LOOP: u32 = 4;
const ENEMIES: usize = 136;
/// Between the second pit and the stairs, under the most blocks.
const MIDDLE: f32 = 123.0 * TILE;
const REACH: f32 = 9.5 * TILE;

impl DorayakiDash {
    /// Holds all of loop 4's enemies in view, round a hero whom they cannot hurt.
    pub(crate) fn crowd(&mut self) {
        while self.loop_number() < LOOP {
            self.begin_next_loop();
            self.world.enemies.clear();
        }
        (self.scene, self.world.reserve.waiting) = (Scene::Playing, 0);
        (self.hero.body.at.x, self.hero.safe_for, self.world.clock) = (MIDDLE, 2, 9000);
        while self.world.enemies.len() < ENEMIES {
            let number = self.world.enemies.len() as u32;
            let at = vec2(
                MIDDLE + self.random.between(-REACH, REACH),
                self.level.start.y,
            );
            let heading = if self.random.chance(0.5) { 1.0 } else { -1.0 };
            self.world.enemies.push(Enemy {
                heading,
                conduct: Conduct::Running,
                ..Enemy::new(at, number % 17 == 16, number)
            });
        }
        for enemy in &mut self.world.enemies {
            if (enemy.body.at.x - MIDDLE).abs() > REACH {
                enemy.heading = (MIDDLE - enemy.body.at.x).signum();
            }
        }
    }
}
