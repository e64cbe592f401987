//! What the player has fired: bullets from weapons, and missiles from items.

mod bullets;
mod jobs;
mod missiles;

pub use bullets::{BULLET_RANGE, ShotBonus};

use crate::rules::enemies::Combat;
use bullets::Bullets;
use missiles::Missiles;

#[derive(Clone, Default)]
pub struct Projectiles {
    pub bullets: Bullets,
    pub missiles: Missiles,
}

impl Projectiles {
    pub fn tick(&mut self, combat: &mut Combat) {
        self.bullets.tick(combat);
        self.missiles.tick(combat);
    }
}
