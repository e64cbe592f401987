//! The sets of guns that a squad can be armed with. Each boss has its own, in its stage's file.

use crate::rules::enemies::BulletKind::{Needle, Orb, Pellet};
use crate::rules::enemies::Pattern::{Fan, Ring};
use crate::rules::enemies::{Aim, Burst, Gun};
use shared::sim::math::vec2;

pub const POTSHOT: &[Gun] = &[Gun::BASIC];

pub const SNIPER: &[Gun] = &[Gun {
    bullet: Needle,
    aim: Aim::Hero,
    speed: 4.8,
    period: 110,
    burst: Burst {
        volleys: 2,
        interval: 7,
    },
    ..Gun::BASIC
}];

pub const TRIDENT: &[Gun] = &[Gun {
    bullet: Pellet,
    aim: Aim::Hero,
    speed: 3.2,
    period: 75,
    pattern: Fan {
        bullets: 3,
        spacing: 0.3,
    },
    ..Gun::BASIC
}];

pub const SHOTGUN: &[Gun] = &[Gun {
    bullet: Pellet,
    aim: Aim::Hero,
    speed: 3.4,
    period: 80,
    burst: Burst {
        volleys: 2,
        interval: 10,
    },
    pattern: Fan {
        bullets: 5,
        spacing: 0.24,
    },
    ..Gun::BASIC
}];

pub const HALO: &[Gun] = &[Gun {
    bullet: Pellet,
    aim: Aim::Spin { rate: 0.004 },
    speed: 2.5,
    period: 55,
    pattern: Ring { bullets: 14 },
    ..Gun::BASIC
}];

pub const SPIRAL: &[Gun] = &[Gun {
    bullet: Pellet,
    aim: Aim::Spin { rate: 0.045 },
    speed: 2.7,
    period: 9,
    pattern: Ring { bullets: 3 },
    ..Gun::BASIC
}];

pub const BROADSIDE: &[Gun] = &[
    Gun {
        bullet: Orb,
        aim: Aim::Down,
        speed: 2.3,
        period: 100,
        pattern: Fan {
            bullets: 7,
            spacing: 0.32,
        },
        ..Gun::BASIC
    },
    Gun {
        bullet: Needle,
        aim: Aim::Hero,
        speed: 4.4,
        period: 100,
        delay: 70,
        burst: Burst {
            volleys: 3,
            interval: 8,
        },
        mount: vec2(48.0, 30.0),
        ..Gun::BASIC
    },
];
