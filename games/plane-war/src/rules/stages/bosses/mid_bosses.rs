//! The three mid-bosses. Each has a pair of gun pods.

use crate::rules::enemies::BulletKind::{Needle, Orb};
use crate::rules::enemies::Pattern::{Fan, Ring};
use crate::rules::enemies::{Aim, Burst, EnemyKind, FlightPath, Gun, Part, Stats};
use crate::rules::items::Reward;
use crate::rules::stages::guns::*;
use crate::rules::stages::squads::*;
use crate::rules::stages::stage::BossSpec;
use shared::sim::math::vec2;

/// Its pods aim, and once they are broken they only leak.
pub const BARRACUDA: BossSpec = BossSpec {
    stats: Stats {
        health: 320,
        points: 3000,
    },
    phases: &[&[
        Gun {
            aim: Aim::Hero,
            speed: 1.9,
            period: 70,
            delay: 40,
            pattern: Ring { bullets: 15 },
            ..Gun::BASIC
        },
        HARD_NEEDLES,
        HARD_WALL,
    ]],
    path: FlightPath::Patrol {
        y: 200.0,
        amplitude: 110.0,
    },
    drop: Some(Reward::Life),
    parts: &[Part {
        kind: EnemyKind::GunPod,
        offset: vec2(68.0, 14.0),
        stats: Stats {
            health: 80,
            points: 500,
        },
        guns: &[Gun {
            speed: 3.2,
            period: 100,
            delay: 70,
            burst: Burst {
                volleys: 3,
                interval: 8,
            },
            ..Gun::BASIC
        }],
        wreck_guns: &[LEAK],
    }],
    escorts: &[
        ARROW.then_wait(6.0),
        SNAKE.then_wait(6.0),
        STAIRS.then_wait(6.0),
    ],
};

/// It follows the hero. Its pods whirl, and their wrecks spit straight down.
pub const DUST_DEVIL: BossSpec = BossSpec {
    stats: Stats {
        health: 440,
        points: 5000,
    },
    phases: &[&[
        Gun {
            bullet: Orb,
            speed: 2.6,
            period: 90,
            delay: 60,
            pattern: Fan {
                bullets: 3,
                spacing: 0.45,
            },
            ..Gun::BASIC
        },
        HARD_NEEDLES,
        HARD_WALL,
    ]],
    path: FlightPath::Stalk {
        y: 190.0,
        speed: 1.6,
    },
    drop: Some(Reward::Bomb),
    parts: &[Part {
        kind: EnemyKind::GunPod,
        offset: vec2(74.0, 0.0),
        stats: Stats {
            health: 110,
            points: 800,
        },
        guns: &[Gun {
            aim: Aim::Spin { rate: 0.04 },
            speed: 2.0,
            period: 16,
            pattern: Ring { bullets: 3 },
            curl: 0.006,
            ..Gun::BASIC
        }],
        wreck_guns: &[Gun {
            bullet: Needle,
            aim: Aim::Down,
            speed: 3.6,
            period: 60,
            delay: 45,
            layers: 3,
            ..Gun::BASIC
        }],
    }],
    escorts: &[
        SNAKE.then_wait(6.0),
        ARROW.armed(SPRAY).then_wait(6.0),
        STREAM.then_wait(6.0),
    ],
};

/// Its pods sweep the field like wings, and their wrecks shed rings.
pub const SNOW_OWL: BossSpec = BossSpec {
    stats: Stats {
        health: 620,
        points: 8000,
    },
    phases: &[&[
        Gun {
            bullet: Needle,
            speed: 4.2,
            period: 95,
            delay: 60,
            pattern: Fan {
                bullets: 3,
                spacing: 0.32,
            },
            layers: 3,
            ..Gun::BASIC
        },
        HARD_NEEDLES,
        HARD_WALL,
    ]],
    path: FlightPath::Eight {
        y: 190.0,
        size: vec2(110.0, 45.0),
    },
    drop: Some(Reward::Bomb),
    parts: &[Part {
        kind: EnemyKind::GunPod,
        offset: vec2(76.0, -6.0),
        stats: Stats {
            health: 140,
            points: 1000,
        },
        guns: &[Gun {
            aim: Aim::Sweep { angle: 0.7 },
            speed: 2.4,
            period: 18,
            pattern: Fan {
                bullets: 2,
                spacing: 0.6,
            },
            ..Gun::BASIC
        }],
        wreck_guns: &[Gun {
            aim: Aim::Spin { rate: 0.01 },
            speed: 1.8,
            period: 70,
            delay: 45,
            pattern: Ring { bullets: 10 },
            ..Gun::BASIC
        }],
    }],
    escorts: &[
        STREAM.then_wait(6.0),
        BRAID.then_wait(6.0),
        RAIN.armed(SPRAY).then_wait(6.0),
    ],
};
