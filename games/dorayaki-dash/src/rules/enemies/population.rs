//! All the enemies of one loop.

use super::enemy::{Enemy, EnemyState};
use super::headway::Headway;
use super::spawner::Spawner;
use crate::rules::events::Event;
use crate::rules::hero::Hero;
use crate::rules::ruleset::Ruleset;
use crate::rules::scoreboard::Scoreboard;
use crate::rules::specs::Movement;
use dorayaki_level::{Grid, Level, TILE, cell_bottom};
use shared::sim::math::{IVec2, Vec2};

#[derive(Clone)]
pub struct Enemies {
    ruleset: &'static Ruleset,
    pub alive: Vec<Enemy>,
    pub spawner: Spawner,
    pub headway: Headway,
    /// It grows with each loop.
    pub speed_factor: f32,
}

impl Enemies {
    pub fn new(level: &Level, loop_number: u32, ruleset: &'static Ruleset) -> Self {
        let ids = 0..level.enemies.len() as u32;
        Self {
            ruleset,
            alive: ids.map(|id| place(id, level, ruleset)).collect(),
            spawner: Spawner::new(level.enemies.len() as u32, loop_number, ruleset),
            headway: Headway::new(level.start.x, loop_number, ruleset),
            speed_factor: ruleset.loops.multiplier(loop_number) as f32,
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
        self.headway.update(hero, &mut self.alive);
        let bounty = self.headway.new_bounty();
        self.spawner
            .update(&mut self.alive, bounty, hero, level, grid, events);
        for enemy in &mut self.alive {
            enemy.update(hero, level, grid, self.speed_factor, self.ruleset, events);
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
        let chain = self.ruleset.points.shell_victims;
        for (index, enemy) in self.alive.iter_mut().enumerate() {
            if index != shell_index && enemy.is_hit_by(&shell.body, shell.spec.hitbox) {
                enemy.defeat(shell.heading, scoreboard, events);
                if enemy.claim_bounty(events) {
                    let position = enemy.body.position;
                    self.headway
                        .award_link(chain, victims, position, scoreboard, events);
                    victims += 1;
                }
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
        let comes_back = |enemy: &Enemy| enemy.spec.movement == Movement::Float;
        self.alive
            .retain(|enemy| enemy.state != EnemyState::Dead || comes_back(enemy));
    }

    /// After a lost life, the level's own survivors go back to where they began, and the added
    /// ones wait to be spawned again.
    pub fn reset_survivors(&mut self, level: &Level) {
        self.spawner.restart_timer();
        self.alive.retain_mut(|enemy| {
            let spawn = level.enemies.get(enemy.id as usize);
            match spawn {
                Some(_) => {
                    *enemy = Enemy {
                        bounty: enemy.bounty,
                        touches: enemy.touches,
                        ..place(enemy.id, level, self.ruleset)
                    }
                }
                None => self.spawner.waiting += 1,
            }
            spawn.is_some()
        });
    }
}

/// One of the level's own. Over a pit it does not wait for the hero, but falls.
fn place(id: u32, level: &Level, ruleset: &Ruleset) -> Enemy {
    let spawn = level.enemies[id as usize];
    let mut enemy = Enemy::new(spawn.kind, spawn.position, id, ruleset);
    enemy.body.grounded = !level.grid.is_over_pit(spawn.position);
    enemy
}
