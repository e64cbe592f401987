//! The planes that come in squads.

use super::common::*;
use crate::view::art;
use crate::view::enemies::style::{EnemyStyle, FittingKind::*};
use shared::sim::math::vec2;

pub static SMALL: EnemyStyle = EnemyStyle {
    sprite: &art::SMALL,
    wing: None,
    parts: &[],
    debris: RED,
    fittings: &[Propeller.one(0.0, 26.0, 1.0)],
    trail: &[],
    damage_spots: &[],
    damage: &PLANE_DAMAGE,
    layer: 4,
    faces_velocity: true,
    death: &SMALL_DEATH,
};

pub static MEDIUM: EnemyStyle = EnemyStyle {
    sprite: &art::MEDIUM,
    debris: ORANGE,
    fittings: &[Propeller.pair(21.0, 32.0, 1.0)],
    damage_spots: &[vec2(-22.0, 2.0), vec2(31.0, 4.0), vec2(2.0, -8.0)],
    layer: 2,
    faces_velocity: false,
    death: &MEDIUM_DEATH,
    ..SMALL
};

pub static LARGE: EnemyStyle = EnemyStyle {
    sprite: &art::LARGE,
    debris: VIOLET,
    fittings: &[
        Propeller.pair(30.0, 34.0, 0.9),
        Propeller.pair(53.0, 26.0, 0.9),
    ],
    damage_spots: &[
        vec2(-42.0, -4.0),
        vec2(30.0, 2.0),
        vec2(4.0, 20.0),
        vec2(62.0, -6.0),
        vec2(-5.0, -40.0),
    ],
    layer: 1,
    death: &LARGE_DEATH,
    ..MEDIUM
};

pub static DART: EnemyStyle = EnemyStyle {
    sprite: &art::DART,
    debris: YELLOW,
    fittings: &[Jet.one(0.0, -26.0, 0.9)],
    layer: 5,
    ..SMALL
};

pub static GYRO: EnemyStyle = EnemyStyle {
    sprite: &art::GYRO,
    debris: GREEN,
    fittings: &[Rotor.one(0.0, 2.0, 1.15)],
    damage_spots: &[vec2(-9.0, 6.0), vec2(18.0, 6.0)],
    layer: 3,
    ..MEDIUM
};
