//! Stage 1 brings in one idea at a time.

use crate::rules::enemies::BulletKind::{Needle, Orb, Pellet};
use crate::rules::enemies::Pattern::{Fan, Ring};
use crate::rules::enemies::{Aim, Burst, Gun, Stats};
use crate::rules::items::Reward::{Bomb, Life, Power};
use crate::rules::stages::guns::*;
use crate::rules::stages::squads::*;
use crate::rules::stages::stage::{BossSpec, Segment, Stage, StageId};
use shared::sim::math::vec2;

pub const STAGE: Stage = Stage {
    id: StageId::CoralSea,
    script: &[Segment::Fixed(&[
        ARROW.then_wait(2.5),
        SNAKE.then_wait(3.0),
        ARROW.armed(POTSHOT).then_wait(2.5),
        ESCORT.armed(TRIDENT).carrying(Power).then_wait(3.0),
        HOOK.then_wait(2.0),
        HOOK.armed(POTSHOT).then_wait(3.5),
        STAIRS.then_wait(2.5),
        TWINS.armed(TRIDENT).then_wait(4.0),
        SCISSORS.then_wait(4.0),
        GREAT_ARROW.armed(POTSHOT).then_wait(4.0),
        GYRO.armed(HALO).then_wait(3.0),
        SWEEP.then_wait(3.5),
        SWEEP.armed(POTSHOT).then_wait(4.0),
        WEDGE.armed(TRIDENT).carrying(Bomb).then_wait(5.0),
        BRAID.then_wait(4.5),
        DARTS.then_wait(4.0),
        BOMBER.armed(BROADSIDE).carrying(Power).then_wait(4.0),
        SNAKE.then_wait(4.5),
        STAIRS.armed(POTSHOT).then_wait(2.5),
        STAIRS.then_wait(3.5),
        GYROS.armed(HALO).then_wait(5.0),
        ARROW.then_wait(1.5),
        ARROW.armed(POTSHOT).then_wait(3.5),
        SCISSORS.armed(POTSHOT).then_wait(4.5),
        TWINS.armed(TRIDENT).then_wait(2.5),
        DARTS.then_wait(4.5),
        BRAID.armed(POTSHOT).then_wait(5.0),
        GYRO.armed(SPIRAL).then_wait(3.0),
        HOOK.then_wait(2.0),
        SWEEP.then_wait(4.0),
        WEDGE.armed(TRIDENT).then_wait(4.0),
        GREAT_ARROW.then_wait(3.5),
        BOMBER.armed(BROADSIDE).then_wait(3.5),
        SCISSORS.then_wait(5.0),
        DARTS.then_wait(3.0),
        SNAKE.armed(POTSHOT).then_wait(3.0),
        TWINS.armed(SHOTGUN).carrying(Power).then_wait(4.0),
        GREAT_ARROW.armed(POTSHOT).then_wait(5.0),
    ])],
    sections: &[],
    mid_boss: None,
    boss: BossSpec {
        stats: Stats {
            health: 800,
            points: 10_000,
        },
        phases: &[
            &[
                Gun {
                    bullet: Pellet,
                    aim: Aim::Hero,
                    speed: 3.2,
                    period: 80,
                    delay: 70,
                    pattern: Fan {
                        bullets: 5,
                        spacing: 0.26,
                    },
                    mount: vec2(0.0, 80.0),
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Orb,
                    aim: Aim::Down,
                    speed: 2.4,
                    period: 80,
                    delay: 110,
                    pattern: Fan {
                        bullets: 2,
                        spacing: 0.5,
                    },
                    mount: vec2(100.0, 40.0),
                    ..Gun::BASIC
                },
            ],
            &[
                Gun {
                    bullet: Pellet,
                    aim: Aim::Spin { rate: 0.002 },
                    speed: 2.5,
                    period: 48,
                    delay: 60,
                    pattern: Ring { bullets: 22 },
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Needle,
                    aim: Aim::Hero,
                    speed: 4.6,
                    period: 130,
                    delay: 100,
                    burst: Burst {
                        volleys: 4,
                        interval: 7,
                    },
                    mount: vec2(56.0, 50.0),
                    ..Gun::BASIC
                },
            ],
            &[
                Gun {
                    bullet: Pellet,
                    aim: Aim::Sweep { angle: 0.8 },
                    speed: 3.1,
                    period: 13,
                    delay: 60,
                    pattern: Fan {
                        bullets: 2,
                        spacing: 0.5,
                    },
                    mount: vec2(100.0, 40.0),
                    ..Gun::BASIC
                },
                Gun {
                    bullet: Orb,
                    aim: Aim::Hero,
                    speed: 2.8,
                    period: 110,
                    delay: 90,
                    pattern: Fan {
                        bullets: 3,
                        spacing: 0.4,
                    },
                    mount: vec2(0.0, 80.0),
                    ..Gun::BASIC
                },
            ],
        ],
        drop: Some(Life),
        ..BossSpec::PLAIN
    },
};
