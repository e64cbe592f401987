//! The player's plane, and what it fires.

mod hero;
mod module;
mod planes;
mod shot;
mod spec;

pub use hero::Hero;
pub use module::Module;
pub use shot::{Shot, ShotKind};
pub use spec::{Barrel, BombKind, HeroSpec, Plane, Weapon};

impl Plane {
    pub fn spec(self) -> &'static HeroSpec {
        match self {
            Self::Falcon => &planes::FALCON,
            Self::Lance => &planes::LANCE,
            Self::Wasp => &planes::WASP,
        }
    }
}
