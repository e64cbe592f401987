//! The modules that the plane carries, with their state.

use crate::rules::body::{Body, FIELD_SIZE};
use crate::rules::events::Event;
use crate::rules::player::{Hero, Module, Shot, ShotKind};
use shared::sim::math::{Vec2, vec2};

const WINGMAN_INTERVAL: u32 = 10;
const REAR_GUN_INTERVAL: u32 = 10;
const REAR_GUN_HEADINGS: [Vec2; 5] = [
    vec2(-1.0, 0.0),
    vec2(-0.6, 0.8),
    vec2(0.0, 1.0),
    vec2(0.6, 0.8),
    vec2(1.0, 0.0),
];
const ROCKET_INTERVAL: u32 = 40;
const ROCKET_SPEED: f32 = 10.0;
const ORBIT: f32 = 66.0;
/// In radians a tick.
const ORBIT_SPEED: f32 = 0.085;
pub const ORBITER_RADIUS: f32 = 18.0;
const GRAZES_TO_RENEW_SHIELD: u32 = 60;

#[derive(Clone, Default)]
pub struct Equipment {
    /// A bit for each module.
    pub set: u32,
    /// At 0 the shield is up.
    pub grazes_until_shield: u32,
    pub wingman: Option<Body>,
    pub orbiter: Option<Body>,
    pub rocket_cooldown: u32,
}

impl Equipment {
    pub fn has(&self, module: Module) -> bool {
        self.set & module.bit() != 0
    }

    pub fn add(&mut self, module: Module, hero: &Hero) {
        self.set |= module.bit();
        match module {
            Module::Wingman => self.wingman = Some(hero.body),
            Module::Orbiter => self.orbiter = Some(hero.body),
            _ => {}
        }
    }

    pub fn follow(&mut self, hero: Vec2, ticks: u32) {
        if let Some(wingman) = &mut self.wingman {
            let station = vec2(FIELD_SIZE.x - hero.x, hero.y + 36.0);
            wingman.velocity = (station - wingman.position) * 0.15;
            wingman.advance();
        }
        if let Some(orbiter) = &mut self.orbiter {
            let station = hero + Vec2::from_angle(ticks as f32 * ORBIT_SPEED) * ORBIT;
            orbiter.velocity = station - orbiter.position;
            orbiter.advance();
        }
    }

    pub fn fire(
        &mut self,
        hero: &Hero,
        ticks: u32,
        shot_speed: f32,
        shots: &mut Vec<Shot>,
        events: &mut Vec<Event>,
    ) {
        let tracer = |from, heading: Vec2| Shot::new(ShotKind::Tracer, from, heading * shot_speed);
        if let Some(wingman) = self.wingman
            && ticks.is_multiple_of(WINGMAN_INTERVAL)
        {
            let muzzles = [-7.0, 7.0].map(|x| wingman.position + vec2(x, -16.0));
            shots.extend(muzzles.map(|muzzle| tracer(muzzle, Vec2::NEG_Y)));
        }
        if self.has(Module::RearGun) && ticks.is_multiple_of(REAR_GUN_INTERVAL) {
            let tail = hero.body.position + vec2(0.0, 20.0);
            shots.extend(REAR_GUN_HEADINGS.map(|heading| tracer(tail, heading)));
        }
        self.rocket_cooldown = self.rocket_cooldown.saturating_sub(1);
        if self.has(Module::Rockets) && hero.is_focused() && self.rocket_cooldown == 0 {
            self.rocket_cooldown = ROCKET_INTERVAL;
            let velocity = Vec2::NEG_Y * ROCKET_SPEED;
            shots.push(Shot::new(ShotKind::Rocket, hero.nose(), velocity));
            events.push(Event::RocketFired);
        }
    }

    /// From 0 to 1, at which it is up. `None` without the module.
    pub fn shield_charge(&self) -> Option<f32> {
        let missing = self.grazes_until_shield as f32 / GRAZES_TO_RENEW_SHIELD as f32;
        self.has(Module::Shield).then_some(1.0 - missing)
    }

    /// Returns whether the shield has taken the hit.
    pub fn absorb_hit(&mut self) -> bool {
        let is_up = self.shield_charge() == Some(1.0);
        if is_up {
            self.grazes_until_shield = GRAZES_TO_RENEW_SHIELD;
        }
        is_up
    }

    pub fn on_graze(&mut self, at: Vec2, shots: &mut Vec<Shot>, events: &mut Vec<Event>) {
        if self.has(Module::Riposte) {
            shots.push(Shot::drone(ShotKind::Drone, at, Vec2::NEG_Y));
        }
        if self.grazes_until_shield == 1 {
            events.push(Event::ShieldRenewed);
        }
        self.grazes_until_shield = self.grazes_until_shield.saturating_sub(1);
    }
}
