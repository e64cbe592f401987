//! All the enemies of one loop.

use super::enemy::{Enemy, EnemyState};
use super::spawner::Spawner;
use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::scoreboard::Scoreboard;
use crate::rules::tuning::Tuning;
use dorayaki_level::{Grid, Level, TILE, cell_bottom};
use shared::sim::math::{IVec2, Vec2};

#[derive(Clone)]
pub struct Enemies {
    tuning: &'static Tuning,
    pub alive: Vec<Enemy>,
    pub spawner: Spawner,
    /// It grows with each loop.
    pub speed_factor: f32,
}

impl Enemies {
    pub fn new(level: &Level, loop_number: u32, tuning: &'static Tuning) -> Self {
        let placed = (0..).zip(&level.enemies);
        Self {
            tuning,
            alive: placed
                .map(|(id, spawn)| Enemy::new(spawn.kind, spawn.position, id, tuning))
                .collect(),
            spawner: Spawner::new(level.enemies.len() as u32, loop_number, tuning),
            speed_factor: tuning.loops.multiplier(loop_number) as f32,
        }
    }

    /// The positions of those that frighten the hero.
    pub fn threats(&self) -> impl Iterator<Item = Vec2> {
        let frightening = self.alive.iter().filter(|enemy| enemy.is_frightening());
        frightening.map(|enemy| enemy.body.position)
    }

    pub fn update(
        &mut self,
        hero: &Hero,
        level: &Level,
        grid: &Grid,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        self.spawner
            .update(&mut self.alive, hero, level, grid, events);
        for enemy in &mut self.alive {
            enemy.update(hero, level, grid, self.speed_factor, self.tuning, events);
        }
        for index in 0..self.alive.len() {
            self.hit_others_with_shell(index, scoreboard, events);
        }
    }

    /// Does nothing unless the enemy with this index is a sliding shell.
    fn hit_others_with_shell(
        &mut self,
        shell_index: usize,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        let EnemyState::SlidingShell { mut victims } = self.alive[shell_index].state else {
            return;
        };
        let shell = self.alive[shell_index];
        let chain = self.tuning.points.shell_victims;
        for (index, enemy) in self.alive.iter_mut().enumerate() {
            if index != shell_index && enemy.is_hit_by(&shell.body, shell.spec.hitbox) {
                enemy.defeat(shell.heading, scoreboard, events);
                scoreboard.award_link(chain, victims, enemy.body.position, events);
                victims += 1;
            }
        }
        self.alive[shell_index].state = EnemyState::SlidingShell { victims };
    }

    /// Knocks out those that stand on a block that has been bumped.
    pub fn knock_off(
        &mut self,
        block: IVec2,
        scoreboard: &mut Scoreboard,
        events: &mut Vec<Event>,
    ) {
        let top = cell_bottom(block + IVec2::Y);
        for enemy in self.alive.iter_mut().filter(|enemy| enemy.is_tangible()) {
            let offset = enemy.body.position - top;
            if offset.y.abs() < 1.0 && offset.x.abs() < (TILE + enemy.spec.hitbox.x) / 2.0 {
                enemy.knock_out(offset.x.signum(), scoreboard, events);
            }
        }
    }

    pub fn remove_dead(&mut self) {
        self.alive.retain(|enemy| enemy.state != EnemyState::Dead);
    }

    /// After a lost life, the level's own survivors go back to where they began, and the added
    /// ones wait to be spawned again.
    pub fn reset_survivors(&mut self, level: &Level) {
        self.spawner.restart_timer();
        self.alive.retain_mut(|enemy| {
            let spawn = level.enemies.get(enemy.id as usize);
            match spawn {
                Some(spawn) => {
                    *enemy = Enemy::new(spawn.kind, spawn.position, enemy.id, self.tuning)
                }
                None => self.spawner.waiting += 1,
            }
            spawn.is_some()
        });
    }
}
