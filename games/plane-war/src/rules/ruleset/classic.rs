//! Classic's ruleset, which is the same in every edition.

use super::spec::*;
use crate::rules::enemies::{BulletKind, EnemyKind, FiringZone, kinds};
use crate::rules::items;
use crate::rules::player::{Barrel, BombKind, HeroSpec, Plane, Weapon};
use shared::sim::math::vec2;
use shared::sim::seconds;

pub const FIRST_EDITION: Ruleset = Ruleset {
    lives: 3,
    hero: Some(HeroSpec {
        plane: Plane::Falcon,

        size: vec2(102.0, 126.0),
        hitbox: vec2(48.0, 76.0),
        speed: 7.0,
        max_speed: 30.0,
        slow_speed: None,
        can_focus: false,
        fire_interval: 10,
        weapons: &[
            Weapon::guns(&[Barrel::at(0.0)]),
            Weapon::guns(&[Barrel::at(-22.0), Barrel::at(22.0)]),
        ],
        overdrive_reach: 1.0,
        bomb: BombKind::Shockwave,
        bombs: 0,
    }),
    hero_start: vec2(240.0, 720.0),
    life_lost: LifeLostRules {
        invulnerability: seconds(2.0),
        least_bombs: 0,
        drops_power: false,
    },
    shot_speed: 16.0,
    shot_size: vec2(12.0, 26.0),
    min_target_y: 40.0,
    margin: vec2(30.0, 135.0),
    enemies: kinds::first_edition,
    items: items::first_edition,
    // Classic has no bullets, bombs or medals. Arcade builds on these.
    bullets: BulletRules {
        radius: BulletKind::first_edition_radius,
        core_radius: 5.0,
        graze_radius: 36.0,
        graze_points: 10,
        firing_zone: FiringZone {
            min_range: 130.0,
            max_y: 560.0,
            bosses_fire_point_blank: false,
        },
        boss_graze_window: None,
    },
    bombs: BombRules {
        max_stock: 5,
        damage: 60,
        invulnerability: seconds(1.5),
    },
    medals: MedalRules {
        first_value: 100,
        step: 5,
        top_value: 1000,
        fall_speed: 2.5,
        reach: 90.0,
    },
    chain: None,
    overdrive: None,
    roster: Roster::Classic(&ClassicRoster {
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
    }),
};
