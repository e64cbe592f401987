//! What happened in a tick. The view turns these into effects and sounds.

use super::enemies::EnemyKind;
use super::items::Reward;
use shared::sim::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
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
}
