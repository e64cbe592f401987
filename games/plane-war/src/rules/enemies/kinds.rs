//! The kinds of enemy: one row of numbers for each. `view/enemies.rs` has their pictures.

use shared::sim::math::{Vec2, vec2};

/// The numbers go into checksums, so they never change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EnemyKind {
    Small = 0,
    Medium = 1,
    Large = 2,
    Dart = 3,
    Gyro = 4,
    Boss = 5,
}

pub struct EnemySpec {
    /// The size of its sprite.
    pub size: Vec2,
    pub hitbox: Vec2,
    /// Its speed in an arcade squad. Classic's spawn table has its own speeds.
    pub squad_speed: f32,
    pub stats: Stats,
    /// Overrides `stats` in classic, where the hero has fewer guns.
    pub classic_stats: Option<Stats>,
    pub survives_ramming: bool,
}

#[derive(Clone, Copy)]
pub struct Stats {
    /// A shot does 1 damage.
    pub health: u32,
    pub points: u32,
}

impl EnemySpec {
    pub fn stats_in_classic(&self) -> Stats {
        self.classic_stats.unwrap_or(self.stats)
    }
}

pub fn first_edition(kind: EnemyKind) -> EnemySpec {
    match kind {
        EnemyKind::Small => EnemySpec {
            size: vec2(64.0, 56.0),
            hitbox: vec2(48.0, 38.0),
            squad_speed: 3.4,
            stats: Stats {
                health: 1,
                points: 50,
            },
            classic_stats: Some(Stats {
                health: 1,
                points: 5,
            }),
            survives_ramming: false,
        },
        EnemyKind::Medium => EnemySpec {
            size: vec2(96.0, 86.0),
            hitbox: vec2(74.0, 56.0),
            squad_speed: 1.9,
            stats: Stats {
                health: 22,
                points: 200,
            },
            classic_stats: Some(Stats {
                health: 4,
                points: 20,
            }),
            survives_ramming: false,
        },
        EnemyKind::Large => EnemySpec {
            size: vec2(168.0, 150.0),
            hitbox: vec2(124.0, 96.0),
            squad_speed: 1.2,
            stats: Stats {
                health: 110,
                points: 1000,
            },
            classic_stats: Some(Stats {
                health: 7,
                points: 50,
            }),
            survives_ramming: false,
        },
        EnemyKind::Dart => EnemySpec {
            size: vec2(50.0, 64.0),
            hitbox: vec2(36.0, 44.0),
            squad_speed: 6.0,
            stats: Stats {
                health: 2,
                points: 80,
            },
            classic_stats: None,
            survives_ramming: false,
        },
        EnemyKind::Gyro => EnemySpec {
            size: vec2(76.0, 90.0),
            hitbox: vec2(54.0, 56.0),
            squad_speed: 2.0,
            stats: Stats {
                health: 40,
                points: 300,
            },
            classic_stats: None,
            survives_ramming: false,
        },
        // A stage's `BossSpec` overrides these stats.
        EnemyKind::Boss => EnemySpec {
            size: vec2(320.0, 220.0),
            hitbox: vec2(250.0, 110.0),
            squad_speed: 1.2,
            stats: Stats {
                health: 110,
                points: 1000,
            },
            classic_stats: None,
            survives_ramming: true,
        },
    }
}
