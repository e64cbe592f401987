//! What each part of the player's side needs to draw one frame.

use crate::rules::{Body, World};
use shared::app::Frame;
use shared::sim::math::{Vec2, sin};

pub struct DrawContext<'a> {
    pub world: &'a World,
    pub frame: &'a Frame<'a>,
    /// Where the hero is drawn.
    pub hero: Vec2,
    /// How many ticks to draw ahead of the rules. It is from -1 to 0 until the run ends.
    pub extrapolation: f32,
    pub is_running: bool,
}

impl DrawContext<'_> {
    pub fn ticks(&self) -> f32 {
        self.world.ticks as f32 + self.extrapolation
    }

    pub fn position(&self, body: Body) -> Vec2 {
        body.position + body.velocity * self.extrapolation
    }

    /// Swings from 0 to 1 at `speed` radians a tick, or rests halfway if flashes are off.
    pub fn pulse(&self, speed: f32) -> f32 {
        0.5 + 0.5 * sin(self.ticks() * speed) * f32::from(!self.frame.reduced_motion)
    }

    /// The guns rest while a module is chosen.
    pub fn is_firing(&self) -> bool {
        self.is_running && self.world.workshop.offer.is_none()
    }
}
