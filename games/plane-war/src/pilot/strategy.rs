//! Where the pilot would like to be when there is an Overdrive to play for, and when it sets it off.

use super::goal;
use crate::rules::{Class, Enemy, FIELD_SIZE, World};
use shared::sim::math::{Vec2, vec2};
use shared::sim::{Skill, seconds};

/// A target has to be this far above the hero to be shot at.
const MIN_RANGE: f32 = 90.0;
/// It stays this low to leave room for what comes in at the top.
const HIGHEST_Y: f32 = 330.0;
/// A medal is worth a detour once it has fallen this far.
const MEDAL_ALERT_Y: f32 = 430.0;
/// After so long with a full gauge, any bullets will do.
const PATIENCE: u32 = seconds(6.0);

/// How much safety a pilot gives up for score.
#[derive(Clone, Copy)]
pub struct Strategy {
    /// How far below its target's edge it flies. With `None` it cruises at the back.
    pub range: Option<f32>,
    pub chases_medals: bool,
    /// Multiplies what its goal counts for against danger.
    pub daring: f32,
    /// It sets off Overdrive once so many bullets are near enemies.
    pub bullets_for_overdrive: usize,
}

impl Strategy {
    /// It keeps its distance, sets off Overdrive as soon as it can, and takes what medals come.
    pub const SAFE: Self = Self {
        range: None,
        chases_medals: false,
        daring: 1.0,
        bullets_for_overdrive: 0,
    };

    pub fn of(skill: Skill) -> Self {
        Self {
            range: skill.pick(None, Some(330.0), Some(150.0)),
            chases_medals: skill != Skill::Novice,
            daring: skill.pick(1.0, 1.0, 6.0),
            bullets_for_overdrive: skill.pick(0, 12, 24),
        }
    }

    pub fn goal(&self, world: &World) -> Vec2 {
        let hero = &world.hero;
        let medal = urgent_medal(world).filter(|_| self.chases_medals);
        let goal = medal
            .or(goal::pickup(world))
            .or(self.attack_position(world));
        hero.clamp_to_field(goal.unwrap_or(vec2(FIELD_SIZE.x / 2.0, goal::CRUISE_Y)))
    }

    fn attack_position(&self, world: &World) -> Option<Vec2> {
        let hero = world.hero.body.position;
        let in_reach = |enemy: &&Enemy| {
            let y = enemy.body.position.y;
            enemy.is_target(0.0) && y < (hero.y - MIN_RANGE).max(HIGHEST_Y)
        };
        let aim = |enemy: &Enemy| match world.hero.beam() {
            Some(_) => enemy.body.position.x + enemy.body.velocity.x * 8.0,
            None => goal::lead(enemy.body, hero, world.ruleset.shot_speed),
        };
        // A boss's parts pay only while it lives, so they come first.
        let cost = |enemy: &&Enemy| {
            let patience = 260.0 * f32::from(enemy.kind.is_boss());
            (aim(enemy) - hero.x).abs() - enemy.body.position.y * 0.25 + patience
        };
        let targets = world.enemies.iter().filter(in_reach);
        let target = targets.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
        let edge = target.body.position.y + world.ruleset.enemy(target.kind).hitbox.y / 2.0;
        let room = 40.0 * f32::from(target.kind.class() == Class::Boss);
        let y = self
            .range
            .map_or(goal::CRUISE_Y, |range| edge + range + room);
        Some(vec2(aim(target), y.clamp(HIGHEST_Y, goal::CRUISE_Y)))
    }

    pub fn wants_overdrive(&self, world: &World, ticks_ready: u32) -> bool {
        let reach = world.medal_radius();
        let is_near_prey = |bullet: Vec2| {
            let mut prey = world.enemies.iter().filter(|it| it.is_target(0.0));
            prey.any(|it| !it.kind.is_boss() && it.body.position.distance(bullet) < reach)
        };
        let ripe = world
            .bullets
            .iter()
            .filter(|it| is_near_prey(it.body.position));
        let wanted = self.bullets_for_overdrive / if ticks_ready > PATIENCE { 3 } else { 1 };
        ripe.count() >= wanted
    }
}

/// Where to meet the medal that will be missed first.
fn urgent_medal(world: &World) -> Option<Vec2> {
    let hero = world.hero.body.position;
    let loose = world.medals.falling.iter().filter(|it| !it.is_caught);
    let lowest = (loose.map(|it| it.body.position)).max_by(|a, b| a.y.total_cmp(&b.y))?;
    let is_urgent = lowest.y > MEDAL_ALERT_Y.max(hero.y - 80.0);
    is_urgent.then_some(lowest + vec2(0.0, 50.0))
}
