//! The enemies' bullets. The hero's are called shots.

use crate::rules::body::Body;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bullet {
    pub body: Body,
    pub kind: BulletKind,
    /// Each bullet scores for a graze only once.
    pub grazed: bool,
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
