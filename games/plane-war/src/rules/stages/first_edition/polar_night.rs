//! Stage 3 has everything at once.

use crate::rules::enemies::BulletKind::{Needle, Orb, Pellet};
use crate::rules::enemies::Pattern::{Fan, Ring};
use crate::rules::enemies::{Aim, Burst, Gun, Stats};
use crate::rules::items::Reward::{Bomb, Power};
use crate::rules::stages::guns::*;
use crate::rules::stages::squads::*;
use crate::rules::stages::stage::{BossSpec, Segment, Stage, StageId};
use shared::sim::math::vec2;

pub const STAGE: Stage = Stage {
    id: StageId::PolarNight,
    script: &[Segment::Fixed(&[
        GREAT_ARROW.armed(POTSHOT).then_wait(2.5),
        SCISSORS.armed(SNIPER).then_wait(3.5),
        WEDGE.armed(SHOTGUN).carrying(Power).then_wait(3.5),
        DART_LINE.then_wait(3.0),
        GYROS.armed(SPIRAL).then_wait(2.5),
        BRAID.armed(POTSHOT).then_wait(5.0),
        BOMBER.armed(BROADSIDE).then_wait(2.0),
        SWEEP.armed(POTSHOT).then_wait(2.0),
        SWEEP.armed(SNIPER).then_wait(4.5),
        TWINS.armed(SHOTGUN).then_wait(2.0),
        DARTS.armed(SNIPER).then_wait(4.5),
        STAIRS.armed(SNIPER).then_wait(2.0),
        STAIRS.armed(POTSHOT).then_wait(3.5),
        GYROS.armed(HALO).carrying(Bomb).then_wait(1.5),
        GYRO.armed(SPIRAL).then_wait(5.5),
        HOOK.armed(SNIPER).then_wait(1.5),
        HOOK.armed(POTSHOT).then_wait(3.5),
        BOMBERS.armed(BROADSIDE).carrying(Power).then_wait(4.0),
        DARTS.then_wait(5.0),
        SNAKE.armed(SNIPER).then_wait(2.0),
        SNAKE.armed(POTSHOT).then_wait(3.5),
        WEDGE.armed(SHOTGUN).then_wait(2.5),
        SCISSORS.armed(POTSHOT).then_wait(4.5),
        DART_LINE.armed(SNIPER).then_wait(2.0),
        DART_LINE.then_wait(3.5),
        GYROS.armed(SPIRAL).then_wait(2.0),
        ESCORT.armed(SHOTGUN).then_wait(5.0),
        GREAT_ARROW.armed(SNIPER).then_wait(3.5),
        BOMBER.armed(BROADSIDE).carrying(Bomb).then_wait(2.0),
        GYROS.armed(HALO).then_wait(6.0),
        BRAID.armed(SNIPER).then_wait(4.5),
        TWINS.armed(SHOTGUN).then_wait(2.0),
        SWEEP.armed(POTSHOT).then_wait(3.5),
        DARTS.armed(POTSHOT).then_wait(3.0),
        BOMBERS.armed(BROADSIDE).then_wait(4.0),
        SCISSORS.armed(POTSHOT).then_wait(5.0),
        WEDGE.armed(TRIDENT).carrying(Power).then_wait(3.5),
        GREAT_ARROW.armed(POTSHOT).then_wait(5.0),
    ])],
    sections: &[],
    mid_boss: None,
    boss: BossSpec {
        stats: Stats {
            health: 1400,
            points: 40_000,
        },
        phases: &[
            &[
                Gun {
                    bullet: Needle,
                    aim: Aim::Sweep { angle: 0.6 },
                    speed: 4.2,
                    period: 11,
                    delay: 70,
                    pattern: Fan {
                        bullets: 2,
                        spacing: 0.7,
                    },
                    mount: vec2(70.0, 40.0),
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Orb,
                    aim: Aim::Hero,
                    speed: 2.6,
                    period: 90,
                    delay: 100,
                    pattern: Fan {
                        bullets: 5,
                        spacing: 0.34,
                    },
                    mount: vec2(0.0, 80.0),
                    ..Gun::BASIC
                },
            ],
            &[
                Gun {
                    bullet: Pellet,
                    aim: Aim::Spin { rate: 0.006 },
                    speed: 2.6,
                    period: 70,
                    delay: 60,
                    burst: Burst {
                        volleys: 3,
                        interval: 9,
                    },
                    pattern: Ring { bullets: 20 },
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Needle,
                    aim: Aim::Hero,
                    speed: 5.2,
                    period: 70,
                    delay: 95,
                    mount: vec2(125.0, 10.0),
                    ..Gun::BASIC
                },
            ],
            &[
                Gun {
                    bullet: Pellet,
                    aim: Aim::Spin { rate: 0.03 },
                    speed: 2.8,
                    period: 11,
                    delay: 60,
                    pattern: Ring { bullets: 4 },
                    mount: vec2(70.0, 20.0),
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Orb,
                    aim: Aim::Down,
                    speed: 3.0,
                    period: 120,
                    delay: 120,
                    pattern: Fan {
                        bullets: 6,
                        spacing: 0.36,
                    },
                    mount: vec2(0.0, 80.0),
                    ..Gun::BASIC
                },
            ],
            &[
                Gun {
                    bullet: Pellet,
                    aim: Aim::Spin { rate: 0.021 },
                    speed: 3.0,
                    period: 11,
                    delay: 60,
                    pattern: Ring { bullets: 6 },
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Orb,
                    aim: Aim::Spin { rate: -0.013 },
                    speed: 2.2,
                    period: 30,
                    delay: 60,
                    pattern: Ring { bullets: 6 },
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Needle,
                    aim: Aim::Hero,
                    speed: 5.0,
                    period: 120,
                    delay: 120,
                    burst: Burst {
                        volleys: 2,
                        interval: 8,
                    },
                    pattern: Fan {
                        bullets: 3,
                        spacing: 0.2,
                    },
                    mount: vec2(0.0, 80.0),
                    ..Gun::BASIC
                },
            ],
        ],
        ..BossSpec::PLAIN
    },
};
