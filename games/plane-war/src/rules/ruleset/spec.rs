//! What a ruleset consists of.

use crate::rules::enemies::{BulletKind, EnemyKind, EnemySpec, FiringZone};
use crate::rules::items::{ItemKind, ItemSpec};
use crate::rules::player::HeroSpec;
use crate::rules::stages::Stage;
use shared::sim::math::Vec2;
use std::ops::{Range, RangeInclusive};

pub struct Ruleset {
    pub lives: u32,
    /// With `None`, the player picks a plane.
    pub hero: Option<HeroSpec>,
    pub hero_start: Vec2,
    pub life_lost: LifeLostRules,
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
    pub overdrive: Option<OverdriveRules>,
    /// Only Overdrive and ground targets make medals.
    pub medals: MedalRules,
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

pub struct LifeLostRules {
    /// How long the hero cannot be hurt afterwards.
    pub invulnerability: u32,
    /// Its stock is topped up to this.
    pub least_bombs: u32,
    /// The level of power that it loses falls as a pickup, and can be won back.
    pub drops_power: bool,
}

pub struct OverdriveRules {
    pub full_gauge: u32,
    /// A run starts with this, so that a new player soon meets Overdrive.
    pub first_gauge: u32,
    pub graze_charge: u32,
    pub close_kill_charge: u32,
    /// A kill is close if the enemy's edge is this near the hero.
    pub close_range: f32,
    pub duration: u32,
    /// How far a kill reaches, before the plane's own factor.
    pub medal_radius: f32,
    /// Scales the time between the hero's volleys.
    pub fire_interval_percent: u32,
}

pub struct MedalRules {
    pub first_value: u32,
    pub step: u32,
    pub top_value: u32,
    pub fall_speed: f32,
    /// One that comes this near is drawn to the hero.
    pub reach: f32,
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
    /// Of a shockwave.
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
    Caravan(&'static CaravanRoster),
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
    /// For each second that is left of a boss's time.
    pub bonus_per_second: u32,
    /// A boss that has lasted this long flies away.
    pub boss_time_limit: Option<u32>,
    /// Whether a module is offered after each mid-boss and boss.
    pub offers_modules: bool,
}

pub struct CaravanRoster {
    /// Their sections are its formations.
    pub stages: &'static [Stage],
    pub sections_per_stage: usize,
    pub intro_ticks: u32,
    pub duration: u32,
    pub first_weapon_level: usize,
    /// Every so many formations, one carries power.
    pub power_interval: u32,
    /// Likewise, one is a mid-boss.
    pub mid_boss_interval: u32,
    /// Times the formation's number, if none of it gets away.
    pub formation_bonus: u32,
}
