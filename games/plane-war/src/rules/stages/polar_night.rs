//! Stage 3 has everything at once, and its set piece is an icebreaker.

use super::bosses::{FROST_WRAITH, SNOW_OWL};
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
    id: StageId::PolarNight,
    script: &[
        Fixed(&[
            Cue::Prop(Landmark(0)).then_wait(0.0),
            GREAT_ARROW.armed(SPRAY).then_wait(2.5),
            SCISSORS.armed(SNIPER).then_wait(3.0),
            WEDGE.armed(CURTAIN).carrying(Bomb).then_wait(1.5),
            STREAM.armed(SPRAY).then_wait(5.0),
        ]),
        Drawn,
        Drawn,
        Fixed(&[
            Cue::Prop(Landmark(1)).then_wait(2.5),
            Cue::MidBoss.then_wait(0.0),
            ICEBREAKER.armed(FOUNTAIN).then_wait(4.0),
            SWEEP.armed(SPRAY).then_wait(4.0),
            ESCORT.armed(JAVELIN).carrying(Power).then_wait(1.5),
            RAIN.then_wait(5.0),
            HOOK.armed(SPRAY).then_wait(4.0),
            BRAID.then_wait(5.0),
            STAIRS.armed(SPRAY).then_wait(5.0),
        ]),
        Drawn,
        Drawn,
        Fixed(&[Cue::Prop(Landmark(2)).then_wait(2.0)]),
    ],
    sections: &[
        // Two bombers.
        &[
            BOMBERS.armed(FOUNTAIN).then_wait(1.5),
            STREAM.then_wait(4.0),
            RAIN.armed(SPRAY).then_wait(5.0),
            DARTS.armed(SNIPER).then_wait(3.0),
            STAIRS.armed(SPRAY).then_wait(3.5),
        ],
        // Hovercraft under spirals.
        &[
            PICKET.armed(SHELLS).then_wait(1.0),
            PATROL.armed(SHELLS).then_wait(1.0),
            GYROS.armed(SPIRAL).then_wait(1.5),
            BRAID.armed(SPRAY).then_wait(5.0),
            DART_LINE.then_wait(3.0),
            SNAKE.armed(SNIPER).then_wait(5.0),
        ],
        // A radar line.
        &[
            FORTS.armed(AIRBURST).then_wait(1.5),
            SWEEP.armed(SPRAY).then_wait(1.5),
            SWEEP.armed(SNIPER).then_wait(4.0),
            TWINS.armed(CURTAIN).then_wait(1.5),
            SCISSORS.armed(SPRAY).then_wait(4.5),
            DARTS.then_wait(4.0),
        ],
        // Three flowers.
        &[
            GYROS.armed(BLOSSOM).then_wait(1.5),
            GYRO.armed(BLOSSOM).then_wait(1.5),
            STREAM.then_wait(3.5),
            RAIN.then_wait(4.0),
            HOOK.armed(SNIPER).then_wait(1.5),
            HOOK.armed(SPRAY).then_wait(5.0),
        ],
        // A broadside behind darts.
        &[
            DART_LINE.then_wait(2.5),
            BOMBER.armed(BROADSIDE).then_wait(1.5),
            BRAID.armed(SPRAY).then_wait(5.0),
            TWINS.armed(JAVELIN).then_wait(1.5),
            GREAT_ARROW.armed(SPRAY).then_wait(3.0),
            STREAM.then_wait(4.0),
        ],
        // A wall of guns.
        &[
            FORTS.armed(SHELLS).then_wait(1.0),
            WEDGE.armed(SHOTGUN).then_wait(1.5),
            RAIN.armed(SPRAY).then_wait(5.0),
            ESCORT.armed(CURTAIN).then_wait(1.0),
            GYRO.armed(BLOSSOM).then_wait(1.5),
            SNAKE.then_wait(2.5),
            SCISSORS.armed(POTSHOT).then_wait(4.5),
        ],
    ],
    mid_boss: Some(SNOW_OWL),
    boss: FROST_WRAITH,
};

const ICEBREAKER: Squad = Squad {
    kind: EnemyKind::Icebreaker,
    formation: Formation::Column { x: 240.0 },
    parts: &[
        Part {
            kind: EnemyKind::Turret,
            offset: vec2(0.0, 205.0),
            stats: Stats {
                health: 36,
                points: 300,
            },
            guns: AIRBURST,
            wreck_guns: &[],
        },
        Part {
            kind: EnemyKind::Turret,
            offset: vec2(52.0, 120.0),
            stats: Stats {
                health: 36,
                points: 300,
            },
            guns: SHELLS,
            wreck_guns: &[],
        },
        Part {
            kind: EnemyKind::Turret,
            offset: vec2(56.0, -10.0),
            stats: Stats {
                health: 36,
                points: 300,
            },
            guns: AIRBURST,
            wreck_guns: &[],
        },
        Part {
            kind: EnemyKind::Turret,
            offset: vec2(40.0, -120.0),
            stats: Stats {
                health: 36,
                points: 300,
            },
            guns: JAVELIN,
            wreck_guns: &[],
        },
    ],
    ..UNARMED
};
