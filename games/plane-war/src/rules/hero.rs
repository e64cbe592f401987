//! The hero: how it flies and how it fires.

use super::tuning::Craft;
use super::{Body, FIELD, Input, Tuning};
use shared::sim::math::{Vec2, vec2};

#[derive(Clone)]
pub struct Hero {
    pub craft: &'static Craft,
    pub body: Body,
    pub lives: u32,
    /// Ticks until it can be hurt again.
    pub safe_for: u32,
    /// An index into the craft's weapons.
    pub weapon: usize,
    pub bombs: u32,
    pub slowed: bool,
    /// Ticks until the next shot.
    pub reload: u32,
}

impl Hero {
    pub(super) fn new(craft: &'static Craft, tuning: &Tuning) -> Self {
        Self {
            craft,
            body: Body {
                at: tuning.start,
                velocity: Vec2::ZERO,
            },
            lives: tuning.lives,
            safe_for: 0,
            weapon: 0,
            bombs: craft.bombs,
            slowed: false,
            reload: craft.reload,
        }
    }

    /// The nearest place to `point` at which all of its picture is on the field.
    pub fn within_field(&self, point: Vec2) -> Vec2 {
        point.clamp(self.craft.size / 2.0, FIELD - self.craft.size / 2.0)
    }

    pub(super) fn fly(&mut self, input: Input, tuning: &Tuning) {
        let slow_speed = self.craft.slow_speed.filter(|_| input.slow);
        let step = input
            .step
            .clamp_length_max(slow_speed.unwrap_or(tuning.top_speed));
        let at = self.within_field(self.body.at + step);
        self.body = Body {
            at,
            velocity: at - self.body.at,
        };
        self.slowed = slow_speed.is_some();
        self.safe_for = self.safe_for.saturating_sub(1);
    }

    /// Where each of its barrels is, from its middle, and how much that one fans out.
    pub fn muzzles(&self) -> impl Iterator<Item = (Vec2, f32)> {
        let nose = self.craft.size.y / 2.0;
        // The wings sweep back, so a barrel further out is further aft.
        self.craft.weapons[self.weapon]
            .iter()
            .map(move |&(x, fan)| (vec2(x, x.abs() * 1.4 - nose), fan))
    }

    /// Returns whether it fired.
    pub(super) fn fire(&mut self, tuning: &Tuning, shots: &mut Vec<Body>) -> bool {
        self.reload -= 1;
        if self.reload > 0 {
            return false;
        }
        self.reload = self.craft.reload;
        let shot = |(muzzle, fan)| Body {
            at: self.body.at + muzzle,
            velocity: vec2(fan, -1.0) * tuning.shot_speed,
        };
        shots.extend(self.muzzles().map(shot));
        true
    }
}
