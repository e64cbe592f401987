//! The second boss.

use crate::rules::enemies::BulletKind::{Needle, Orb};
use crate::rules::enemies::Pattern::{Fan, Ring};
use crate::rules::enemies::{Aim, Burst, EnemyKind, FlightPath, Gun, Part, Stats};
use crate::rules::items::Reward;
use crate::rules::stages::guns::*;
use crate::rules::stages::squads::*;
use crate::rules::stages::stage::BossSpec;
use shared::sim::math::vec2;

/// It stalks the hero. Its claws snap shut around him, and its rotors spin spirals.
pub const SAND_SCORPION: BossSpec = BossSpec {
    stats: Stats {
        health: 1300,
        points: 20000,
    },
    phases: &[
        &[
            Gun {
                bullet: Needle,
                speed: 4.6,
                period: 120,
                delay: 100,
                mount: vec2(0.0, 90.0),
                layers: 4,
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_SWIRL,
        ],
        &[
            Gun {
                bullet: Needle,
                speed: 4.0,
                period: 100,
                delay: 60,
                burst: Burst {
                    volleys: 3,
                    interval: 7,
                },
                pattern: Fan {
                    bullets: 5,
                    spacing: 0.34,
                },
                mount: vec2(0.0, 90.0),
                ..Gun::BASIC
            },
            Gun {
                bullet: Orb,
                aim: Aim::Spin { rate: 0.004 },
                speed: 1.8,
                period: 100,
                delay: 110,
                pattern: Ring { bullets: 12 },
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_WALL,
        ],
        &[
            Gun {
                aim: Aim::Spin { rate: 0.028 },
                speed: 2.5,
                period: 13,
                delay: 60,
                pattern: Ring { bullets: 5 },
                ..Gun::BASIC
            },
            Gun {
                bullet: Orb,
                speed: 2.4,
                period: 90,
                delay: 80,
                pattern: Fan {
                    bullets: 3,
                    spacing: 0.5,
                },
                ..Gun::BASIC
            },
            HARD_NEEDLES,
            HARD_WALL,
        ],
    ],
    path: FlightPath::Stalk {
        y: 220.0,
        speed: 1.1,
    },
    drop: Some(Reward::Bomb),
    parts: &[
        Part {
            kind: EnemyKind::Claw,
            offset: vec2(56.0, 74.0),
            stats: Stats {
                health: 150,
                points: 1500,
            },
            guns: &[Gun {
                speed: 3.0,
                period: 130,
                delay: 60,
                burst: Burst {
                    volleys: 4,
                    interval: 7,
                },
                curl: 0.005,
                ..Gun::BASIC
            }],
            wreck_guns: &[Gun {
                aim: Aim::Down,
                speed: 2.0,
                period: 80,
                delay: 45,
                pattern: Fan {
                    bullets: 3,
                    spacing: 0.5,
                },
                ..Gun::BASIC
            }],
        },
        Part {
            kind: EnemyKind::Rotor,
            offset: vec2(108.0, 0.0),
            stats: Stats {
                health: 180,
                points: 1500,
            },
            guns: &[Gun {
                aim: Aim::Spin { rate: 0.035 },
                speed: 2.2,
                period: 18,
                delay: 70,
                pattern: Ring { bullets: 3 },
                ..Gun::BASIC
            }],
            wreck_guns: &[Gun {
                aim: Aim::Spin { rate: 0.007 },
                speed: 1.6,
                period: 110,
                delay: 45,
                pattern: Ring { bullets: 9 },
                curl: 0.01,
                ..Gun::BASIC
            }],
        },
    ],
    escorts: &[
        SNAKE.then_wait(7.0),
        ARROW.armed(SPRAY).then_wait(7.0),
        STREAM.then_wait(7.0),
        BRAID.then_wait(7.0),
        RAIN.then_wait(7.0),
    ],
};
