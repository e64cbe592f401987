use crate::sim::math::{Vec2, sin, vec2};

/// A camera shake that dies away. Pass it `reduced_motion` from the frame, and it obeys that setting.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shake {
    strength: f32,
    ticks: f32,
}

impl Shake {
    /// Shakes by at least this many units.
    pub fn add(&mut self, strength: f32) {
        self.strength = self.strength.max(strength);
    }

    /// Lets one tick pass.
    pub fn tick(&mut self) {
        self.strength = (self.strength * 0.9 - 0.05).max(0.0);
        self.ticks = if self.strength > 0.0 {
            self.ticks + 1.0
        } else {
            0.0
        };
    }

    /// How far to move the picture.
    pub fn offset(&self, reduced_motion: bool) -> Vec2 {
        let strength = if reduced_motion { 0.0 } else { self.strength };
        vec2(sin(self.ticks * 2.1), sin(self.ticks * 1.63 + 1.0)) * strength
    }
}
