//! Arcade's rulesets.

use super::classic;
use super::spec::*;
use crate::rules::enemies::{FiringZone, FlightPath};
use crate::rules::stages;
use shared::sim::math::vec2;
use shared::sim::seconds;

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
    boss_path: FlightPath::Patrol {
        y: 235.0,
        amplitude: 85.0,
    },
    boss_time_limit: None,
};
