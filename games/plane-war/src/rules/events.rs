//! What happened in a tick. The view turns these into effects and sounds.

use super::enemies::EnemyKind;
use super::items::Reward;
use super::player::Module;
use shared::sim::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A volley of the plane's own weapon, or a pulse of its beam.
    Fired,
    /// A shot struck an enemy, which survived.
    Hit {
        at: Vec2,
    },
    Destroyed {
        kind: EnemyKind,
        at: Vec2,
        points: u64,
    },
    /// A pack or a bomb went off.
    Exploded {
        at: Vec2,
    },
    Rewarded {
        reward: Reward,
        at: Vec2,
    },
    LifeLost {
        at: Vec2,
    },
    EnemyFired,
    Grazed {
        at: Vec2,
    },
    BombDropped {
        at: Vec2,
    },
    BulletCleared {
        at: Vec2,
    },
    BossApproaching,
    BossEnraged {
        at: Vec2,
    },
    BossEscaped,
    StageCleared {
        bonus: u64,
    },
    MidBossApproaching,
    /// Every part of a boss or a mid-boss has been broken.
    Dismantled {
        kind: EnemyKind,
        at: Vec2,
        bonus: u64,
    },
    /// In Caravan. There is no bonus if a plane has got away.
    FormationCleared {
        bonus: u64,
    },
    /// It follows the `Destroyed` of an enemy that was near enough to charge the gauge.
    CloseKill {
        at: Vec2,
    },
    OverdriveReady,
    OverdriveStarted {
        at: Vec2,
    },
    OverdriveEnded {
        medals: u32,
    },
    MedalMade {
        at: Vec2,
    },
    MedalTaken {
        at: Vec2,
        points: u64,
    },
    /// It has ended a streak of so many, which may be none.
    MedalMissed {
        at: Vec2,
        streak: u32,
    },
    ModulesOffered,
    ModuleTaken {
        module: Module,
    },
    RocketFired,
    /// By a rocket, or by flak.
    Blasted {
        at: Vec2,
        radius: f32,
    },
    ShieldBroken {
        at: Vec2,
    },
    ShieldRenewed,
}
