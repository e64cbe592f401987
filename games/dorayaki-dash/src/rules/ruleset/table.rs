//! What a ruleset holds.

use super::tuning::*;
use crate::levels::BuiltInLevel;

/// All that a mode of one edition plays by: its numbers, its rosters and its switches.
pub struct Ruleset {
    /// For a run that brings none of its own.
    pub levels: &'static [BuiltInLevel],
    /// Of enemies and items.
    pub gravity: f32,
    pub max_fall_speed: f32,
    pub hero: HeroTuning,
    pub sizes: SizeTuning,
    pub run: RunTuning,
    pub jump: JumpTuning,
    pub fear: FearTuning,
    pub copter: CopterTuning,
    pub cannon: CannonTuning,
    pub pickups: PickupTuning,
    pub blocks: BlockTuning,
    pub clock: ClockTuning,
    pub enemies: EnemyTuning,
    pub spawner: SpawnerTuning,
    pub points: PointTuning,
    pub loops: LoopTuning,
    pub cutscenes: CutsceneTuning,
    /// With `None`, a level may have nothing of Journey's.
    pub parts: Option<PartTuning>,
    /// Without them a run is a race through one level, and a death only costs time.
    pub has_points_and_lives: bool,
    /// With `None`, the added enemies pay however long he stays in one place.
    pub headway: Option<HeadwayTuning>,
    /// The checksum also covers the fields that the first edition's left out.
    pub has_full_checksum: bool,
}
