//! What a stage consists of.

use super::squad::Wave;
use crate::rules::enemies::{Gun, Stats};

pub struct Stage {
    #[cfg_attr(
        not(feature = "app"),
        expect(dead_code, reason = "only the view reads it")
    )]
    pub id: StageId,
    pub waves: &'static [Wave],
    pub boss: BossSpec,
}

/// Picks a stage's names, scenery and music in `view/stages.rs`.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum StageId {
    #[default]
    CoralSea,
    AmberDunes,
    PolarNight,
}

pub struct BossSpec {
    pub stats: Stats,
    /// The guns of each phase. The phases share its health equally.
    pub phases: &'static [&'static [Gun]],
}
