//! The kinds of enemy: one row of numbers for each. `view/enemies/rows/` has their pictures.

use crate::rules::props::SCROLL_SPEED;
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
    MidBoss = 6,
    /// A mid-boss has two.
    GunPod = 7,
    /// Red Shark's parts.
    Engine = 8,
    Wingtip = 9,
    /// Sand Scorpion's.
    Claw = 10,
    Rotor = 11,
    /// Frost Wraith's.
    Cannon = 12,
    Blade = 13,
    Prow = 14,
    /// A gunboat, a tank or a hovercraft.
    Rover = 15,
    Bunker = 16,
    /// A ship's.
    Turret = 17,
    Freighter = 18,
    Locomotive = 19,
    Wagon = 20,
    Icebreaker = 21,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    /// Ramming destroys it.
    Plane,
    /// A boss, a mid-boss or a part of one. It survives ramming, and may fire point-blank.
    Boss,
    /// The hero flies over it. It leaves a medal.
    Ground,
}

impl EnemyKind {
    pub fn class(self) -> Class {
        use EnemyKind::*;
        match self {
            Small | Medium | Large | Dart | Gyro => Class::Plane,
            Boss | MidBoss | GunPod | Engine | Wingtip | Claw | Rotor | Cannon | Blade | Prow => {
                Class::Boss
            }
            Rover | Bunker | Turret | Freighter | Locomotive | Wagon | Icebreaker => Class::Ground,
        }
    }

    pub fn is_boss(self) -> bool {
        matches!(self, Self::Boss | Self::MidBoss)
    }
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
}

#[derive(Clone, Copy, Debug)]
pub struct Stats {
    /// A tracer does 1 damage.
    pub health: u32,
    pub points: u32,
}

impl EnemySpec {
    pub fn stats_in_classic(&self) -> Stats {
        self.classic_stats.unwrap_or(self.stats)
    }
}

/// Also the first row of each kind that has come since.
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
        },
        EnemyKind::MidBoss => EnemySpec {
            size: vec2(230.0, 160.0),
            hitbox: vec2(76.0, 110.0),
            ..first_edition(EnemyKind::Boss)
        },
        EnemyKind::GunPod => part(vec2(52.0, 72.0)),
        EnemyKind::Engine => part(vec2(46.0, 84.0)),
        EnemyKind::Wingtip => part(vec2(70.0, 64.0)),
        EnemyKind::Claw => part(vec2(52.0, 64.0)),
        EnemyKind::Rotor => part(vec2(84.0, 84.0)),
        EnemyKind::Cannon => part(vec2(46.0, 84.0)),
        EnemyKind::Blade => part(vec2(66.0, 76.0)),
        EnemyKind::Prow => part(vec2(76.0, 50.0)),
        EnemyKind::Turret => part(vec2(46.0, 46.0)),
        EnemyKind::Wagon => part(vec2(98.0, 54.0)),
        EnemyKind::Rover => EnemySpec {
            size: vec2(46.0, 66.0),
            hitbox: vec2(40.0, 54.0),
            squad_speed: SCROLL_SPEED + 0.6,
            stats: Stats {
                health: 8,
                points: 150,
            },
            classic_stats: None,
        },
        EnemyKind::Bunker => EnemySpec {
            size: vec2(70.0, 70.0),
            hitbox: vec2(54.0, 54.0),
            squad_speed: SCROLL_SPEED,
            stats: Stats {
                health: 26,
                points: 300,
            },
            classic_stats: None,
        },
        EnemyKind::Freighter => EnemySpec {
            size: vec2(84.0, 230.0),
            hitbox: vec2(66.0, 190.0),
            squad_speed: SCROLL_SPEED + 0.4,
            stats: Stats {
                health: 50,
                points: 800,
            },
            classic_stats: None,
        },
        EnemyKind::Locomotive => EnemySpec {
            size: vec2(110.0, 60.0),
            hitbox: vec2(100.0, 52.0),
            squad_speed: SCROLL_SPEED,
            stats: Stats {
                health: 130,
                points: 2000,
            },
            classic_stats: None,
        },
        EnemyKind::Icebreaker => EnemySpec {
            size: vec2(200.0, 540.0),
            hitbox: vec2(150.0, 440.0),
            squad_speed: SCROLL_SPEED - 0.15,
            stats: Stats {
                health: 260,
                points: 4000,
            },
            classic_stats: None,
        },
    }
}

/// A `Part` has its own stats, and moves with its hull.
fn part(size: Vec2) -> EnemySpec {
    EnemySpec {
        size,
        hitbox: size * 0.85,
        ..first_edition(EnemyKind::Small)
    }
}

/// The larger planes last long enough to fill the sky, and a boss's wings are parts of their own.
pub fn third_edition(kind: EnemyKind) -> EnemySpec {
    let mut spec = first_edition(kind);
    match kind {
        EnemyKind::Medium => spec.stats.health = 34,
        EnemyKind::Gyro => spec.stats.health = 70,
        EnemyKind::Large => spec.stats.health = 170,
        EnemyKind::Boss => spec.hitbox = vec2(68.0, 150.0),
        _ => {}
    }
    spec
}
