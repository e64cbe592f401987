//! What a person knows of a fight: what was on the screen a reaction time ago.

use crate::rules::{DT, DoomDungeon, Enemy, EnemyState, Hazard, MAX_ENEMIES, Motion, heading};
use arrayvec::ArrayVec;
use shared::sim::math::{Vec2, Vec3, Vec3Swizzles};
use shared::sim::{Delay, Skill, seconds};

/// The cosine of half the default field of view.
const IN_VIEW_COSINE: f32 = std::f32::consts::FRAC_1_SQRT_2;
/// The HUD points to an enemy this near, and to all when this few are left.
const ARROW_DISTANCE: f32 = 7.0;
const ARROW_STRAGGLERS: usize = 3;
/// A sign tells of a blast this near.
const SIGN_DISTANCE: f32 = 2.4;

#[derive(Clone)]
struct Sight {
    /// Each with the tick in which it was last seen.
    enemies: ArrayVec<(Enemy, u32), MAX_ENEMIES>,
    hazards: Vec<Hazard>,
    arrow: Option<Vec2>,
}

pub struct Perception {
    skill: Skill,
    remembered: ArrayVec<(Enemy, u32), MAX_ENEMIES>,
    delay: Delay<Sight>,
}

impl Perception {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill,
            remembered: ArrayVec::new(),
            delay: Delay::new(skill),
        }
    }

    /// Returns the game as they believe it to be, and where an arrow points. They know their own
    /// state and the room, and expect what they saw moving to have moved on.
    pub fn update(&mut self, game: &DoomDungeon) -> (DoomDungeon, Option<Vec2>) {
        self.remember(game);
        let hazards = game.hazards.list.iter();
        let sight = self.delay.pass(Sight {
            enemies: self.remembered.clone(),
            hazards: hazards
                .filter(|it| sees_hazard(game, it))
                .copied()
                .collect(),
            arrow: nearest_arrow(game),
        });
        let lag = self.skill.reaction();
        let enemies = sight.enemies.iter().map(|&(mut enemy, _)| {
            let body = &mut enemy.body;
            body.position += (body.position - body.previous_position).with_y(0.0) * lag as f32;
            enemy
        });
        let hazards = sight.hazards.iter().map(|&hazard| Hazard {
            position: hazard.position + hazard.velocity * lag as f32 * DT,
            age: hazard.age + lag,
            ..hazard
        });
        let mut belief = game.clone();
        belief.horde.list = enemies.collect();
        belief.hazards.list = hazards.collect();
        (belief, sight.arrow)
    }

    /// One that has left the view is thought to be where it was, for a while.
    fn remember(&mut self, game: &DoomDungeon) {
        let memory_ticks = seconds(self.skill.pick(0.7, 1.5, 0.0));
        self.remembered
            .retain(|(enemy, tick)| game.ticks - *tick < memory_ticks && !sees_enemy(game, enemy));
        for enemy in game.horde.list.iter().filter(|it| sees_enemy(game, it)) {
            self.remembered.retain(|(old, _)| old.id != enemy.id);
            let _ = self.remembered.try_push((*enemy, game.ticks));
        }
    }
}

fn direction_to(game: &DoomDungeon, point: Vec3) -> Vec2 {
    (point - game.player.body.position).xz().normalize_or_zero()
}

fn is_ahead(game: &DoomDungeon, point: Vec3) -> bool {
    direction_to(game, point).dot(heading(game.player.aim)) > IN_VIEW_COSINE
}

fn sees(game: &DoomDungeon, point: Vec3) -> bool {
    is_ahead(game, point) && game.dungeon.terrain.is_clear(game.player.eye(), point)
}

fn sees_enemy(game: &DoomDungeon, enemy: &Enemy) -> bool {
    let has_sign = enemy.state == EnemyState::Fuse
        && game.player.distance_to(enemy.body.position) < SIGN_DISTANCE;
    has_sign || sees(game, enemy.chest(game.ruleset)) || sees(game, enemy.head(game.ruleset))
}

fn sees_hazard(game: &DoomDungeon, hazard: &Hazard) -> bool {
    match hazard.motion(game.ruleset) {
        Motion::Shot { .. } => sees(game, hazard.position),
        Motion::Lob | Motion::Shell => {
            is_ahead(game, hazard.target) || game.player.distance_to(hazard.target) < SIGN_DISTANCE
        }
        Motion::ShockWave => is_ahead(game, hazard.position),
    }
}

/// An arrow of the HUD tells a direction, and no more.
fn nearest_arrow(game: &DoomDungeon) -> Option<Vec2> {
    let distance = |enemy: &Enemy| game.player.distance_to(enemy.body.position);
    let has_arrow = |enemy: &&Enemy| {
        !is_ahead(game, enemy.body.position)
            && (game.horde.list.len() <= ARROW_STRAGGLERS
                || distance(enemy) < ARROW_DISTANCE
                || enemy.is_boss()
                || matches!(enemy.state, EnemyState::WindUp(_) | EnemyState::Lunge(_)))
    };
    let pointed_to = game.horde.alive().filter(has_arrow);
    let enemy = pointed_to.min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
    Some(direction_to(game, enemy.body.position))
}
