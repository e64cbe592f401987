//! Stage 2 is darts and gyros over tanks, and its set piece is two armoured trains.

use super::bosses::{DUST_DEVIL, SAND_SCORPION};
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
    id: StageId::AmberDunes,
    script: &[
        Fixed(&[
            Cue::Prop(Landmark(0)).then_wait(0.0),
            DARTS.then_wait(3.0),
            SWEEP.armed(SPRAY).then_wait(2.0),
            GYRO.armed(BLOSSOM).then_wait(1.5),
            STREAM.armed(SPRAY).then_wait(5.0),
        ]),
        Drawn,
        Drawn,
        Fixed(&[
            Cue::Prop(Landmark(1)).then_wait(2.5),
            Cue::MidBoss.then_wait(0.0),
            TRAIN.armed(AIRBURST).then_wait(5.0),
            STAIRS.then_wait(4.0),
            TRAIN.armed(AIRBURST).carrying(Bomb).then_wait(5.0),
            SNAKE.armed(SPRAY).then_wait(4.0),
            ESCORT.armed(CURTAIN).carrying(Power).then_wait(1.5),
            RAIN.then_wait(5.0),
        ]),
        Drawn,
        Drawn,
        Fixed(&[Cue::Prop(Landmark(2)).then_wait(2.0)]),
    ],
    sections: &[
        // A column of tanks.
        &[
            PATROL.armed(SHELLS).then_wait(1.0),
            PICKET.armed(SHELLS).then_wait(1.0),
            DART_LINE.then_wait(3.5),
            GYROS.armed(SPIRAL).then_wait(1.5),
            BRAID.then_wait(5.0),
            HOOK.armed(SPRAY).then_wait(4.5),
        ],
        // Javelins pin the hero down.
        &[
            TWINS.armed(JAVELIN).then_wait(1.5),
            RAIN.armed(SPRAY).then_wait(4.5),
            DARTS.then_wait(3.0),
            ESCORT.armed(CURTAIN).then_wait(1.5),
            SCISSORS.armed(SPRAY).then_wait(6.0),
        ],
        // A bomber over pillboxes.
        &[
            FORTS.armed(AIRBURST).then_wait(1.5),
            STAIRS.armed(SPRAY).then_wait(3.0),
            BOMBER.armed(FOUNTAIN).then_wait(1.5),
            STREAM.then_wait(4.0),
            SWEEP.armed(SNIPER).then_wait(3.5),
            DARTS.then_wait(3.5),
        ],
        // Dives from every side.
        &[
            DARTS.then_wait(2.0),
            DARTS.armed(POTSHOT).then_wait(3.0),
            GREAT_ARROW.armed(SPRAY).then_wait(3.0),
            GYRO.armed(BLOSSOM).then_wait(1.5),
            SNAKE.then_wait(3.5),
            DART_LINE.then_wait(4.0),
        ],
        // Curtains to thread.
        &[
            PICKET.armed(SHELLS).then_wait(1.0),
            WEDGE.armed(CURTAIN).then_wait(1.5),
            STREAM.then_wait(5.0),
            HOOK.armed(POTSHOT).then_wait(2.0),
            TWINS.armed(SHOTGUN).then_wait(1.5),
            BRAID.armed(SPRAY).then_wait(5.5),
        ],
        // Two flowers over forts.
        &[
            FORTS.armed(SHELLS).then_wait(1.0),
            SCISSORS.armed(SPRAY).then_wait(4.0),
            GYROS.armed(BLOSSOM).then_wait(1.5),
            RAIN.then_wait(5.0),
            ARROW.armed(SNIPER).then_wait(2.0),
            ARROW.armed(SPRAY).then_wait(3.5),
        ],
    ],
    mid_boss: Some(DUST_DEVIL),
    boss: SAND_SCORPION,
};

const TRAIN: Squad = Squad {
    kind: EnemyKind::Locomotive,
    formation: Formation::Train,
    parts: &[
        Part {
            kind: EnemyKind::Wagon,
            offset: vec2(106.0, 0.0),
            stats: Stats {
                health: 34,
                points: 300,
            },
            guns: AIRBURST,
            wreck_guns: &[],
        },
        Part {
            kind: EnemyKind::Wagon,
            offset: vec2(206.0, 0.0),
            stats: Stats {
                health: 34,
                points: 300,
            },
            guns: SHELLS,
            wreck_guns: &[],
        },
        Part {
            kind: EnemyKind::Wagon,
            offset: vec2(306.0, 0.0),
            stats: Stats {
                health: 34,
                points: 300,
            },
            guns: SPRAY,
            wreck_guns: &[],
        },
    ],
    ..UNARMED
};
