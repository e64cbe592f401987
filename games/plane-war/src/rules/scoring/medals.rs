//! Medals fall, and each is worth more than the last until one is missed.

use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::events::Event;
use crate::rules::ruleset::MedalRules;
use shared::sim::Score;
use shared::sim::math::{Vec2, vec2};

const TOSS_SPEED: f32 = 2.0;
const GRAVITY: f32 = 0.06;
const DRAG: f32 = 0.95;
/// With that drag, a medal drifts three quarters of the way to its cluster's middle.
const HUDDLE: f32 = 0.04;
/// It shows for this long before it can be drawn in, so that the player sees what it was.
const TICKS_BEFORE_PULL: u32 = 14;
const PULL_SPEED: f32 = 15.0;
const TOUCH_RADIUS: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Medal {
    pub body: Body,
    /// In ticks.
    pub age: u32,
    /// It has been within reach, and cannot be missed any more.
    pub is_caught: bool,
}

#[derive(Clone)]
pub struct Medals {
    pub rules: &'static MedalRules,
    pub falling: Vec<Medal>,
    /// Taken since one was last missed.
    pub streak: u32,
    pub taken: u32,
}

impl Medals {
    pub fn new(rules: &'static MedalRules) -> Self {
        Self {
            rules,
            falling: Vec::new(),
            streak: 0,
            taken: 0,
        }
    }

    /// What the next is worth.
    pub fn value(&self) -> u32 {
        let rules = self.rules;
        (rules.first_value + rules.step * self.streak).min(rules.top_value)
    }

    /// Those of one kill drift together under `cluster_x`, so that one pass can take them all.
    pub fn toss(&mut self, position: Vec2, cluster_x: f32, events: &mut Vec<Event>) {
        let middle = cluster_x.clamp(50.0, FIELD_SIZE.x - 50.0);
        let velocity = vec2((middle - position.x) * HUDDLE, -TOSS_SPEED);
        self.falling.push(Medal {
            body: Body { position, velocity },
            age: 0,
            is_caught: false,
        });
        events.push(Event::MedalMade { at: position });
    }

    /// Draws in those within `reach` of the hero.
    pub fn tick(&mut self, hero: Vec2, reach: f32, score: &mut Score, events: &mut Vec<Event>) {
        let mut falling = std::mem::take(&mut self.falling);
        falling.retain_mut(|medal| {
            medal.fly(hero, reach, self.rules.fall_speed);
            let at = medal.body.position;
            if medal.age > TICKS_BEFORE_PULL && at.distance(hero) < TOUCH_RADIUS {
                let points = score.award(self.value(), 1.0);
                self.streak += 1;
                self.taken += 1;
                events.push(Event::MedalTaken { at, points });
                return false;
            }
            let is_missed = !medal.is_caught && at.y > FIELD_SIZE.y + TOUCH_RADIUS;
            if is_missed {
                let streak = std::mem::take(&mut self.streak);
                events.push(Event::MedalMissed { at, streak });
            }
            !is_missed
        });
        self.falling = falling;
    }
}

impl Medal {
    fn fly(&mut self, hero: Vec2, reach: f32, fall_speed: f32) {
        let Body { position, velocity } = self.body;
        self.age += 1;
        self.is_caught |= position.distance(hero) < reach;
        self.body.velocity = if self.is_caught && self.age > TICKS_BEFORE_PULL {
            (hero - position).clamp_length_max(PULL_SPEED)
        } else {
            vec2(velocity.x * DRAG, (velocity.y + GRAVITY).min(fall_speed))
        };
        self.body.advance();
    }
}
