//! The game's numbers. Lengths are in field units, speeds in units a tick, times in ticks.
//!
//! Released tables never change, or their replays would break: a new balance is a new edition.

use super::Kind;
use super::stages::{self, Stage};
use shared::sim::math::{Vec2, vec2};
use shared::sim::seconds;

pub const FIELD: Vec2 = vec2(480.0, 850.0);

pub const EDITIONS: &[&Tuning] = &[&FIRST];

pub struct Tuning {
    pub lives: u32,
    pub start: Vec2,
    /// The fastest that the hero follows a mouse or a finger.
    pub top_speed: f32,
    /// How long the hero blinks, safe, after losing a life.
    pub safe_time: u32,
    pub shot_speed: f32,
    pub shot_size: Vec2,
    /// Nothing above this y can be shot, so that every kill is seen.
    pub out_of_reach: f32,
    /// The hitbox of a pack or a bomb.
    pub item_size: Vec2,
    /// Things appear and vanish this far outside the field, which a tall phone still shows.
    pub margin: Vec2,
    planes: [Plane; 6],
    pub classic: Classic,
    pub arcade: Arcade,
}

pub struct Plane {
    /// Of its picture.
    pub size: Vec2,
    pub hitbox: Vec2,
}

/// The hero's plane, which differs between the modes.
pub struct Craft {
    pub size: Vec2,
    pub hitbox: Vec2,
    pub reload: u32,
    /// For each weapon level, its barrels: how far from the middle, and how much they fan out.
    pub weapons: &'static [&'static [(f32, f32)]],
    pub bombs: u32,
    /// While Shift is held.
    pub slow_speed: Option<f32>,
}

pub struct Classic {
    pub craft: Craft,
    pub enemies: [ClassicEnemy; 3],
    /// Enemies a second at the start, and how many more after each `ramp`.
    pub first_rate: f32,
    pub added_rate: f32,
    /// The share of its first speed that everything gains in each `ramp`.
    pub added_speed: f32,
    pub ramp: u32,
    /// Growth stops after this many ramps, long after anyone has lost.
    pub most_ramps: f32,
    pub pack_gap: (u32, u32),
    pub pack_speed: f32,
    pub bomb_gap: (u32, u32),
    pub bomb_speed: f32,
}

pub struct ClassicEnemy {
    pub kind: Kind,
    pub health: u32,
    pub points: u32,
    /// Out of 100.
    pub odds: u32,
    pub speed: (f32, f32),
}

pub struct Arcade {
    pub craft: Craft,
    pub stages: &'static [Stage],
    /// Only this much of the hero is hit by bullets.
    pub core_radius: f32,
    pub graze_radius: f32,
    pub graze_points: u32,
    /// Enemies hold their fire this near the hero, and below this height: neither could be dodged.
    pub point_blank: f32,
    pub lowest_gun: f32,
    pub chain_window: u32,
    pub links_per_multiplier: u32,
    pub top_multiplier: u32,
    pub most_bombs: u32,
    pub bomb_damage: u32,
    pub bomb_safe_time: u32,
    pub prize_speed: f32,
    pub prize_reach: f32,
    pub prize_points: u32,
    pub opening: u32,
    pub warning: u32,
    pub celebration: u32,
    pub bonus_per_life: u32,
}

impl Tuning {
    pub fn plane(&self, kind: Kind) -> &Plane {
        &self.planes[kind as usize]
    }
}

static FIRST: Tuning = Tuning {
    lives: 3,
    start: vec2(240.0, 720.0),
    top_speed: 30.0,
    safe_time: seconds(2.0),
    shot_speed: 16.0,
    shot_size: vec2(12.0, 26.0),
    out_of_reach: 40.0,
    item_size: vec2(44.0, 54.0),
    margin: vec2(30.0, 135.0),
    // In the order of `Kind`.
    planes: [
        Plane {
            size: vec2(64.0, 56.0),
            hitbox: vec2(48.0, 38.0),
        },
        Plane {
            size: vec2(96.0, 86.0),
            hitbox: vec2(74.0, 56.0),
        },
        Plane {
            size: vec2(168.0, 150.0),
            hitbox: vec2(124.0, 96.0),
        },
        Plane {
            size: vec2(50.0, 64.0),
            hitbox: vec2(36.0, 44.0),
        },
        Plane {
            size: vec2(76.0, 90.0),
            hitbox: vec2(54.0, 56.0),
        },
        Plane {
            size: vec2(320.0, 220.0),
            hitbox: vec2(250.0, 110.0),
        },
    ],
    classic: Classic {
        craft: Craft {
            size: vec2(102.0, 126.0),
            hitbox: vec2(48.0, 76.0),
            reload: 10,
            weapons: &[&[(0.0, 0.0)], &[(-22.0, 0.0), (22.0, 0.0)]],
            bombs: 0,
            slow_speed: None,
        },
        enemies: [
            ClassicEnemy {
                kind: Kind::Small,
                health: 1,
                points: 5,
                odds: 74,
                speed: (2.4, 3.6),
            },
            ClassicEnemy {
                kind: Kind::Medium,
                health: 4,
                points: 20,
                odds: 20,
                speed: (1.8, 2.5),
            },
            ClassicEnemy {
                kind: Kind::Large,
                health: 7,
                points: 50,
                odds: 6,
                speed: (1.2, 1.5),
            },
        ],
        first_rate: 1.0,
        added_rate: 4.0,
        added_speed: 0.8,
        ramp: seconds(180.0),
        most_ramps: 6.0,
        pack_gap: (seconds(13.0), seconds(17.0)),
        pack_speed: 1.7,
        bomb_gap: (seconds(6.0), seconds(10.0)),
        bomb_speed: 4.2,
    },
    arcade: Arcade {
        craft: Craft {
            size: vec2(76.5, 94.5),
            hitbox: vec2(18.0, 26.0),
            reload: 8,
            weapons: &[
                &[(-9.0, 0.0), (9.0, 0.0)],
                &[(-18.0, -0.04), (0.0, 0.0), (18.0, 0.04)],
                &[(-26.0, -0.11), (-9.0, 0.0), (9.0, 0.0), (26.0, 0.11)],
                &[
                    (-32.0, -0.2),
                    (-17.0, -0.06),
                    (0.0, 0.0),
                    (17.0, 0.06),
                    (32.0, 0.2),
                ],
            ],
            bombs: 3,
            slow_speed: Some(3.0),
        },
        stages: &stages::STAGES,
        core_radius: 5.0,
        graze_radius: 36.0,
        graze_points: 10,
        point_blank: 130.0,
        lowest_gun: 560.0,
        chain_window: seconds(2.0),
        links_per_multiplier: 6,
        top_multiplier: 8,
        most_bombs: 5,
        bomb_damage: 60,
        bomb_safe_time: seconds(1.5),
        prize_speed: 2.0,
        prize_reach: 56.0,
        prize_points: 200,
        opening: seconds(2.5),
        warning: seconds(3.5),
        celebration: seconds(4.5),
        bonus_per_life: 2000,
    },
};
