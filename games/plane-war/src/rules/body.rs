//! The playfield's size, and the position and velocity of anything on it.

use shared::sim::math::{Vec2, vec2};

/// The origin is the top left corner.
pub const FIELD_SIZE: Vec2 = vec2(480.0, 850.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub position: Vec2,
    /// In units a tick.
    pub velocity: Vec2,
}

impl Body {
    pub fn advance(&mut self) {
        self.position += self.velocity;
    }

    pub fn is_on_field(&self) -> bool {
        self.position == self.position.clamp(Vec2::ZERO, FIELD_SIZE)
    }

    /// Whether it is more than `margin` outside the field and moving further away.
    pub fn is_leaving_field(&self, margin: Vec2) -> bool {
        let Self { position, velocity } = *self;
        let before = position.cmplt(-margin) & velocity.cmple(Vec2::ZERO);
        let beyond = position.cmpgt(FIELD_SIZE + margin) & velocity.cmpge(Vec2::ZERO);
        (before | beyond).any()
    }
}
