//! The enemies' bullets. The hero's are called shots.

use crate::rules::body::Body;
use shared::sim::math::Vec2;

/// What is left of a bullet's curl after a tick. It straightens, so that none circles for ever.
const CURL_DECAY: f32 = 0.988;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub body: Body,
    pub kind: BulletKind,
    /// Each bullet scores for a graze only once.
    pub grazed: bool,
    /// How fast it turns, in radians a tick.
    pub curl: f32,
}

impl Bullet {
    pub fn new(kind: BulletKind, position: Vec2, velocity: Vec2) -> Self {
        Self {
            body: Body { position, velocity },
            kind,
            grazed: false,
            curl: 0.0,
        }
    }

    pub fn fly(&mut self) {
        if self.curl != 0.0 {
            self.body.velocity = Vec2::from_angle(self.curl).rotate(self.body.velocity);
            self.curl *= CURL_DECAY;
        }
        self.body.advance();
    }
}

/// The numbers go into checksums, so they never change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BulletKind {
    Pellet = 0,
    Needle = 1,
    Orb = 2,
}

impl BulletKind {
    /// The hitbox is well inside the sprite, so near misses feel fair.
    pub fn first_edition_radius(self) -> f32 {
        match self {
            Self::Pellet => 5.0,
            Self::Needle => 4.0,
            Self::Orb => 10.0,
        }
    }
}
