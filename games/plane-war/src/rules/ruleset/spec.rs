//! What a ruleset consists of.

use crate::rules::enemies::{BulletKind, EnemyKind, EnemySpec, FiringZone, FlightPath};
use crate::rules::items::{ItemKind, ItemSpec};
use crate::rules::stages::Stage;
use shared::sim::math::Vec2;
use std::ops::{Range, RangeInclusive};

pub struct Ruleset {
    pub lives: u32,
    pub hero: HeroSpec,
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
    pub(super) enemies: fn(EnemyKind) -> EnemySpec,
    pub(super) items: fn(ItemKind) -> ItemSpec,
    pub bullets: BulletRules,
    pub bombs: BombRules,
    /// With `None`, kills form no chain.
    pub chain: Option<ChainRules>,
    /// Which kinds appear at all.
    pub roster: Roster,
}

impl Ruleset {
    pub fn enemy(&self, kind: EnemyKind) -> EnemySpec {
        (self.enemies)(kind)
    }

    pub fn item(&self, kind: ItemKind) -> ItemSpec {
        (self.items)(kind)
    }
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

pub struct BulletRules {
    pub radius: fn(BulletKind) -> f32,
    /// Bullets hit only the hero's core.
    pub core_radius: f32,
    pub graze_radius: f32,
    pub graze_points: u32,
    pub firing_zone: FiringZone,
    /// Grazes count only while a boss has been hit within this time, so stalling earns nothing.
    pub boss_graze_window: Option<u32>,
}

/// The hero's bombs, which clear the screen.
pub struct BombRules {
    pub max_stock: u32,
    pub damage: u32,
    pub invulnerability: u32,
}

#[derive(Clone, Copy)]
pub struct ChainRules {
    pub window: u32,
    pub links_per_multiplier: u32,
    pub max_multiplier: u32,
}

pub enum Roster {
    Classic(&'static ClassicRoster),
    Arcade(&'static ArcadeRoster),
}

pub struct ClassicRoster {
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

pub struct ArcadeRoster {
    pub stages: &'static [Stage],
    pub intro_ticks: u32,
    pub warning_ticks: u32,
    pub cleared_ticks: u32,
    pub bonus_per_life: u32,
    pub boss_path: FlightPath,
    /// A boss that has lasted this long flies away.
    pub boss_time_limit: Option<u32>,
}
