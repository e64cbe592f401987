//! Stage 2 is darts and gyros: fast dives, and curtains of bullets to thread.

use crate::rules::enemies::BulletKind::{Needle, Orb, Pellet};
use crate::rules::enemies::Pattern::{Fan, Ring};
use crate::rules::enemies::{Aim, Burst, Gun, Stats};
use crate::rules::items::Reward::{Bomb, Life, Power};
use crate::rules::stages::guns::*;
use crate::rules::stages::squads::*;
use crate::rules::stages::stage::{BossSpec, Segment, Stage, StageId};
use shared::sim::math::vec2;

pub const STAGE: Stage = Stage {
    id: StageId::AmberDunes,
    script: &[Segment::Fixed(&[
        DARTS.then_wait(3.0),
        SWEEP.armed(POTSHOT).then_wait(2.0),
        SWEEP.then_wait(3.0),
        GYRO.armed(SPIRAL).carrying(Power).then_wait(3.5),
        DART_LINE.then_wait(3.5),
        SCISSORS.armed(POTSHOT).then_wait(4.0),
        TWINS.armed(SHOTGUN).then_wait(4.0),
        SNAKE.armed(POTSHOT).then_wait(2.0),
        SNAKE.then_wait(3.5),
        GYROS.armed(HALO).then_wait(3.0),
        DARTS.armed(SNIPER).then_wait(4.5),
        GREAT_ARROW.armed(POTSHOT).then_wait(3.5),
        BOMBER.armed(BROADSIDE).carrying(Bomb).then_wait(3.0),
        HOOK.armed(POTSHOT).then_wait(2.0),
        HOOK.then_wait(4.0),
        STAIRS.armed(SNIPER).then_wait(3.5),
        WEDGE.armed(SHOTGUN).then_wait(5.0),
        DART_LINE.then_wait(2.5),
        BRAID.armed(POTSHOT).then_wait(5.0),
        GYROS.armed(SPIRAL).carrying(Power).then_wait(5.5),
        ARROW.armed(SNIPER).then_wait(2.0),
        ARROW.then_wait(3.0),
        TWINS.armed(TRIDENT).then_wait(1.5),
        SWEEP.armed(POTSHOT).then_wait(4.0),
        DARTS.then_wait(2.0),
        DARTS.armed(POTSHOT).then_wait(4.0),
        BOMBERS.armed(BROADSIDE).then_wait(7.5),
        SCISSORS.then_wait(3.5),
        GYRO.armed(HALO).then_wait(1.5),
        STAIRS.armed(POTSHOT).then_wait(4.0),
        DART_LINE.armed(SNIPER).then_wait(4.0),
        WEDGE.armed(TRIDENT).then_wait(3.0),
        BRAID.then_wait(4.5),
        GYROS.armed(SPIRAL).then_wait(3.5),
        HOOK.armed(SNIPER).then_wait(4.0),
        GREAT_ARROW.armed(POTSHOT).then_wait(3.0),
        TWINS.armed(SHOTGUN).carrying(Power).then_wait(3.5),
        DART_LINE.then_wait(5.0),
    ])],
    sections: &[],
    mid_boss: None,
    boss: BossSpec {
        stats: Stats {
            health: 1000,
            points: 20_000,
        },
        phases: &[
            &[
                Gun {
                    bullet: Pellet,
                    aim: Aim::Spin { rate: 0.035 },
                    speed: 2.7,
                    period: 12,
                    delay: 70,
                    pattern: Ring { bullets: 3 },
                    mount: vec2(108.0, 0.0),
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Needle,
                    aim: Aim::Hero,
                    speed: 5.0,
                    period: 140,
                    delay: 120,
                    burst: Burst {
                        volleys: 3,
                        interval: 7,
                    },
                    mount: vec2(0.0, 90.0),
                    ..Gun::BASIC
                },
            ],
            &[
                Gun {
                    bullet: Needle,
                    aim: Aim::Hero,
                    speed: 4.4,
                    period: 85,
                    delay: 60,
                    burst: Burst {
                        volleys: 4,
                        interval: 6,
                    },
                    pattern: Fan {
                        bullets: 5,
                        spacing: 0.3,
                    },
                    mount: vec2(0.0, 90.0),
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Orb,
                    aim: Aim::Spin { rate: 0.003 },
                    speed: 2.0,
                    period: 85,
                    delay: 100,
                    pattern: Ring { bullets: 10 },
                    mount: vec2(108.0, 0.0),
                    ..Gun::BASIC
                },
            ],
            &[
                Gun {
                    bullet: Pellet,
                    aim: Aim::Spin { rate: 0.028 },
                    speed: 2.9,
                    period: 10,
                    delay: 60,
                    pattern: Ring { bullets: 5 },
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Orb,
                    aim: Aim::Spin { rate: -0.017 },
                    speed: 2.1,
                    period: 26,
                    delay: 60,
                    pattern: Ring { bullets: 5 },
                    ..Gun::BASIC
                },
            ],
        ],
        drop: Some(Life),
        ..BossSpec::PLAIN
    },
};
