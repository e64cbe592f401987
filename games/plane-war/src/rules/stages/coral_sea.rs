//! Stage 1 brings in one idea at a time, and its set piece is a convoy.

use super::bosses::{BARRACUDA, RED_SHARK};
use super::guns::*;
use super::squad::{Cue, Formation, Squad};
use super::squads::*;
use super::stage::Segment::{Drawn, Fixed};
use super::stage::{Stage, StageId};
use crate::rules::enemies::{EnemyKind, Part, Stats};
use crate::rules::items::Reward::{Bomb, Power};
use crate::rules::props::PropKind::Landmark;
use shared::sim::math::vec2;

pub const STAGE: Stage = Stage {
    id: StageId::CoralSea,
    script: &[
        Fixed(&[
            Cue::Prop(Landmark(0)).then_wait(0.0),
            ARROW.then_wait(2.0),
            SNAKE.then_wait(2.5),
            ARROW.armed(SPRAY).then_wait(2.0),
            ESCORT.armed(CURTAIN).carrying(Power).then_wait(1.5),
            STREAM.then_wait(4.5),
        ]),
        Drawn,
        Drawn,
        Fixed(&[
            Cue::Prop(Landmark(1)).then_wait(2.5),
            Cue::MidBoss.then_wait(0.0),
            CONVOY.then_wait(3.0),
            PATROL.armed(SHELLS).then_wait(3.0),
            SWEEP.then_wait(4.0),
            ESCORT.armed(CURTAIN).carrying(Bomb).then_wait(1.5),
            STAIRS.armed(SPRAY).then_wait(4.5),
            HOOK.then_wait(4.0),
            GYRO.armed(PETALS).carrying(Power).then_wait(1.5),
            STREAM.then_wait(5.5),
        ]),
        Drawn,
        Drawn,
        Fixed(&[Cue::Prop(Landmark(2)).then_wait(2.0)]),
    ],
    sections: &[
        // Gunboats under a slow flower.
        &[
            PATROL.armed(SHELLS).then_wait(1.0),
            HOOK.then_wait(2.5),
            HOOK.armed(SPRAY).then_wait(3.0),
            GYRO.armed(PETALS).then_wait(1.5),
            RAIN.then_wait(5.0),
            STAIRS.armed(SPRAY).then_wait(3.5),
        ],
        // Forts, and planes from both sides.
        &[
            FORTS.armed(AIRBURST).then_wait(1.5),
            SCISSORS.then_wait(4.0),
            SWEEP.armed(SPRAY).then_wait(3.0),
            TWINS.armed(CURTAIN).then_wait(1.5),
            BRAID.then_wait(6.0),
        ],
        // A bomber behind its fighters.
        &[
            GREAT_ARROW.armed(SPRAY).then_wait(3.0),
            BOMBER.armed(FOUNTAIN).then_wait(1.5),
            STREAM.then_wait(4.5),
            SNAKE.armed(SPRAY).then_wait(3.5),
            STAIRS.then_wait(4.0),
        ],
        // The first darts.
        &[
            PICKET.armed(SHELLS).then_wait(1.0),
            DARTS.then_wait(4.0),
            ARROW.armed(SPRAY).then_wait(2.0),
            WEDGE.armed(TRIDENT).then_wait(1.5),
            RAIN.then_wait(5.0),
            DARTS.then_wait(3.5),
        ],
        // Two flowers.
        &[
            BRAID.then_wait(4.0),
            GYROS.armed(PETALS).then_wait(1.5),
            STREAM.then_wait(4.0),
            SCISSORS.then_wait(4.0),
            GREAT_ARROW.then_wait(3.5),
        ],
        // A crossfire.
        &[
            PICKET.armed(SHELLS).then_wait(1.0),
            SWEEP.then_wait(1.5),
            SWEEP.armed(SPRAY).then_wait(4.0),
            TWINS.armed(TRIDENT).then_wait(1.5),
            SNAKE.armed(SPRAY).then_wait(4.0),
            ESCORT.armed(CURTAIN).then_wait(1.0),
            STAIRS.then_wait(4.0),
        ],
    ],
    mid_boss: Some(BARRACUDA),
    boss: RED_SHARK,
};

const CONVOY: Squad = Squad {
    kind: EnemyKind::Freighter,
    count: 4,
    formation: Formation::Staggered { x: 160.0 },
    parts: &[
        Part {
            kind: EnemyKind::Turret,
            offset: vec2(0.0, 62.0),
            stats: Stats {
                health: 12,
                points: 150,
            },
            guns: SHELLS,
            wreck_guns: &[],
        },
        Part {
            kind: EnemyKind::Turret,
            offset: vec2(0.0, -28.0),
            stats: Stats {
                health: 12,
                points: 150,
            },
            guns: AIRBURST,
            wreck_guns: &[],
        },
    ],
    ..UNARMED
};
