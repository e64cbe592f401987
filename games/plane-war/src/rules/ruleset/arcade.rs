//! Arcade's rulesets, and Caravan's.

use super::classic;
use super::spec::*;
use crate::rules::enemies::{FiringZone, kinds};
use crate::rules::player::{Barrel, BombKind, HeroSpec, Plane, Weapon};
use crate::rules::stages;
use shared::sim::math::vec2;
use shared::sim::seconds;

/// The third edition's arcade, against the clock.
pub const CARAVAN: Ruleset = Ruleset {
    roster: Roster::Caravan(&CaravanRoster {
        stages: &stages::THIRD_EDITION,
        sections_per_stage: 2,
        intro_ticks: seconds(2.0),
        duration: seconds(120.0),
        first_weapon_level: 2,
        power_interval: 7,
        mid_boss_interval: 13,
        formation_bonus: 200,
    }),
    ..THIRD_EDITION
};

/// Planes, Overdrive, modules, and stages with places in them.
pub const THIRD_EDITION: Ruleset = Ruleset {
    hero: None,
    life_lost: LifeLostRules {
        invulnerability: seconds(2.5),
        least_bombs: 2,
        drops_power: true,
    },
    enemies: kinds::third_edition,
    overdrive: Some(OverdriveRules {
        full_gauge: 180,
        first_gauge: 100,
        graze_charge: 3,
        close_kill_charge: 20,
        close_range: 190.0,
        duration: seconds(5.0),
        medal_radius: 160.0,
        fire_interval_percent: 80,
    }),
    roster: Roster::Arcade(&ArcadeRoster {
        stages: &stages::THIRD_EDITION,
        bonus_per_second: 100,
        boss_time_limit: Some(seconds(100.0)),
        offers_modules: true,
        ..FIRST_ROSTER
    }),
    ..SECOND_EDITION
};

/// No place near a boss is safe, and no fight can be drawn out for points.
pub const SECOND_EDITION: Ruleset = Ruleset {
    bullets: BulletRules {
        firing_zone: FiringZone {
            bosses_fire_point_blank: true,
            ..FIRST_EDITION.bullets.firing_zone
        },
        boss_graze_window: Some(seconds(10.0)),
        ..FIRST_EDITION.bullets
    },
    roster: Roster::Arcade(&ArcadeRoster {
        boss_time_limit: Some(seconds(150.0)),
        ..FIRST_ROSTER
    }),
    ..FIRST_EDITION
};

pub const FIRST_EDITION: Ruleset = Ruleset {
    hero: Some(HeroSpec {
        plane: Plane::Falcon,

        size: vec2(76.5, 94.5),
        hitbox: vec2(18.0, 26.0),
        speed: 7.0,
        max_speed: 30.0,
        slow_speed: Some(3.0),
        can_focus: false,
        fire_interval: 8,
        weapons: &[
            Weapon::guns(&[Barrel::at(-9.0), Barrel::at(9.0)]),
            Weapon::guns(&[
                Barrel::at(-18.0).slanted(-0.04),
                Barrel::at(0.0),
                Barrel::at(18.0).slanted(0.04),
            ]),
            Weapon::guns(&[
                Barrel::at(-26.0).slanted(-0.11),
                Barrel::at(-9.0),
                Barrel::at(9.0),
                Barrel::at(26.0).slanted(0.11),
            ]),
            Weapon::guns(&[
                Barrel::at(-32.0).slanted(-0.2),
                Barrel::at(-17.0).slanted(-0.06),
                Barrel::at(0.0),
                Barrel::at(17.0).slanted(0.06),
                Barrel::at(32.0).slanted(0.2),
            ]),
        ],
        overdrive_reach: 1.0,
        bomb: BombKind::Shockwave,
        bombs: 3,
    }),
    chain: Some(ChainRules {
        window: seconds(2.0),
        links_per_multiplier: 6,
        max_multiplier: 8,
    }),
    roster: Roster::Arcade(&FIRST_ROSTER),
    ..classic::FIRST_EDITION
};

const FIRST_ROSTER: ArcadeRoster = ArcadeRoster {
    stages: &stages::FIRST_EDITION,
    intro_ticks: seconds(2.5),
    warning_ticks: seconds(3.5),
    cleared_ticks: seconds(4.5),
    bonus_per_life: 2000,
    bonus_per_second: 0,
    boss_time_limit: None,
    offers_modules: false,
};
