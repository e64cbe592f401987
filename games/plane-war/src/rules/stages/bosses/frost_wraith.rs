//! The last boss.

use crate::rules::enemies::BulletKind::{Needle, Orb};
use crate::rules::enemies::Pattern::{Fan, Ring};
use crate::rules::enemies::{Aim, Burst, EnemyKind, FlightPath, Gun, Part, Stats};
use crate::rules::stages::guns::*;
use crate::rules::stages::squads::*;
use crate::rules::stages::stage::BossSpec;
use shared::sim::math::vec2;

/// Its prow shields the hull, its cannons aim and its blades sweep.
pub const FROST_WRAITH: BossSpec = BossSpec {
    stats: Stats {
        health: 1700,
        points: 40000,
    },
    phases: &[
        &[
            Gun {
                bullet: Orb,
                speed: 2.4,
                period: 110,
                delay: 100,
                pattern: Fan {
                    bullets: 5,
                    spacing: 0.38,
                },
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_SWIRL,
        ],
        &[
            Gun {
                aim: Aim::Hero,
                speed: 2.5,
                period: 80,
                delay: 60,
                pattern: Ring { bullets: 19 },
                layers: 2,
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_SWIRL,
            HARD_WALL,
        ],
        &[
            Gun {
                aim: Aim::Spin { rate: 0.02 },
                speed: 2.3,
                period: 30,
                delay: 60,
                pattern: Ring { bullets: 8 },
                curl: 0.01,
                ..Gun::BASIC
            },
            Gun {
                bullet: Needle,
                speed: 4.6,
                period: 110,
                delay: 100,
                layers: 3,
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_SWIRL,
            HARD_WALL,
        ],
        &[
            Gun {
                aim: Aim::Spin { rate: 0.021 },
                speed: 2.6,
                period: 14,
                delay: 60,
                pattern: Ring { bullets: 5 },
                ..Gun::BASIC
            },
            Gun {
                bullet: Orb,
                aim: Aim::Spin { rate: -0.013 },
                speed: 1.9,
                period: 40,
                delay: 60,
                pattern: Ring { bullets: 5 },
                ..Gun::BASIC
            },
            Gun {
                bullet: Needle,
                speed: 4.6,
                period: 120,
                delay: 120,
                pattern: Fan {
                    bullets: 3,
                    spacing: 0.25,
                },
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_SWIRL,
            HARD_WALL,
        ],
    ],
    path: FlightPath::Eight {
        y: 215.0,
        size: vec2(70.0, 30.0),
    },
    drop: None,
    parts: &[
        Part {
            kind: EnemyKind::Prow,
            offset: vec2(0.0, 96.0),
            stats: Stats {
                health: 260,
                points: 2500,
            },
            guns: &[Gun {
                aim: Aim::Down,
                speed: 2.2,
                period: 90,
                delay: 60,
                pattern: Fan {
                    bullets: 6,
                    spacing: 0.4,
                },
                ..Gun::BASIC
            }],
            wreck_guns: &[LEAK],
        },
        Part {
            kind: EnemyKind::Cannon,
            offset: vec2(62.0, 14.0),
            stats: Stats {
                health: 190,
                points: 2000,
            },
            guns: &[Gun {
                bullet: Needle,
                speed: 4.6,
                period: 140,
                delay: 90,
                burst: Burst {
                    volleys: 3,
                    interval: 7,
                },
                ..Gun::BASIC
            }],
            wreck_guns: &[LEAK],
        },
        Part {
            kind: EnemyKind::Blade,
            offset: vec2(124.0, -14.0),
            stats: Stats {
                health: 190,
                points: 2000,
            },
            guns: &[Gun {
                aim: Aim::Sweep { angle: 0.6 },
                speed: 2.8,
                period: 20,
                delay: 70,
                ..Gun::BASIC
            }],
            wreck_guns: &[Gun {
                bullet: Orb,
                aim: Aim::Down,
                speed: 2.0,
                period: 100,
                delay: 45,
                ..Gun::BASIC
            }],
        },
    ],
    escorts: &[
        STREAM.then_wait(7.0),
        BRAID.then_wait(7.0),
        RAIN.armed(SPRAY).then_wait(7.0),
        SCISSORS.then_wait(7.0),
        STREAM.then_wait(7.0),
        BRAID.then_wait(7.0),
    ],
};
