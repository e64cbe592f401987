//! A person's limits: what the planner is told, and what the hand makes of its plan.

use super::planner::Planner;
use crate::rules::{Body, Input, World};
use shared::sim::math::vec2;
use shared::sim::{Delay, Human, Skill};

/// At a wobble of 1: the share by which a step is off.
const STEP_ERROR: f32 = 0.2;

pub struct Limits {
    human: Human,
    sight: Delay<World>,
    plan: Input,
    ticks_to_next_plan: u32,
}

impl Limits {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            human: Human::new(skill, seed),
            sight: Delay::new(skill),
            plan: Input::default(),
            ticks_to_next_plan: 0,
        }
    }

    pub fn steer(&mut self, world: &World, planner: &mut Planner) -> Input {
        let human = &mut self.human;
        let skill = human.skill;
        human.tick();
        let seen = self.sight.pass(world.clone());
        self.ticks_to_next_plan = self.ticks_to_next_plan.saturating_sub(1);
        self.plan.bomb = false;
        self.plan.overdrive = false;
        if human.is_lapsing() {
            // The hand coasts to a stop.
            self.plan.step *= 0.9;
        } else if self.ticks_to_next_plan == 0 {
            let mut believed = extrapolate(seen, world.ticks);
            // They know where their own hand has put the plane, more or less.
            believed.hero = world.hero.clone();
            // An average player's wobble is half a novice's, so these are 12 units and 9.
            let spread = skill.pick(12.0, 18.0, 0.0);
            believed.hero.body.position += vec2(human.wobble(0), human.wobble(1)) * spread;
            self.plan = planner.plan(&believed);
            self.plan.bomb &= human.random.chance(skill.pick(0.15, 0.4, 1.0));
            let least = skill.pick(6, 4, 1);
            self.ticks_to_next_plan = least + human.random.below(least);
        }
        let error = vec2(human.wobble(2), human.wobble(3)) * STEP_ERROR * self.plan.step.length();
        Input {
            step: (self.plan.step + error).clamp_length_max(world.hero.spec.speed),
            ..self.plan
        }
    }
}

/// What was on the field a moment ago, where it would be `now` had it flown straight.
fn extrapolate(seen: &World, now: u32) -> World {
    let ticks = now.saturating_sub(seen.ticks) as f32;
    let follow = |body: &mut Body| {
        let was_in_sight = body.is_on_field();
        body.position += body.velocity * ticks;
        was_in_sight
    };
    let mut world = seen.clone();
    world.enemies.retain_mut(|enemy| follow(&mut enemy.body));
    world.bullets.retain_mut(|bullet| follow(&mut bullet.body));
    (world.medals.falling).retain_mut(|medal| follow(&mut medal.body));
    world.items.retain_mut(|item| follow(&mut item.body));
    world
}
