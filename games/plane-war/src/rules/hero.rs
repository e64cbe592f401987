//! The hero: how it flies and how it fires.

use super::body::{Body, FIELD_SIZE};
use super::input::Input;
use super::items::Reward;
use super::ruleset::{Barrel, HeroSpec, Ruleset};
use shared::sim::math::{Vec2, vec2};

#[derive(Clone)]
pub struct Hero {
    pub spec: &'static HeroSpec,
    pub body: Body,
    pub lives: u32,
    /// Ticks until it can be hurt again.
    pub invulnerable_ticks: u32,
    /// An index into `spec.weapons`.
    pub weapon_level: usize,
    pub bombs: u32,
    pub is_slowed: bool,
    /// Ticks until the next shot.
    pub cooldown: u32,
}

impl Hero {
    pub(super) fn new(ruleset: &'static Ruleset) -> Self {
        let spec = &ruleset.hero;
        Self {
            spec,
            body: Body {
                position: ruleset.hero_start,
                velocity: Vec2::ZERO,
            },
            lives: ruleset.lives,
            invulnerable_ticks: 0,
            weapon_level: 0,
            bombs: spec.bombs,
            is_slowed: false,
            cooldown: spec.fire_interval,
        }
    }

    /// The nearest position to `point` at which its whole sprite is on the field.
    pub fn clamp_to_field(&self, point: Vec2) -> Vec2 {
        point.clamp(self.spec.size / 2.0, FIELD_SIZE - self.spec.size / 2.0)
    }

    pub(super) fn fly(&mut self, input: Input, ruleset: &Ruleset) {
        let slow_speed = self.spec.slow_speed.filter(|_| input.slow);
        let step = input
            .step
            .clamp_length_max(slow_speed.unwrap_or(ruleset.max_speed));
        let position = self.clamp_to_field(self.body.position + step);
        self.body = Body {
            position,
            velocity: position - self.body.position,
        };
        self.is_slowed = slow_speed.is_some();
        self.invulnerable_ticks = self.invulnerable_ticks.saturating_sub(1);
    }

    /// Each barrel's offset from the plane's centre, and its slant.
    pub fn muzzles(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let nose = self.spec.size.y / 2.0;
        // The wings sweep back, so a barrel further out is further aft.
        self.spec.weapons[self.weapon_level]
            .iter()
            .map(move |&Barrel { x, slant }| (vec2(x, x.abs() * 1.4 - nose), slant))
    }

    pub(super) fn collect(&mut self, reward: Reward, ruleset: &Ruleset) {
        match reward {
            Reward::Life => self.lives += 1,
            Reward::DoubleFire | Reward::Power => {
                self.weapon_level = (self.weapon_level + 1).min(self.spec.weapons.len() - 1)
            }
            Reward::Bomb => self.bombs = (self.bombs + 1).min(ruleset.bombs.max_stock),
        }
    }

    pub(super) fn lose_life(&mut self, ruleset: &Ruleset) {
        self.lives -= 1;
        self.invulnerable_ticks = ruleset.invulnerability;
        self.weapon_level = self.weapon_level.saturating_sub(1);
    }

    /// Returns whether it fired.
    pub(super) fn fire(&mut self, ruleset: &Ruleset, shots: &mut Vec<Body>) -> bool {
        self.cooldown -= 1;
        if self.cooldown > 0 {
            return false;
        }
        self.cooldown = self.spec.fire_interval;
        let shot = |(muzzle, slant)| Body {
            position: self.body.position + muzzle,
            velocity: vec2(slant, -1.0) * ruleset.shot_speed,
        };
        shots.extend(self.muzzles().map(shot));
        true
    }
}
