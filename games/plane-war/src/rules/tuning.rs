//! The game's numbers. Lengths are in field units, speeds in units a tick, times in ticks.
//!
//! Released tables never change, or their replays would break: a new balance is a new edition.

use super::enemies::{self, EnemyKind, EnemySpec, FiringZone};
use super::items::{self, ItemKind, ItemSpec};
use super::stages::{self, Stage};
use shared::sim::math::{Vec2, vec2};
use shared::sim::seconds;
use std::ops::{Range, RangeInclusive};

pub const EDITIONS: &[&Tuning] = &[&FIRST_EDITION];

pub struct Tuning {
    pub lives: u32,
    pub hero_start: Vec2,
    /// The fastest that the hero follows a mouse or a finger.
    pub max_speed: f32,
    /// How long the hero cannot be hurt after losing a life.
    pub invulnerability: u32,
    pub shot_speed: f32,
    pub shot_size: Vec2,
    /// Nothing above this can be shot, so that the player sees every kill.
    pub min_target_y: f32,
    /// Things spawn and despawn this far outside the field, since a tall phone shows some of that.
    pub margin: Vec2,
    enemies: fn(EnemyKind) -> EnemySpec,
    items: fn(ItemKind) -> ItemSpec,
    pub classic: ClassicTuning,
    pub arcade: ArcadeTuning,
}

/// The hero's plane, which differs between the modes.
pub struct HeroSpec {
    pub size: Vec2,
    pub hitbox: Vec2,
    pub fire_interval: u32,
    /// The barrels of each weapon level.
    pub weapons: &'static [&'static [Barrel]],
    pub bombs: u32,
    /// Its speed while the slow key is held, if that key works in this mode.
    pub slow_speed: Option<f32>,
}

pub struct Barrel {
    /// The offset from the plane's centre.
    pub x: f32,
    /// How far its shots go sideways for each unit forward.
    pub slant: f32,
}

pub struct ClassicTuning {
    pub hero: HeroSpec,
    pub spawn_table: &'static [Spawn],
    /// The difficulty starts at 0, and rises by 1 in this time.
    pub ticks_per_difficulty: u32,
    /// Reached long after anyone has lost.
    pub max_difficulty: f32,
    /// Enemies a second.
    pub base_spawn_rate: f32,
    pub spawn_rate_per_difficulty: f32,
    /// As a fraction of the base speed of enemies and bombs.
    pub speed_per_difficulty: f32,
    pub pack_interval: RangeInclusive<u32>,
    pub bomb_interval: RangeInclusive<u32>,
}

pub struct Spawn {
    pub kind: EnemyKind,
    /// Its chance, relative to the rest of the table.
    pub weight: u32,
    pub speed: Range<f32>,
}

pub struct ArcadeTuning {
    pub hero: HeroSpec,
    pub stages: &'static [Stage],
    /// Bullets hit only the hero's core.
    pub core_radius: f32,
    pub graze_radius: f32,
    pub graze_points: u32,
    pub firing_zone: FiringZone,
    pub chain_window: u32,
    pub links_per_multiplier: u32,
    pub max_multiplier: u32,
    pub max_bombs: u32,
    pub bomb_damage: u32,
    pub bomb_invulnerability: u32,
    pub intro_ticks: u32,
    pub warning_ticks: u32,
    pub cleared_ticks: u32,
    pub bonus_per_life: u32,
}

impl Tuning {
    pub fn enemy(&self, kind: EnemyKind) -> EnemySpec {
        (self.enemies)(kind)
    }

    pub fn item(&self, kind: ItemKind) -> ItemSpec {
        (self.items)(kind)
    }
}

static FIRST_EDITION: Tuning = Tuning {
    lives: 3,
    hero_start: vec2(240.0, 720.0),
    max_speed: 30.0,
    invulnerability: seconds(2.0),
    shot_speed: 16.0,
    shot_size: vec2(12.0, 26.0),
    min_target_y: 40.0,
    margin: vec2(30.0, 135.0),
    enemies: enemies::kinds::first_edition,
    items: items::first_edition,
    classic: ClassicTuning {
        hero: HeroSpec {
            size: vec2(102.0, 126.0),
            hitbox: vec2(48.0, 76.0),
            fire_interval: 10,
            weapons: &[
                &[Barrel { x: 0.0, slant: 0.0 }],
                &[
                    Barrel {
                        x: -22.0,
                        slant: 0.0,
                    },
                    Barrel {
                        x: 22.0,
                        slant: 0.0,
                    },
                ],
            ],
            bombs: 0,
            slow_speed: None,
        },
        spawn_table: &[
            Spawn {
                kind: EnemyKind::Small,
                weight: 74,
                speed: 2.4..3.6,
            },
            Spawn {
                kind: EnemyKind::Medium,
                weight: 20,
                speed: 1.8..2.5,
            },
            Spawn {
                kind: EnemyKind::Large,
                weight: 6,
                speed: 1.2..1.5,
            },
        ],
        ticks_per_difficulty: seconds(180.0),
        max_difficulty: 6.0,
        base_spawn_rate: 1.0,
        spawn_rate_per_difficulty: 4.0,
        speed_per_difficulty: 0.8,
        pack_interval: seconds(13.0)..=seconds(17.0),
        bomb_interval: seconds(6.0)..=seconds(10.0),
    },
    arcade: ArcadeTuning {
        hero: HeroSpec {
            size: vec2(76.5, 94.5),
            hitbox: vec2(18.0, 26.0),
            fire_interval: 8,
            weapons: &[
                &[
                    Barrel {
                        x: -9.0,
                        slant: 0.0,
                    },
                    Barrel { x: 9.0, slant: 0.0 },
                ],
                &[
                    Barrel {
                        x: -18.0,
                        slant: -0.04,
                    },
                    Barrel { x: 0.0, slant: 0.0 },
                    Barrel {
                        x: 18.0,
                        slant: 0.04,
                    },
                ],
                &[
                    Barrel {
                        x: -26.0,
                        slant: -0.11,
                    },
                    Barrel {
                        x: -9.0,
                        slant: 0.0,
                    },
                    Barrel { x: 9.0, slant: 0.0 },
                    Barrel {
                        x: 26.0,
                        slant: 0.11,
                    },
                ],
                &[
                    Barrel {
                        x: -32.0,
                        slant: -0.2,
                    },
                    Barrel {
                        x: -17.0,
                        slant: -0.06,
                    },
                    Barrel { x: 0.0, slant: 0.0 },
                    Barrel {
                        x: 17.0,
                        slant: 0.06,
                    },
                    Barrel {
                        x: 32.0,
                        slant: 0.2,
                    },
                ],
            ],
            bombs: 3,
            slow_speed: Some(3.0),
        },
        stages: &stages::FIRST_EDITION,
        core_radius: 5.0,
        graze_radius: 36.0,
        graze_points: 10,
        firing_zone: FiringZone {
            min_range: 130.0,
            max_y: 560.0,
        },
        chain_window: seconds(2.0),
        links_per_multiplier: 6,
        max_multiplier: 8,
        max_bombs: 5,
        bomb_damage: 60,
        bomb_invulnerability: seconds(1.5),
        intro_ticks: seconds(2.5),
        warning_ticks: seconds(3.5),
        cleared_ticks: seconds(4.5),
        bonus_per_life: 2000,
    },
};
