//! The first boss.

use crate::rules::enemies::BulletKind::{Needle, Orb};
use crate::rules::enemies::Pattern::{Fan, Ring};
use crate::rules::enemies::{Aim, EnemyKind, FlightPath, Gun, Part, Stats};
use crate::rules::items::Reward;
use crate::rules::stages::guns::*;
use crate::rules::stages::squads::*;
use crate::rules::stages::stage::BossSpec;
use shared::sim::math::vec2;

/// Its engines snipe and its wingtips drop orbs. Broken, they leak and spray.
pub const RED_SHARK: BossSpec = BossSpec {
    stats: Stats {
        health: 760,
        points: 10000,
    },
    phases: &[
        &[
            Gun {
                speed: 2.8,
                period: 100,
                delay: 70,
                pattern: Fan {
                    bullets: 5,
                    spacing: 0.3,
                },
                mount: vec2(0.0, 80.0),
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_SWIRL,
        ],
        &[
            Gun {
                aim: Aim::Hero,
                speed: 2.1,
                period: 56,
                delay: 60,
                pattern: Ring { bullets: 19 },
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_WALL,
        ],
        &[
            Gun {
                aim: Aim::Spin { rate: 0.033 },
                speed: 2.3,
                period: 13,
                delay: 60,
                pattern: Ring { bullets: 4 },
                ..Gun::BASIC
            },
            Gun {
                bullet: Orb,
                speed: 2.7,
                period: 110,
                delay: 90,
                pattern: Fan {
                    bullets: 3,
                    spacing: 0.4,
                },
                mount: vec2(0.0, 80.0),
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_WALL,
        ],
    ],
    path: FlightPath::Patrol {
        y: 225.0,
        amplitude: 70.0,
    },
    drop: Some(Reward::Life),
    parts: &[
        Part {
            kind: EnemyKind::Engine,
            offset: vec2(58.0, 22.0),
            stats: Stats {
                health: 120,
                points: 1000,
            },
            guns: &[Gun {
                bullet: Needle,
                speed: 4.2,
                period: 150,
                delay: 110,
                layers: 3,
                ..Gun::BASIC
            }],
            wreck_guns: &[LEAK],
        },
        Part {
            kind: EnemyKind::Wingtip,
            offset: vec2(120.0, -6.0),
            stats: Stats {
                health: 110,
                points: 1000,
            },
            guns: &[Gun {
                bullet: Orb,
                aim: Aim::Down,
                speed: 2.1,
                period: 90,
                delay: 50,
                pattern: Fan {
                    bullets: 2,
                    spacing: 0.6,
                },
                ..Gun::BASIC
            }],
            wreck_guns: &[Gun {
                aim: Aim::Sweep { angle: 0.5 },
                speed: 1.9,
                period: 34,
                delay: 45,
                ..Gun::BASIC
            }],
        },
    ],
    escorts: &[
        ARROW.then_wait(7.0),
        SNAKE.then_wait(7.0),
        STAIRS.then_wait(7.0),
        STREAM.then_wait(7.0),
        SCISSORS.then_wait(7.0),
    ],
};
